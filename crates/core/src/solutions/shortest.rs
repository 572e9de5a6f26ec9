use std::sync::Arc;

use num_bigint::BigUint;

use super::layered::Layered;
use super::{Count, Lookup, NumberedSet, decimal};
use crate::budget::{Memory, Meter, OutOfMemory, Task};
use crate::solve::{HasSolution, Layering};

/// The shortest solutions: nothing is known until their graph is built, and then everything is.
pub(super) struct Shortest {
    building: Task<Result<Layered, OutOfMemory>>,
    built: Option<Result<Arc<Layered>, OutOfMemory>>,
    /// Any solution met on the way shows that there is a shortest one.
    has_solution: Option<HasSolution>,
}

impl Shortest {
    pub(super) fn new(
        memory: &Memory,
        begin: impl FnOnce(Meter) -> (Layering, HasSolution),
    ) -> Self {
        let mut has_solution = None;
        let building = Task::new(memory, |meter| {
            let (layering, found) = begin(meter.clone());
            has_solution = Some(found);
            Layered::build(layering, meter)
        });
        Self { building, built: None, has_solution }
    }

    fn build(&mut self, work: u64) -> Option<Result<&Layered, OutOfMemory>> {
        if self.built.is_none() {
            self.built = self.building.advance(work).map(|built| built.map(Arc::new));
        }
        self.built.as_ref().map(|built| built.as_deref().map_err(|&error| error))
    }
}

impl NumberedSet for Shortest {
    fn count(&mut self, work: u64) -> Count {
        match self.build(work) {
            Some(Ok(layered)) => {
                Count { count: decimal::write(layered.total().clone()), exact: true, done: true }
            }
            unfinished => {
                let done = unfinished.is_some();
                let known = self.has_solution.as_ref().is_some_and(|has_solution| has_solution());
                Count { count: u8::from(known).to_string(), exact: false, done }
            }
        }
    }

    fn find(&mut self, number: &BigUint, work: &mut u64) -> Result<Lookup<'_>, OutOfMemory> {
        let Some(layered) = self.build(*work).transpose()? else {
            return Ok(Lookup::Working);
        };
        if number > layered.total() {
            return Ok(Lookup::PastTheEnd);
        }
        let edges = layered.path(number, work);
        *work = work.saturating_sub(50 * (edges.len() as u64 + 1));
        Ok(Lookup::Found { graph: &*layered.graph, edges, last: number == layered.total() })
    }

    fn layered(&self) -> Option<&Arc<Layered>> {
        self.built.as_ref()?.as_ref().ok()
    }
}
