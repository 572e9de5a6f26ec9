//! All that the generic code knows about a puzzle.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::RefUnwindSafe;

use serde::Serialize;

use crate::{Error, Refusal};

/// A lower bound on the moves left, to guide a search. A puzzle with only one gives it for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Estimate {
    /// The one that a textbook would start with, such as the number of misplaced frogs.
    Simple,
    /// The best that the puzzle has.
    Strong,
}

/// Why no goal can be reached: a puzzle's own name for the argument, and the figure that it rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "only for Hopcross's own page")]
pub struct Argument {
    pub code: &'static str,
    pub figure: u32,
}

/// A directed graph with one start and any number of goals. Every move costs 1.
pub(crate) trait Rules: Clone + Debug + Send + Sync + RefUnwindSafe + 'static {
    type State: Copy + Eq + Hash + Debug + Send + Sync;
    type Move: Copy + Eq + Display + Send + Sync;

    fn start(&self) -> Self::State;

    fn is_goal(&self, state: Self::State) -> bool;

    /// The moves worth trying, in the order that numbers the solutions: at most 65,536, of which
    /// some may be refused.
    fn moves(&self, state: Self::State) -> impl Iterator<Item = Self::Move> + Send;

    fn apply(&self, state: Self::State, action: Self::Move) -> Result<Self::State, Refusal>;

    /// A lower bound on the moves from `state` to a goal, which no move lowers by more than 1.
    fn estimate(&self, state: Self::State, estimate: Estimate) -> u32;

    /// One line of text, which [`Self::read_state`] reads back.
    fn write_state(&self, state: Self::State) -> String;

    /// What is to be reached: a state, or a description of several.
    fn write_goal(&self) -> String;

    fn read_state(&self, text: &str) -> Result<Self::State, Error>;

    fn read_move(&self, text: &str) -> Result<Self::Move, Error>;

    /// The error for a text that is not a state.
    fn bad_state(&self) -> Error {
        Error::BadState { example: self.write_state(self.start()) }
    }

    /// For a search from the goal: the only goal state, and rules whose moves are these reversed.
    fn backwards(&self) -> Option<(Self::State, Self)> {
        None
    }

    /// An argument that shows, with no search, that no goal can be reached from this state.
    fn dead_end(&self, _state: Self::State) -> Option<Argument> {
        None
    }

    /// Whether someone tracing a search by hand would write down a move refused for this reason.
    fn is_traced(&self, _reason: Refusal) -> bool {
        true
    }

    /// The legal moves in order, each with the state that it leads to.
    fn successors(
        &self,
        state: Self::State,
    ) -> impl Iterator<Item = (Self::Move, Self::State)> + Send {
        self.moves(state).filter_map(move |action| Some((action, self.apply(state, action).ok()?)))
    }

    /// The first move that leads from one state to the other.
    fn move_between(&self, from: Self::State, to: Self::State) -> Option<Self::Move> {
        self.successors(from).find(|&(_, next)| next == to).map(|(action, _)| action)
    }
}
