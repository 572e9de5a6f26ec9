use crate::puzzle::with_rules;
use crate::rules::Rules;
use crate::work::Task;
use crate::{Error, Memory, Puzzle, distances};

/// The search for the hardest goal: a state as many moves from the start as any.
pub struct Farthest(Task<Result<String, Error>>);

impl Farthest {
    pub fn new(puzzle: &Puzzle, memory: &Memory) -> Self {
        with_rules!(puzzle, rules => Self(Task::new(memory, |meter| {
            let rules = rules.clone();
            async move {
                let found = distances::measure(&rules, rules.start(), None, &meter).await?;
                Ok(rules.write_state(found.of.last().map_or(rules.start(), |(&state, _)| state)))
            }
        })))
    }

    /// Does about `work` units, and gives the result once.
    pub fn advance(&mut self, work: u64) -> Option<Result<String, Error>> {
        self.0.advance(work)
    }
}
