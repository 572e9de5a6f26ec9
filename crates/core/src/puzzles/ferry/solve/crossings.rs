//! The ferry's rules as tables. With a large boat there are up to 86 million crossings, and asking
//! the rules about each would take most of a minute.

use crate::budget::{Lease, Meter, OutOfMemory};
use crate::puzzles::ferry::party::Party;
use crate::puzzles::ferry::{Banks, Ferry};

/// A state as a place in a table: the party on the left, and above it a bit for the boat.
pub(super) type Place = u32;

pub(super) struct Crossings {
    everyone: u32,
    /// For each party: whether it may sail.
    is_load: Vec<bool>,
    /// Those that may.
    loads: Vec<u16>,
    /// For each party: whether both banks are safe with it on one of them.
    is_safe: Vec<bool>,
    _lease: Lease,
}

impl Crossings {
    pub(super) async fn of(ferry: &Ferry, meter: &Meter) -> Result<Self, OutOfMemory> {
        let (everyone, mut lease) = (ferry.everyone(), meter.lease());
        let parties = everyone.0 as usize + 1;
        let (mut is_load, mut is_safe) = (lease.vec(parties)?, lease.vec(parties)?);
        let mut loads = lease.vec(parties)?;
        for party in (0..=everyone.0).map(Party) {
            let may_sail = ferry.check_load(everyone, party).is_ok();
            is_load.push(may_sail);
            loads.extend(may_sail.then_some(party.0 as u16));
            is_safe.push(ferry.check_banks(party).is_ok());
            meter.spend(2 + ferry.rules.len() / 4).await;
        }
        Ok(Self { everyone: everyone.0, is_load, loads, is_safe, _lease: lease })
    }

    pub(super) fn places(&self) -> usize {
        2 * self.boat() as usize
    }

    fn boat(&self) -> u32 {
        self.everyone + 1
    }

    pub(super) fn place(&self, banks: Banks) -> Place {
        banks.left.0 | if banks.boat_on_left { self.boat() } else { 0 }
    }

    pub(super) fn banks(&self, place: Place) -> Banks {
        Banks { left: Party(place & self.everyone), boat_on_left: place & self.boat() != 0 }
    }

    pub(super) fn is_safe(&self, place: Place) -> bool {
        self.is_safe[(place & self.everyone) as usize]
    }

    /// Visits each state that a load which may sail leads to, if it is wanted. An unsafe state must
    /// not be. Returns the work done.
    pub(super) fn each_next(
        &self,
        place: Place,
        is_wanted: impl Fn(Place) -> bool,
        mut visit: impl FnMut(Place),
    ) -> usize {
        let ashore = if place & self.boat() != 0 { place } else { !place } & self.everyone;
        let (unloaded, parts) = (place ^ self.boat(), 1 << ashore.count_ones());
        // Whichever are fewer: the loads, or the parts of the party that is ashore.
        if self.loads.len() < parts {
            for load in self.loads.iter().map(|&load| u32::from(load)) {
                if (load & !ashore == 0) & is_wanted(unloaded ^ load) {
                    visit(unloaded ^ load);
                }
            }
        } else {
            let mut load = ashore;
            while load != 0 {
                if self.is_load[load as usize] & is_wanted(unloaded ^ load) {
                    visit(unloaded ^ load);
                }
                load = (load - 1) & ashore;
            }
        }
        2 + parts.min(self.loads.len()) / 4
    }
}
