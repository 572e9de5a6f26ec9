//! What a puzzle declares so that programs can be judged on it.

use fastrand::Rng;
use serde::Serialize;

use super::Stage;
use hopcross_core::parameters::Fields;
use hopcross_core::{Error, Puzzle};

/// A judged format and its cases. An input is the text that a program reads.
pub struct Contest {
    /// The kind of puzzle.
    pub kind: &'static str,
    /// What a program reads, for the command's help.
    pub format: &'static str,
    pub(crate) read: fn(&str) -> Result<Puzzle, Error>,
    /// From a puzzle's fields.
    pub(crate) write: fn(&Fields) -> Option<ContestInput>,
    pub(crate) size_unit: SizeUnit,
    /// From an input and its answer.
    pub(crate) size: fn(&str, Option<u32>) -> u32,
    /// The judge's inputs, stage by stage. Repeats are dropped later.
    pub(crate) list: fn(&mut Rng) -> Vec<(Stage, String)>,
    pub(crate) random: fn(&mut Rng) -> String,
    /// So many different inputs with this answer, or fewer if no more can be found.
    pub(crate) with_moves: fn(Option<u32>, usize, &mut Rng) -> Vec<String>,
    /// Inputs that are smaller than one with these states on a shortest path, the smallest first.
    pub(crate) smaller: fn(&str, &[String]) -> Vec<String>,
}

/// What the growth of a program's time is measured against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SizeUnit {
    Cups,
    Moves,
    Passengers,
}

/// A puzzle in its judged format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ContestInput {
    pub text: String,
    /// Whether it keeps to the contest's limits and rules.
    pub is_within: bool,
}

impl Contest {
    /// The puzzle must be of this contest's kind.
    pub fn input(&self, puzzle: &Puzzle) -> Option<ContestInput> {
        (self.write)(&puzzle.fields())
    }
}
