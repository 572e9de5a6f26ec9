//! The rows that one side has yet to expand: a stack for each priority, in chunks of one size.

use crate::work::{Lease, OutOfMemory};

/// A jump raises the priority by 0 to 4, so only five are ever waiting at once.
const RING: usize = 8;
const CHUNK: usize = 1 << 10;

#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub(super) struct Entry<K> {
    pub(super) key: K,
    pub(super) distance: u16,
    pub(super) undo: u16,
}

pub(super) struct Open<K> {
    /// The chunk being filled, for each priority.
    tops: [Vec<Entry<K>>; RING],
    full: [Vec<Vec<Entry<K>>>; RING],
    spare: Vec<Vec<Entry<K>>>,
    /// The least priority that may still have entries.
    pub(super) priority: u32,
    /// Set once an entry was lost for want of memory.
    pub(super) health: Result<(), OutOfMemory>,
    lease: Lease,
}

impl<K: Copy> Open<K> {
    pub(super) fn new(priority: u32, lease: Lease) -> Self {
        let (tops, full) = Default::default();
        Self { tops, full, spare: Vec::new(), priority, health: Ok(()), lease }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, priority: u32, entry: Entry<K>) {
        let stack = priority as usize % RING;
        let top = &mut self.tops[stack];
        if top.len() < top.capacity() {
            top.push(entry);
        } else if let Err(error) = self.push_on_new_chunk(stack, entry) {
            self.health = Err(error);
        }
    }

    #[cold]
    fn push_on_new_chunk(&mut self, stack: usize, entry: Entry<K>) -> Result<(), OutOfMemory> {
        let mut chunk = match self.spare.pop() {
            Some(chunk) => chunk,
            // The extra pays for its place in the lists of chunks.
            None => self.lease.grow(128).and_then(|()| self.lease.vec(CHUNK))?,
        };
        chunk.push(entry);
        let old = std::mem::replace(&mut self.tops[stack], chunk);
        if !old.is_empty() {
            self.full[stack].push(old);
        }
        Ok(())
    }

    /// The newest entry at the current priority.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Entry<K>> {
        let stack = self.priority as usize % RING;
        if self.tops[stack].is_empty() {
            let next = self.full[stack].pop()?;
            self.spare.push(std::mem::replace(&mut self.tops[stack], next));
        }
        self.tops[stack].pop()
    }

    /// How many entries have the current priority.
    pub(super) fn waiting(&self) -> usize {
        let stack = self.priority as usize % RING;
        self.tops[stack].len() + self.full[stack].len() * CHUNK
    }
}
