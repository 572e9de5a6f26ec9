//! The solver for a method that also counts the shortest solutions, where to ask the rules about
//! every move between their states would be too slow.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::Range;

use super::{AnySolver, HasSolution, Layering, Method, Solver, Ways, solver_by};
use crate::Error;
use crate::budget::{Memory, Meter, OutOfMemory};
use crate::graph::{Numbered, StateId};
use crate::rules::Rules;

pub(crate) trait CountingMethod<R: Rules>: Method<R> {
    /// The graph has exactly the states on shortest solutions, in at least one layer.
    fn count_ways(
        rules: &R,
        graph: &Numbered<R>,
        layers: &[Range<StateId>],
        meter: &Meter,
    ) -> impl Future<Output = Result<Ways, OutOfMemory>> + Send;
}

pub(crate) fn counting_solver_by<M: CountingMethod<R>, R: Rules>(rules: &R) -> Box<dyn AnySolver> {
    let solver = solver_by::<M, R>(rules);
    Box::new(Counting { solver, rules: rules.clone(), method: PhantomData::<M> })
}

struct Counting<R, M> {
    solver: Box<dyn AnySolver>,
    rules: R,
    method: PhantomData<M>,
}

impl<R: Rules, M: CountingMethod<R>> AnySolver for Counting<R, M> {
    fn solve(&self, path: &[String], lower_bound: u32, memory: &Memory) -> Result<Solver, Error> {
        self.solver.solve(path, lower_bound, memory)
    }

    fn shortest_states(&self, meter: Meter) -> (Layering, HasSolution) {
        let (layering, has_solution) = self.solver.shortest_states(meter.clone());
        let rules = self.rules.clone();
        let counting = async move {
            let mut states = layering.await?;
            if !states.layers.is_empty() {
                let graph = (&*states.graph as &dyn Any).downcast_ref();
                let graph = graph.expect("a built-in puzzle's graph is numbered");
                states.ways = Some(M::count_ways(&rules, graph, &states.layers, &meter).await?);
            }
            Ok(states)
        };
        (Box::pin(counting), has_solution)
    }
}
