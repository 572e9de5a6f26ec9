//! A growing list that never moves its items, and so leaves no outgrown buffer in the heap.

use std::ops::{Index, IndexMut};

use super::{Lease, OutOfMemory};

const CHUNK: usize = 1 << 10;

/// The first chunk is not leased, so that a small list always fits.
pub(crate) struct Chunks<T> {
    chunks: Vec<Vec<T>>,
    len: usize,
}

impl<T> Chunks<T> {
    pub(crate) fn new() -> Self {
        Self { chunks: vec![Vec::new()], len: 0 }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Makes room for `count` more items, each of which costs its owner `extra_bytes` elsewhere.
    pub(crate) fn make_room(
        &mut self,
        count: usize,
        extra_bytes: usize,
        lease: &mut Lease,
    ) -> Result<(), OutOfMemory> {
        while self.len + count > self.chunks.len() * CHUNK {
            lease.grow(CHUNK * extra_bytes + 2 * size_of::<Vec<T>>())?;
            self.chunks.push(lease.vec(CHUNK)?);
        }
        Ok(())
    }

    /// There must be room.
    pub(crate) fn push(&mut self, item: T) {
        self.chunks[self.len / CHUNK].push(item);
        self.len += 1;
    }

    /// Grows to at least this length.
    pub(crate) fn fill_to(
        &mut self,
        len: usize,
        value: T,
        lease: &mut Lease,
    ) -> Result<(), OutOfMemory>
    where
        T: Copy,
    {
        self.make_room(len.saturating_sub(self.len), 0, lease)?;
        (self.len..len).for_each(|_| self.push(value));
        Ok(())
    }
}

impl<T> Index<u32> for Chunks<T> {
    type Output = T;

    fn index(&self, index: u32) -> &T {
        &self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }
}

impl<T> IndexMut<u32> for Chunks<T> {
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }
}
