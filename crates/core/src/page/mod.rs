//! What Hopcross's own page and command need beyond the public interface. May change in any release.

#![allow(missing_docs)]

mod farthest;
mod inspection;
mod moves;

pub use self::farthest::Farthest;
pub(crate) use self::inspection::inspection;
pub use self::inspection::{Breach, Inspection, TriedMove, inspect};
pub use self::moves::{Description, describe, legal_moves, path_through, play, replay};
pub use crate::cache::PuzzleCache;
pub use crate::check::{Attempt, Flaw, Problem, Replay};
pub use crate::heuristic::{Assessment, EstimateTable, Example, StateSpace, StateSpaceBuilder};
#[cfg(not(feature = "small"))]
pub use crate::judge::{
    Case, Cases, Contest, ContestInput, Ending, Failed, Judge, OUTPUT_LIMIT, Report, SizeTime,
    SizeUnit, Stage, Verdict,
};
pub use crate::parameters::{Parameter, Shape, Value, check_names};
pub use crate::path::Path;
pub use crate::puzzle::{Definition, TextInput};
pub use crate::puzzles::DEFINITIONS;
pub use crate::rules::Argument;
pub use crate::solutions::PathGraph;
pub use crate::solve::Bounds;
pub use crate::text::plain::MAX_TEXT;
pub use crate::trace::{Destination, Recording, Snapshot, StateGraph, StateGraphBuilder};
use crate::{Error, Puzzle};

/// Reads a pasted answer in the way that the rules best support, and plays it as far as it is legal.
///
/// It is an [`Error`] only if the text is too long; anything else is a [`Flaw`] of the replay.
pub fn check_answer(puzzle: &Puzzle, text: &str) -> Result<Replay, Error> {
    check_answer_as(puzzle, text, None)
}

/// Likewise, by one of the [`readings`](Replay::readings) that an earlier check of the text offered.
pub fn check_answer_as(puzzle: &Puzzle, text: &str, reading: Option<u32>) -> Result<Replay, Error> {
    let expected = "one whose answers can be read";
    let notation =
        puzzle.0.answer_notation().ok_or(Error::BadArgument { field: "puzzle", expected })?;
    crate::check::check(puzzle, &*notation, text, reading)
}
