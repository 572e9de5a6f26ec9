//! One half of the table, and the sweep that takes it one jump further.

use bytemuck::cast;
use wide::u64x2;

use super::layout::{LANES, Layout, Place};
use crate::frogs::bits;
use crate::work::{Lease, Meter, OutOfMemory};

pub(super) struct Half {
    /// The rows reached, by their distance modulo 3.
    pub(super) planes: [Vec<u64x2>; 3],
    /// For each block, whether any of its rows is reached.
    pub(super) touched: Vec<bool>,
    /// A bit for each block that is touched or one jump from one that is.
    woken: Vec<u64>,
    /// A bit for each woken block with rows still to reach. Only these are swept.
    pub(super) active: Vec<u64>,
}

impl Half {
    pub(super) fn reserve(layout: &Layout, lease: &mut Lease) -> Result<Self, OutOfMemory> {
        let blocks = layout.shape.blocks();
        let words = blocks * layout.shape.stride;
        Ok(Self {
            planes: [lease.vec(words)?, lease.vec(words)?, lease.vec(words)?],
            touched: lease.vec(blocks)?,
            woken: lease.vec(blocks.div_ceil(64))?,
            active: lease.vec(blocks.div_ceil(64))?,
        })
    }

    pub(super) async fn clear(&mut self, meter: &Meter) {
        for plane in &mut self.planes {
            meter.fill(plane, u64x2::default()).await;
        }
        self.touched.resize(self.touched.capacity(), false);
        self.woken.resize(self.woken.capacity(), 0);
        self.active.resize(self.active.capacity(), 0);
    }

    #[inline(always)]
    pub(super) fn mark(&mut self, layout: &Layout, plane: usize, place: Place) {
        let word = &mut self.planes[plane][place.block * layout.shape.stride + place.empty];
        word.as_array_mut()[place.lane as usize / 64 % 2] |= 1 << (place.lane % 64);
        if !self.touched[place.block] {
            self.touch(layout, place.block);
        }
    }

    /// Wakes a block that has its first row, and every block one hop from it.
    #[cold]
    fn touch(&mut self, layout: &Layout, block: usize) {
        self.touched[block] = true;
        let mut wake = |block: usize| {
            let bit = 1 << (block % 64) & !self.woken[block / 64];
            self.woken[block / 64] |= bit;
            self.active[block / 64] |= bit;
        };
        wake(block);
        // A hop exchanges neighbouring frogs, one pair after another in either direction.
        let exchange = |block: usize, pair: u32| block ^ (((block ^ block >> 1) & 1 << pair) * 3);
        let pairs = layout.shape.stride as u32 - 2;
        for first in 0..pairs {
            let (mut rightwards, mut leftwards) = (block, block);
            for passed in 0..layout.shape.reach - 1 {
                if first + passed < pairs {
                    rightwards = exchange(rightwards, first + passed);
                    wake(rightwards);
                }
                if passed <= first {
                    leftwards = exchange(leftwards, first - passed);
                    wake(leftwards);
                }
            }
        }
    }

    /// Finds the rows at `distance` in 64 blocks, and copies those near the middle to the other
    /// half. Returns the work done. `HOPS` is the reach less 1.
    pub(super) fn sweep<const HOPS: usize>(
        &mut self,
        other: &mut Self,
        layout: &Layout,
        group: usize,
        distance: u32,
    ) -> usize {
        let (shape, plane) = (layout.shape, distance as usize % 3);
        let blocks = self.active[group];
        let mut fresh = [u64x2::default(); 32];
        let fresh = &mut fresh[..shape.own];
        for block in bits(blocks).map(|bit| group * 64 + bit as usize) {
            let (any_fresh, everywhere) = self.pull::<HOPS>(layout, block, plane, fresh);
            let far_ones = layout.far_ones(block);
            if everywhere == layout.lanes[far_ones] {
                self.active[group] &= !(1 << (block % 64));
            }
            if any_fresh {
                if !self.touched[block] {
                    self.touch(layout, block);
                }
                other.copy_in(layout, plane, block, &layout.far_orders[far_ones], fresh);
            }
        }
        1 + blocks.count_ones() as usize * shape.own / 2
    }

    /// Adds to one block the rows next to those of the last distance, and leaves them in `fresh`.
    /// Returns whether there were any, and the lanes now reached for every place of the empty cup.
    #[inline(always)]
    fn pull<const HOPS: usize>(
        &mut self,
        layout: &Layout,
        block: usize,
        plane: usize,
        fresh: &mut [u64x2],
    ) -> (bool, u128) {
        let [a, b, c] = &mut self.planes;
        let (new, older, last) = match plane {
            0 => (a, &b[..], &c[..]),
            1 => (b, &c[..], &a[..]),
            _ => (c, &a[..], &b[..]),
        };
        let (base, own, reach) = (block * layout.shape.stride, fresh.len(), HOPS + 1);
        let (new, older, here) =
            (&mut new[base..][..own], &older[base..][..own], &last[base..][..=own]);
        let [from_left, from_right] = [0, 1].map(|side| layout.hops[side].chunks_exact(1 << reach));
        let (mut any_fresh, mut everywhere) = (u64x2::default(), u64x2::splat(!0));
        let (mut previous, mut around) = (u64x2::default(), block << reach);
        for (empty, (from_left, from_right)) in (0..own).zip(from_left.zip(from_right)) {
            let left = &from_left[around % (1 << reach)];
            let right = &from_right[(around >> reach) % (1 << reach)];
            let hop = |step: i32| last[((base + empty) as i32 + step) as u32 as usize];
            let mut next = previous | here[empty + 1];
            for length in 0..HOPS {
                next |= hop(left[length]) | hop(right[length]);
            }
            let seen = here[empty] | older[empty] | new[empty];
            fresh[empty] = next & !seen;
            new[empty] |= fresh[empty];
            any_fresh |= fresh[empty];
            everywhere &= next | seen;
            (previous, around) = (here[empty], around >> 1);
        }
        let [low, high] = everywhere.to_array();
        (cast::<_, u128>(any_fresh) != 0, u128::from(high) << 64 | u128::from(low))
    }

    /// Takes in the fresh rows of the other half's block that are near the middle. Read from this
    /// end, that block's lanes are different blocks, so this goes one row at a time.
    #[inline(always)]
    fn copy_in(
        &mut self,
        layout: &Layout,
        plane: usize,
        block: usize,
        far_orders: &[u16; LANES],
        fresh: &[u64x2],
    ) {
        let shape = layout.shape;
        let lane = layout.lane_of[block & (layout.lane_of.len() - 1)].into();
        let middle = (block as u32 >> shape.far).reverse_bits() as usize >> (32 - shape.near);
        let frogs = shape.colours.frogs as usize;
        for (empty, word) in fresh.iter().enumerate().skip(frogs + 1 - shape.stride) {
            for (lanes, far_orders) in word.to_array().into_iter().zip(far_orders.chunks(64)) {
                for far in bits(lanes).map(|lane| usize::from(far_orders[lane as usize])) {
                    self.mark(
                        layout,
                        plane,
                        Place { half: 0, block: middle | far, empty: frogs - empty, lane },
                    );
                }
            }
        }
    }
}
