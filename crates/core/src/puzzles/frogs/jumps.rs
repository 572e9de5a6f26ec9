//! The legal jumps from a row.

use super::row::Row;
use super::{Frogs, Jump, bits};

impl Frogs {
    /// By `to` and then `from`.
    pub(super) fn jumps(&self, row: Row) -> impl Iterator<Item = Jump> + use<> {
        let (occupied, reach) = (row.occupied(), self.reach);
        bits(self.empty_cups(row)).flat_map(move |to| {
            // The frogs in an unbroken run on either side of the empty cup. With reach 2:
            //   cups   W B W * B * W
            //   run    . 1 1 1 1 . .    before = 2, after = 1
            let before = (occupied << 1 << (63 - to)).leading_ones().min(reach);
            let after = (occupied >> to >> 1).trailing_ones().min(reach);
            let run = ((2 << (before + after)) - 1) << (to - before);
            bits(run & occupied).map(move |from| Jump { from: from + 1, to: to + 1 })
        })
    }
}
