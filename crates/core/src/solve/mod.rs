//! Finding the fewest moves: the searches that any puzzle gets, and what a solver reports.

mod a_star;
mod answer;
mod any_solver;
pub(crate) mod breadth_first;
mod findings;
pub(crate) mod general;
mod recent_paths;
mod shortest_layers;
mod solver;

pub use self::answer::{Answer, Bounds, Status};
pub(crate) use self::any_solver::{AnySolver, Layering, ShortestStates, WithMemo};
pub(crate) use self::findings::{AnyRun, Findings, Run};
pub(crate) use self::recent_paths::RecentPaths;
pub(crate) use self::shortest_layers::ShortestLayers;
pub use self::solver::{Solver, solve};
use crate::budget::{Meter, OutOfMemory};
use crate::rules::Rules;

/// How a puzzle is solved. One that has nothing faster than the [`general`] solver keeps the defaults.
pub(crate) trait Solve: Rules {
    /// What one solve leaves for the next with the same goal.
    type Memo: Default + Send + Sync;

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

    /// Looks for a shortest path to a goal, and reports each improvement to `findings`.
    fn solve(
        &self,
        from: Self::State,
        _memo: &Self::Memo,
        findings: &Findings<Self::State>,
        meter: &Meter,
    ) -> impl Future<Output = Result<(), OutOfMemory>> + Send {
        general::solve(self, from, findings, meter)
    }

    /// Exactly the states on shortest solutions, by moves from the start. Empty if unsolvable.
    /// A solution that is known before then goes to `findings`.
    fn shortest_layers(
        &self,
        memo: &Self::Memo,
        findings: &Findings<Self::State>,
        meter: &Meter,
    ) -> impl Future<Output = Result<Vec<Vec<Self::State>>, OutOfMemory>> + Send {
        async move {
            self.solve(self.start(), memo, findings, meter).await?;
            general::shortest_layers(self, findings.moves(), meter).await
        }
    }
}
