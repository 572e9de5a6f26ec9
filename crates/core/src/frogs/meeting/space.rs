//! What the search needs to know about rows.

use crate::frogs::profile::Profile;
use crate::frogs::row::Row;
use crate::frogs::{Frogs, Jump};
use crate::rules::Rules;

pub(super) trait Key: Copy + Eq + Default + Send + Sync {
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

    /// Visits every successor but the one that `undo` names. Returns the units of work that this
    /// and the search's own handling of them take.
    fn expand(
        &mut self,
        key: Self::Key,
        undo: u16,
        visit: impl FnMut(Successor<Self::Key>),
    ) -> usize;
}

/// The rows of any puzzle.
pub(super) struct AnyRows {
    frogs: Frogs,
    profiles: [Box<Profile>; 2],
}

impl AnyRows {
    pub(super) fn new(frogs: &Frogs, start: Row) -> Self {
        Self {
            frogs: frogs.clone(),
            profiles: [frogs.goal, start].map(|to| Profile::new(frogs, to)),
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

    fn expand(&mut self, row: Row, undo: u16, mut visit: impl FnMut(Successor<Row>)) -> usize {
        let name = |from, to| (from << 8 | to) as u16;
        let (load, bound) = self.profiles[0].costs();
        let mut work = 2 * load + 8;
        self.profiles.iter_mut().for_each(|profile| profile.load(row));
        for jump @ Jump { from, to } in self.frogs.moves(row) {
            if name(from, to) != undo {
                let key = row.jumped(from - 1, to - 1);
                let bounds = [0, 1].map(|end| self.profiles[end].bound_after(jump, key));
                visit(Successor { key, undo: name(to, from), bounds });
                work += 2 * bound + 2;
            }
        }
        work
    }
}
