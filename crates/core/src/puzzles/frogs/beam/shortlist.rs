//! Chooses the rows of a beam's next layer.
//!
//! Chosen by score alone, all the rows would soon have their empty cups in one place, and run out
//! of good jumps there. So rows with the same empty cups form a group, and each gets a penalty for
//! the number of better rows in its group.

use crate::budget::{Lease, OutOfMemory};

/// A prime, so that each place of a lone empty cup has a group of its own.
const GROUPS: u64 = 131;
/// The penalty of the last row, if one group filled the beam.
const FULL_PENALTY: usize = 400;
/// Rows this far behind the best all count alike.
const SPREAD: usize = 1 << 10;

#[derive(Clone, Copy, Default)]
struct Entrant<T> {
    score: i32,
    /// The sort key: how far it is behind the best score.
    lag: u16,
    group: u8,
    item: T,
}

pub(super) struct Shortlist<T> {
    width: usize,
    entrants: Vec<Entrant<T>>,
    spare: Vec<Entrant<T>>,
    /// A row offered for this layer must score less.
    cutoff: i32,
    best: i32,
}

impl<T: Copy + Default> Shortlist<T> {
    pub(super) fn new(width: usize, lease: &mut Lease) -> Result<Self, OutOfMemory> {
        let (entrants, spare) = (lease.vec(4 * width)?, lease.vec(4 * width)?);
        Ok(Self { width, entrants, spare, cutoff: i32::MAX, best: i32::MAX })
    }

    pub(super) fn offer(&mut self, item: T, score: i32, empty_cups: u64) {
        if score < self.cutoff {
            self.best = self.best.min(score);
            let group = (empty_cups % GROUPS) as u8;
            self.entrants.push(Entrant { score, lag: 0, group, item });
            if self.entrants.len() == 4 * self.width {
                self.keep_best();
            }
        }
    }

    /// Ends the layer: gives its best score, and its items with the best first.
    pub(super) fn take(&mut self) -> (i32, impl ExactSizeIterator<Item = T>) {
        self.keep_best();
        self.cutoff = i32::MAX;
        let best = std::mem::replace(&mut self.best, i32::MAX);
        (best, self.entrants.drain(..).map(|entrant| entrant.item))
    }

    fn keep_best(&mut self) {
        let clamped = |lag: usize| lag.min(SPREAD - 1) as u16;
        for entrant in &mut self.entrants {
            entrant.lag = clamped((entrant.score - self.best) as usize);
        }
        self.sort();
        let mut ahead = [0; GROUPS as usize];
        for Entrant { lag, group, .. } in &mut self.entrants {
            let ahead = &mut ahead[usize::from(*group)];
            *lag = clamped(usize::from(*lag) + *ahead * FULL_PENALTY / self.width);
            *ahead += 1;
        }
        self.sort();
        if let Some(first_dropped) = self.entrants.get(self.width) {
            self.cutoff = self.best + i32::from(first_dropped.lag);
            self.entrants.truncate(self.width);
        }
    }

    /// A counting sort by lag.
    fn sort(&mut self) {
        let mut starts = [0u32; SPREAD];
        let mut greatest = 0;
        for entrant in &self.entrants {
            starts[usize::from(entrant.lag)] += 1;
            greatest = greatest.max(entrant.lag);
        }
        let mut total = 0;
        for start in &mut starts[..=usize::from(greatest)] {
            total += std::mem::replace(start, total);
        }
        self.spare.resize(self.entrants.len(), Entrant::default());
        for &entrant in &self.entrants {
            let start = &mut starts[usize::from(entrant.lag)];
            self.spare[*start as usize] = entrant;
            *start += 1;
        }
        std::mem::swap(&mut self.entrants, &mut self.spare);
    }
}
