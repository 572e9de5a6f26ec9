use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Weak};

use super::evictable::{Evict, lock};
use super::shared_tables::SharedTables;
use crate::Error;

/// A memory budget. Clones share it, so one budget can cover many searches at once.
#[derive(Clone, Debug)]
pub struct Memory {
    pool: Arc<Pool>,
    /// Beside the pool and not in it: tables hold leases, which hold the pool.
    tables: Arc<SharedTables>,
}

#[derive(Debug)]
struct Pool {
    total_bytes: usize,
    free_bytes: AtomicUsize,
    /// Oldest first.
    evictables: Mutex<Vec<Weak<dyn Evict>>>,
    tables: Weak<SharedTables>,
}

impl Memory {
    /// A budget of this many MiB.
    pub fn mib(mib: u32) -> Self {
        Self::new((mib as usize).saturating_mul(1 << 20), Arc::default())
    }

    fn new(bytes: usize, tables: Arc<SharedTables>) -> Self {
        let pool = Pool {
            total_bytes: bytes,
            free_bytes: AtomicUsize::new(bytes),
            evictables: Mutex::default(),
            tables: Arc::downgrade(&tables),
        };
        Self { pool: Arc::new(pool), tables }
    }

    /// A new budget of this size that shares with `other` the tables that serve many puzzles, such as
    /// those of the 15-puzzle. Each table stays charged to the budget that built it.
    #[must_use]
    pub fn with_tables_of(&self, other: &Self) -> Self {
        Self::new(self.pool.total_bytes, other.tables.clone())
    }

    /// The same budget, for a task that is itself kept with the tables and so must not own them.
    pub(super) fn without_tables(&self) -> Self {
        Self { pool: self.pool.clone(), tables: Arc::default() }
    }

    /// The value that all users of this budget share under this key, made if there is none. It may
    /// be evicted whenever nobody holds it.
    pub(crate) fn shared<T: Default + Send + Sync + 'static>(&self, key: usize) -> Arc<T> {
        self.tables.get(key)
    }

    pub(crate) fn lease(&self) -> Lease {
        Lease { pool: self.pool.clone(), bytes: 0 }
    }

    /// Whether one lease could have this much, were there no others.
    pub(crate) fn could_hold(&self, bytes: u64) -> bool {
        bytes <= (self.pool.total_bytes - self.pool.reserve()) as u64
    }

    pub(super) fn may_evict(&self, evictable: Weak<dyn Evict>) {
        let mut evictables = lock(&self.pool.evictables);
        evictables.retain(|other| other.strong_count() > 0 && !other.ptr_eq(&evictable));
        evictables.push(evictable);
    }
}

impl Pool {
    /// What big leases must leave free, so that small jobs can still run beside a big one.
    fn reserve(&self) -> usize {
        self.total_bytes / 32
    }

    /// Takes more bytes for a lease that has some, evicting kept results and then tables if that
    /// is the only way.
    fn take(&self, bytes: usize, held: usize) -> Result<(), OutOfMemory> {
        let is_big = held.saturating_add(bytes) > self.reserve() / 4;
        let to_leave = if is_big { self.reserve() } else { 0 };
        let take = |free: usize| free.checked_sub(bytes).filter(|&left| left >= to_leave);
        while self.free_bytes.fetch_update(Relaxed, Relaxed, take).is_err() {
            let mut evictables = lock(&self.evictables);
            if evictables.is_empty() {
                if !self.tables.upgrade().is_some_and(|tables| tables.evict_one()) {
                    return Err(OutOfMemory);
                }
            } else if let Some(evictable) = evictables.remove(0).upgrade() {
                evictable.evict();
            }
        }
        Ok(())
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
    pool: Arc<Pool>,
    bytes: usize,
}

impl Lease {
    pub(crate) fn grow(&mut self, bytes: usize) -> Result<(), OutOfMemory> {
        self.pool.take(bytes, self.bytes)?;
        self.bytes += bytes;
        Ok(())
    }

    pub(crate) fn shrink(&mut self, bytes: usize) {
        self.bytes -= bytes;
        self.pool.free_bytes.fetch_add(bytes, Relaxed);
    }

    /// An empty vector with room for exactly this many items.
    pub(crate) fn vec<T>(&mut self, capacity: usize) -> Result<Vec<T>, OutOfMemory> {
        self.grow(capacity.saturating_mul(size_of::<T>()))?;
        let mut items = Vec::new();
        items.try_reserve_exact(capacity).map_err(|_| OutOfMemory)?;
        Ok(items)
    }

    /// Makes room for one more item. An outgrown buffer stays on the lease, because a wasm heap
    /// never shrinks and cannot fit the next, larger buffer into the hole.
    pub(crate) fn room_in_vec<T>(&mut self, items: &mut Vec<T>) -> Result<(), OutOfMemory> {
        self.room_for(items, items.len() + 1)
    }

    /// As [`Self::room_in_vec`], for this many items in all.
    pub(crate) fn room_for<T>(
        &mut self,
        items: &mut Vec<T>,
        len: usize,
    ) -> Result<(), OutOfMemory> {
        if len > items.capacity() {
            let capacity = len.max(2 * items.capacity()).max(16);
            self.grow(capacity.saturating_mul(size_of::<T>()))?;
            items.try_reserve_exact(capacity - items.len()).map_err(|_| OutOfMemory)?;
        }
        Ok(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.pool.free_bytes.fetch_add(self.bytes, Relaxed);
    }
}
