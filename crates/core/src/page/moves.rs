//! Moves as text, for games played by hand.

use serde::Serialize;

use crate::parameters::Value;
use crate::path::Path;
use crate::rules::Argument;
use crate::{Error, Puzzle, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Description {
    /// The parameters as they were understood, in the order of the puzzle's definition.
    #[serde(skip)]
    pub values: Vec<Value>,
    /// Likewise, with those that follow from the others.
    #[serde(skip)]
    pub all_values: Vec<Value>,
    /// The path of no moves.
    #[cfg_attr(feature = "typescript", tsify(type = "Path"))]
    pub start: Path,
    /// Whether it can be searched from its goal.
    pub is_reversible: bool,
    /// Why it is unsolvable, if that needs no search.
    pub argument: Option<Argument>,
}

pub fn describe(puzzle: &Puzzle) -> Description {
    let (values, is_reversible) = (puzzle.0.parameter_values(), puzzle.0.is_reversible());
    let argument = puzzle.0.dead_end_at_start();
    let all_values = puzzle.0.all_parameter_values();
    Description { values, all_values, start: replay(puzzle, &[]), is_reversible, argument }
}

pub fn legal_moves(puzzle: &Puzzle, state: &str) -> Result<Vec<String>, Error> {
    Ok(puzzle.0.legal_moves(state)?.into_iter().map(|[action, _]| action).collect())
}

/// The path of one move.
pub fn play(puzzle: &Puzzle, state: &str, action: &str) -> Result<Result<Path, Refusal>, Error> {
    puzzle.0.play(state, action)
}

/// Plays moves from the start, as far as they are legal.
pub fn replay(puzzle: &Puzzle, moves: &[String]) -> Path {
    let (mut path, start) = (Path::default(), puzzle.start());
    let is_goal = puzzle.0.is_goal_text(&start);
    path.push(None, start, is_goal);
    for action in moves {
        let Ok(Ok(mut made)) = play(puzzle, &path.states[path.moves.len()], action) else { break };
        path.push(made.moves.pop(), made.states.remove(1), made.at_goal[1]);
    }
    path
}

/// The path from the start through these states, by the first move that joins each to the next.
pub fn path_through(puzzle: &Puzzle, states: &[String]) -> Result<Path, Error> {
    let broken = Error::BadArgument { field: "path", expected: "states one move apart" };
    let mut moves = Vec::new();
    for pair in states.windows(2) {
        let found = puzzle.0.legal_moves(&pair[0])?.into_iter().find(|[_, next]| *next == pair[1]);
        moves.extend(found.map(|[action, _]| action));
    }
    Some(replay(puzzle, &moves)).filter(|path| path.states == states).ok_or(broken)
}
