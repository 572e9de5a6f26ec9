use super::Memory;

/// Limits for [`solve`](crate::solve()) and for a [`Search`](crate::Search).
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
    /// Units of work, each about one move tried. The default is roughly ten seconds of solving.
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
