//! Reads the tables for one goal.

use std::array::from_fn;

use super::Tables;
use super::index::{self, Index, ORDER_LIMIT};
use super::partition::{Frame, GROUPS};
use super::table::GroupTable;
use crate::puzzles::bits::indices;
use crate::puzzles::tiles::board::MAX_CELLS;
use crate::puzzles::tiles::solve::heuristic::{Heuristic, Move};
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
    groups: [(usize, &'a GroupTable); MAX_CELLS],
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

impl View<'_> {
    /// Returns the new sum of the distances.
    #[inline(always)]
    fn slide(&self, index: &Index, before: &Sum, slide: Move, after: &mut Sum) -> u32 {
        let (group, table) = self.groups[slide.tile];
        let (group, cell) =
            (group % before.len(), |at: usize| usize::from(self.frame.cells[at]) % MAX_CELLS);
        let state = before[group];
        let slide = index.slide(state as u16, cell(slide.from), cell(slide.to));
        let order = usize::from(slide.orders[(state >> 16) as usize % ORDER_LIMIT]);
        let distance = state >> 26;
        let fall = 2 * table.is_nearer(slide.placement, order, distance);
        after[group] = pack(slide.cells, order, distance + 1 - fall);
        after[GROUPS] = before[GROUPS] + 1 - fall;
        after[GROUPS]
    }
}

impl<'a> Additive<'a> {
    pub(super) fn new(tables: &'a Tables, frame: Frame, goal: Board) -> Self {
        let view = |frame: Frame, tables: &'a [GroupTable]| {
            let mut groups = [(0, &tables[0]); MAX_CELLS];
            for cell in 0..frame.shape.cells() {
                let has_it =
                    |(_, table): &(_, &GroupTable)| table.home >> frame.cells[cell] & 1 == 1;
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
            let order = index::order(&Vec::from_iter(indices(cells.into()).map(|at| homes[at])));
            let distance = table.distance(self.index, cells, cell(board, GAP), order);
            sum[group] = pack(cells, order, distance);
            sum[GROUPS] += distance;
        }
        sum
    }
}

impl Heuristic for Additive<'_> {
    type Estimate = [Sum; 2];

    const WORK: usize = 3;

    fn estimate(&self, board: Board) -> [Sum; 2] {
        from_fn(|view| self.sum(&self.views[view], board))
    }

    #[inline(always)]
    fn slide(&self, before: &[Sum; 2], slide: Move, after: &mut [Sum; 2]) -> u32 {
        let one = self.views[0].slide(self.index, &before[0], slide, &mut after[0]);
        one.max(self.views[1].slide(self.index, &before[1], slide, &mut after[1]))
    }

    fn moves_left([one, other]: &[Sum; 2]) -> u32 {
        one[GROUPS].max(other[GROUPS])
    }

    fn score([one, other]: &[Sum; 2]) -> u32 {
        one[GROUPS] + other[GROUPS]
    }
}
