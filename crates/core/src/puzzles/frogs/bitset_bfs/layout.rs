//! Where each row's bit is, and where its neighbours' bits are.

use crate::puzzles::frogs::order::{Order, TwoColours};
use crate::puzzles::frogs::{Frogs, MAX_REACH};

/// Nine frogs have at most 126 orders with a given number of ones: they fit a word.
const MAX_FAR: u32 = 9;
pub(super) const LANES: usize = 128;
/// Keeps indices within 32 bits.
const MAX_NEAR: u32 = 22;
pub(super) const MAX_OWN: usize = (MAX_NEAR + MAX_FAR) as usize / 2 + 1;

/// A row's place in the table.
#[derive(Clone, Copy)]
pub(super) struct BitAddress {
    pub(super) half: usize,
    pub(super) block: usize,
    pub(super) empty: usize,
    pub(super) lane: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Dimensions {
    pub(super) colours: TwoColours,
    pub(super) reach: u32,
    /// How many frogs choose the block, and how many the lane.
    pub(super) near: u32,
    pub(super) far: u32,
    /// Words in a block: those that its half works out, then copies from the other half.
    pub(super) own: usize,
    pub(super) stride: usize,
}

impl Dimensions {
    /// `None` if the table cannot hold this puzzle.
    pub(super) fn of(frogs: &Frogs) -> Option<Self> {
        let (colours, reach) = (TwoColours::of(frogs)?, frogs.reach);
        // The furthest that the empty cup gets in one jump from short of the middle.
        let last = colours.frogs.div_ceil(2) - 1 + reach;
        let far = colours.frogs.saturating_sub(last).min(MAX_FAR);
        let near = colours.frogs - far;
        let (own, stride) = (colours.frogs as usize / 2 + 1, last as usize + 1);
        (reach > 1 && far > 0 && near <= MAX_NEAR).then_some(Self {
            colours,
            reach,
            near,
            far,
            own,
            stride,
        })
    }

    pub(super) fn blocks(self) -> usize {
        1 << self.near
    }
}

/// The orders of the frogs within the longest reach on one side of the empty cup.
pub(super) const SIDES: usize = 1 << MAX_REACH;

/// From a block's first word to the words that a hop leads to, for each length of hop.
pub(super) type Steps = [i32; MAX_REACH as usize - 1];

pub(super) struct Layout {
    pub(super) size: Dimensions,
    /// The lane of each order of the far frogs, read from their own end of the row.
    pub(super) lane_of: Vec<u8>,
    /// The reverse, by the number of ones.
    pub(super) far_orders: Vec<[u16; LANES]>,
    /// The lanes in use, by the number of ones.
    pub(super) lanes: Vec<u128>,
    /// By the empty cup's place, the side (left, then right) and the frogs on that side.
    /// A hop that is too long or leaves the block's words leads back to its own word.
    pub(super) hops: Box<[[[Steps; SIDES]; 2]; MAX_OWN]>,
}

impl Layout {
    pub(super) fn new(size: Dimensions) -> Self {
        let mut far_orders = vec![[0; LANES]; size.far as usize + 1];
        let mut lanes = vec![0u128; size.far as usize + 1];
        let number = |order: u16| {
            let ones = order.count_ones() as usize;
            let lane = lanes[ones].trailing_ones();
            lanes[ones] |= 1 << lane;
            far_orders[ones][lane as usize] = order;
            lane as u8
        };
        let lane_of = (0..1 << size.far).map(number).collect();
        let mut hops: Box<[[[Steps; SIDES]; 2]; MAX_OWN]> = bytemuck::zeroed_box();
        for empty in 0..size.own {
            for beside in 0..2 * SIDES {
                let (side, beside) = (beside / SIDES, beside % SIDES);
                hops[empty][side][beside] = steps(size, side == 0, empty as u32, beside as u64);
            }
        }
        Self { size, lane_of, far_orders, lanes, hops }
    }

    /// How many ones the far frogs have in this block.
    pub(super) fn far_ones(&self, block: usize) -> usize {
        (self.size.colours.ones - block.count_ones()) as usize
    }

    /// The row's place in one half, which may be past the words that the half has.
    pub(super) fn address(&self, order: Order, half: usize) -> BitAddress {
        let views = [order, self.size.colours.mirrored(order)];
        let (near, far) = (views[half], views[1 - half]);
        BitAddress {
            half,
            block: near.frogs as usize % self.size.blocks(),
            empty: near.empty as usize,
            lane: self.lane_of[far.frogs as usize % self.lane_of.len()].into(),
        }
    }

    /// The row whose place in the first half this is.
    pub(super) fn order(&self, BitAddress { block, empty, lane, .. }: BitAddress) -> Order {
        let far = self.far_orders[self.far_ones(block)][lane as usize];
        let far = self.size.colours.mirrored(Order { frogs: far.into(), empty: 0 }).frogs;
        Order { frogs: block as u64 | far, empty: empty as u32 }
    }
}

fn steps(
    Dimensions { reach, stride, .. }: Dimensions,
    from_left: bool,
    empty: u32,
    beside: u64,
) -> Steps {
    let order = Order { frogs: beside << empty >> if from_left { MAX_REACH } else { 0 }, empty };
    let mut steps = [empty as i32; MAX_REACH as usize - 1];
    for distance in 2..reach + 1 {
        let next = match from_left {
            true if distance <= empty => order.pull_from_left(distance),
            false if empty + distance < stride as u32 => order.pull_from_right(distance),
            _ => break,
        };
        let blocks = next.frogs as i32 - order.frogs as i32;
        steps[distance as usize - 2] = blocks * stride as i32 + next.empty as i32;
    }
    steps
}
