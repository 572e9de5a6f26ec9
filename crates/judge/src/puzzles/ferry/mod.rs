mod notation;

pub(super) use self::notation::FerryNotation;
