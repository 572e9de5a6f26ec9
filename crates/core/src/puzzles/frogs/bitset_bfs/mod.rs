//! Breadth-first search from the goal over all rows at once, up to 126 of them an instruction.
//! For two colours and one empty cup; it wins where the gap bound is far from the truth.
//!
//! A jump disturbs only frogs near the empty cup. While that is in the left half of the row, the
//! last few frogs stay put, so rows that differ only in those *far* frogs move alike and share a
//! word, one *lane* each. The other, *near* frogs choose a *block*, which has a word for each place
//! of the empty cup. A jump is then just an OR of one word into another.
//!
//! ```text
//! W B * W B W | B B W       the frogs alone:  W B W B W   B B W
//!                                             the block   the lane
//! block WBWBW:  word 0  word 1  word 2 ...    one for each place of the empty cup
//! ```
//!
//! The second *half* of the table is the same for the right half of the row, read from the right.
//! Each half also keeps a copy of the other's rows that are within a jump of its own.
//!
//! Distances are kept modulo 3, as one plane of bits each. A row's neighbours are at most 1 nearer
//! or further, so that is enough to walk back to the goal.

mod half;
mod layout;

use self::half::Half;
use self::layout::{BitAddress, Dimensions, Layout};
use super::Frogs;
use super::row::Row;
use crate::budget::{Lease, Memory, Meter, OutOfMemory};

/// Two halves of three planes, at 16 bytes each.
const BYTES_PER_WORD: u64 = 96;

pub(super) struct BitsetTable {
    layout: Layout,
    halves: [Half; 2],
    /// Every row up to this distance is in the table.
    depth: u32,
    /// The next group of blocks to sweep for rows at `depth + 1`, so that a sweep can be cancelled.
    cursor: usize,
    _lease: Lease,
}

impl BitsetTable {
    /// Roughly the work of a whole table, or `None` if this puzzle cannot have one in this memory.
    pub(super) fn cost(frogs: &Frogs, memory: &Memory) -> Option<u64> {
        let size = Dimensions::of(frogs)?;
        let words = (size.blocks() * size.stride) as u64;
        let orders = super::choose(size.colours.frogs, size.colours.ones);
        memory
            .could_hold(BYTES_PER_WORD * words)
            .then(|| 16 * words + orders * u64::from(frogs.cups))
    }

    /// Keeps a table's memory from the methods that are tried before it. They free theirs in small
    /// pieces, which an allocator may neither return to the system nor use for a table.
    pub(super) fn set_aside(frogs: &Frogs, meter: &Meter) -> Option<Lease> {
        let (size, mut lease) = (Dimensions::of(frogs)?, meter.lease());
        lease.grow(BYTES_PER_WORD as usize * size.blocks() * size.stride).ok()?;
        Some(lease)
    }

    /// A table that holds only the goal.
    pub(super) async fn new(frogs: &Frogs, meter: &Meter) -> Result<Self, OutOfMemory> {
        let layout = Layout::new(Dimensions::of(frogs).ok_or(OutOfMemory)?);
        let mut lease = meter.lease();
        let mut halves = [Half::reserve(&layout, &mut lease)?, Half::reserve(&layout, &mut lease)?];
        for (number, half) in halves.iter_mut().enumerate() {
            half.clear(meter).await;
            let goal = layout.address(layout.size.colours.order(frogs.goal), number);
            if goal.empty < layout.size.stride {
                half.mark(&layout, 0, goal);
            }
        }
        Ok(Self { layout, halves, depth: 0, cursor: 0, _lease: lease })
    }

    pub(super) fn depth(&self) -> u32 {
        self.depth
    }

    /// Whether a cancelled sweep has left some of the rows at `depth + 1` in the table.
    pub(super) fn is_mid_sweep(&self) -> bool {
        self.cursor > 0
    }

    /// Adds the rows that are one jump further from the goal.
    pub(super) async fn deepen(&mut self, meter: &Meter) {
        let groups = self.halves[0].active.len();
        while self.cursor < 2 * groups {
            let [first, second] = &mut self.halves;
            let (this, other) =
                if self.cursor < groups { (first, second) } else { (second, first) };
            let work = this.sweep(other, &self.layout, self.cursor % groups, self.depth + 1);
            self.cursor += 1;
            meter.spend(work).await;
        }
        (self.depth, self.cursor) = (self.depth + 1, 0);
    }

    /// The row's distance from the goal modulo 3, if it has been reached.
    pub(super) fn distance_mod_3(&self, row: Row) -> Option<u32> {
        let size = self.layout.size;
        let order = size.colours.order(row);
        let place = self.layout.address(order, usize::from(order.empty as usize >= size.own));
        let holds = |&plane: &u32| {
            let word = self.halves[place.half].planes[plane as usize]
                [place.block * size.stride + place.empty];
            word.as_array_ref()[place.lane as usize / 64] >> (place.lane % 64) & 1 == 1
        };
        (0..3).find(holds)
    }

    /// A shortest path to the goal, if the row has been reached.
    pub(super) fn path(&self, frogs: &Frogs, mut row: Row) -> Option<Vec<Row>> {
        let (mut path, mut wanted) = (vec![row], self.distance_mod_3(row)?);
        while row != frogs.goal {
            wanted = (wanted + 2) % 3;
            row = frogs.neighbours(row).find(|&next| self.distance_mod_3(next) == Some(wanted))?;
            path.push(row);
        }
        Some(path)
    }

    pub(super) fn mirrored(&self, row: Row) -> Row {
        let colours = self.layout.size.colours;
        colours.row(colours.mirrored(colours.order(row)))
    }

    /// A shortest path from the goal's mirror image, if that is at most twice the depth away. It
    /// must be known to be at least twice the depth less 1 away, and no sweep may be under way.
    ///
    /// A search from there would be this one with its halves exchanged, so the two meet wherever
    /// both halves have the same bit.
    pub(super) async fn path_from_mirror_image(
        &self,
        frogs: &Frogs,
        meter: &Meter,
    ) -> Option<Vec<Row>> {
        let (size, [first, second]) = (self.layout.size, &self.halves);
        let (last, before) = (self.depth as usize % 3, (self.depth as usize + 2) % 3);
        let mut meeting = None;
        'blocks: for block in
            (0..size.blocks()).filter(|&block| first.touched[block] && second.touched[block])
        {
            for empty in 0..size.own {
                let word =
                    |half: &Half, plane: usize| half.planes[plane][block * size.stride + empty];
                let odd = word(first, last) & word(second, before)
                    | word(first, before) & word(second, last);
                let even = word(first, last) & word(second, last);
                for (lanes, is_shortest) in [(odd, true), (even, false)] {
                    let [low, high] = lanes.to_array();
                    if low | high != 0 {
                        let lane = (u128::from(high) << 64 | u128::from(low)).trailing_zeros();
                        meeting = Some(BitAddress { half: 0, block, empty, lane });
                        if is_shortest {
                            break 'blocks;
                        }
                    }
                }
            }
            meter.spend(size.own / 4).await;
        }
        let middle = size.colours.row(self.layout.order(meeting?));
        let first_part = self.path(frogs, self.mirrored(middle))?;
        let mut path: Vec<_> =
            first_part[1..].iter().rev().map(|&row| self.mirrored(row)).collect();
        path.extend(self.path(frogs, middle)?);
        Some(path)
    }
}
