//! One half of the table, and the sweep that takes it one jump further.

use bytemuck::cast;
use wide::u64x2;

use super::layout::{BitAddress, LANES, Layout, MAX_OWN, SIDES};
use crate::budget::{Lease, Meter, OutOfMemory};
use crate::puzzles::frogs::{MAX_REACH, bits};

const NONE: u64x2 = u64x2::new([0; 2]);

pub(super) struct Half {
    /// The rows reached, by their distance modulo 3.
    pub(super) planes: [Vec<u64x2>; 3],
    /// For each block, whether any of its rows is reached.
    pub(super) touched: Vec<bool>,
    /// For each block of the other half, the lanes that have been copied from it.
    copied: Vec<u64x2>,
    /// A bit for each block that is touched or one jump from one that is.
    ever_active: Vec<u64>,
    /// A bit for each of those blocks with rows still to reach. Only these are swept.
    pub(super) active: Vec<u64>,
}

impl Half {
    pub(super) fn reserve(layout: &Layout, lease: &mut Lease) -> Result<Self, OutOfMemory> {
        let blocks = layout.size.blocks();
        // The padding lets every block be seen through a window of one size.
        let words = blocks * layout.size.stride + MAX_OWN + 1;
        Ok(Self {
            planes: [lease.vec(words)?, lease.vec(words)?, lease.vec(words)?],
            touched: lease.vec(blocks)?,
            copied: lease.vec(blocks)?,
            ever_active: lease.vec(blocks.div_ceil(64))?,
            active: lease.vec(blocks.div_ceil(64))?,
        })
    }

    pub(super) async fn clear(&mut self, meter: &Meter) {
        for plane in &mut self.planes {
            meter.fill(plane, NONE).await;
        }
        self.touched.resize(self.touched.capacity(), false);
        meter.fill(&mut self.copied, NONE).await;
        self.ever_active.resize(self.ever_active.capacity(), 0);
        self.active.resize(self.active.capacity(), 0);
    }

    pub(super) fn mark(&mut self, layout: &Layout, plane: usize, place: BitAddress) {
        let word = &mut self.planes[plane][place.block * layout.size.stride + place.empty];
        word.as_array_mut()[place.lane as usize / 64 % 2] |= 1 << (place.lane % 64);
        if !self.touched[place.block] {
            self.touch(layout, place.block);
        }
    }

    /// Activates a block that has its first row, and every block one hop from it.
    #[cold]
    fn touch(&mut self, layout: &Layout, block: usize) {
        self.touched[block] = true;
        let mut activate = |block: usize| {
            let bit = 1 << (block % 64) & !self.ever_active[block / 64];
            self.ever_active[block / 64] |= bit;
            self.active[block / 64] |= bit;
        };
        activate(block);
        // A hop exchanges neighbouring frogs, one pair after another in either direction.
        let exchange = |block: usize, pair: u32| block ^ (((block ^ block >> 1) & 1 << pair) * 3);
        let pairs = layout.size.stride as u32 - 2;
        for first in 0..pairs {
            let (mut rightwards, mut leftwards) = (block, block);
            for passed in 0..layout.size.reach - 1 {
                if first + passed < pairs {
                    rightwards = exchange(rightwards, first + passed);
                    activate(rightwards);
                }
                if passed <= first {
                    leftwards = exchange(leftwards, first - passed);
                    activate(leftwards);
                }
            }
        }
    }

    /// Finds the rows at `distance` in 64 blocks, and copies those near the middle to the other
    /// half. Returns the work done.
    pub(super) fn sweep(
        &mut self,
        other: &mut Self,
        layout: &Layout,
        group: usize,
        distance: u32,
    ) -> usize {
        let (size, plane) = (layout.size, distance as usize % 3);
        let blocks = self.active[group];
        if blocks == 0 {
            return 1;
        }
        let mut fresh = [NONE; MAX_OWN];
        for block in bits(blocks).map(|bit| group * 64 + bit as usize) {
            let (any_fresh, everywhere) = self.pull(layout, block, plane, &mut fresh);
            let far_ones = layout.far_ones(block);
            if everywhere == layout.lanes[far_ones] {
                self.active[group] &= !(1 << (block % 64));
            }
            if any_fresh {
                if !self.touched[block] {
                    self.touch(layout, block);
                }
                other.copy_in(
                    layout,
                    plane,
                    block,
                    &layout.far_orders[far_ones],
                    &fresh[..size.own],
                );
            }
        }
        1 + blocks.count_ones() as usize * size.own / 2
    }

    /// Adds to one block the rows next to those of the last distance, and leaves them in `fresh`.
    /// Returns whether there were any, and the lanes now reached for every place of the empty cup.
    #[inline(never)]
    fn pull(
        &mut self,
        layout: &Layout,
        block: usize,
        plane: usize,
        fresh: &mut [u64x2; MAX_OWN],
    ) -> (bool, u128) {
        let [a, b, c] = &mut self.planes;
        let (new, older, last) = match plane {
            0 => (a, &b[..], &c[..]),
            1 => (b, &c[..], &a[..]),
            _ => (c, &a[..], &b[..]),
        };
        let (base, reach) = (block * layout.size.stride, layout.size.reach);
        // Arrays of known size spare most checks on the indices, which are slow in wasm.
        let (Some(new), Some(older), Some(here)) = (
            new[base..].first_chunk_mut::<MAX_OWN>(),
            older[base..].first_chunk::<MAX_OWN>(),
            last[base..].first_chunk::<{ MAX_OWN + 1 }>(),
        ) else {
            unreachable!()
        };
        let (mut any_fresh, mut everywhere) = (NONE, !NONE);
        let (mut previous, mut around) = (NONE, (block as u64) << MAX_REACH);
        for empty in 0..layout.size.own.min(MAX_OWN) {
            let left = &layout.hops[empty][0][around as usize % SIDES];
            let right = &layout.hops[empty][1][(around >> MAX_REACH) as usize % SIDES];
            let word = |step: i32| (base as i32 + step) as u32 as usize;
            let mut next = previous | here[empty + 1];
            next |= last[word(left[0])] | last[word(right[0])];
            next |= last[word(left[1])] | last[word(right[1])];
            if reach > 3 {
                next |= last[word(left[2])] | last[word(right[2])];
                next |= last[word(left[3])] | last[word(right[3])];
            }
            let (at_last, so_far) = (here[empty], new[empty]);
            let seen = at_last | older[empty] | so_far;
            let found = next & !seen;
            (fresh[empty], new[empty]) = (found, so_far | found);
            any_fresh |= found;
            everywhere &= next | seen;
            (previous, around) = (at_last, around >> 1);
        }
        let [low, high] = everywhere.to_array();
        (cast::<_, u128>(any_fresh) != 0, u128::from(high) << 64 | u128::from(low))
    }

    /// Takes in the fresh rows of the other half's block that are near the middle. Read from this
    /// end, that block's lanes are different blocks, so this goes one row at a time.
    #[inline(never)]
    fn copy_in(
        &mut self,
        layout: &Layout,
        plane: usize,
        block: usize,
        far_orders: &[u16; LANES],
        fresh: &[u64x2],
    ) {
        let size = layout.size;
        let lane = usize::from(layout.lane_of[block & (layout.lane_of.len() - 1)]);
        let middle = (block as u32 >> size.far).reverse_bits() as usize >> (32 - size.near);
        let frogs = size.colours.frogs as usize;
        let first = frogs + 1 - size.stride;
        let (part, bit) = (lane / 64 % 2, 1 << (lane % 64));
        let words = self.planes[plane].as_mut_slice();
        let mut all = NONE;
        let mut empty = first;
        while empty < fresh.len() {
            all |= fresh[empty];
            for_each_lane(fresh[empty], |lane| {
                let block = middle | usize::from(far_orders[lane]);
                words[block * size.stride + frogs - empty].as_array_mut()[part] |= bit;
            });
            empty += 1;
        }
        // Lanes whose blocks were touched by an earlier copy need no second look.
        let known = &mut self.copied[block];
        let unknown = all & !*known;
        *known |= all;
        for_each_lane(unknown, |lane| {
            let block = middle | usize::from(far_orders[lane]);
            if !self.touched[block] {
                self.touch(layout, block);
            }
        });
    }
}

fn for_each_lane(word: u64x2, mut visit: impl FnMut(usize)) {
    let [low, high] = word.to_array();
    for lane in bits(low) {
        visit(lane as usize % 64);
    }
    for lane in bits(high) {
        visit(64 + lane as usize % 64);
    }
}
