//! Which beam to try next: every weighting in turn, twice as wide in each round.

use super::Plan;
use super::score::WEIGHTINGS;

const FIRST_WIDTH: usize = 4;
/// Keeps each sort of a layer to a few milliseconds.
const MAX_WIDTH: usize = 1 << 15;
/// Past this width, only the weighting that last improved the solution gets the full width.
const TRIAL_WIDTH: usize = 32;
const TRIAL_SHARE: usize = 8;

#[derive(Default)]
pub(in crate::puzzles::frogs) struct Schedule {
    tried: usize,
    last_to_improve: usize,
}

impl Schedule {
    /// `None` after the widest.
    pub(in crate::puzzles::frogs) fn plan(&self) -> Option<Plan> {
        let (round, weighting) = (self.tried / WEIGHTINGS.len(), self.tried % WEIGHTINGS.len());
        let full = FIRST_WIDTH << round;
        let trial = (full / TRIAL_SHARE).max(full.min(TRIAL_WIDTH));
        let width = if weighting == self.last_to_improve { full } else { trial };
        (full <= MAX_WIDTH).then_some(Plan { width, weighting, backwards: round % 2 == 1 })
    }

    /// Moves on from the present plan.
    pub(in crate::puzzles::frogs) fn report(&mut self, improved: bool) {
        if improved {
            self.last_to_improve = self.tried % WEIGHTINGS.len();
        }
        self.tried += 1;
    }
}
