//! What one solve leaves for the next with the same goal.

use super::Frogs;
use super::row::Row;
use crate::solve::{Findings, RecentPaths};

#[derive(Default)]
pub(crate) struct Memo {
    /// Enough for a player to wander off and come back. A path takes a few dozen KiB at most.
    pub(super) paths: RecentPaths<Row, 8>,
}

impl Memo {
    pub(super) fn recall(&self, frogs: &Frogs, from: Row, findings: &Findings<Row>) {
        // The quick test spares most rows the slow one.
        let is_neighbour = |row: Row| {
            row.differences(from).count_ones() <= 2
                && frogs.neighbours(from).any(|next| next == row)
        };
        self.paths.recall(from, is_neighbour, findings);
    }
}
