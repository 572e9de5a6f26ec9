//! Any built-in puzzle's solver behind one type, so that what uses it is compiled only once.

use std::ops::Range;
use std::pin::Pin;
use std::sync::Arc;

use num_bigint::BigUint;

use super::{Findings, Method, Run, Solver};
use crate::Error;
use crate::budget::{Memory, Meter, OutOfMemory, Task};
use crate::graph::{Graph, Numbered, StateId};
use crate::rules::Rules;

/// A graph of exactly the states on shortest solutions.
pub(crate) struct ShortestStates {
    pub(crate) graph: Box<dyn Graph>,
    /// By distance from the start. Empty if there is no solution.
    pub(crate) layers: Vec<Range<StateId>>,
    /// If the puzzle's own method has counted them.
    pub(crate) ways: Option<Ways>,
}

/// Gives the number of shortest paths from a state of that graph to a goal.
pub(crate) type Ways = Box<dyn Fn(&dyn Graph, StateId) -> BigUint + Send + Sync>;

/// The search for those states.
pub(crate) type Layering =
    Pin<Box<dyn Future<Output = Result<ShortestStates, OutOfMemory>> + Send>>;

/// Whether that search has met any solution yet.
pub(crate) type HasSolution = Box<dyn Fn() -> bool + Send>;

pub(crate) trait AnySolver: Send {
    /// From the first state of `path`, or with none from the start. If `path` goes on, it is a
    /// solution that is known, as is the bound.
    fn solve(&self, path: &[String], lower_bound: u32, memory: &Memory) -> Result<Solver, Error>;

    fn shortest_states(&self, meter: Meter) -> (Layering, HasSolution);
}

pub(crate) fn solver_by<M: Method<R>, R: Rules>(rules: &R) -> Box<dyn AnySolver> {
    Box::new(WithMethod { rules: rules.clone(), method: Arc::<M>::default() })
}

/// A puzzle's rules, and the method that all its runs share.
struct WithMethod<R, M> {
    rules: R,
    method: Arc<M>,
}

impl<R: Rules, M> WithMethod<R, M> {
    fn new_run(&self, from: R::State) -> Arc<Run<R>> {
        Arc::new(Run { rules: self.rules.clone(), from, findings: Findings::new() })
    }
}

impl<R: Rules, M: Method<R>> AnySolver for WithMethod<R, M> {
    fn solve(&self, path: &[String], lower_bound: u32, memory: &Memory) -> Result<Solver, Error> {
        let known = self.rules.read_states(path)?;
        let run = self.new_run(known.first().copied().unwrap_or(self.rules.start()));
        run.findings.prove_at_least(lower_bound);
        if known.len() > 1 {
            if lower_bound as usize >= known.len() || self.rules.solution_through(&known).is_none()
            {
                let expected = "one state, or a solution no shorter than the bound";
                return Err(Error::BadArgument { field: "path", expected });
            }
            run.findings.offer(known);
        }
        let (running, method) = (run.clone(), self.method.clone());
        // Running out of memory leaves the findings as they are: bounded.
        let task = Task::new(memory, |meter| async move {
            _ = method.solve(&running.rules, running.from, &running.findings, &meter).await;
        });
        Ok(Solver { task, run })
    }

    fn shortest_states(&self, meter: Meter) -> (Layering, HasSolution) {
        let run = self.new_run(self.rules.start());
        let (running, method) = (run.clone(), self.method.clone());
        let layering = async move {
            let states = method.shortest_layers(&running.rules, &running.findings, &meter).await?;
            let mut lease = meter.lease();
            lease.grow(states.iter().map(|layer| size_of_val(&layer[..])).sum())?;
            let mut graph = Numbered::new(&running.rules, running.from, meter.memory());
            // Only the fast methods give states enough for this to matter.
            if cfg!(feature = "fast-solvers") {
                graph.reserve(states.iter().map(Vec::len).sum())?;
            }
            let (mut layers, mut first) = (Vec::new(), 0);
            for layer in states {
                for state in layer {
                    graph.number(state)?;
                    meter.spend(4).await;
                }
                layers.push(first..graph.len() as StateId);
                first = graph.len() as StateId;
            }
            Ok(ShortestStates { graph: Box::new(graph), layers, ways: None })
        };
        (Box::pin(layering), Box::new(move || run.findings.moves().is_some()))
    }
}
