//! What the search needs to know about rows.

use bytemuck::Zeroable;

use crate::puzzles::frogs::gap_sums::GapSums;
use crate::puzzles::frogs::row::{MAX_CUPS, Row};
use crate::puzzles::frogs::{Frogs, Jump};

pub(super) trait Key: Copy + Eq + Default + Zeroable + Send + Sync {
    /// Folds the key into one word; the caller scrambles it.
    fn fold(self) -> u64;
}

impl Key for u64 {
    fn fold(self) -> u64 {
        self
    }
}

impl Key for Row {
    fn fold(self) -> u64 {
        self.fingerprint()
    }
}

/// A frog can reach at most two empty cups.
pub(super) type Successors<K> = [Successor<K>; 2 * MAX_CUPS];

#[derive(Clone, Copy, Zeroable)]
pub(super) struct Successor<K> {
    pub(super) key: K,
    /// Names the jump that leads back. Never 0.
    pub(super) undo: u16,
    /// The gap bounds to the goal and to the start.
    pub(super) bounds: [u32; 2],
}

pub(super) trait Space: Send + Sync {
    type Key: Key;

    fn key(&self, row: Row) -> Self::Key;

    fn row(&self, key: Self::Key) -> Row;

    /// Lists every successor but the one that `undo` names. Returns how many there are, and the
    /// units of work that this and the search's own handling of them take.
    fn expand(
        &mut self,
        key: Self::Key,
        undo: u16,
        list: &mut Successors<Self::Key>,
    ) -> (usize, usize);
}

/// The rows of any puzzle.
pub(super) struct AnyRows {
    frogs: Frogs,
    gap_sums: [Box<GapSums>; 2],
}

impl AnyRows {
    pub(super) fn new(frogs: &Frogs, start: Row) -> Self {
        Self {
            frogs: frogs.clone(),
            gap_sums: [frogs.goal, start].map(|to| GapSums::new(frogs, to)),
        }
    }
}

impl Space for AnyRows {
    type Key = Row;

    fn key(&self, row: Row) -> Row {
        row
    }

    fn row(&self, key: Row) -> Row {
        key
    }

    fn expand(&mut self, row: Row, undo: u16, list: &mut Successors<Row>) -> (usize, usize) {
        let name = |from, to| (from << 8 | to) as u16;
        let [to_goal, to_start] = &mut self.gap_sums;
        to_goal.load(row);
        to_start.load(row);
        let mut count = 0;
        for jump @ Jump { from, to } in self.frogs.jumps(row) {
            if name(from, to) != undo {
                let key = row.jumped(from - 1, to - 1);
                let bounds = [to_goal.bound_after(jump, key), to_start.bound_after(jump, key)];
                list[count] = Successor { key, undo: name(to, from), bounds };
                count += 1;
            }
        }
        let (load, bound) = to_goal.costs();
        (count, 2 * load + 8 + count * (2 * bound + 2))
    }
}
