//! Iterators for the innermost loops. They are written out because the wasm is compiled for size,
//! which leaves a chain of adaptors as a chain of calls.

use super::row::Row;
use super::{Frogs, Jump};

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(super) fn bits(mask: u64) -> Bits {
    Bits(mask)
}

pub(super) struct Bits(u64);

impl Iterator for Bits {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

/// The legal jumps from a row, by `to` and then `from`.
pub(super) struct Jumps {
    occupied: u64,
    reach: u32,
    empty_cups: Bits,
    to: u32,
    sources: Bits,
}

impl Frogs {
    pub(super) fn jumps(&self, row: Row) -> Jumps {
        let (occupied, empty_cups) = (row.occupied(), bits(self.empty_cups(row)));
        Jumps { occupied, reach: self.reach, empty_cups, to: 0, sources: bits(0) }
    }
}

impl Iterator for Jumps {
    type Item = Jump;

    #[inline]
    fn next(&mut self) -> Option<Jump> {
        loop {
            if let Some(from) = self.sources.next() {
                return Some(Jump { from: from + 1, to: self.to + 1 });
            }
            let to = self.empty_cups.next()?;
            // The frogs in an unbroken run on either side of the empty cup. With reach 2:
            //   cups   W B W * B * W
            //   run    . 1 1 1 1 . .    before = 2, after = 1
            let before = (self.occupied << 1 << (63 - to)).leading_ones().min(self.reach);
            let after = (self.occupied >> to >> 1).trailing_ones().min(self.reach);
            let run = ((2 << (before + after)) - 1) << (to - before);
            (self.to, self.sources) = (to, bits(run & self.occupied));
        }
    }
}
