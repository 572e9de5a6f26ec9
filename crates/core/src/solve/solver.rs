//! The public face of the solvers.

use std::fmt;
use std::sync::Arc;

use super::{Answer, AnyRun, Bounds};
use crate::budget::Task;
use crate::cache::PuzzleCache;
use crate::path::Path;
use crate::{Budget, Error, Memory, Puzzle};

/// Finds the fewest moves, or as much about them as the budget allows.
///
/// The status is [`Solved`](crate::Status::Solved) only with proof. Which of several shortest paths is
/// given may change between releases; [`Solutions`](crate::Solutions) has them in a fixed order.
///
/// ```
/// use hopcross_core::{Budget, Puzzle, Status, solve};
///
/// let budget = Budget::default();
/// assert_eq!(solve(&Puzzle::river(3, 3, 2, true)?, &budget).moves, Some(11));
/// assert_eq!(solve(&Puzzle::river(4, 4, 2, true)?, &budget).status, Status::Unsolvable);
/// # Ok::<(), hopcross_core::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle, budget: &Budget) -> Answer {
    let mut solver = Solver::new(puzzle, &budget.memory);
    solver.advance(budget.work);
    solver.best()
}

/// [`solve`] in instalments, for showing progress or stopping by a clock.
///
/// ```
/// use hopcross_core::{Memory, Puzzle, Solver};
///
/// let mut solver = Solver::new(&Puzzle::river(3, 3, 2, true)?, &Memory::default());
/// while !solver.advance(10) {}
/// assert_eq!(solver.best().moves, Some(11));
/// # Ok::<(), hopcross_core::Error>(())
/// ```
pub struct Solver {
    pub(super) task: Task<()>,
    pub(super) run: Arc<dyn AnyRun>,
}

impl Solver {
    /// Prepares a search; no work is done yet.
    pub fn new(puzzle: &Puzzle, memory: &Memory) -> Self {
        Self::resume(&PuzzleCache::new(puzzle, memory), &[], 0)
            .unwrap_or_else(|_| unreachable!("there is no text to misread"))
    }

    /// A solver that goes on from a state, or from a solution and a bound that were found before.
    #[doc(hidden)]
    pub fn resume(cache: &PuzzleCache, path: &[String], lower_bound: u32) -> Result<Self, Error> {
        cache.solver.solve(path, lower_bound, &cache.memory)
    }

    /// Does about `work` units of work. Returns `true` once more work cannot help: the answer is
    /// proven, or the memory budget allows no further search.
    pub fn advance(&mut self, work: u64) -> bool {
        self.task.advance(work);
        self.task.is_finished()
    }

    /// The best answer so far.
    pub fn best(&self) -> Answer {
        self.run.answer()
    }

    /// The best solution so far, and what is known at each of its states or, with none, at the first.
    #[doc(hidden)]
    pub fn best_path(&self) -> (Path, Vec<Bounds>) {
        let bounds = self.run.bounds();
        let along = (0..=bounds.moves.unwrap_or(0)).map(|made| bounds.after(made));
        (self.run.path(true), along.collect())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("best", &self.best()).finish_non_exhaustive()
    }
}
