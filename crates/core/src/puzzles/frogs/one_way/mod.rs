//! Frogs that cannot jump back.
//!
//! | Module | Gives |
//! |---|---|
//! | [`course`] | the jumps worth making, dead ends, and a lower bound |
//! | [`sweep`] | a search that keeps only so many rows: a solution if it is lucky, and proof if it kept all |
//! | [`solve`] | which sweep runs when |

mod course;
mod solve;
mod sweep;
#[cfg(test)]
mod tests;

pub(super) use self::solve::{BySweeps, FEW_CUPS};
use super::row::Row;
use super::{Frogs, Jump};

pub(super) const WHITE: u8 = 1;
pub(super) const BLACK: u8 = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct OneWay {
    /// The colour that jumps right. The other jumps left.
    pub(super) rightwards: u8,
    /// Whether jumps into a dead end are left out.
    pub(super) is_pruned: bool,
}

impl OneWay {
    pub(super) const USUAL: Self = Self { rightwards: WHITE, is_pruned: false };

    pub(super) fn reversed(self) -> Self {
        Self { rightwards: WHITE + BLACK - self.rightwards, ..self }
    }

    pub(super) fn allows(self, row: Row, Jump { from, to }: Jump) -> bool {
        (row.colour(from - 1) == self.rightwards) == (from < to)
    }

    /// Whether some frog is past its place in the goal, or is out of place and can never move.
    pub(super) fn is_hopeless(self, frogs: &Frogs, row: Row) -> bool {
        let colours = [self.rightwards, self.reversed().rightwards];
        let [[right, left], [right_goal, left_goal]] =
            [row, frogs.goal].map(|row| colours.map(|colour| row.frogs_of(colour)));
        // The first frog of a colour must end in that colour's first cup or before it, and so on.
        let is_past = |ours: u64, theirs: u64| {
            super::bits(ours).zip(super::bits(theirs)).any(|(cup, goal)| cup > goal)
        };
        // Past the last empty cup, `reach` frogs that go right let no other frog out, and so never
        // get room to move. Likewise before the first. With reach 2:
        //   cups     < < > _ < > > < >
        //   frozen   1 1 . . . 1 1 1 1
        let (empty, reach) = (frogs.empty_cups(row), frogs.reach);
        let runs = |cups: u64| (1..reach).fold(cups, |runs, at| runs & cups >> at);
        let first_stuck = runs(right & u64::MAX << empty.ilog2()).trailing_zeros();
        let last_stuck = runs(left & !(u64::MAX << empty.trailing_zeros())).checked_ilog2();
        let frozen = u64::MAX.unbounded_shl(first_stuck)
            | last_stuck.map_or(0, |cup| !(u64::MAX << (cup + reach)));
        is_past(right, right_goal)
            || is_past(left_goal, left)
            || frozen & row.differences(frogs.goal) != 0
    }
}
