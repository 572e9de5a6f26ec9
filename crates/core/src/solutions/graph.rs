//! The graph of the shortest solutions.

use std::fmt;
use std::ops::Range;

use super::decimal;
use super::layered::Layered;
use crate::graph::{Labelled, Way};

/// Exactly the states and moves that lie on shortest solutions.
///
/// States are numbered from 0, which is the start. A method that is given any other number panics.
pub struct SolutionGraph<'a, S = String, M = String> {
    pub(super) layered: &'a Layered,
    pub(super) labelled: &'a dyn Labelled<S, M>,
}

impl<S: 'static, M: 'static> SolutionGraph<'_, S, M> {
    /// The states at each distance from the start, nearest first; the last layer is the goals. Where
    /// costs differ, a distance is a cost and a move may pass over some layers.
    pub fn layers(&self) -> &[Range<u32>] {
        &self.layered.layers
    }

    /// The state with this number.
    pub fn state(&self, state: u32) -> S {
        self.labelled.label(state)
    }

    /// The states that its moves lead to, in the order of the moves.
    pub fn next(&self, state: u32) -> Vec<u32> {
        self.layered.children(state).iter().map(|edge| edge.to).collect()
    }

    /// Those moves.
    pub fn moves(&self, state: u32) -> Vec<M> {
        let moves = self.layered.children(state).into_iter();
        moves.map(|edge| self.labelled.describe(state, Way::Forwards, edge.action).0).collect()
    }

    /// The states along these moves, if they are a shortest solution, and its number in decimal.
    pub fn locate(&self, moves: &[M]) -> Option<(Vec<u32>, String)>
    where
        M: PartialEq,
    {
        let is_move = |step: usize, state, action| {
            self.labelled.describe(state, Way::Forwards, action).0 == moves[step]
        };
        self.layered
            .locate(moves.len(), &is_move)
            .map(|(states, number)| (states, decimal::write(number)))
    }
}

impl<S, M> fmt::Debug for SolutionGraph<'_, S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SolutionGraph")
            .field("layers", &self.layered.layers)
            .finish_non_exhaustive()
    }
}
