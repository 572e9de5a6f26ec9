use std::sync::Arc;

use crate::puzzle::with_rules;
use crate::rules::Rules;
use crate::solutions::{LoopFree, Shortest};
use crate::{Error, Memory, Puzzle, SolutionSet, Solutions, Solver};

/// Many questions about one puzzle, each reusing the work done for the others.
pub struct Workbench(Box<dyn Tools>);

impl Workbench {
    pub fn new(puzzle: &Puzzle, memory: &Memory) -> Self {
        with_rules!(puzzle, rules => Self(Box::new(Shared {
            rules: rules.clone(),
            memo: Arc::default(),
            memory: memory.clone(),
        })))
    }

    pub fn solver(&self) -> Solver {
        self.0.solver()
    }

    pub fn solutions(&self, set: SolutionSet) -> Solutions {
        self.0.solutions(set)
    }

    /// A solver for the rest of a game that has reached `state`.
    pub fn solver_from(&self, state: &str) -> Result<Solver, Error> {
        self.0.solver_from(state)
    }
}

/// Hides which puzzle a [`Shared`] is for.
trait Tools: Send {
    fn solutions(&self, set: SolutionSet) -> Solutions;
    fn solver(&self) -> Solver;
    fn solver_from(&self, state: &str) -> Result<Solver, Error>;
}

struct Shared<R: Rules> {
    rules: R,
    memo: Arc<R::Memo>,
    memory: Memory,
}

impl<R: Rules> Tools for Shared<R> {
    fn solutions(&self, set: SolutionSet) -> Solutions {
        let rules = self.rules.clone();
        Solutions(match set {
            SolutionSet::Shortest => {
                Box::new(Shortest::new(rules, self.memo.clone(), &self.memory))
            }
            SolutionSet::LoopFree => Box::new(LoopFree::new(rules, &self.memory)),
        })
    }

    fn solver(&self) -> Solver {
        Solver::starting_at(self.rules.start(), &self.rules, &self.memo, &self.memory)
    }

    fn solver_from(&self, state: &str) -> Result<Solver, Error> {
        let from = self.rules.read_state(state)?;
        Ok(Solver::starting_at(from, &self.rules, &self.memo, &self.memory))
    }
}
