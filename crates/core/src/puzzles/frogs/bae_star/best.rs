//! The shortest solutions that a search has met so far.

use super::Wanted;
use crate::budget::{Lease, OutOfMemory};
use crate::puzzles::frogs::row::Row;
use crate::puzzles::frogs::symmetry::Symmetries;

pub(super) struct Best {
    pub(super) wanted: Wanted,
    pub(super) symmetries: Symmetries,
    pub(super) moves: Option<u32>,
    /// Only solutions of at most this many moves are still of interest.
    pub(super) limit: u32,
    /// Jumps from a row closed from the start to one closed from the goal.
    pub(super) bridges: Vec<[Row; 2]>,
    pub(super) allocation: Result<(), OutOfMemory>,
    lease: Lease,
}

impl Best {
    pub(super) fn new(wanted: Wanted, symmetries: Symmetries, lease: Lease) -> Self {
        let limit = u32::from(u16::MAX) - 1;
        Self {
            wanted,
            symmetries,
            moves: None,
            limit,
            bridges: Vec::new(),
            allocation: Ok(()),
            lease,
        }
    }

    /// Notes a solution within the limit, and its images, which the search will not meet.
    #[cold]
    pub(super) fn meet(&mut self, moves: u32, bridge: [Row; 2]) {
        if self.moves.replace(moves) != Some(moves) {
            self.bridges.clear();
        }
        self.limit = self.wanted.limit(moves);
        let Symmetries { keeping, exchanging } = self.symmetries;
        let like = keeping.map(|symmetry| bridge.map(|row| symmetry.row(row)));
        for [before, after] in like.into_iter().chain([bridge]) {
            self.add([before, after]);
            if let Some(symmetry) = exchanging {
                self.add([after, before].map(|row| symmetry.row(row)));
            }
        }
    }

    fn add(&mut self, bridge: [Row; 2]) {
        match self.lease.room_in_vec(&mut self.bridges) {
            Ok(()) => self.bridges.push(bridge),
            Err(error) => self.allocation = Err(error),
        }
    }
}
