//! Finding a shortest solution: the searches that any puzzle gets, and what a solver reports.

mod a_star;
mod answer;
mod any_solver;
pub(crate) mod breadth_first;
mod cheapest;
mod cheapest_run;
mod counting;
mod findings;
mod general;
mod recent_paths;
mod shortest_layers;
mod solver;
mod tally;

pub(crate) use self::answer::Bounds;
pub use self::answer::{Answer, Status};
pub(crate) use self::any_solver::{
    AnySolver, HasSolution, Layering, ShortestStates, Ways, solver_by,
};
pub(crate) use self::cheapest::Cheapest;
pub(crate) use self::counting::{CountingMethod, counting_solver_by};
pub(crate) use self::findings::{AnyRun, Findings, Run};
pub(crate) use self::general::{General, count_reachable};
pub(crate) use self::recent_paths::RecentPaths;
pub(crate) use self::shortest_layers::ShortestLayers;
pub use self::solver::Solver;
pub(crate) use self::tally::Tally;
use crate::budget::{Meter, OutOfMemory};
use crate::rules::Rules;

/// A way to solve puzzles with these rules. Its value is what one solve leaves for the next with the
/// same goal.
pub(crate) trait Method<R: Rules>: Default + Send + Sync + 'static {
    /// Looks for a shortest path to a goal, and reports each improvement to `findings`.
    fn solve(
        &self,
        rules: &R,
        from: R::State,
        findings: &Findings<R::State>,
        meter: &Meter,
    ) -> impl Future<Output = Result<(), OutOfMemory>> + Send;

    /// Exactly the states on shortest solutions, by moves from the start. Empty if unsolvable.
    /// A solution that is known before then goes to `findings`.
    fn shortest_layers(
        &self,
        rules: &R,
        findings: &Findings<R::State>,
        meter: &Meter,
    ) -> impl Future<Output = Result<Vec<Vec<R::State>>, OutOfMemory>> + Send;
}
