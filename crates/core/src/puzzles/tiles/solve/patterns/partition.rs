//! Which tiles form a group, by their cells in the goal.

use super::Size;
use crate::puzzles::tiles::board::MAX_CELLS;
use crate::puzzles::tiles::{GAP, Shape, Tiles};

pub(super) const GROUPS: usize = 3;

/// A board turned or flipped so that it is no taller than wide, and its goal's gap is as near to
/// the first cell as can be. Goals that look alike then share their tables.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) shape: Shape,
    pub(super) gap: usize,
    /// Where each of the real board's cells is.
    pub(super) cells: [u8; MAX_CELLS],
}

impl Frame {
    pub(super) fn of(tiles: &Tiles) -> Self {
        let (Shape { rows, columns }, gap) = (tiles.shape, tiles.goal.cell(GAP));
        let flipped = |at: usize, gap: usize, len| if 2 * gap < len { at } else { len - 1 - at };
        let place = |cell: usize| {
            let row = flipped(cell / columns, gap / columns, rows);
            (row, flipped(cell % columns, gap % columns, columns))
        };
        let is_turned = (rows, place(gap).0) > (columns, place(gap).1);
        let mut cells = [0; MAX_CELLS];
        for (cell, moved) in cells.iter_mut().enumerate().take(rows * columns) {
            let (row, column) = place(cell);
            *moved = if is_turned { column * rows + row } else { row * columns + column } as u8;
        }
        let shape = if is_turned { Shape { rows: columns, columns: rows } } else { tiles.shape };
        Self { shape, gap: cells[gap].into(), cells }
    }

    /// Reflected in the diagonal, if that leaves the shape and the gap as they are.
    pub(super) fn mirrored(self) -> Option<Self> {
        let side = self.shape.columns as u8;
        let mirror = |cell: u8| cell % side * side + cell / side;
        (self.shape.rows == self.shape.columns && usize::from(mirror(self.gap as u8)) == self.gap)
            .then(|| Self { cells: self.cells.map(mirror), ..self })
    }

    /// The sets of cells of one partition, whose mirror image is the second, or else of two.
    pub(super) fn groups(self, size: Size) -> Vec<u16> {
        let pictures: &[&str] = match (self.shape.rows, self.shape.columns, size, self.gap) {
            // The best of a few dozen tried. Groups that wall the gap in tend to do well.
            (4, 4, Size::Small, 0) => &["_abb aabb aacb cccc"],
            (4, 4, Size::Small, 1) => &["a_aa baac bbcc bbcc", "a_ab aabb acbb cccc"],
            (4, 4, Size::Small, _) => &["aaaa a_bb ccbb cccb"],
            (4, 4, Size::Large, 0) => &["_abb aabb aabb accc"],
            (4, 4, Size::Large, 1) => &["a_aa aaac bbbc bbbc", "a_ab aabb aabb cccb"],
            (4, 4, Size::Large, _) => &["aaaa c_aa cbbb cbbb"],
            // The gap leaves one of these groups a tile short.
            (3, 4, Size::Small, _) => &["aabb aabb cccc", "aabb accb accb"],
            (3, 4, Size::Large, _) => &["aabb aabb aabb", "aaaa aabb bbbb"],
            (3, 3, _, 1) => &["aab aab abb", "aaa baa bbb"],
            (3, 3, ..) => &["aaa baa bbb"],
            (2, 4, ..) => &["aabb aabb", "aaaa bbbb"],
            (2, 3, ..) => &["aab abb", "aaa bbb"],
            _ => &["aa bb"],
        };
        let group = |picture: &str, letter| {
            let letters = (0..).zip(picture.bytes().filter(|&other| other != b' '));
            let cells = letters.filter(|&(cell, other)| other == letter && cell != self.gap);
            cells.map(|(cell, _)| 1 << cell).sum::<u16>()
        };
        pictures.iter().flat_map(|picture| b"abc".map(|letter| group(picture, letter))).collect()
    }
}
