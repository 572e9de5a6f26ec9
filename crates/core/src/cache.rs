//! Many questions about one puzzle, each reusing the work done for the others.

#![allow(missing_docs, reason = "only for Hopcross's own page")]

use crate::Memory;
use crate::puzzle::Puzzle;
use crate::solve::AnySolver;

/// Holds what a puzzle's solver leaves for its next run.
pub struct PuzzleCache {
    pub(crate) puzzle: Puzzle,
    pub(crate) solver: Box<dyn AnySolver>,
    pub(crate) memory: Memory,
}

impl PuzzleCache {
    pub fn new(puzzle: &Puzzle, memory: &Memory) -> Self {
        Self { puzzle: puzzle.clone(), solver: puzzle.0.solver(), memory: memory.clone() }
    }
}
