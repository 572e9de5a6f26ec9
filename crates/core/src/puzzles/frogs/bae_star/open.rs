//! The rows that one side has yet to expand: a stack for each priority, in chunks of one size.

use bytemuck::{Zeroable, try_zeroed_slice_box};

use super::space::Key;
use crate::budget::{Lease, OutOfMemory};

/// A jump raises the priority by 0 to 4, so only five are ever waiting at once.
const RING: usize = 8;
const CHUNK: usize = 1 << 8;

#[derive(Clone, Copy, Zeroable)]
#[repr(C, packed(4))]
pub(super) struct Entry<K> {
    pub(super) key: K,
    pub(super) distance: u16,
    pub(super) undo: u16,
}

type Chunk<K> = Box<[Entry<K>]>;

#[derive(Default)]
struct Stack<K> {
    /// The chunk being filled, and how many entries it has.
    top: Chunk<K>,
    len: usize,
    full: Vec<Chunk<K>>,
}

pub(super) struct Open<K> {
    stacks: [Stack<K>; RING],
    spare: Vec<Chunk<K>>,
    /// The least priority that may still have entries.
    pub(super) priority: u32,
    /// Set once an entry was lost for want of memory.
    pub(super) allocation: Result<(), OutOfMemory>,
    lease: Lease,
}

impl<K: Key> Open<K> {
    pub(super) fn new(priority: u32, lease: Lease) -> Self {
        Self { stacks: Default::default(), spare: Vec::new(), priority, allocation: Ok(()), lease }
    }

    pub(super) fn push(&mut self, priority: u32, entry: Entry<K>) {
        let number = priority as usize % RING;
        if self.stacks[number].len == self.stacks[number].top.len() {
            self.add_chunk(number);
        }
        let stack = &mut self.stacks[number];
        if let Some(free) = stack.top.get_mut(stack.len) {
            *free = entry;
            stack.len += 1;
        }
    }

    #[cold]
    fn add_chunk(&mut self, number: usize) {
        // The extra pays for its place in the lists of chunks.
        let mut allocate = || {
            let paid = self.allocation.and(self.lease.grow(CHUNK * size_of::<Entry<K>>() + 64));
            let chunk = paid.ok().and_then(|()| try_zeroed_slice_box(CHUNK).ok());
            self.allocation = chunk.as_ref().map(|_| ()).ok_or(OutOfMemory);
            chunk
        };
        if let Some(chunk) = self.spare.pop().or_else(&mut allocate) {
            let stack = &mut self.stacks[number];
            let old = std::mem::replace(&mut stack.top, chunk);
            if std::mem::take(&mut stack.len) > 0 {
                stack.full.push(old);
            }
        }
    }

    /// The newest entry at the current priority.
    pub(super) fn pop(&mut self) -> Option<Entry<K>> {
        let stack = &mut self.stacks[self.priority as usize % RING];
        if stack.len == 0 {
            let next = stack.full.pop()?;
            self.spare.push(std::mem::replace(&mut stack.top, next));
            stack.len = CHUNK;
        }
        stack.len -= 1;
        Some(stack.top[stack.len])
    }

    /// How many entries have the current priority.
    pub(super) fn waiting(&self) -> usize {
        let stack = &self.stacks[self.priority as usize % RING];
        stack.len + stack.full.len() * CHUNK
    }
}
