//! Numbers the states of a group of tiles, on a board whose other tiles are blank.
//!
//! A state is a *placement* and an *order*. The placement is the set of cells that the group
//! occupies, and the region of free cells that the gap is in. The order is which tile comes first,
//! second and so on, row by row. A slide along a row keeps the order, and one along a column moves
//! one tile past a few others, in the same way for every order.
//!
//! ```text
//! . B . .      cells   1, 4 and 6
//! C . A _      region  the second of two: the first is the top left cell
//! . . . .      order   B C A
//! ```

use crate::budget::{Lease, Meter, OutOfMemory};
use crate::puzzles::bits::indices;
use crate::puzzles::tiles::Shape;
use crate::puzzles::tiles::board::MAX_CELLS;

pub(super) const MAX_GROUP: usize = 6;
/// How many orders this many tiles have.
pub(super) const ORDERS: [usize; MAX_GROUP + 1] = [1, 1, 2, 6, 24, 120, 720];
/// A power of two that is above any order's number.
pub(super) const ORDER_LIMIT: usize = 1 << 10;

/// What is known of one set of cells.
///
/// ```text
/// 63            48 47  45     5    3 2    0
/// first placement | cell 15 … cell 1 | cell 0
/// ```
///
/// An occupied cell has its rank among the occupied ones, and a free cell its region's number.
#[derive(Clone, Copy)]
struct CellRanks(u64);

impl CellRanks {
    fn at(self, cell: usize) -> usize {
        (self.0 >> (3 * cell) & 7) as usize
    }

    fn placement(self, gap: usize) -> usize {
        (self.0 >> 48) as usize + self.at(gap)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub(super) cells: u16,
    pub(super) region: u16,
}

/// The effect of one tile's slide on its group.
pub(super) struct Slide<'a> {
    pub(super) cells: u16,
    pub(super) placement: usize,
    pub(super) keeps_order: bool,
    /// The order afterwards, for each order before.
    pub(super) orders: &'a [u16; ORDER_LIMIT],
}

pub(super) struct Index {
    /// By set of cells.
    layouts: Box<[CellRanks; 1 << MAX_CELLS]>,
    /// By 8 × a tile's old rank + its new rank.
    reorderings: Box<[[u16; ORDER_LIMIT]; 64]>,
    /// By the size of the group, and then by number.
    pub(super) placements: [Vec<Placement>; MAX_GROUP + 1],
    neighbours: [u16; MAX_CELLS],
    /// The cells that would be black on a chessboard.
    black: u16,
}

impl Index {
    /// For groups of these sizes.
    pub(super) async fn new(
        shape: Shape,
        sizes: &[usize],
        lease: &mut Lease,
        meter: &Meter,
    ) -> Result<Self, OutOfMemory> {
        let black = (0..shape.cells()).map(|cell| (shape.distance(0, cell) as u16 % 2) << cell);
        let mut index = Self {
            layouts: array(CellRanks(0), lease, meter).await?,
            reorderings: array([0; ORDER_LIMIT], lease, meter).await?,
            placements: Default::default(),
            neighbours: neighbours(shape),
            black: black.sum(),
        };
        let board = u16::MAX >> (MAX_CELLS - shape.cells());
        for cells in 0..=board {
            if sizes.contains(&(cells.count_ones() as usize)) {
                index.lay_out(cells, board & !cells, lease)?;
                meter.spend(25).await;
            }
        }
        index.list_reorderings(sizes.iter().copied().max().unwrap_or(0), meter).await;
        Ok(index)
    }

    fn lay_out(&mut self, cells: u16, mut free: u16, lease: &mut Lease) -> Result<(), OutOfMemory> {
        let placements = &mut self.placements[cells.count_ones() as usize];
        let first = placements.len();
        let mut layout = (first as u64) << 48;
        for (rank, cell) in (0..).zip(indices(cells.into())) {
            layout |= rank << (3 * cell);
        }
        while free != 0 {
            let (mut region, mut waiting) = (0, 1 << free.trailing_zeros());
            while let Some(cell) = indices(u64::from(waiting)).next() {
                layout |= ((placements.len() - first) as u64) << (3 * cell);
                region |= 1 << cell;
                waiting = (waiting | self.neighbours[cell]) & free & !region;
            }
            lease.room_in_vec(placements)?;
            placements.push(Placement { cells, region });
            free &= !region;
        }
        self.layouts[usize::from(cells)] = CellRanks(layout);
        Ok(())
    }

    async fn list_reorderings(&mut self, size: usize, meter: &Meter) {
        for number in 0..ORDERS[size] {
            let mut tiles: [usize; MAX_GROUP] = std::array::from_fn(|rank| rank);
            for rank in (1..size).rev() {
                tiles[rank - number / ORDERS[rank] % (rank + 1)..=rank].rotate_left(1);
            }
            for (old, new) in (0..size).flat_map(|old| (0..size).map(move |new| (old, new))) {
                let mut tiles = tiles;
                match old < new {
                    true => tiles[old..=new].rotate_left(1),
                    false => tiles[new..=old].rotate_right(1),
                }
                self.reorderings[8 * old + new][number] = order(&tiles[..size]) as u16;
            }
            meter.spend(4 * size * size).await;
        }
    }

    pub(super) fn placement(&self, cells: u16, gap: usize) -> usize {
        self.layouts[usize::from(cells)].placement(gap)
    }

    #[inline(always)]
    pub(super) fn slide(&self, before: u16, from: usize, to: usize) -> Slide<'_> {
        let cells = before ^ 1 << from ^ 1 << to;
        let layout = self.layouts[usize::from(cells)];
        let (old, new) = (self.layouts[usize::from(before)].at(from), layout.at(to));
        let orders = &self.reorderings[8 * old + new];
        Slide { cells, placement: layout.placement(from), keeps_order: old == new, orders }
    }

    /// Every slide of one of the group's tiles into the gap's region.
    pub(super) fn slides(&self, placement: Placement) -> impl Iterator<Item = Slide<'_>> {
        let Placement { cells, region } = placement;
        indices(cells.into()).flat_map(move |from| {
            indices((self.neighbours[from] & region).into())
                .map(move |to| self.slide(cells, from, to))
        })
    }

    /// 1 if it takes an odd number of slides to get from one set of cells to the other, or else 0.
    pub(super) fn parity(&self, one: u16, other: u16) -> u32 {
        ((one ^ other) & self.black).count_ones() % 2
    }
}

/// The number of an order: 0 if it is sorted. Adding larger tiles at the end does not change it,
/// so groups of every size share one list of reorderings.
pub(super) fn order(tiles: &[usize]) -> usize {
    let larger_before = |rank| tiles[..rank].iter().filter(|&&other| other > tiles[rank]).count();
    (1..tiles.len()).map(|rank| larger_before(rank) * ORDERS[rank]).sum()
}

/// For each cell, a bit for each cell beside it.
fn neighbours(shape: Shape) -> [u16; MAX_CELLS] {
    let mut neighbours = [0; MAX_CELLS];
    for (cell, set) in neighbours.iter_mut().enumerate().take(shape.cells()) {
        *set = shape.around(cell).map(|other| 1 << other).sum();
    }
    neighbours
}

/// With its length in its type, a table needs no check on an index that is too narrow to overrun it.
async fn array<T: Copy + Send, const N: usize>(
    value: T,
    lease: &mut Lease,
    meter: &Meter,
) -> Result<Box<[T; N]>, OutOfMemory> {
    let mut items = lease.vec(N)?;
    meter.fill(&mut items, value).await;
    items.truncate(N);
    items.try_into().map_err(|_| OutOfMemory)
}
