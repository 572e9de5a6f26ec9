//! Numbers the states that can follow a move. The amounts are a point in a box, and a move leaves
//! some jug empty or full, so those states lie on the box's faces: 6 million for three jugs of
//! 1,000, where the box has a billion.

use super::pours::Packed;
use crate::puzzles::jugs::{Jugs, MAX_JUGS};

pub(super) struct Faces {
    sizes: Packed,
    /// For each jug.
    pairs: [FacePair; MAX_JUGS],
    len: u64,
}

/// The states in which one jug is empty, and then those in which it is full.
#[derive(Clone, Copy, Default)]
struct FacePair {
    first: u64,
    area: u64,
    /// What a litre in each other jug adds to the number.
    strides: [u64; MAX_JUGS],
}

impl Faces {
    pub(super) fn of(jugs: &Jugs) -> Self {
        let (mut pairs, mut len) = ([FacePair::default(); MAX_JUGS], 0);
        for (jug, pair) in pairs[..jugs.count].iter_mut().enumerate() {
            let others = (0..jugs.count).filter(|&other| other != jug);
            // With no tap the total is fixed, so one amount follows from the rest.
            let implied = others.clone().max_by_key(|&other| jugs.sizes[other]);
            (pair.first, pair.area) = (len, 1);
            for other in others.filter(|&other| jugs.has_tap || Some(other) != implied) {
                pair.strides[other] = pair.area;
                pair.area *= u64::from(jugs.sizes[other]) + 1;
            }
            len += 2 * pair.area;
        }
        Self { sizes: Packed::of(jugs.sizes), pairs, len }
    }

    pub(super) fn len(&self) -> u64 {
        self.len
    }

    /// Some jug must be empty or full. The first such jug gives the face.
    #[inline]
    pub(super) fn number(&self, state: Packed) -> usize {
        let jug = state.first_zero_in(Packed(self.sizes.0 - state.0));
        let FacePair { first, area, strides } = &self.pairs[jug];
        let within: u64 = (0..MAX_JUGS).map(|other| state.held(other) * strides[other]).sum();
        (first + area * u64::from(state.held(jug) != 0) + within) as usize
    }
}
