//! A queue for priorities that rise in small steps: a stack for each, in chunks of one size.

use bytemuck::{Zeroable, try_zeroed_slice_box};

use crate::budget::{Lease, OutOfMemory};

const CHUNK: usize = 1 << 8;

#[derive(Default)]
struct Stack<T> {
    /// The chunk being filled, and how many entries it has.
    top: Box<[T]>,
    len: usize,
    full: Vec<Box<[T]>>,
}

pub(super) struct Buckets<T> {
    /// A ring, whose length is a power of two.
    stacks: Box<[Stack<T>]>,
    spare: Vec<Box<[T]>>,
    /// The least priority that may still have entries.
    pub(super) priority: u32,
    /// Set once an entry was lost for want of memory.
    pub(super) allocation: Result<(), OutOfMemory>,
    lease: Lease,
}

impl<T: Copy + Default + Zeroable> Buckets<T> {
    /// No entry may be pushed more than `max_step` above the current priority.
    pub(super) fn new(priority: u32, max_step: u32, lease: Lease) -> Self {
        let stacks = (0..(max_step + 1).next_power_of_two()).map(|_| Stack::default()).collect();
        Self { stacks, spare: Vec::new(), priority, allocation: Ok(()), lease }
    }

    fn number(&self, priority: u32) -> usize {
        priority as usize & (self.stacks.len() - 1)
    }

    #[inline(always)]
    pub(super) fn push(&mut self, priority: u32, entry: T) {
        let number = self.number(priority);
        let mut stack = &mut self.stacks[number];
        if stack.len >= stack.top.len() {
            self.add_chunk(number);
            stack = &mut self.stacks[number];
        }
        if let Some(free) = stack.top.get_mut(stack.len) {
            *free = entry;
            stack.len += 1;
        }
    }

    #[cold]
    fn add_chunk(&mut self, number: usize) {
        // The extra pays for its place in the lists of chunks.
        let mut allocate = || {
            let paid = self.allocation.and(self.lease.grow(CHUNK * size_of::<T>() + 64));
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
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<T> {
        let stack = &mut self.stacks[self.number(self.priority)];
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
        let stack = &self.stacks[self.number(self.priority)];
        stack.len + stack.full.len() * CHUNK
    }
}
