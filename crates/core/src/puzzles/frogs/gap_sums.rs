//! The gap bound (see [`super::gaps`]) of all of a row's successors, for any puzzle.
//!
//! A jump changes the demands only at the gaps that it passes. So the best sums are worked out
//! once from each end of the row, and each jump redoes just its own gaps and joins the two.

use bytemuck::cast;
use wide::{i16x8, u64x2};

use super::row::{MAX_CUPS, Row};
use super::{Frogs, Jump, MAX_REACH};

/// Room for sums to be read up to a jump's length past either end.
const PAD: usize = MAX_REACH as usize;

/// Rightwards and leftwards. Lane 0 is colour-blind, and each further lane is a colour.
type Ways = [i16x8; 2];

const NOTHING: Ways = [i16x8::ZERO; 2];

/// One frog of each colour; nothing for an empty cup.
const FROG: [i16x8; 8] = {
    let mut frogs = [i16x8::ZERO; 8];
    let mut colour = 1;
    while colour < 8 {
        let mut lanes = [0; 8];
        lanes[colour] = 1;
        frogs[colour] = i16x8::new(lanes);
        colour += 1;
    }
    frogs
};

pub(super) struct GapSums {
    frogs: Frogs,
    target: Row,
    target_frogs: [i16x8; MAX_CUPS],
    row: Row,
    /// By colour, the frogs left of each gap less those in the target.
    surplus: [i16x8; MAX_CUPS],
    demands: [Ways; MAX_CUPS],
    /// `before[PAD + i]` is the best sum over the gaps below `i`, and `after[i]` over the others.
    before: [Ways; MAX_CUPS + PAD],
    after: [Ways; MAX_CUPS + PAD],
    /// Scratch space for [`Self::bound_after`].
    redone: [Ways; 2 * PAD + 1],
}

impl GapSums {
    pub(super) fn new(frogs: &Frogs, target: Row) -> Box<Self> {
        Box::new(Self {
            frogs: frogs.clone(),
            target,
            target_frogs: std::array::from_fn(|cup| frog_in(target, cup)),
            row: target,
            surplus: [i16x8::ZERO; MAX_CUPS],
            demands: [NOTHING; MAX_CUPS],
            before: [NOTHING; MAX_CUPS + PAD],
            after: [NOTHING; MAX_CUPS + PAD],
            redone: [NOTHING; 2 * PAD + 1],
        })
    }

    /// Units of work for [`Self::load`], and for each [`Self::bound_after`].
    pub(super) fn costs(&self) -> (usize, usize) {
        (4 + self.frogs.cups as usize / 3, 3)
    }

    /// Prepares for the jumps from this row.
    pub(super) fn load(&mut self, row: Row) {
        let (gaps, reach) = (self.frogs.cups as usize - 1, self.frogs.reach as usize);
        let to_visit = self.frogs.gaps_to_visit(row, self.target);
        let (mut surplus, mut best) = (i16x8::ZERO, NOTHING);
        for gap in 0..gaps {
            surplus += frog_in(row, gap) - self.target_frogs[gap];
            self.surplus[gap] = surplus;
            self.demands[gap] = demands(surplus, to_visit >> gap & 1);
            best = better(best, self.before[PAD + gap + 1 - reach], self.demands[gap]);
            self.before[PAD + gap + 1] = best;
        }
        best = NOTHING;
        for back in 0..gaps {
            let gap = gaps - 1 - back;
            best = better(best, self.after[gap + reach], self.demands[gap]);
            self.after[gap] = best;
        }
        self.row = row;
    }

    /// The gap bound of `next`, which is the loaded row after `jump`.
    pub(super) fn bound_after(&mut self, jump: Jump, next: Row) -> u32 {
        let reach = self.frogs.reach as usize;
        let (gaps, change) = self.crossing(jump);
        let to_visit = self.frogs.gaps_to_visit(next, self.target);
        // The new sums replace `before`, from the jump's first gap on.
        let (old, new) = (&self.before[gaps.start..][..=PAD], &mut self.redone);
        new[..=PAD].copy_from_slice(old);
        let mut at = PAD;
        for gap in gaps.start..gaps.end {
            let demands = demands(self.surplus[gap] + change, to_visit >> gap & 1);
            new[at + 1] = better(new[at], new[at + 1 - reach], demands);
            at += 1;
        }
        let mut best = NOTHING;
        for back in 0..reach {
            best = better(best, new[at - back], self.after[gaps.end + reach - 1 - back]);
        }
        larger_sum(best[0]) + larger_sum(best[1])
    }

    /// What `jump` adds to the sum of all demands.
    pub(super) fn change_in_demand(&self, jump: Jump) -> i16 {
        let (gaps, change) = self.crossing(jump);
        let colour = usize::from(self.row.colour(jump.from - 1));
        let mut total = i16x8::ZERO;
        for &surplus in &self.surplus[gaps] {
            total += (surplus + change).abs() - surplus.abs();
        }
        total.as_array_ref()[colour]
    }

    /// The gaps that a jump passes, and what it adds to their surplus.
    fn crossing(&self, Jump { from, to }: Jump) -> (std::ops::Range<usize>, i16x8) {
        let (from, to) = (from as usize - 1, to as usize - 1);
        let frog = frog_in(self.row, from);
        if from < to { (from..to, i16x8::ZERO - frog) } else { (to..from, frog) }
    }
}

fn frog_in(row: Row, cup: usize) -> i16x8 {
    FROG[usize::from(row.colour(cup as u32) & 7)]
}

fn demands(surplus: i16x8, must_visit: u64) -> Ways {
    let (right, left) = (surplus.max(i16x8::ZERO), (i16x8::ZERO - surplus).max(i16x8::ZERO));
    // There are at most 63 frogs, so both totals fit one lane.
    let totals = total(right | left << 8);
    let detour = must_visit & u64::from(totals == 0);
    let blind = |total: u64| -> i16x8 { cast(u64x2::new([total + detour, 0])) };
    [right | blind(totals & 0xff), left | blind(totals >> 8)]
}

/// The sum of lanes that are not negative. `reduce_add` would take them one by one in wasm.
fn total(lanes: i16x8) -> u64 {
    let [low, high]: [u64; 2] = cast(lanes);
    (low + high).wrapping_mul(0x0001_0001_0001_0001) >> 48
}

/// The larger of the colour-blind sum and the colours' sums together.
fn larger_sum(sums: i16x8) -> u32 {
    let blind = sums.as_array_ref()[0] as u32;
    blind.max(total(sums) as u32 - blind)
}

/// The larger of `best` and `a + b`, in each lane.
fn better(best: Ways, a: Ways, b: Ways) -> Ways {
    [best[0].max(a[0] + b[0]), best[1].max(a[1] + b[1])]
}
