//! The contest's kind of row (two colours, one empty cup, reach 3), several times faster.
//!
//! All twelve sums of the gap bound (see [`crate::frogs::gaps`]) share one vector of bytes:
//! towards the goal and the start, rightwards and leftwards, and within each of these four groups
//! one colour, the other and colour-blind. A gap's demands depend only on its side of the empty cup
//! and on the count of ones to its left, so they come from a table.

use bytemuck::cast;
use wide::{i8x16, u8x16, u32x4, u64x2};

use super::space::{Space, Successor};
use crate::frogs::Frogs;
use crate::frogs::order::{Order, TwoColours};
use crate::frogs::row::Row;

const REACH: u32 = 3;
/// Any more, and a sum could overflow its byte.
const MAX_FROGS: usize = 48;

/// The best sums up to each of the last three gaps, the latest first.
type Sums = [u8x16; 3];

/// What the gap beside one frog demands. The gap is on the side that faces the empty cup.
#[derive(Clone, Copy)]
struct Gap {
    demand: u8x16,
    /// 1 in the colour-blind lanes if the gap is outside both rows' empty cups. It must then be
    /// crossed once if anything further out is wrong.
    detour: u8x16,
}

impl Gap {
    #[inline(always)]
    fn extend(self, [last, second, third]: Sums) -> Sums {
        [last.max(third + self.demand.max(third.min(self.detour))), last, second]
    }
}

pub(super) struct ContestRows {
    colours: TwoColours,
    /// For frogs left of the empty cup, at `frog * stride + ones up to and including it`.
    left: Vec<Gap>,
    /// For frogs right of the empty cup, at `frog * stride + ones before it`.
    right: Vec<Gap>,
    stride: usize,
    /// `before[i + 2]` is the best sum over the first `i` frogs' gaps, `after[i]` over the others'.
    before: Box<[u8x16; MAX_FROGS + 3]>,
    after: Box<[u8x16; MAX_FROGS + 3]>,
}

impl ContestRows {
    pub(super) fn new(frogs: &Frogs, start: Row) -> Option<Self> {
        let colours = TwoColours::of(frogs)?;
        if frogs.reach != REACH || colours.frogs as usize > MAX_FROGS {
            return None;
        }
        let targets = [frogs.goal, start].map(|row| colours.order(row));
        let sums = || Box::new([u8x16::default(); MAX_FROGS + 3]);
        Some(Self {
            colours,
            left: gap_table(colours, targets, true),
            right: gap_table(colours, targets, false),
            stride: colours.ones as usize + 1,
            before: sums(),
            after: sums(),
        })
    }

    /// Fills `before` and `after` up to the empty cup. Returns the ones to the left of it.
    #[inline(always)]
    fn load(&mut self, Order { frogs, empty }: Order) -> usize {
        let is_one = |frog: usize| (frogs >> frog & 1) as usize;
        let (mut sums, mut ones) = (Sums::default(), 0);
        for frog in 0..empty as usize {
            ones += is_one(frog);
            sums = self.left[frog * self.stride + ones].extend(sums);
            self.before[frog + 3] = sums[0];
        }
        (sums, ones) = (Sums::default(), self.colours.ones as usize);
        for frog in (empty as usize..self.colours.frogs as usize).rev() {
            ones -= is_one(frog);
            sums = self.right[frog * self.stride + ones].extend(sums);
            self.after[frog] = sums[0];
        }
        ones
    }

    #[inline(always)]
    fn sums_before(&self, frog: usize) -> Sums {
        [self.before[frog + 2], self.before[frog + 1], self.before[frog]]
    }

    #[inline(always)]
    fn sums_after(&self, frog: usize) -> Sums {
        [self.after[frog], self.after[frog + 1], self.after[frog + 2]]
    }
}

impl Space for ContestRows {
    type Key = u64;

    fn key(&self, row: Row) -> u64 {
        pack(self.colours.order(row))
    }

    fn row(&self, key: u64) -> Row {
        self.colours.row(unpack(key))
    }

    #[inline(always)]
    fn expand(&mut self, key: u64, undo: u16, mut visit: impl FnMut(Successor<u64>)) -> usize {
        let order = unpack(key);
        let (empty, ones) = (order.empty as usize, self.load(order));
        let is_new = |empty: u32| empty + 1 != u32::from(undo);
        let successor = |next, before, after| Successor {
            key: pack(next),
            undo: order.empty as u16 + 1,
            bounds: bounds(before, after),
        };
        for distance in 1..=REACH {
            if distance <= order.empty && is_new(order.empty - distance) {
                let next = order.pull_from_left(distance);
                let (mut after, mut ones) = (self.sums_after(empty), ones);
                for frog in (1..=distance as usize).map(|step| empty - step) {
                    ones -= (next.frogs >> frog & 1) as usize;
                    after = self.right[frog * self.stride + ones].extend(after);
                }
                visit(successor(next, self.sums_before(next.empty as usize), after));
            }
            if order.empty + distance <= self.colours.frogs && is_new(order.empty + distance) {
                let next = order.pull_from_right(distance);
                let (mut before, mut ones) = (self.sums_before(empty), ones);
                for frog in (0..distance as usize).map(|step| empty + step) {
                    ones += (next.frogs >> frog & 1) as usize;
                    before = self.left[frog * self.stride + ones].extend(before);
                }
                visit(successor(next, before, self.sums_after(next.empty as usize)));
            }
        }
        10 + self.colours.frogs as usize / 8
    }
}

fn pack(order: Order) -> u64 {
    order.frogs << 6 | u64::from(order.empty)
}

fn unpack(key: u64) -> Order {
    Order { frogs: key >> 6, empty: key as u32 & 63 }
}

/// Joins the sums on the two sides of the empty cup into the bounds to the goal and the start.
#[inline(always)]
fn bounds(before: Sums, after: Sums) -> [u32; 2] {
    let sums = (before[0] + after[2]).max(before[1] + after[1]).max(before[2] + after[0]);
    let lanes_down = |lanes: u32| -> u8x16 { cast(cast::<_, u32x4>(sums) >> (8 * lanes)) };
    let ways: u64x2 = cast((sums + lanes_down(1)).max(lanes_down(2)));
    let ways = ways & u64x2::splat(0xff_0000_00ff);
    let [to_goal, to_start] = (ways + (ways >> 32u32)).to_array();
    [to_goal as u32, to_start as u32]
}

fn gap_table(colours: TwoColours, targets: [Order; 2], left_of_empty: bool) -> Vec<Gap> {
    // In each group of lanes, the colour-blind lane follows the ones in the first vector and the
    // zeros in the second. Only one colour can need to cross a gap each way, so the larger counts.
    let lanes = |[ones, zeros]: [i8; 2]| {
        [ones, zeros].map(|blind| [ones, zeros, blind, 0, -ones, -zeros, -blind, 0])
    };
    let vectors = |[a, b]: [[[i8; 8]; 2]; 2]| [0, 1].map(|i| cast::<_, i8x16>([a[i], b[i]]));
    let one_more = vectors([lanes([1, -1]); 2]);
    let mut table = Vec::with_capacity((colours.frogs * (colours.ones + 1)) as usize);
    for gap in 0..colours.frogs {
        let frogs_here = gap + u32::from(left_of_empty);
        let frogs_there = |target: Order| gap + u32::from(gap < target.empty);
        let surplus_with_no_ones = |target: Order| {
            let ones = (target.frogs & ((1 << frogs_there(target)) - 1)).count_ones() as i8;
            lanes([-ones, frogs_here as i8 - frogs_there(target) as i8 + ones])
        };
        let mut surplus = vectors(targets.map(surplus_with_no_ones));
        let outside = |target| u8::from(frogs_there(target) == frogs_here);
        let detour = cast(targets.map(|target| [[0, 0, outside(target), 0]; 2]));
        table.extend((0..=colours.ones).map(|_| {
            let demand = cast(surplus[0].max(surplus[1]).max(i8x16::default()));
            surplus = [surplus[0] + one_more[0], surplus[1] + one_more[1]];
            Gap { demand, detour }
        }));
    }
    table
}
