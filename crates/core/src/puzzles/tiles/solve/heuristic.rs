//! What the searches need of an estimate, and the node that they share.

use crate::puzzles::tiles::board::MAX_CELLS;
use crate::puzzles::tiles::{Board, GAP, Shape};

pub(super) const MAX_CHILDREN: usize = 4;

/// A tile, and the cells that it slides from and to.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) tile: usize,
    pub(super) from: usize,
    pub(super) to: usize,
}

/// A lower bound on the moves left, kept up to date slide by slide. Each slide changes it by
/// exactly 1, and it is 0 only at the goal, so it is even just when the moves left are.
pub(super) trait Heuristic: Sync {
    type Estimate: Copy + Send + Sync;

    /// Units of work for one node expanded.
    const WORK: usize;

    fn estimate(&self, board: Board) -> Self::Estimate;

    /// Updates `after`, which is a copy of `before`, and returns its moves left. It reads only
    /// `before`, because a read of what has just been written has to wait.
    fn slide(&self, before: &Self::Estimate, slide: Move, after: &mut Self::Estimate) -> u32;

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
    /// A place in the search's own list.
    pub(super) parent: u32,
    /// 16 × the gap's cell before the last slide + its cell now. At the root they are the same.
    gaps: u8,
}

/// The cells whose tiles may slide next, which are the first `count`.
#[derive(Clone, Copy, Default)]
pub(super) struct Exits {
    pub(super) cells: [u8; MAX_CHILDREN],
    pub(super) count: u8,
}

/// Makes nodes.
pub(super) struct Expander<'a, H> {
    heuristic: &'a H,
    /// By a node's `gaps`. They leave out the tile that has just slid.
    exits: [Exits; MAX_CELLS * MAX_CELLS],
}

impl<'a, H: Heuristic> Expander<'a, H> {
    pub(super) fn new(shape: Shape, heuristic: &'a H) -> Self {
        let mut exits = [Exits::default(); MAX_CELLS * MAX_CELLS];
        for gap in 0..shape.cells() {
            for before in shape.around(gap).chain([gap]) {
                let exits = &mut exits[MAX_CELLS * before + gap];
                for cell in shape.around(gap).filter(|&cell| cell != before) {
                    exits.cells[usize::from(exits.count)] = cell as u8;
                    exits.count += 1;
                }
            }
        }
        Self { heuristic, exits }
    }

    pub(super) fn root(&self, board: Board) -> Node<H::Estimate> {
        let (estimate, gap) = (self.heuristic.estimate(board), board.cell(GAP));
        Node { estimate, board, parent: 0, gaps: (MAX_CELLS * gap + gap) as u8 }
    }

    pub(super) fn exits(&self, node: &Node<H::Estimate>) -> Exits {
        self.exits[usize::from(node.gaps)]
    }

    /// Makes `child` by sliding the tile in `cell`, and returns its moves left.
    #[inline(always)]
    pub(super) fn slide(
        &self,
        node: &Node<H::Estimate>,
        cell: u8,
        child: &mut Node<H::Estimate>,
    ) -> u32 {
        let (from, to) = (usize::from(cell) % MAX_CELLS, usize::from(node.gaps) % MAX_CELLS);
        child.board = node.board.slid(from, to);
        child.gaps = (MAX_CELLS * to + from) as u8;
        child.estimate = node.estimate;
        let tile = node.board.tile(from) as usize;
        self.heuristic.slide(&node.estimate, Move { tile, from, to }, &mut child.estimate)
    }
}
