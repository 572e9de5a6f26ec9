//! One pattern database: for each state of a group, the fewest slides of its own tiles that bring
//! them home and leave the gap in its home's region.
//!
//! Such a slide changes the distance by exactly 1, and any other slide leaves the state as it is.
//! So whoever knows the distance before a slide needs just one bit to know it afterwards:
//!
//! ```text
//! distance     0 1 2 3 4 5 6 7
//! bit stored   0 0 1 1 0 0 1 1     A distance's two neighbours always differ.
//! ```

use super::index::{Index, ORDER_LIMIT, ORDERS};
use crate::budget::{Lease, Meter, OutOfMemory};
use crate::puzzles::bits::indices;

pub(super) struct GroupTable {
    /// The group's cells in the goal.
    pub(super) home: u16,
    home_placement: usize,
    /// A row of `words` for each placement, with a bit for each order.
    bits: Vec<u64>,
    words: usize,
}

impl GroupTable {
    /// A breadth-first search from the goal that takes all of a placement's orders at once.
    pub(super) async fn build(
        index: &Index,
        home: u16,
        gap: usize,
        lease: &mut Lease,
        meter: &Meter,
    ) -> Result<Self, OutOfMemory> {
        let size = home.count_ones() as usize;
        let (placements, words) = (&index.placements[size], ORDERS[size].div_ceil(64));
        let (len, mut scratch) = (placements.len() * words, meter.lease());
        // A placement is reached only at even depths or only at odd ones, so `reached` can hold
        // this depth and the next together.
        let (mut bits, mut seen, mut reached) =
            (lease.vec(len)?, scratch.vec(len)?, scratch.vec(len)?);
        for rows in [&mut bits, &mut seen, &mut reached] {
            meter.fill(rows, 0u64).await;
        }
        let mut by_parity = [scratch.vec(placements.len())?, scratch.vec(placements.len())?];
        for (number, placement) in (0u16..).zip(placements) {
            by_parity[index.parity(placement.cells, home) as usize].push(number);
        }
        let home_placement = index.placement(home, gap);
        reached[home_placement * words] = 1;

        let (mut fresh, mut orders) = (vec![0; words], vec![0u16; ORDER_LIMIT]);
        for depth in 0.. {
            let mut is_last = true;
            for &number in &by_parity[depth % 2] {
                let (first, mut count) = (usize::from(number) * words, 0);
                let row = first..first + words;
                let mut any = 0;
                for ((fresh, seen), reached) in
                    fresh.iter_mut().zip(&mut seen[row.clone()]).zip(&reached[row.clone()])
                {
                    *fresh = reached & !*seen;
                    *seen |= *fresh;
                    any |= *fresh;
                }
                if any == 0 {
                    meter.spend(1).await;
                    continue;
                }
                is_last = false;
                if depth & 2 != 0 {
                    unite(&mut bits[row], &fresh);
                }
                for (word, &fresh) in fresh.iter().enumerate() {
                    for bit in indices(fresh) {
                        orders[count] = (64 * word + bit) as u16;
                        count += 1;
                    }
                }
                for slide in index.slides(placements[usize::from(number)]) {
                    let row = &mut reached[slide.placement * words..][..words];
                    if slide.keeps_order {
                        unite(row, &fresh);
                        continue;
                    }
                    for &order in &orders[..count] {
                        let order = usize::from(slide.orders[usize::from(order) % ORDER_LIMIT]);
                        row[order / 64] |= 1 << (order % 64);
                    }
                }
                meter.spend(12 + count * 3 / 4).await;
            }
            if is_last {
                break;
            }
        }
        Ok(Self { home, home_placement, bits, words })
    }

    #[inline(always)]
    fn bit(&self, placement: usize, order: usize) -> u32 {
        (self.bits[placement * self.words + order / 64] >> (order % 64) & 1) as u32
    }

    /// 1 if this state is one slide nearer to home than its neighbour at `distance`, or else 0.
    #[inline(always)]
    pub(super) fn is_nearer(&self, placement: usize, order: usize, distance: u32) -> u32 {
        (self.bit(placement, order) ^ (distance + 1) >> 1) & 1
    }

    /// Finds a distance with no neighbour's to go by, by walking home.
    pub(super) fn distance(&self, index: &Index, cells: u16, gap: usize, mut order: usize) -> u32 {
        let placements = &index.placements[cells.count_ones() as usize];
        let mut placement = index.placement(cells, gap);
        let modulo_4 = 2 * self.bit(placement, order) + index.parity(cells, self.home);
        let mut walked = 0;
        while (placement, order) != (self.home_placement, 0) {
            let here = modulo_4 + 4 - walked % 4;
            (placement, order) = index
                .slides(placements[placement])
                .map(|slide| (slide.placement, usize::from(slide.orders[order])))
                .find(|&(placement, order)| self.is_nearer(placement, order, here) == 1)
                .expect("a solvable board's tiles have a way home");
            walked += 1;
        }
        walked
    }
}

fn unite(row: &mut [u64], other: &[u64]) {
    row.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
}
