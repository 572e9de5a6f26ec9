//! What a check finds.

use serde::Serialize;

use hopcross_core::Path;
use hopcross_core::Refusal;

/// A pasted answer, as far as it is legal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Replay {
    /// Of the first solution that is not right or, if all are, of the first.
    #[cfg_attr(feature = "typescript", tsify(type = "Path"))]
    pub path: Path,
    /// Whether every solution is legal and ends at the goal.
    pub solved: bool,
    pub flaw: Option<Flaw>,
    pub solutions: Vec<Attempt>,
    /// The number of moves, if the text gives no more than that. -1 claims that there is no solution.
    pub claim: Option<i32>,
    /// The ways in which the text can be read, each as codes: `states` or `moves`, then its details.
    pub readings: Vec<Vec<String>>,
    /// Which of them was used.
    pub reading: Option<u32>,
    /// The lines that were read, counted from 0.
    pub lines: Vec<u32>,
    /// The start and a few legal states after it, to show a text that can be read.
    pub example: Vec<String>,
}

/// One of the solutions in a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Attempt {
    /// As far as they are legal.
    pub moves: Vec<String>,
    /// Where it begins, counted from 0.
    pub line: u32,
    pub solved: bool,
    pub flaw: Option<Flaw>,
}

/// Where and why a replay stops.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Flaw {
    /// The move that could not be made, counted from 1; 0 for a wrong total.
    pub step: u32,
    /// What was pasted there, shortened.
    pub text: String,
    /// Counted from 0. With none, nothing in the text could be read.
    pub line: Option<u32>,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Problem {
    /// The rules forbid this move, whether it was written or follows from the next state.
    Refused {
        #[serde(rename = "move")]
        action: String,
        reason: Refusal,
    },
    /// No single move leads to this state.
    NotOneMove,
    /// The first state is neither `start` nor one move from it.
    WrongStart { start: String },
    /// Moves go out and back in turn, and this one should go the other way: `outward`, or not.
    WrongDirection { outward: bool },
    /// What is written with a move is not the state, `expected`, that the move leads to.
    WrongResult {
        #[serde(rename = "move")]
        action: String,
        expected: String,
    },
    /// There is nothing that could move in that way.
    NoSuchMove,
    /// The state is one of some other puzzle.
    NotAState,
    /// The goal was reached before this step.
    AfterGoal,
    /// The text gives a total, `said`, that is not its number of `moves`.
    WrongTotal { said: u32, moves: u32 },
    /// Neither a state nor a move. This blames nothing: the answer may be right.
    Unreadable,
}
