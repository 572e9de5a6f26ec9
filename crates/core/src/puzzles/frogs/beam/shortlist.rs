//! Chooses the rows of a beam's next layer.
//!
//! The best scores alone would gather the whole beam at one spot of the row, where it runs out of
//! good jumps and cannot walk away. So rows with the same empty cups form a *crowd*, and each is
//! handicapped by the number of better rows in its crowd.

use crate::budget::{Lease, OutOfMemory};

/// A prime, so that each place of a lone empty cup has a crowd of its own.
const CROWDS: u64 = 131;
/// The handicap of the last row, if one crowd filled the beam.
const FULL_HANDICAP: usize = 400;
/// Rows this far behind the best all count alike.
const SPREAD: usize = 1 << 10;

#[derive(Clone, Copy, Default)]
struct Candidate<T> {
    score: i32,
    /// The sort key: how far it is behind the best score.
    lag: u16,
    crowd: u8,
    item: T,
}

pub(super) struct Shortlist<T> {
    width: usize,
    candidates: Vec<Candidate<T>>,
    spare: Vec<Candidate<T>>,
    /// A newcomer to this layer must score less.
    cutoff: i32,
    best: i32,
}

impl<T: Copy + Default> Shortlist<T> {
    pub(super) fn new(width: usize, lease: &mut Lease) -> Result<Self, OutOfMemory> {
        let (candidates, spare) = (lease.vec(4 * width)?, lease.vec(4 * width)?);
        Ok(Self { width, candidates, spare, cutoff: i32::MAX, best: i32::MAX })
    }

    pub(super) fn offer(&mut self, item: T, score: i32, empty_cups: u64) {
        if score < self.cutoff {
            self.best = self.best.min(score);
            let crowd = (empty_cups % CROWDS) as u8;
            self.candidates.push(Candidate { score, lag: 0, crowd, item });
            if self.candidates.len() == 4 * self.width {
                self.thin();
            }
        }
    }

    /// Ends the layer: gives its best score, and its items with the best first.
    pub(super) fn take(&mut self) -> (i32, impl ExactSizeIterator<Item = T>) {
        self.thin();
        self.cutoff = i32::MAX;
        let best = std::mem::replace(&mut self.best, i32::MAX);
        (best, self.candidates.drain(..).map(|candidate| candidate.item))
    }

    fn thin(&mut self) {
        let clamped = |lag: usize| lag.min(SPREAD - 1) as u16;
        for candidate in &mut self.candidates {
            candidate.lag = clamped((candidate.score - self.best) as usize);
        }
        self.sort();
        let mut ahead = [0; CROWDS as usize];
        for Candidate { lag, crowd, .. } in &mut self.candidates {
            let ahead = &mut ahead[usize::from(*crowd)];
            *lag = clamped(usize::from(*lag) + *ahead * FULL_HANDICAP / self.width);
            *ahead += 1;
        }
        self.sort();
        if let Some(first_loser) = self.candidates.get(self.width) {
            self.cutoff = self.best + i32::from(first_loser.lag);
            self.candidates.truncate(self.width);
        }
    }

    /// A counting sort by lag.
    fn sort(&mut self) {
        let mut starts = [0u32; SPREAD];
        let mut greatest = 0;
        for candidate in &self.candidates {
            starts[usize::from(candidate.lag)] += 1;
            greatest = greatest.max(candidate.lag);
        }
        let mut total = 0;
        for start in &mut starts[..=usize::from(greatest)] {
            total += std::mem::replace(start, total);
        }
        self.spare.resize(self.candidates.len(), Candidate::default());
        for &candidate in &self.candidates {
            let start = &mut starts[usize::from(candidate.lag)];
            self.spare[*start as usize] = candidate;
            *start += 1;
        }
        std::mem::swap(&mut self.candidates, &mut self.spare);
    }
}
