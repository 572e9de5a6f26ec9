//! What is wrong with one run of a program.

use std::num::{IntErrorKind, ParseIntError};

use serde::Serialize;

/// Bytes of standard output beyond which a run is flooded.
pub const OUTPUT_LIMIT: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Finished,
    Crashed,
    TimedOut,
    Flooded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    TooHigh,
    TooLow,
    /// It printed -1, but there is a solution.
    Solvable,
    /// It printed another number, but there is none.
    Unsolvable,
    NoOutput,
    NotANumber,
    Crashed,
    TimedOut,
    Flooded,
}

impl Verdict {
    /// `None` if the run is right.
    pub(super) fn of(ending: Ending, output: &str, moves: Option<u32>) -> Option<Self> {
        let output = output.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let is_digits = output.bytes().skip(1).all(|byte| byte.is_ascii_digit());
        let parsed = output.parse::<i64>();
        let printed = match (ending, parsed.as_ref().map_err(ParseIntError::kind)) {
            (Ending::Crashed, _) => return Some(Self::Crashed),
            (Ending::TimedOut, _) => return Some(Self::TimedOut),
            (Ending::Flooded, _) => return Some(Self::Flooded),
            (_, Ok(&number)) => number,
            (_, Err(IntErrorKind::Empty)) => return Some(Self::NoOutput),
            (_, Err(IntErrorKind::PosOverflow)) if is_digits => i64::MAX,
            (_, Err(IntErrorKind::NegOverflow)) if is_digits => i64::MIN,
            _ => return Some(Self::NotANumber),
        };
        match moves.map_or(-1, i64::from) {
            right if right == printed => None,
            -1 => Some(Self::Unsolvable),
            _ if printed == -1 => Some(Self::Solvable),
            right if printed > right => Some(Self::TooHigh),
            _ => Some(Self::TooLow),
        }
    }
}
