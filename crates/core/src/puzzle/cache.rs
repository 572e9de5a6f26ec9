//! Solving a built-in puzzle: once, or many times over with the work kept.

use std::fmt;

use super::Puzzle;
use crate::solve::AnySolver;
use crate::{Answer, Budget, Error, Memory, Solver};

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

impl Solver {
    /// Prepares a search; no work is done yet.
    pub fn new(puzzle: &Puzzle, memory: &Memory) -> Self {
        PuzzleCache::new(puzzle, memory)
            .solver(&[], 0)
            .unwrap_or_else(|_| unreachable!("there is no text to misread"))
    }
}

/// Many questions about one puzzle, each reusing the work done for the others, as hints do.
///
/// ```
/// use hopcross_core::{Memory, Puzzle, PuzzleCache};
///
/// let cache = PuzzleCache::new(&Puzzle::river(3, 3, 2, true)?, &Memory::default());
/// let mut hint = cache.solver(&["0,3,L".into()], 0)?;
/// hint.advance(u64::MAX);
/// assert_eq!(hint.best().actions[0], "0,2");
/// # Ok::<(), hopcross_core::Error>(())
/// ```
pub struct PuzzleCache {
    pub(crate) puzzle: Puzzle,
    pub(crate) solver: Box<dyn AnySolver>,
    pub(crate) memory: Memory,
}

impl PuzzleCache {
    /// An empty cache. What it keeps is paid for by `memory`, and dropped if that runs short.
    pub fn new(puzzle: &Puzzle, memory: &Memory) -> Self {
        Self { puzzle: puzzle.clone(), solver: puzzle.0.solver(), memory: memory.clone() }
    }

    /// The puzzle that it is about.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// A solver from the first state of `path` or, if that is empty, from the start.
    ///
    /// To carry on from an earlier [`Answer`], give its whole path and its lower bound. For a hint,
    /// give one state and 0. A bound cannot be checked: one that is too high gives a wrong answer,
    /// or a panic when a shorter solution is found.
    ///
    /// # Errors
    /// If a text is not a state of this puzzle, or if several are not a solution.
    pub fn solver(&self, path: &[String], lower_bound: u32) -> Result<Solver, Error> {
        self.solver.solve(path, lower_bound, &self.memory)
    }
}

impl fmt::Debug for PuzzleCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PuzzleCache").field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
