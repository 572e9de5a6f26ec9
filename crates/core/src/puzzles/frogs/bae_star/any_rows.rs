//! The rows of any puzzle, under either bound. Of a row and its like under a symmetry that keeps both
//! ends, only the one with the lesser key is searched.

use std::sync::Arc;

use super::packing::Packing;
use super::space::{MAX_JUMPS, Space, Successor, Successors};
use crate::puzzles::frogs::gap_sums::GapSums;
use crate::puzzles::frogs::patterns::{Lookup, Patterns};
use crate::puzzles::frogs::row::Row;
use crate::puzzles::frogs::symmetry::{Symmetries, Symmetry};
use crate::puzzles::frogs::{Frogs, Jump};

pub(super) enum Bounds {
    /// Towards the goal and the start.
    Gaps([Box<GapSums>; 2]),
    Patterns(Lookup<Arc<Patterns>>),
}

impl Bounds {
    /// Writes the bounds after each of these jumps. Returns the work done.
    fn after(&mut self, row: Row, jumps: &[Jump], bounds: &mut [[u32; 2]]) -> usize {
        let jumps = jumps.iter().zip(bounds);
        let count = jumps.len();
        match self {
            Self::Gaps(sums) => {
                sums.iter_mut().for_each(|sums| sums.load(row));
                for (&jump, bounds) in jumps {
                    let next = row.jumped(jump.from - 1, jump.to - 1);
                    *bounds = sums.each_mut().map(|sums| sums.bound_after(jump, next));
                }
                let (load, bound) = sums[0].costs();
                2 * (load + count * bound)
            }
            Self::Patterns(lookup) => {
                lookup.load(row);
                // A short loop of its own lets the processor wait for all these entries at once.
                for (&jump, bounds) in jumps {
                    *bounds = lookup.bounds_after(jump);
                }
                let (load, bound) = lookup.costs();
                load + count * bound
            }
        }
    }
}

pub(super) struct AnyRows<P> {
    frogs: Frogs,
    packing: P,
    bounds: Bounds,
    symmetries: Symmetries,
    /// Scratch space for one row's jumps, and the bounds after each.
    jumps: [Jump; MAX_JUMPS],
    bounds_after: [[u32; 2]; MAX_JUMPS],
}

impl<P> AnyRows<P> {
    pub(super) fn new(frogs: &Frogs, packing: P, bounds: Bounds, symmetries: Symmetries) -> Self {
        let (jumps, bounds_after) = ([Jump { from: 0, to: 0 }; MAX_JUMPS], [[0; 2]; MAX_JUMPS]);
        Self { frogs: frogs.clone(), packing, bounds, symmetries, jumps, bounds_after }
    }
}

/// A row's image and its key.
type Image<'a, K> = Option<(&'a Symmetry, Row, K)>;

fn image<'a, P: Packing>(
    packing: &P,
    symmetry: &'a Option<Symmetry>,
    row: Row,
) -> Image<'a, P::Key> {
    let symmetry = symmetry.as_ref()?;
    let image = symmetry.row(row);
    Some((symmetry, image, packing.key(image)))
}

impl<P: Packing> Space for AnyRows<P> {
    type Key = P::Key;

    fn key(&self, row: Row) -> P::Key {
        let (key, like) =
            (self.packing.key(row), image(&self.packing, &self.symmetries.keeping, row));
        like.map_or(key, |(.., like)| key.min(like))
    }

    fn jump_between(&self, key: P::Key, next: P::Key) -> [Row; 2] {
        let row = self.packing.row(key);
        let after = self.frogs.neighbours(row).find(|&after| self.key(after) == next);
        [row, after.expect("a successor is one jump away")]
    }

    fn expand(&mut self, key: P::Key, undo: u16, list: &mut Successors<P::Key>) -> (usize, usize) {
        let Self {
            frogs,
            packing,
            bounds,
            symmetries: Symmetries { keeping, exchanging },
            jumps,
            bounds_after,
        } = self;
        let name = |from, to| (from << 8 | to) as u16;
        let row = packing.row(key);
        let mut count = 0;
        frogs.jumps(row).for_each(|jump| {
            jumps[count] = jump;
            count += usize::from(name(jump.from - 1, jump.to - 1) != undo);
        });
        let work = bounds.after(row, &jumps[..count], bounds_after);
        let (like, opposite) = (image(packing, keeping, row), image(packing, exchanging, row));
        let opposite_like = opposite.and_then(|(_, row, _)| image(packing, keeping, row));
        // The lesser key of a row and its like after a jump, and the name of the jump back.
        let lesser = |key, like: Image<_>, from, to| {
            let plain = (packing.jumped(key, from, to), name(to, from));
            let Some((symmetry, _, like)) = like else { return plain };
            let (from, to) = (symmetry.cup(from), symmetry.cup(to));
            let mirrored = (packing.jumped(like, from, to), name(to, from));
            std::hint::select_unpredictable(plain.0 <= mirrored.0, plain, mirrored)
        };
        for ((jump, &bounds), successor) in jumps[..count].iter().zip(&*bounds_after).zip(list) {
            let (from, to) = (jump.from - 1, jump.to - 1);
            let (next, undo) = lesser(key, like, from, to);
            let opposite = opposite.map_or(next, |(symmetry, _, key)| {
                lesser(key, opposite_like, symmetry.cup(from), symmetry.cup(to)).0
            });
            *successor = Successor { key: next, opposite, undo, bounds };
        }
        (count, work + 8 + 2 * count)
    }
}
