//! The algorithms, one a file.

mod best_first;
mod bidirectional;
mod breadth_first;
mod depth_first;
mod iterative_deepening;

use super::context::{Context, Ending, Halt};
use super::tree::{Costs, Entry};
use crate::Cost;
use crate::graph::StateId;
use crate::rules::Estimate;

/// A way to search. Every one tries a state's moves in the puzzle's fixed order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Backtracking that avoids only the states on its current path. Finds every loop-free solution.
    DepthFirst,
    /// Oldest state first. Finds a solution with the fewest moves, whatever they cost.
    BreadthFirst,
    /// Breadth-first from both ends, a whole depth at a time in turn. Finds the fewest moves.
    /// Ends at once with [`NotReversible`](crate::EventKind::NotReversible) on a puzzle that cannot be
    /// searched from its goal.
    Bidirectional,
    /// Depth-first to depth 0, 1, 2 and so on. Finds the fewest moves.
    IterativeDeepening,
    /// Lowest estimate first, then oldest. Its solution may not be shortest.
    Greedy(Estimate),
    /// Lowest cost so far plus estimate first, then lowest estimate, then oldest. Finds a shortest
    /// solution if the estimate is never too high.
    AStar(Estimate),
    /// Lowest cost so far first, then oldest. Finds a shortest solution, which is the cheapest. Where
    /// every move costs 1, it does just what [`Self::BreadthFirst`] does.
    UniformCost,
}

/// A state's place in a queue. Fields are compared in order, and the lowest rank leaves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    priority: Cost,
    estimate: Cost,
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
            Self::Greedy(_) | Self::AStar(_) | Self::UniformCost => {
                best_first::search(context, !matches!(self, Self::Greedy(_))).await
            }
        }
    }

    pub(super) fn estimate(self) -> Option<Estimate> {
        let (Self::Greedy(estimate) | Self::AStar(estimate)) = self else { return None };
        Some(estimate)
    }

    /// Whether the frontier is the current path.
    pub(super) fn uses_stack(self) -> bool {
        matches!(self, Self::DepthFirst | Self::IterativeDeepening)
    }

    pub(super) fn rank(
        self,
        Entry { node, since, .. }: Entry,
        Costs { so_far, estimate }: Costs,
    ) -> Rank {
        let priority = match self {
            Self::DepthFirst | Self::IterativeDeepening => (u32::MAX - node.depth).into(),
            Self::BreadthFirst | Self::Bidirectional => Cost::ZERO,
            Self::Greedy(_) => estimate,
            Self::AStar(_) | Self::UniformCost => so_far + estimate,
        };
        Rank { priority, estimate, since, state: node.state }
    }
}
