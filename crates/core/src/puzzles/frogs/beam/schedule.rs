//! Which beam to try next: every weighting in turn, twice as wide in each round.

use super::Plan;
use super::guide::Weighting;

const FIRST_WIDTH: usize = 4;
/// Keeps each sort of a layer to a few milliseconds.
const MAX_WIDTH: usize = 1 << 15;
/// Past this width, only the weighting that last improved the solution gets the full width.
const TRIAL_WIDTH: usize = 32;
const TRIAL_SHARE: usize = 8;

pub(in crate::puzzles::frogs) struct Schedule {
    weightings: Vec<Weighting>,
    round: usize,
    /// How many weightings this round has tried.
    tried: usize,
    last_to_improve: Option<Weighting>,
}

impl Schedule {
    pub(in crate::puzzles::frogs) fn new() -> Self {
        Self {
            weightings: Weighting::of_measures().collect(),
            round: 0,
            tried: 0,
            last_to_improve: None,
        }
    }

    /// Goes on with new patterns. If the bound is close, as with two colours and one empty cup, it needs
    /// no other measure, and a narrow beam may already do better than before. Where it is weak, a beam
    /// that it guides can stall at a seam.
    pub(in crate::puzzles::frogs) fn add_patterns(&mut self, is_bound_close: bool) {
        let measures = Weighting::of_measures().filter(|_| !is_bound_close);
        self.weightings = Weighting::of_patterns().chain(measures).collect();
        (self.round, self.tried) =
            (self.round.saturating_sub(if is_bound_close { 3 } else { 1 }), 0);
        self.last_to_improve = self.last_to_improve.filter(|last| self.weightings.contains(last));
    }

    /// `None` after the widest.
    pub(in crate::puzzles::frogs) fn plan(&self) -> Option<Plan> {
        let (weighting, full) = (self.weightings[self.tried], FIRST_WIDTH << self.round);
        let trial = (full / TRIAL_SHARE).max(full.min(TRIAL_WIDTH));
        let is_favourite = weighting == self.last_to_improve.unwrap_or(self.weightings[0]);
        let width = if is_favourite { full } else { trial };
        (full <= MAX_WIDTH).then_some(Plan { width, weighting, backwards: self.round % 2 == 1 })
    }

    /// Moves on from the present plan.
    pub(in crate::puzzles::frogs) fn report(&mut self, improved: bool) {
        if improved {
            self.last_to_improve = Some(self.weightings[self.tried]);
        }
        self.tried = (self.tried + 1) % self.weightings.len();
        self.round += usize::from(self.tried == 0);
    }
}
