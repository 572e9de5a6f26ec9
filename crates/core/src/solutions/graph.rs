//! The graph of the shortest solutions.

use std::fmt;
use std::ops::Range;

use super::decimal;
use super::layered::Layered;
use crate::graph::Way;

/// Exactly the states and moves that lie on shortest solutions.
///
/// States are numbered from 0, which is the start. A method that is given any other number panics.
#[derive(Clone, Copy)]
pub struct SolutionGraph<'a>(pub(super) &'a Layered);

impl SolutionGraph<'_> {
    /// The states at each distance from the start. Those of the last layer are the goals.
    pub fn layers(&self) -> &[Range<u32>] {
        &self.0.layers
    }

    /// The state with this number.
    pub fn state(&self, state: u32) -> String {
        self.0.graph.write_state(state)
    }

    /// The states that its moves lead to, in the order of the moves.
    pub fn next(&self, state: u32) -> Vec<u32> {
        self.0.children(state).iter().map(|edge| edge.to).collect()
    }

    /// Those moves.
    pub fn moves(&self, state: u32) -> Vec<String> {
        let moves = self.0.children(state).into_iter();
        moves.map(|edge| self.0.graph.describe(state, Way::Forwards, edge.action).0).collect()
    }

    /// The states along these moves, if they are a shortest solution, and its number in decimal.
    pub fn locate(&self, moves: &[String]) -> Option<(Vec<u32>, String)> {
        self.0.locate(moves).map(|(states, number)| (states, decimal::write(number)))
    }
}

impl fmt::Debug for SolutionGraph<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SolutionGraph").field("layers", &self.layers()).finish_non_exhaustive()
    }
}
