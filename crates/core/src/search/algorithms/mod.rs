//! The algorithms, one a file.

mod best_first;
mod bidirectional;
mod breadth_first;
mod depth_first;
mod iterative_deepening;

use super::context::{Context, Ending, Halt};
use super::graph::StateId;
use super::tree::Entry;
use crate::rules;

/// A way to search. Every one tries a state's moves in the puzzle's fixed order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Backtracking that avoids only the states on its current path. Finds every loop-free solution.
    DepthFirst,
    /// Oldest state first. Finds a shortest solution.
    BreadthFirst,
    /// Breadth-first from both ends, a whole depth at a time in turn. Finds a shortest solution.
    Bidirectional,
    /// Depth-first to depth 0, 1, 2 and so on. Finds a shortest solution.
    IterativeDeepening,
    /// Lowest estimate first, then oldest. Its solution may not be shortest.
    Greedy(Estimate),
    /// Lowest depth plus estimate first, then lowest estimate, then oldest. Finds a shortest
    /// solution.
    AStar(Estimate),
}

/// A lower bound on the moves left, to guide a search. The river has one, which serves as both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Estimate {
    /// The number of misplaced frogs.
    Simple,
    /// The jumps needed to carry frogs over the gaps between cups that they must cross.
    Strong,
}

/// A state's place in a queue. Fields are compared in order, and the lowest rank leaves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    priority: u32,
    estimate: u32,
    since: u32,
    pub(super) state: StateId,
}

impl Algorithm {
    pub(super) async fn run(self, context: &Context) -> Result<Ending, Halt> {
        match self {
            Self::DepthFirst => depth_first::search(context).await,
            Self::BreadthFirst => breadth_first::search(context).await,
            Self::Bidirectional => bidirectional::search(context).await,
            Self::IterativeDeepening => iterative_deepening::search(context).await,
            Self::Greedy(_) | Self::AStar(_) => {
                best_first::search(context, matches!(self, Self::AStar(_))).await
            }
        }
    }

    pub(super) fn estimate(self) -> Option<rules::Estimate> {
        let (Self::Greedy(estimate) | Self::AStar(estimate)) = self else { return None };
        Some(match estimate {
            Estimate::Simple => rules::Estimate::Simple,
            Estimate::Strong => rules::Estimate::Strong,
        })
    }

    /// Whether the frontier is the current path.
    pub(super) fn uses_stack(self) -> bool {
        matches!(self, Self::DepthFirst | Self::IterativeDeepening)
    }

    pub(super) fn rank(self, Entry { node, estimate, since, .. }: Entry) -> Rank {
        let priority = match self {
            Self::DepthFirst | Self::IterativeDeepening => u32::MAX - node.depth,
            Self::BreadthFirst | Self::Bidirectional => 0,
            Self::Greedy(_) => estimate,
            Self::AStar(_) => node.depth + estimate,
        };
        Rank { priority, estimate, since, state: node.state }
    }
}
