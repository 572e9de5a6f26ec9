mod notation;
mod sentences;

pub(super) use self::notation::JugNotation;
