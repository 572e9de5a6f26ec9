//! The gap bound: a lower bound on the jumps between two rows.
//!
//! Count a colour's frogs to the left of a gap between two cups, in both rows: the difference is
//! how many of them must cross that gap, and which way. This is the gap's *demand*. A jump takes
//! one frog one way over at most `reach` neighbouring gaps, so among gaps that are `reach` or more
//! apart it serves at most one, and their demands add up to a bound. [`cover`] finds the best set.
//!
//! A lone empty cup must also visit every cup that is wrong, so it crosses each gap on the way
//! there and back even if no colour has to. That counts in a second, colour-blind sum. For each
//! direction the bound takes the larger of the two sums.
//!
//! A jump lowers only demands of its own direction, by 1 and only at the gaps that it passes. So
//! it lowers the bound by at most 1, and as it can be undone, raises it by at most 1.

use super::Frogs;
use super::row::{MAX_CUPS, Row};
use super::symbols::SYMBOLS;

type Demands = [u8; MAX_CUPS];

impl Frogs {
    /// The gap bound, the same in either direction.
    pub(super) fn gap_bound(&self, row: Row, target: Row) -> u32 {
        let gaps = self.cups as usize - 1;
        let cover = |demands: &Demands| cover(&demands[..gaps], self.reach as usize);
        // Each of these holds rightwards, then leftwards.
        let mut by_colour = [0; 2];
        let mut blind = [[0; MAX_CUPS]; 2];
        for colour in 1..SYMBOLS.len() as u8 {
            let (here, there) = (row.frogs_of(colour), target.frogs_of(colour));
            if here == there {
                continue;
            }
            let mut demands = [[0; MAX_CUPS]; 2];
            let mut surplus = 0;
            for gap in 0..gaps {
                surplus += (here >> gap & 1) as i8 - (there >> gap & 1) as i8;
                let way = usize::from(surplus < 0);
                demands[way][gap] = surplus.unsigned_abs();
                blind[way][gap] += surplus.unsigned_abs();
            }
            by_colour = [0, 1].map(|way| by_colour[way] + cover(&demands[way]));
        }
        for gap in super::bits(self.gaps_to_visit(row, target)).map(|gap| gap as usize) {
            if blind[0][gap] + blind[1][gap] == 0 {
                (blind[0][gap], blind[1][gap]) = (1, 1);
            }
        }
        (0..2).map(|way| by_colour[way].max(cover(&blind[way]))).sum()
    }

    /// A bit for each gap that a lone empty cup must cross; gap `i` follows cup `i`.
    pub(super) fn gaps_to_visit(&self, row: Row, target: Row) -> u64 {
        let empty = self.empty_cups(row);
        if empty & (empty - 1) != 0 {
            return 0;
        }
        let cups = row.differences(target) | empty;
        (1 << (63 - cups.leading_zeros())) - (1 << cups.trailing_zeros())
    }
}

/// The greatest total demand of gaps that are at least `reach` apart.
fn cover(demands: &[u8], reach: usize) -> u32 {
    let mut best = [0; MAX_CUPS];
    for gap in 0..demands.len() {
        let with_it = best[(gap + 1).saturating_sub(reach)] + u16::from(demands[gap]);
        best[gap + 1] = best[gap].max(with_it);
    }
    best[demands.len()].into()
}
