//! Moves as text, for the move list and for games played by hand.

use serde::Serialize;

use crate::puzzle::with_rules;
use crate::rules::Rules;
use crate::{Error, Puzzle};

/// A legal move and the state that it leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LegalMove {
    #[serde(rename = "move")]
    pub action: String,
    pub state: String,
}

pub fn legal_moves(puzzle: &Puzzle, state: &str) -> Result<Vec<LegalMove>, Error> {
    with_rules!(puzzle, rules => Ok(rules
        .successors(rules.read_state(state)?)
        .map(|(action, next)| LegalMove { action: action.to_string(), state: rules.write_state(next) })
        .collect()))
}

/// The move between each state of a path and the next.
pub fn moves_along(puzzle: &Puzzle, path: &[String]) -> Result<Vec<String>, Error> {
    with_rules!(puzzle, rules => path.windows(2).map(|step| {
        let (from, to) = (rules.read_state(&step[0])?, rules.read_state(&step[1])?);
        let found = rules.successors(from).find(|&(_, next)| next == to);
        let (action, _) = found.ok_or(Error::BadArgument { field: "path", expected: "states one move apart" })?;
        Ok(action.to_string())
    }).collect())
}
