//! Sets of passengers.

use crate::puzzles::bits::indices;

pub(super) const MAX_PASSENGERS: usize = 16;

/// A bit for each passenger, the first lowest. As a move, the boat's load; that may also name
/// passengers who do not exist, so that it can be refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Party(pub(super) u32);

impl Party {
    pub(super) const NOBODY: Self = Self(0);

    /// The passengers, counted from 0.
    pub(super) fn members(self) -> impl Iterator<Item = usize> {
        indices(self.0.into())
    }

    /// The number of the first passenger, counted from 1.
    pub(super) fn first(self) -> Option<u32> {
        (self.0 != 0).then(|| self.0.trailing_zeros() + 1)
    }

    pub(super) fn heads(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub(super) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Every part of 1 to `most` passengers: by size, then in dictionary order of their numbers.
    pub(super) fn parts(self, most: u32) -> impl Iterator<Item = Self> {
        let (all, most) = (self.0, most.min(self.heads()));
        let lowest = move |mut of: u32, count: u32| {
            let mut taken = 0;
            for _ in 0..count {
                taken |= of & of.wrapping_neg();
                of &= !taken;
            }
            taken
        };
        // The last member who can move up does, and those after follow close behind:
        //   all   1 2 3 4 5
        //   part  x . . x x   then   . x x x .
        let next = move |&part: &u32| {
            let mut kept = part;
            while kept != 0 {
                let last = kept.ilog2();
                kept ^= 1 << last;
                let (above, to_place) = (all >> last >> 1 << last << 1, (part ^ kept).count_ones());
                if above.count_ones() >= to_place {
                    return Some(kept | lowest(above, to_place));
                }
            }
            (part.count_ones() < most).then(|| lowest(all, part.count_ones() + 1))
        };
        std::iter::successors((most > 0).then(|| lowest(all, 1)), next).map(Self)
    }
}

#[test]
fn parts_come_by_size_and_then_in_dictionary_order() {
    for all in [0, 1, 0b1011_0101, 0b1111_1100_0000_0011].map(Party) {
        for most in [1, 2, 5, 16] {
            let parts = (1..=all.0).map(Party).filter(|part| part.among(all) == *part);
            let mut expected = Vec::from_iter(parts.filter(|part| part.heads() <= most));
            expected.sort_by_key(|part| (part.heads(), Vec::from_iter(part.members())));
            assert_eq!(Vec::from_iter(all.parts(most)), expected);
        }
    }
}
