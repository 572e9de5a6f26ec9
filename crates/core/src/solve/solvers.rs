//! A puzzle's solvers behind one type, so that what uses them is compiled only once.

use std::ops::Range;
use std::pin::Pin;
use std::sync::Arc;

use super::{Findings, Question, Report, Solve};
use crate::Error;
use crate::budget::{Memory, Meter, OutOfMemory, Task};
use crate::graph::{Graph, Numbered, StateId};

/// A solve under way, and what it has found.
pub(crate) type Solving = (Task<()>, Arc<dyn Report>);

/// A graph of exactly the states on shortest solutions.
pub(crate) struct ShortestStates {
    pub(crate) graph: Box<dyn Graph>,
    /// By moves from the start. Empty if there is no solution.
    pub(crate) layers: Vec<Range<StateId>>,
}

pub(crate) type Layering =
    Pin<Box<dyn Future<Output = Result<ShortestStates, OutOfMemory>> + Send>>;

pub(crate) trait Solvers: Send {
    /// From the first state of `path`, or with none from the start. If `path` goes on, it is a
    /// solution that is known, as is the bound.
    fn solve(&self, path: &[String], lower_bound: u32, memory: &Memory) -> Result<Solving, Error>;

    fn shortest_states(&self, meter: Meter) -> (Layering, Arc<dyn Report>);
}

pub(crate) struct SolversOf<R: Solve> {
    rules: R,
    memo: Arc<R::Memo>,
}

impl<R: Solve> SolversOf<R> {
    pub(crate) fn new(rules: &R) -> Self {
        Self { rules: rules.clone(), memo: Arc::default() }
    }

    fn question(&self, from: R::State) -> Arc<Question<R>> {
        Arc::new(Question { rules: self.rules.clone(), from, findings: Findings::new() })
    }
}

impl<R: Solve> Solvers for SolversOf<R> {
    fn solve(&self, path: &[String], lower_bound: u32, memory: &Memory) -> Result<Solving, Error> {
        let mut known = Vec::new();
        for state in path {
            known.push(self.rules.read_state(state)?);
        }
        let question = self.question(known.first().copied().unwrap_or(self.rules.start()));
        question.findings.prove_at_least(lower_bound);
        if known.len() > 1 {
            question.findings.offer(known);
        }
        let (asked, memo) = (question.clone(), self.memo.clone());
        // Running out of memory leaves the findings as they are: bounded.
        let task = Task::new(memory, |meter| async move {
            _ = asked.rules.solve(asked.from, &memo, &asked.findings, &meter).await;
        });
        Ok((task, question))
    }

    fn shortest_states(&self, meter: Meter) -> (Layering, Arc<dyn Report>) {
        let question = self.question(self.rules.start());
        let (asked, memo) = (question.clone(), self.memo.clone());
        let layering = async move {
            let states = asked.rules.shortest_layers(&memo, &asked.findings, &meter).await?;
            let mut lease = meter.lease();
            lease.grow(states.iter().map(|layer| size_of_val(&layer[..])).sum())?;
            let mut graph = Numbered::new(&asked.rules, asked.from, meter.memory());
            let (mut layers, mut first) = (Vec::new(), 0);
            for layer in states {
                for state in layer {
                    graph.number(state)?;
                    meter.spend(4).await;
                }
                layers.push(first..graph.len() as StateId);
                first = graph.len() as StateId;
            }
            Ok(ShortestStates { graph: Box::new(graph), layers })
        };
        (Box::pin(layering), question)
    }
}
