//! What the searches need of an estimate, and the node that they share.

use crate::puzzles::tiles::board::MAX_CELLS;
use crate::puzzles::tiles::{Board, GAP, Shape};

/// A lower bound on the moves left, kept up to date slide by slide. Each slide changes it by
/// exactly 1, and it is 0 only at the goal, so it is even just when the moves left are.
pub(super) trait Heuristic: Sync {
    type Estimate: Copy + Send + Sync;

    /// Units of work for one node expanded.
    const WORK: usize;

    fn estimate(&self, board: Board) -> Self::Estimate;

    fn slide(&self, estimate: &mut Self::Estimate, tile: usize, from: usize, to: usize);

    fn moves_left(estimate: &Self::Estimate) -> u32;

    /// Lower for a board that looks nearer to the goal. Need not be a bound.
    fn score(estimate: &Self::Estimate) -> u32 {
        Self::moves_left(estimate)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<E> {
    pub(super) estimate: E,
    pub(super) board: Board,
    pub(super) depth: u16,
    gap: u16,
    /// The cells whose tiles may slide next: not the one that has just slid.
    movable: u16,
}

/// Makes nodes.
pub(super) struct Expander<'a, H> {
    heuristic: &'a H,
    neighbours: [u16; MAX_CELLS],
}

impl<'a, H: Heuristic> Expander<'a, H> {
    pub(super) fn new(shape: Shape, heuristic: &'a H) -> Self {
        Self { heuristic, neighbours: neighbours(shape) }
    }

    pub(super) fn root(&self, board: Board) -> Node<H::Estimate> {
        let (estimate, gap) = (self.heuristic.estimate(board), board.cell(GAP));
        Node { estimate, board, depth: 0, gap: gap as u16, movable: self.neighbours[gap] }
    }

    /// Slides the tile in `cell`, in place: a copy that is changed and copied again is slow to read.
    #[inline(always)]
    pub(super) fn slide(&self, node: &mut Node<H::Estimate>, cell: usize) {
        let (cell, gap) = (cell % MAX_CELLS, usize::from(node.gap) % MAX_CELLS);
        self.heuristic.slide(&mut node.estimate, node.board.tile(cell) as usize, cell, gap);
        node.board = node.board.slid(cell, gap);
        node.depth += 1;
        node.gap = cell as u16;
        node.movable = self.neighbours[cell] & !(1 << gap);
    }
}

impl<E> Node<E> {
    pub(super) fn movable(&self) -> impl Iterator<Item = usize> + use<E> {
        ones(self.movable.into())
    }
}

/// For each cell, a bit for each cell beside it.
pub(super) fn neighbours(shape: Shape) -> [u16; MAX_CELLS] {
    let mut neighbours = [0; MAX_CELLS];
    for (cell, set) in neighbours.iter_mut().enumerate().take(shape.cells()) {
        *set = shape.around(cell).map(|other| 1 << other).sum();
    }
    neighbours
}

/// The places of the bits that are set, lowest first.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}
