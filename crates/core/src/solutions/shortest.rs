use std::sync::Arc;

use num_bigint::BigUint;

use super::layered::Layered;
use super::{Count, Graph, Lookup, Numbered, decimal, excerpt};
use crate::Memory;
use crate::findings::Findings;
use crate::rules::Rules;
use crate::work::{OutOfMemory, Task};

/// The shortest solutions: nothing is known until their graph is built, and then everything is.
pub(crate) struct Shortest<R: Rules> {
    building: Task<Result<Layered<R>, OutOfMemory>>,
    built: Option<Result<Layered<R>, OutOfMemory>>,
    /// Any solution met on the way shows that there is a shortest one.
    findings: Arc<Findings<R::State>>,
}

impl<R: Rules> Shortest<R> {
    pub(crate) fn new(rules: R, memo: Arc<R::Memo>, memory: &Memory) -> Self {
        let findings = Arc::new(Findings::new());
        let building = Task::new(memory, |meter| {
            let findings = findings.clone();
            async move { Layered::build(rules, &memo, &findings, &meter).await }
        });
        Self { building, built: None, findings }
    }

    fn build(&mut self, work: u64) -> Option<Result<&Layered<R>, OutOfMemory>> {
        if self.built.is_none() {
            self.built = self.building.advance(work);
        }
        self.built.as_ref().map(|built| built.as_ref().map_err(|&error| error))
    }

    fn layered(&self) -> Option<&Layered<R>> {
        self.built.as_ref()?.as_ref().ok()
    }
}

impl<R: Rules> Numbered for Shortest<R> {
    fn count(&mut self, work: u64) -> Count {
        match self.build(work) {
            Some(Ok(layered)) => {
                Count { count: decimal::write(layered.total()), exact: true, done: true }
            }
            unfinished => {
                let done = unfinished.is_some();
                let known = u8::from(self.findings.moves().is_some());
                Count { count: known.to_string(), exact: false, done }
            }
        }
    }

    fn find(&mut self, number: &BigUint, work: &mut u64) -> Result<Lookup, OutOfMemory> {
        let Some(layered) = self.build(*work).transpose()? else {
            return Ok(Lookup::Working);
        };
        let total = layered.total();
        if *number > total {
            return Ok(Lookup::PastTheEnd);
        }
        let path: Vec<_> =
            layered.path(number).into_iter().map(|node| layered.text(node)).collect();
        *work = work.saturating_sub(50 * path.len() as u64);
        Ok(Lookup::Found { path, last: *number == total })
    }

    fn number_of(&self, path: &[String]) -> Option<BigUint> {
        let layered = self.layered()?;
        Some(layered.number(&layered.read_path(path)?))
    }

    fn graph(&self, path: &[String]) -> Option<Graph> {
        let layered = self.layered().filter(|layered| !layered.layers.is_empty())?;
        let spine = layered.read_path(path).unwrap_or_else(|| layered.path(&1u32.into()));
        Some(excerpt::around(layered, &spine))
    }
}
