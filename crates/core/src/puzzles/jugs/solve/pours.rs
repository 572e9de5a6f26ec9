//! Moves on states that are packed into a word, forwards and backwards.

use crate::puzzles::bits::indices;
use crate::puzzles::jugs::{Amounts, Jugs, MAX_JUGS};

const JUG_BITS: usize = 10;
pub(super) const STATE_BITS: usize = JUG_BITS * MAX_JUGS;
pub(super) const ALL_BITS: u64 = (1 << STATE_BITS) - 1;

/// The amounts, with the first jug's in the lowest bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Packed(pub(super) u64);

impl Packed {
    pub(super) fn of(amounts: Amounts) -> Self {
        Self(amounts.iter().rfold(0, |word, &held| word << JUG_BITS | u64::from(held)))
    }

    pub(super) fn amounts(self) -> Amounts {
        std::array::from_fn(|jug| self.held(jug) as u16)
    }

    pub(super) fn held(self, jug: usize) -> u64 {
        self.0 >> (jug * JUG_BITS) & ((1 << JUG_BITS) - 1)
    }

    /// The first jug that holds nothing in either. There must be one.
    pub(super) fn first_zero_in(self, other: Self) -> usize {
        const TOP_BITS: u64 = (ALL_BITS / ((1 << JUG_BITS) - 1)) << (JUG_BITS - 1);
        // Any lower bit of an amount carries into its top bit.
        let nonzero = |Self(word)| ((word & !TOP_BITS) + (ALL_BITS - TOP_BITS)) | word;
        (!(nonzero(self) & nonzero(other)) & TOP_BITS).trailing_zeros() as usize / JUG_BITS
    }

    /// `change` is what one litre adds to the word, which may wrap around.
    fn poured(self, change: u64, litres: u64) -> Self {
        Self(self.0.wrapping_add(change.wrapping_mul(litres)))
    }
}

fn litre_in(jug: usize) -> u64 {
    1 << (jug * JUG_BITS)
}

/// Which earlier states to give.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Undo {
    /// All that have a jug empty or full, as any state after a move has. There may be thousands.
    EveryWay,
    /// One for each move, in which all the water that can go back does.
    Fully,
}

impl Jugs {
    /// A bit for each jug that is empty, and likewise for those that are full.
    pub(super) fn empty_and_full(&self, state: Packed) -> [u64; 2] {
        let room = Packed(Packed::of(self.sizes).0 - state.0);
        let zeros = |of: Packed| {
            let zeros = (0..MAX_JUGS).map(|jug| u64::from(of.held(jug) == 0) << jug);
            zeros.sum::<u64>() & self.every_jug()
        };
        [zeros(state), zeros(room)]
    }

    fn every_jug(&self) -> u64 {
        (1 << self.count) - 1
    }

    /// Adds to `next` the states that one move leads to.
    pub(super) fn list_next(&self, state: Packed, next: &mut Vec<Packed>) {
        let room = Packed(Packed::of(self.sizes).0 - state.0);
        let [holding, open] = self.empty_and_full(state).map(|jugs| self.every_jug() & !jugs);
        for from in indices(holding) {
            for to in indices(open & !(1 << from)) {
                let change = litre_in(to).wrapping_sub(litre_in(from));
                next.push(state.poured(change, state.held(from).min(room.held(to))));
            }
        }
        if self.has_tap {
            let emptied = |jug| state.poured(litre_in(jug).wrapping_neg(), state.held(jug));
            next.extend(indices(holding).map(emptied));
            next.extend(indices(open).map(|jug| state.poured(litre_in(jug), room.held(jug))));
        }
    }

    /// Adds to `earlier` states from which one move leads to this one.
    pub(super) fn list_earlier(&self, state: Packed, undo: Undo, earlier: &mut Vec<Packed>) {
        let room = Packed(Packed::of(self.sizes).0 - state.0);
        let [empty, full] = self.empty_and_full(state);
        // Less than the most leaves the move's own jugs part-full, so another must not be.
        let mut take_back = |own_jugs: u64, change, most: u64| {
            let is_any = undo == Undo::EveryWay && (empty | full) & !own_jugs != 0;
            let least = if is_any { 1 } else { most };
            earlier.extend((least..most + 1).map(|litres| state.poured(change, litres)));
        };
        for from in indices(self.every_jug() & !full) {
            // A pour ends with its source empty or its target full.
            let targets = if empty >> from & 1 == 1 { self.every_jug() & !empty } else { full };
            for to in indices(targets) {
                let change = litre_in(from).wrapping_sub(litre_in(to));
                take_back(1 << from | 1 << to, change, room.held(from).min(state.held(to)));
            }
        }
        if self.has_tap {
            for jug in indices(empty) {
                take_back(1 << jug, litre_in(jug), room.held(jug));
            }
            for jug in indices(full) {
                take_back(1 << jug, litre_in(jug).wrapping_neg(), state.held(jug));
            }
        }
    }

    /// About how many states [`Self::list_next`] gives.
    pub(super) fn next_count(&self) -> u64 {
        (self.count * (self.count - 1) * 2 / 3 + usize::from(self.has_tap) * 2 * self.count) as u64
    }

    /// About how many [`Self::list_earlier`] gives, every way.
    pub(super) fn earlier_count(&self, state: Packed) -> u64 {
        let [empty, full] = self.empty_and_full(state);
        match (empty | full).count_ones() {
            1 => self.count as u64,
            _ => indices(empty | full).map(|jug| 2 * u64::from(self.sizes[jug])).sum(),
        }
    }
}
