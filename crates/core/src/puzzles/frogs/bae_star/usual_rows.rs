//! The usual kind of row (two colours, one empty cup, reach 3), several times faster.
//!
//! All twelve sums of the gap bound (see [`crate::puzzles::frogs::gaps`]) share one vector of bytes:
//! towards the goal and the start, rightwards and leftwards, and within each of these four groups
//! one colour, the other and colour-blind. A gap's demands depend only on its side of the empty cup
//! and on the count of ones to its left, so they come from a table.

use bytemuck::{Zeroable, cast, zeroed_slice_box};
use wide::{i8x16, u8x16, u32x4, u64x2};

use super::space::{Space, Successor, Successors};
use crate::puzzles::frogs::Frogs;
use crate::puzzles::frogs::order::{Order, TwoColours};
use crate::puzzles::frogs::row::Row;

const REACH: u32 = 3;
/// Any more, and a sum could overflow its byte.
const MAX_FROGS: usize = 48;
/// Room for sums to be read a jump's length past either end.
const SUMS: usize = MAX_FROGS + REACH as usize;

const ZERO: u8x16 = u8x16::new([0; 16]);

/// The best sums up to each of the last three gaps, the latest first.
type Sums = [u8x16; 3];

/// What the gap beside one frog demands. The gap is on the side that faces the empty cup.
#[derive(Clone, Copy, Zeroable)]
struct Gap {
    demand: u8x16,
    /// 1 in the colour-blind lanes if the gap is outside both rows' empty cups. It must then be
    /// crossed once if anything further out is wrong.
    detour: u8x16,
}

impl Gap {
    fn extend(self, [last, second, third]: Sums) -> Sums {
        [last.max(third + self.demand.max(third.min(self.detour))), last, second]
    }
}

pub(super) struct UsualRows {
    colours: TwoColours,
    /// For frogs left of the empty cup, at `frog * stride + ones up to and including it`.
    left: Box<[Gap]>,
    /// For frogs right of the empty cup, at `frog * stride + ones before it`.
    right: Box<[Gap]>,
    stride: usize,
    /// `before[i + 2]` is the best sum over the first `i` frogs' gaps, `after[i]` over the others'.
    before: [u8x16; SUMS],
    after: [u8x16; SUMS],
    /// The row that those are for. The next is usually much like it, and shares most of them.
    loaded: Order,
}

impl UsualRows {
    pub(super) fn new(frogs: &Frogs, start: Row) -> Option<Self> {
        let colours = TwoColours::of(frogs)?;
        if frogs.reach != REACH || colours.frogs as usize > MAX_FROGS {
            return None;
        }
        let targets = [colours.order(frogs.goal), colours.order(start)];
        let mut rows = Self {
            colours,
            left: gap_table(colours, targets, true),
            right: gap_table(colours, targets, false),
            stride: colours.ones as usize + 1,
            before: [ZERO; SUMS],
            after: [ZERO; SUMS],
            loaded: targets[1],
        };
        rows.work_out(targets[1], 0, colours.frogs);
        Some(rows)
    }

    /// Makes `before` and `after` right up to the empty cup. Returns the ones to the left of it.
    fn load(&mut self, order: Order) -> usize {
        let old = std::mem::replace(&mut self.loaded, order);
        let changed = old.frogs ^ order.frogs;
        let first = changed.trailing_zeros().min(old.empty).min(order.empty);
        let end = (64 - changed.leading_zeros()).max(old.empty).max(order.empty);
        self.work_out(order, first, end)
    }

    /// As [`Self::load`], given that the sums over frogs outside `first..end` are right already.
    #[inline(always)]
    fn work_out(&mut self, Order { frogs, empty }: Order, first: u32, end: u32) -> usize {
        let ones_before = |frog: u32| (frogs & ((1 << frog) - 1)).count_ones() as usize;
        let (mut sums, mut ones) = (self.sums_before(first as usize), ones_before(first));
        for frog in first as usize..empty as usize {
            ones += (frogs >> frog & 1) as usize;
            sums = self.left[frog * self.stride + ones].extend(sums);
            self.before[frog + 3] = sums[0];
        }
        let mut frog = end as usize;
        (sums, ones) = (self.sums_after(frog), ones_before(end));
        while frog > empty as usize {
            frog -= 1;
            ones -= (frogs >> frog & 1) as usize;
            sums = self.right[frog * self.stride + ones].extend(sums);
            self.after[frog] = sums[0];
        }
        ones
    }

    fn sums_before(&self, frog: usize) -> Sums {
        let frog = frog.min(MAX_FROGS);
        [self.before[frog + 2], self.before[frog + 1], self.before[frog]]
    }

    fn sums_after(&self, frog: usize) -> Sums {
        let frog = frog.min(MAX_FROGS);
        [self.after[frog], self.after[frog + 1], self.after[frog + 2]]
    }

    /// The loaded row after a jump from the left, given the ones to the left of its empty cup.
    fn pull_from_left(&self, distance: u32, mut ones: usize) -> Successor<u64> {
        let (next, empty) = (self.loaded.pull_from_left(distance), self.loaded.empty as usize);
        let mut after = self.sums_after(empty);
        for step in 0..distance as usize {
            let frog = empty - 1 - step;
            ones -= (next.frogs >> frog & 1) as usize;
            after = self.right[frog * self.stride + ones].extend(after);
        }
        let bounds = bounds(self.sums_before(next.empty as usize), after);
        Successor { key: next.pack(), opposite: next.pack(), undo: empty as u16 + 1, bounds }
    }

    fn pull_from_right(&self, distance: u32, mut ones: usize) -> Successor<u64> {
        let (next, empty) = (self.loaded.pull_from_right(distance), self.loaded.empty as usize);
        let mut before = self.sums_before(empty);
        for step in 0..distance as usize {
            let frog = empty + step;
            ones += (next.frogs >> frog & 1) as usize;
            before = self.left[frog * self.stride + ones].extend(before);
        }
        let bounds = bounds(before, self.sums_after(next.empty as usize));
        Successor { key: next.pack(), opposite: next.pack(), undo: empty as u16 + 1, bounds }
    }
}

impl Space for UsualRows {
    type Key = u64;

    fn key(&self, row: Row) -> u64 {
        self.colours.order(row).pack()
    }

    fn jump_between(&self, key: u64, next: u64) -> [Row; 2] {
        [key, next].map(|key| self.colours.row(Order::unpack(key)))
    }

    /// A jump is named by the cup that it empties, counted from 1.
    fn expand(&mut self, key: u64, undo: u16, list: &mut Successors<u64>) -> (usize, usize) {
        let (empty, ones) = (Order::unpack(key).empty, self.load(Order::unpack(key)));
        let mut count = 0;
        // Listing the jump back and then overwriting it is quicker than a branch.
        let is_new = |empty: u32| usize::from(empty + 1 != u32::from(undo));
        for distance in 1..REACH + 1 {
            if distance <= empty {
                list[count] = self.pull_from_left(distance, ones);
                count += is_new(empty - distance);
            }
            if empty + distance <= self.colours.frogs {
                list[count] = self.pull_from_right(distance, ones);
                count += is_new(empty + distance);
            }
        }
        (count, 12)
    }
}

/// Joins the sums on the two sides of the empty cup into the bounds to the goal and the start.
fn bounds(before: Sums, after: Sums) -> [u32; 2] {
    let sums = (before[0] + after[2]).max(before[1] + after[1]).max(before[2] + after[0]);
    let lanes_down = |lanes: u32| -> u8x16 { cast(cast::<_, u32x4>(sums) >> (8 * lanes)) };
    let ways: u64x2 = cast((sums + lanes_down(1)).max(lanes_down(2)));
    let ways = ways & u64x2::new([0xff_0000_00ff; 2]);
    let [to_goal, to_start] = (ways + (ways >> 32u32)).to_array();
    [to_goal as u32, to_start as u32]
}

fn gap_table(colours: TwoColours, targets: [Order; 2], left_of_empty: bool) -> Box<[Gap]> {
    // One value for the lanes towards each target.
    let halves = |to_goal: i8, to_start: i8| -> i8x16 { cast([[to_goal; 8], [to_start; 8]]) };
    let lanes = |mask: [i8; 8]| -> i8x16 { cast([mask; 2]) };
    // Only one colour can need to cross a gap each way, so the colour-blind lane takes the larger.
    let ones_right = lanes([-1, 0, -1, 0, 0, 0, 0, 0]);
    let zeros_right = lanes([0, -1, -1, 0, 0, 0, 0, 0]);
    let ones_left = lanes([0, 0, 0, 0, -1, 0, -1, 0]);
    let zeros_left = lanes([0, 0, 0, 0, 0, -1, -1, 0]);
    let (blind, none, one) = (lanes([0, 0, 1, 0, 0, 0, 1, 0]), lanes([0; 8]), lanes([1; 8]));

    let stride = colours.ones as usize + 1;
    let mut table = zeroed_slice_box(colours.frogs as usize * stride);
    for (gap, entries) in (0..).zip(table.chunks_mut(stride)) {
        // To the left of this gap: the frogs that the row has more than the target, and the
        // target's ones.
        let count = |target: Order| {
            let frogs = gap + u32::from(gap < target.empty);
            let ones = (target.frogs & ((1 << frogs) - 1)).count_ones();
            ((gap + u32::from(left_of_empty)) as i8 - frogs as i8, ones as i8)
        };
        let (goal, start) = (count(targets[0]), count(targets[1]));
        let detour = cast(blind & halves(i8::from(goal.0 == 0), i8::from(start.0 == 0)));
        let (frogs, mut ones) = (halves(goal.0, start.0), halves(-goal.1, -start.1));
        for entry in entries {
            let zeros = frogs - ones;
            let right = (ones & ones_right).max(zeros & zeros_right);
            let left = ((none - ones) & ones_left).max((none - zeros) & zeros_left);
            *entry = Gap { demand: cast(right.max(left)), detour };
            ones += one;
        }
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::frogs::tests::shuffled;

    /// Walks at random, so that each row is loaded over the last. Some steps go to an earlier row.
    fn check(frogs: &Frogs, random: &mut fastrand::Rng) {
        let mut rows = UsualRows::new(frogs, frogs.start).unwrap();
        let (mut list, mut seen): (Successors<u64>, _) = (Zeroable::zeroed(), vec![frogs.goal]);
        let mut row = frogs.start;
        for _ in 0..60 {
            let (count, _) = rows.expand(rows.key(row), 0, &mut list);
            let listed =
                Vec::from_iter(list[..count].iter().map(|next| rows.jump_between(0, next.key)[1]));
            assert_eq!(count, frogs.neighbours(row).count());
            assert!(frogs.neighbours(row).all(|next| listed.contains(&next)));
            for (successor, &next) in list.iter().zip(&listed) {
                let plain = [frogs.goal, frogs.start].map(|target| frogs.gap_bound(next, target));
                assert_eq!(successor.bounds, plain, "{frogs:?} at {next:?}");
            }
            seen.push(row);
            let choices = if random.u8(..8) == 0 { &seen } else { &listed };
            row = *random.choice(choices).unwrap();
        }
    }

    #[test]
    fn the_bounds_are_the_plain_gap_bounds_at_every_length() {
        let mut random = fastrand::Rng::with_seed(49);
        for frogs in 1..=MAX_FROGS {
            for white in [frogs / 2, frogs, random.usize(..=frogs), random.usize(..=frogs)] {
                let [white, black] = ["W".repeat(white), "B".repeat(frogs - white)];
                // A swap has the largest sums, which are the likeliest to overflow a byte.
                for [start, goal] in [
                    [format!("{white}*{black}"), format!("{black}*{white}")],
                    [format!("*{white}{black}"), format!("{black}{white}*")],
                    [format!("{white}{black}*"), format!("*{black}{white}")],
                ] {
                    check(&Frogs::from_rows(&start, &goal, REACH).unwrap(), &mut random);
                    check(&shuffled(&start, REACH, &mut random), &mut random);
                }
            }
        }
    }

    #[test]
    fn a_longer_row_is_left_to_the_general_code() {
        let row = format!("{}*", "WB".repeat(25).split_at(MAX_FROGS + 1).0);
        let frogs = Frogs::from_rows(&row, &row, REACH).unwrap();
        assert!(UsualRows::new(&frogs, frogs.start).is_none());
    }
}
