use std::fmt::{Debug, Display};
use std::hash::Hash;

use crate::findings::Findings;
use crate::work::{Meter, OutOfMemory};
use crate::{Error, Refusal, distances};

/// Which of a puzzle's lower bounds to use. A puzzle with only one gives it for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Estimate {
    /// The one that a textbook would start with.
    Simple,
    /// The best that the puzzle has.
    Strong,
}

/// All that the searches and the solution sets know about a puzzle.
///
/// Every move can be undone by another, so the state graph is undirected and a search may start
/// from the goal.
pub(crate) trait Rules: Clone + Send + Sync + 'static {
    type State: Copy + Eq + Hash + Debug + Send + Sync;
    type Move: Copy + Eq + Display + Send + Sync;
    /// What one solve leaves for the next with the same goal.
    type Memo: Default + Send + Sync;

    fn start(&self) -> Self::State;

    fn goal(&self) -> Self::State;

    /// The moves worth trying, in the order that numbers the solutions. Some may be refused.
    fn moves(&self, state: Self::State) -> impl Iterator<Item = Self::Move> + Send;

    fn apply(&self, state: Self::State, action: Self::Move) -> Result<Self::State, Refusal>;

    /// A lower bound on the moves from `state` to the goal, which no move changes by more than 1.
    fn estimate(&self, state: Self::State, estimate: Estimate) -> u32;

    fn write_state(&self, state: Self::State) -> String;

    fn read_state(&self, text: &str) -> Result<Self::State, Error>;

    fn read_move(&self, text: &str) -> Result<Self::Move, Error>;

    /// The legal moves in order, each with the state that it leads to.
    fn successors(
        &self,
        state: Self::State,
    ) -> impl Iterator<Item = (Self::Move, Self::State)> + Send {
        self.moves(state).filter_map(move |action| Some((action, self.apply(state, action).ok()?)))
    }

    /// Looks for a shortest path to the goal, and reports each improvement to `findings`.
    fn solve(
        &self,
        from: Self::State,
        _memo: &Self::Memo,
        findings: &Findings<Self::State>,
        meter: &Meter,
    ) -> impl Future<Output = Result<(), OutOfMemory>> + Send {
        distances::solve(self, from, findings, meter)
    }

    /// Exactly the states on shortest solutions, by moves from the start. Empty if unsolvable.
    /// A solution that is known before then goes to `findings`.
    fn shortest_layers(
        &self,
        _memo: &Self::Memo,
        _findings: &Findings<Self::State>,
        meter: &Meter,
    ) -> impl Future<Output = Result<Vec<Vec<Self::State>>, OutOfMemory>> + Send {
        distances::shortest_layers(self, meter)
    }
}
