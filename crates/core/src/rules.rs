//! All that the searches know about a built-in puzzle.

use std::fmt::Debug;
use std::hash::Hash;
use std::panic::RefUnwindSafe;

use serde::Serialize;

use crate::{Error, Path, Refusal};

/// A lower bound on the moves left, to guide a search. A puzzle with only one gives it for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Estimate {
    /// The one that a textbook would start with, such as the number of misplaced frogs.
    Simple,
    /// The best that the puzzle has.
    Strong,
}

/// A reason why no goal can be reached that needs no search, such as the parity of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Argument {
    /// The puzzle's own name for it, such as `parity`.
    pub code: &'static str,
    /// The number that it rests on, such as the total of the water; otherwise 0.
    pub figure: u32,
}

/// A directed graph with one start and any number of goals. Every move costs 1.
pub(crate) trait Rules: Clone + Debug + Send + Sync + RefUnwindSafe + 'static {
    type State: Copy + Eq + Hash + Debug + Send + Sync;
    type Move: Copy + Eq + Send + Sync;

    fn start(&self) -> Self::State;

    fn is_goal(&self, state: Self::State) -> bool;

    /// The moves worth trying, in the order that numbers the solutions. Some may be refused.
    fn moves(&self, state: Self::State) -> impl Iterator<Item = Self::Move> + Send;

    fn apply(&self, state: Self::State, action: Self::Move) -> Result<Self::State, Refusal>;

    /// A lower bound on the moves from `state` to a goal, which no move lowers by more than 1.
    fn estimate(&self, state: Self::State, estimate: Estimate) -> u32;

    /// One line of text, which [`Self::read_state`] reads back.
    fn write_state(&self, state: Self::State) -> String;

    /// Likewise, for [`Self::read_move`].
    fn write_move(&self, action: Self::Move) -> String;

    /// What is to be reached: a state, or a description of several.
    fn write_goal(&self) -> String;

    fn read_state(&self, text: &str) -> Result<Self::State, Error>;

    fn read_move(&self, text: &str) -> Result<Self::Move, Error>;

    fn read_states(&self, texts: &[String]) -> Result<Vec<Self::State>, Error> {
        let mut states = Vec::new();
        for text in texts {
            states.push(self.read_state(text)?);
        }
        Ok(states)
    }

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

    /// Some solution that takes no search, to show while the general solver runs. May be empty.
    fn rough_path(&self, _from: Self::State) -> Vec<Self::State> {
        Vec::new()
    }

    /// The same rules without their moves into dead ends, if those would swamp the general solver.
    fn pruned(&self) -> Option<Self> {
        None
    }

    /// How many states can be reached, if that takes no search.
    fn reachable(&self, _from: Self::State) -> Option<u64> {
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

    /// The path through these states, if a move joins each to the next.
    fn path_through(&self, states: &[Self::State]) -> Option<Path> {
        let mut path = Path::with_capacity(states.len());
        let mut last = None;
        for &state in states {
            let action = match last.replace(state) {
                Some(last) => Some(self.write_move(self.move_between(last, state)?)),
                None => None,
            };
            path.push(action, self.write_state(state), self.is_goal(state));
        }
        Some(path)
    }

    /// The same, if it ends at the first goal that it meets.
    fn solution_through(&self, states: &[Self::State]) -> Option<Path> {
        let first_goal = |path: &Path| path.at_goal.iter().position(|&is_goal| is_goal);
        self.path_through(states).filter(|path| first_goal(path) == Some(path.moves.len()))
    }
}
