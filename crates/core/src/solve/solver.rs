//! A search for a shortest solution, under way.

use std::fmt;
use std::sync::Arc;

use super::{Answer, AnyRun};
use crate::budget::Task;

/// [`solve`](crate::solve()) in instalments, for showing progress or stopping by a clock.
///
/// ```
/// use hopcross_core::{Memory, Puzzle, Solver};
///
/// let mut solver = Solver::new(&Puzzle::river(3, 3, 2, true)?, &Memory::default());
/// while !solver.advance(10) {}
/// assert_eq!(solver.best().moves, Some(11));
/// # Ok::<(), hopcross_core::Error>(())
/// ```
pub struct Solver<S = String, M = String> {
    pub(super) task: Task<()>,
    pub(super) run: Arc<dyn AnyRun<S, M>>,
}

impl<S, M> Solver<S, M> {
    /// Does about `work` units of work. Returns `true` once more work cannot help: the answer is
    /// proven, or the memory budget allows no further search.
    pub fn advance(&mut self, work: u64) -> bool {
        self.task.advance(work);
        self.task.is_finished()
    }

    /// The best answer so far.
    pub fn best(&self) -> Answer<S, M> {
        self.run.answer()
    }
}

impl<S: fmt::Debug, M: fmt::Debug> fmt::Debug for Solver<S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("best", &self.best()).finish_non_exhaustive()
    }
}
