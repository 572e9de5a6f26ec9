//! What the search needs to know about rows.

use bytemuck::Zeroable;

use crate::puzzles::frogs::row::{MAX_CUPS, Row};

pub(super) trait Key: Copy + Ord + Default + Zeroable + Send + Sync {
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
pub(super) const MAX_JUMPS: usize = 2 * MAX_CUPS;

pub(super) type Successors<K> = [Successor<K>; MAX_JUMPS];

#[derive(Clone, Copy, Zeroable)]
pub(super) struct Successor<K> {
    pub(super) key: K,
    /// The key under which the other side would know it.
    pub(super) opposite: K,
    /// Names the jump that leads back. Never 0.
    pub(super) undo: u16,
    /// The bounds to the goal and to the start.
    pub(super) bounds: [u32; 2],
}

pub(super) trait Space: Send + Sync {
    type Key: Key;

    fn key(&self, row: Row) -> Self::Key;

    /// The rows before and after the jump from a key to that of a successor.
    fn jump_between(&self, key: Self::Key, next: Self::Key) -> [Row; 2];

    /// Lists every successor but the one that `undo` names. Returns how many there are, and the
    /// units of work that this and the search's own handling of them take.
    fn expand(
        &mut self,
        key: Self::Key,
        undo: u16,
        list: &mut Successors<Self::Key>,
    ) -> (usize, usize);
}
