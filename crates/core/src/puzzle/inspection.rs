//! One state, legal or not, and the moves from it.

use serde::Serialize;

use super::Puzzle;
use crate::{Argument, Error, Refusal};

/// Why a state breaks the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Breach {
    /// Any move to it is refused for this reason.
    Unsafe(Refusal),
    /// It could not be this puzzle's start, for this reason.
    Invalid(Error),
}

/// A move with its result, or else the reason against it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct TriedMove {
    /// The move.
    #[serde(rename = "move")]
    pub action: String,
    /// The state that it leads to, if it is legal.
    pub result: Option<String>,
    /// Why it is not.
    pub reason: Option<Refusal>,
}

/// What [`Puzzle::inspect`] finds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Inspection {
    /// As the puzzle writes it.
    pub state: String,
    /// The rule that it breaks, if any. It then has no moves.
    pub breach: Option<Breach>,
    /// Why no goal can be reached from it, if that needs no search.
    pub argument: Option<Argument>,
    /// In the order in which they are tried. Where there are too many, refused ones are left out first.
    pub attempts: Vec<TriedMove>,
    /// How many moves there are in all.
    pub tried: usize,
    /// How many of those are legal.
    pub legal: usize,
}

impl Puzzle {
    /// Reads a state as people type it, legal or not, and lists up to `most` of the moves from it.
    ///
    /// # Errors
    /// If the text is not even shaped like a state of this puzzle.
    pub fn inspect(&self, text: &str, most: usize) -> Result<Inspection, Error> {
        let (state, breach) = self.0.read_any_state(text)?;
        let (argument, mut attempts) = match breach {
            None => (self.0.dead_end(&state), self.0.tried_moves(&state, true)?),
            Some(_) => (None, Vec::new()),
        };
        let tried = attempts.len();
        let legal = attempts.iter().filter(|(_, next)| next.is_ok()).count();
        let mut refusals = 0;
        attempts.retain(|(_, next)| {
            refusals += usize::from(next.is_err());
            next.is_ok() || legal + refusals <= most
        });
        let attempts = attempts.into_iter().take(most).map(|(action, next)| TriedMove {
            action,
            reason: next.as_ref().err().copied(),
            result: next.ok(),
        });
        Ok(Inspection { state, breach, argument, attempts: attempts.collect(), tried, legal })
    }
}
