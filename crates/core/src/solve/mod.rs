//! Finding the fewest moves: the searches that any puzzle gets, and what a solver reports.

mod a_star;
mod answer;
pub(crate) mod breadth_first;
mod findings;
mod solvers;

pub use self::answer::{Answer, Bounds, Status};
pub(crate) use self::findings::{Findings, Question, Report};
pub(crate) use self::solvers::{Layering, ShortestStates, Solvers, SolversOf, Solving};
use crate::budget::{Meter, OutOfMemory};
use crate::graph::{Graph, Numbered};
use crate::rules::Rules;

/// Where an argument proves a puzzle unsolvable, its states are counted only up to here.
const WORTH_COUNTING: usize = 200_000;

/// How a puzzle is solved. One that has nothing faster keeps both defaults.
pub(crate) trait Solve: Rules {
    /// What one solve leaves for the next with the same goal.
    type Memo: Default + Send + Sync;

    /// Looks for a shortest path to a goal, and reports each improvement to `findings`.
    fn solve(
        &self,
        from: Self::State,
        _memo: &Self::Memo,
        findings: &Findings<Self::State>,
        meter: &Meter,
    ) -> impl Future<Output = Result<(), OutOfMemory>> + Send {
        async move {
            let mut graph = Numbered::new(self, from, meter.memory());
            if self.dead_end(from).is_some() {
                let layers = breadth_first::layers(&mut graph, WORTH_COUNTING, None, meter).await;
                let is_counted = layers.is_ok_and(|layers| layers.is_complete);
                findings.prove_unsolvable(is_counted.then_some(graph.len() as u64));
                return Ok(());
            }
            match a_star::search(&mut graph, &|bound| findings.prove_at_least(bound), meter).await?
            {
                Some(path) => findings.offer(path.into_iter().map(|id| graph.state(id)).collect()),
                None => findings.prove_unsolvable(Some(graph.len() as u64)),
            }
            Ok(())
        }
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
            let Some(moves) = findings.moves() else { return Ok(Vec::new()) };
            let (mut graph, mut lease) =
                (Numbered::new(self, self.start(), meter.memory()), meter.lease());
            let layers = breadth_first::layers(&mut graph, usize::MAX, Some(moves), meter).await?;
            let marks = layers.mark_shortest(&graph, meter, &mut lease).await?;
            let mut states = vec![Vec::new(); layers.ranges.len()];
            for (kept, layer) in states.iter_mut().zip(layers.ranges) {
                for state in layer.filter(|&state| marks[state]) {
                    lease.room_in_vec(kept)?;
                    kept.push(graph.state(state));
                }
            }
            Ok(states)
        }
    }
}
