//! Some solution, found as a person would: two tiles at a time, which then stay where they are.
//!
//! ```text
//! a a b b    The last two of a row must go in together,
//! c c d d    and so must each column of the last two rows.
//! e f g h
//! e f g h
//! ```

use crate::puzzles::tiles::{Board, GAP, Shape, Tiles};

/// `from` must be solvable.
pub(crate) fn path(tiles: &Tiles, from: Board) -> Vec<Board> {
    let shape @ Shape { rows, columns } = tiles.shape;
    // The method leaves the gap in the last cell, so it aims for the goal with its gap moved there.
    let (mut ending, mut target) = (Vec::new(), tiles.goal);
    while let gap = target.cell(GAP)
        && gap + 1 < shape.cells()
    {
        ending.push(target);
        target = target.slid(gap + if gap + columns < shape.cells() { columns } else { 1 }, gap);
    }
    let (mut path, mut fixed, mut cell) = (vec![from], 0, 0);
    while cell < (rows - 1) * columns && path.last() != Some(&tiles.goal) {
        let is_in_last_rows = cell >= (rows - 2) * columns;
        let along = (columns - cell % columns + 1) % 2;
        let other = cell + if is_in_last_rows { columns } else { along };
        let pair = [target.tile(cell), target.tile(other)];
        for board in place(shape, path[path.len() - 1], pair, [cell, other], fixed) {
            extend(&mut path, board, tiles.goal);
        }
        fixed |= 1 << cell | 1 << other;
        cell = 1 + if is_in_last_rows { cell } else { other };
    }
    while let Some(board) = ending.pop() {
        extend(&mut path, board, tiles.goal);
    }
    path
}

/// Adds a step, but cuts out loops and goes no further than the goal.
fn extend(path: &mut Vec<Board>, board: Board, goal: Board) {
    if path.last() != Some(&goal) {
        path.truncate(path.iter().position(|&earlier| earlier == board).unwrap_or(path.len()));
        path.push(board);
    }
}

/// The boards on a shortest way to bring two tiles home without moving those in the `fixed` cells.
/// This breadth-first search tells boards apart only by those two and the gap.
fn place(
    shape: Shape,
    from: Board,
    pair: [u32; 2],
    homes: [usize; 2],
    fixed: u32,
) -> impl Iterator<Item = Board> {
    let key = |board: Board| board.cell(pair[0]) << 8 | board.cell(pair[1]) << 4 | board.cell(GAP);
    let (mut queue, mut seen, mut at) = (vec![(from, 0)], [false; 1 << 12], 0);
    while key(queue[at].0) >> 4 != homes[0] << 4 | homes[1] {
        let board = queue[at].0;
        let gap = board.cell(GAP);
        for cell in shape.around(gap) {
            let next = board.slid(cell, gap);
            if fixed >> cell & 1 == 0 && !std::mem::replace(&mut seen[key(next)], true) {
                queue.push((next, at));
            }
        }
        at += 1;
    }
    let mut backwards = Vec::new();
    while at > 0 {
        backwards.push(queue[at].0);
        at = queue[at].1;
    }
    backwards.into_iter().rev()
}
