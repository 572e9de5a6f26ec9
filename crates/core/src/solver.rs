use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use crate::findings::Findings;
use crate::page::Workbench;
use crate::rules::Rules;
use crate::work::Task;
use crate::{Memory, Puzzle};

/// How much an [`Answer`] proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The path is proven shortest.
    Solved,
    /// It is proven that there is no solution.
    Unsolvable,
    /// The budget ran out with a proven lower bound, and perhaps a solution.
    Bounded,
}

/// The best that is known about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Answer {
    /// How much is proven.
    pub status: Status,
    /// The number of moves in `path`, if there is one.
    pub moves: Option<u32>,
    /// No solution has fewer moves than this. Absent if unsolvable.
    pub lower_bound: Option<u32>,
    /// The states of the best solution found, from start to goal; empty if there is none.
    pub path: Vec<String>,
    /// If unsolvable: how many states can be reached, in decimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reachable: Option<String>,
}

/// Limits for [`solve`] and for a [`Search`](crate::Search).
///
/// ```
/// use hopcross_core::{Budget, Memory, Puzzle, Status, solve};
///
/// let tiny = Budget::default().with_work(10).with_memory(Memory::mib(1));
/// assert_eq!(solve(&Puzzle::river(1000, 500, 20, true)?, &tiny).status, Status::Bounded);
/// # Ok::<(), hopcross_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Budget {
    /// Units of work, each about one move tried. The default is roughly ten seconds' worth.
    pub work: u64,
    /// Memory for the search's tables.
    pub memory: Memory,
}

impl Budget {
    /// This budget with another limit on work.
    #[must_use]
    pub fn with_work(self, work: u64) -> Self {
        Self { work, ..self }
    }

    /// This budget with another limit on memory.
    #[must_use]
    pub fn with_memory(self, memory: Memory) -> Self {
        Self { memory, ..self }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self { work: 1_000_000_000, memory: Memory::default() }
    }
}

/// Finds the fewest moves, or as much about them as the budget allows.
///
/// The status is [`Solved`](Status::Solved) only with proof. Which of several shortest paths is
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
    task: Task<()>,
    best: Box<dyn Fn() -> Answer + Send>,
}

impl Solver {
    /// Prepares a search; no work is done yet.
    pub fn new(puzzle: &Puzzle, memory: &Memory) -> Self {
        Workbench::new(puzzle, memory).solver()
    }

    pub(crate) fn starting_at<R: Rules>(
        from: R::State,
        rules: &R,
        memo: &Arc<R::Memo>,
        memory: &Memory,
    ) -> Self {
        let findings = Arc::new(Findings::new());
        let task = Task::new(memory, |meter| {
            let (rules, memo, findings) = (rules.clone(), memo.clone(), findings.clone());
            // Running out of memory leaves the findings as they are: bounded.
            async move { _ = rules.solve(from, &memo, &findings, &meter).await }
        });
        let rules = rules.clone();
        Self { task, best: Box::new(move || findings.answer(|state| rules.write_state(state))) }
    }

    /// Does about `work` units of work. Returns `true` once more work cannot help: the answer is
    /// proven, or the memory budget allows no further search.
    pub fn advance(&mut self, work: u64) -> bool {
        self.task.advance(work);
        self.task.is_finished()
    }

    /// The best answer so far.
    pub fn best(&self) -> Answer {
        (self.best)()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("best", &self.best()).finish_non_exhaustive()
    }
}
