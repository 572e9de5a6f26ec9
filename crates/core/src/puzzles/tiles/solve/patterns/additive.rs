//! Reads the tables for one goal.

use std::array::from_fn;

use super::Tables;
use super::index::{self, Index, ORDER_LIMIT};
use super::partition::{Frame, GROUPS};
use super::table::Table;
use crate::puzzles::tiles::board::MAX_CELLS;
use crate::puzzles::tiles::solve::heuristic::{Heuristic, ones};
use crate::puzzles::tiles::{Board, GAP};

pub(in super::super) struct Additive<'a> {
    index: &'a Index,
    views: [View<'a>; 2],
    goal: Board,
}

/// One split of the tiles into groups.
struct View<'a> {
    frame: Frame,
    /// By tile: its group's number and table.
    groups: [(usize, &'a Table); MAX_CELLS],
}

/// For one view, each group's state and distance, and last the sum of the distances.
///
/// ```text
/// 31     26 25    16 15     0
/// distance | order  | cells
/// ```
type Sum = [u32; GROUPS + 1];

fn pack(cells: u16, order: usize, distance: u32) -> u32 {
    distance << 26 | (order as u32) << 16 | u32::from(cells)
}

impl<'a> Additive<'a> {
    pub(super) fn new(tables: &'a Tables, frame: Frame, goal: Board) -> Self {
        let view = |frame: Frame, tables: &'a [Table]| {
            let mut groups = [(0, &tables[0]); MAX_CELLS];
            for cell in 0..frame.shape.cells() {
                let has_it = |(_, table): &(_, &Table)| table.home >> frame.cells[cell] & 1 == 1;
                if let Some(group) = tables.iter().enumerate().find(has_it) {
                    groups[goal.tile(cell) as usize] = group;
                }
            }
            View { frame, groups }
        };
        let (first, second) = tables.groups.split_at(GROUPS);
        let second = frame.mirrored().map_or_else(|| view(frame, second), |it| view(it, first));
        Self { index: &tables.index, views: [view(frame, first), second], goal }
    }

    fn sum(&self, view: &View, board: Board) -> Sum {
        let cell = |board: Board, tile| usize::from(view.frame.cells[board.cell(tile)]);
        let mut sum = Sum::default();
        for group in 0..GROUPS {
            // By cell, the home of the tile that is there.
            let (mut homes, mut cells, mut table) = ([0; MAX_CELLS], 0u16, None);
            for tile in 1..view.frame.shape.cells() as u32 {
                if view.groups[tile as usize].0 == group {
                    homes[cell(board, tile)] = cell(self.goal, tile);
                    cells |= 1 << cell(board, tile);
                    table = Some(view.groups[tile as usize].1);
                }
            }
            let Some(table) = table else { continue };
            let order = index::order(&Vec::from_iter(ones(cells.into()).map(|at| homes[at])));
            let distance = table.distance(self.index, cells, cell(board, GAP), order);
            sum[group] = pack(cells, order, distance);
            sum[GROUPS] += distance;
        }
        sum
    }
}

impl Heuristic for Additive<'_> {
    type Estimate = [Sum; 2];

    const WORK: usize = 5;

    fn estimate(&self, board: Board) -> [Sum; 2] {
        from_fn(|view| self.sum(&self.views[view], board))
    }

    #[inline(always)]
    fn slide(&self, estimate: &mut [Sum; 2], tile: usize, from: usize, to: usize) {
        for (view, sum) in self.views.iter().zip(estimate) {
            let (group, table) = view.groups[tile];
            let state = &mut sum[group % (GROUPS + 1)];
            let cell = |cell: usize| usize::from(view.frame.cells[cell]) % MAX_CELLS;
            let slide = self.index.slide(*state as u16, cell(from), cell(to));
            let order = usize::from(slide.orders[(*state >> 16) as usize % ORDER_LIMIT]);
            let distance = *state >> 26;
            let fall = 2 * table.is_nearer(slide.placement, order, distance);
            *state = pack(slide.cells, order, distance + 1 - fall);
            sum[GROUPS] = sum[GROUPS] + 1 - fall;
        }
    }

    fn moves_left([one, other]: &[Sum; 2]) -> u32 {
        one[GROUPS].max(other[GROUPS])
    }

    fn score([one, other]: &[Sum; 2]) -> u32 {
        one[GROUPS] + other[GROUPS]
    }
}
