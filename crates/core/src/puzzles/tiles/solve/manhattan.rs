//! The Manhattan distance: every tile's steps home, as if the others were not in its way.

use super::heuristic::{Heuristic, Move};
use crate::puzzles::tiles::board::MAX_CELLS;
use crate::puzzles::tiles::{Board, Tiles};

pub(super) struct Manhattan {
    /// By tile and cell.
    steps: [[u8; MAX_CELLS]; MAX_CELLS],
}

impl Manhattan {
    pub(super) fn new(&Tiles { shape, goal, .. }: &Tiles) -> Self {
        let mut steps = [[0; MAX_CELLS]; MAX_CELLS];
        for (tile, steps) in (0..shape.cells() as u32).zip(&mut steps).skip(1) {
            *steps = std::array::from_fn(|cell| shape.distance(cell, goal.cell(tile)) as u8);
        }
        Self { steps }
    }
}

impl Heuristic for Manhattan {
    type Estimate = u32;

    const WORK: usize = 1;

    fn estimate(&self, board: Board) -> u32 {
        (0..MAX_CELLS).map(|cell| u32::from(self.steps[board.tile(cell) as usize][cell])).sum()
    }

    #[inline(always)]
    fn slide(&self, before: &u32, Move { tile, from, to }: Move, after: &mut u32) -> u32 {
        *after = before + u32::from(self.steps[tile][to]) - u32::from(self.steps[tile][from]);
        *after
    }

    fn moves_left(&estimate: &u32) -> u32 {
        estimate
    }
}
