//! Breadth-first search over a table of every state. Any crossing can be rowed back, so the
//! distances from a state are also those to it.

use super::crossings::{Crossings, Place};
use crate::budget::{Lease, Meter, OutOfMemory};

const UNREACHED: u32 = u32::MAX;
const UNSAFE: u32 = u32::MAX - 1;

/// A search that can be carried on whenever a farther state is asked about.
pub(super) struct Distances {
    by_place: Vec<u32>,
    /// Nearest first.
    reached: Vec<Place>,
    expanded: usize,
    _lease: Lease,
}

impl Distances {
    pub(super) fn new(
        crossings: &Crossings,
        origin: Place,
        meter: &Meter,
    ) -> Result<Self, OutOfMemory> {
        let (places, mut lease) = (crossings.places(), meter.lease());
        let (mut by_place, mut reached) = (lease.vec(places)?, lease.vec(places)?);
        let blank = |place| if crossings.is_safe(place) { UNREACHED } else { UNSAFE };
        by_place.extend((0..places as Place).map(blank));
        // The rules may make the goal itself unsafe. Nothing then leads to it.
        if crossings.is_safe(origin) {
            by_place[origin as usize] = 0;
            reached.push(origin);
        }
        Ok(Self { by_place, reached, expanded: 0, _lease: lease })
    }

    /// Whether the search has found the state at just this distance.
    pub(super) fn is_at(&self, place: Place, distance: u32) -> bool {
        self.by_place[place as usize] == distance
    }

    pub(super) fn reached(&self) -> usize {
        self.reached.len()
    }

    /// Searches on until it reaches this state, by when it has reached all that are nearer.
    pub(super) async fn measure(
        &mut self,
        target: Place,
        crossings: &Crossings,
        meter: &Meter,
    ) -> Option<u32> {
        while self.is_at(target, UNREACHED) || self.is_at(target, UNSAFE) {
            let (&place, known) = (self.reached.get(self.expanded)?, self.reached.len());
            let is_new = |next| self.by_place[next as usize] == UNREACHED;
            let work = crossings.each_next(place, is_new, |next| self.reached.push(next));
            for &next in &self.reached[known..] {
                self.by_place[next as usize] = self.by_place[place as usize] + 1;
            }
            self.expanded += 1;
            meter.spend(work).await;
        }
        Some(self.by_place[target as usize])
    }
}
