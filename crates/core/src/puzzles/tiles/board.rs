//! A board as one number.

pub(super) const GAP: u32 = 0;
pub(super) const MIN_SIDE: usize = 2;
pub(super) const MAX_SIDE: usize = 4;
pub(super) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// Four bits for the tile in each cell, row by row, the first cell lowest.
///
/// ```text
/// 1 2
/// 3 _    is 0x0321
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board(pub(super) u64);

impl Board {
    pub(super) fn of(tiles: &[u32]) -> Self {
        Self(tiles.iter().rfold(0, |board, &tile| board << 4 | u64::from(tile)))
    }

    pub(super) fn tile(self, cell: usize) -> u32 {
        (self.0 >> (4 * cell) & 15) as u32
    }

    /// The tile must be on the board.
    pub(super) fn cell(self, tile: u32) -> usize {
        const ONES: u64 = 0x1111_1111_1111_1111;
        // Zero only in that tile's four bits, which are then the first to borrow.
        let others = self.0 ^ (ONES * u64::from(tile));
        (others.wrapping_sub(ONES) & !others & ONES << 3).trailing_zeros() as usize / 4
    }

    /// After the tile in `cell` has slid into the gap.
    pub(super) fn slid(self, cell: usize, gap: usize) -> Self {
        let tile = u64::from(self.tile(cell));
        Self(self.0 ^ tile << (4 * cell) ^ tile << (4 * gap))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub(super) rows: usize,
    pub(super) columns: usize,
}

impl Shape {
    pub(super) fn cells(self) -> usize {
        self.rows * self.columns
    }

    /// The cells above, below, left and right of one, as far as they exist.
    pub(super) fn around(self, cell: usize) -> impl Iterator<Item = usize> {
        let (row, column) = (cell / self.columns, cell % self.columns);
        [
            (row > 0).then(|| cell - self.columns),
            (row + 1 < self.rows).then_some(cell + self.columns),
            (column > 0).then(|| cell - 1),
            (column + 1 < self.columns).then_some(cell + 1),
        ]
        .into_iter()
        .flatten()
    }

    /// In steps along rows and columns.
    pub(super) fn distance(self, one: usize, other: usize) -> u32 {
        let columns = self.columns;
        ((one / columns).abs_diff(other / columns) + (one % columns).abs_diff(other % columns))
            as u32
    }

    /// The tiles in order, with the gap last.
    pub(super) fn in_order(self) -> Board {
        Board::of(&Vec::from_iter(1..self.cells() as u32))
    }

    #[cfg(test)]
    pub(super) fn any_board(self, random: &mut fastrand::Rng) -> Board {
        let mut tiles = Vec::from_iter(0..self.cells() as u32);
        random.shuffle(&mut tiles);
        Board::of(&tiles)
    }

    pub(super) fn write(self, board: Board) -> String {
        let mut text = String::new();
        for cell in 0..self.cells() {
            text += &board.tile(cell).to_string();
            text.push(if (cell + 1).is_multiple_of(self.columns) { '/' } else { ',' });
        }
        text.pop();
        text
    }
}
