//! Many questions about one puzzle, each reusing the work done for the others.

#![allow(missing_docs, reason = "only for Hopcross's own page")]

use crate::puzzle::Puzzle;
use crate::solve::{Solvers, Solving};
use crate::{Error, Memory};

/// Holds what a puzzle's solver leaves for its next run.
pub struct PuzzleCache {
    pub(crate) puzzle: Puzzle,
    pub(crate) solvers: Box<dyn Solvers>,
    pub(crate) memory: Memory,
}

impl PuzzleCache {
    pub fn new(puzzle: &Puzzle, memory: &Memory) -> Self {
        Self { puzzle: puzzle.clone(), solvers: puzzle.0.solvers(), memory: memory.clone() }
    }

    pub(crate) fn solve(&self) -> Solving {
        self.resume(&[], 0).unwrap_or_else(|_| unreachable!("there is no text to misread"))
    }

    pub(crate) fn resume(&self, path: &[String], lower_bound: u32) -> Result<Solving, Error> {
        self.solvers.solve(path, lower_bound, &self.memory)
    }
}
