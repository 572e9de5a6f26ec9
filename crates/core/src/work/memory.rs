use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::Error;

/// A memory budget. Clones share it, so one budget can cover many searches at once.
#[derive(Clone, Debug)]
pub struct Memory {
    free_bytes: Arc<AtomicUsize>,
}

impl Memory {
    /// A budget of this many MiB.
    pub fn mib(mib: u32) -> Self {
        let bytes = (mib as usize).saturating_mul(1 << 20);
        Self { free_bytes: Arc::new(AtomicUsize::new(bytes)) }
    }

    pub(crate) fn lease(&self) -> Lease {
        Lease { memory: self.clone(), bytes: 0 }
    }
}

/// 256 MiB.
impl Default for Memory {
    fn default() -> Self {
        Self::mib(256)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfMemory;

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// A share of a [`Memory`] budget, returned when dropped. Keep it beside the data that it pays for.
pub(crate) struct Lease {
    memory: Memory,
    bytes: usize,
}

impl Lease {
    pub(crate) fn grow(&mut self, bytes: usize) -> Result<(), OutOfMemory> {
        self.memory
            .free_bytes
            .fetch_update(Relaxed, Relaxed, |free| free.checked_sub(bytes))
            .map_err(|_| OutOfMemory)?;
        self.bytes += bytes;
        Ok(())
    }

    /// Makes room for one more item. An outgrown buffer stays on the lease, because a wasm heap
    /// never shrinks and cannot fit the next, larger buffer into the hole.
    pub(crate) fn room_in_vec<T>(&mut self, items: &mut Vec<T>) -> Result<(), OutOfMemory> {
        if items.len() == items.capacity() {
            let extra = items.len().max(16);
            self.grow((items.len() + extra).saturating_mul(size_of::<T>()))?;
            items.try_reserve_exact(extra).map_err(|_| OutOfMemory)?;
        }
        Ok(())
    }

    /// As [`Self::room_in_vec`], for a map.
    pub(crate) fn room_in_map<K, V>(
        &mut self,
        map: &mut IndexMap<K, V, FxBuildHasher>,
    ) -> Result<(), OutOfMemory> {
        if map.len() == map.capacity() {
            let extra = map.len().max(14);
            // An entry and its hash, then an index slot and its control byte at 7/8 load.
            let entry = size_of::<(usize, K, V)>() + size_of::<usize>() * 3 / 2;
            self.grow((map.len() + extra).saturating_mul(entry))?;
            map.try_reserve_exact(extra).map_err(|_| OutOfMemory)?;
        }
        Ok(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.memory.free_bytes.fetch_add(self.bytes, Relaxed);
    }
}
