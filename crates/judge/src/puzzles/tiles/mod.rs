mod cases;
mod notation;

pub(super) use self::cases::CONTEST;
pub(super) use self::notation::TileNotation;
