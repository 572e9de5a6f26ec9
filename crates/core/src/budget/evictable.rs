//! Results kept for later, for only as long as nobody needs their memory.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Memory;

/// Locks a mutex whose data is valid even after a panic elsewhere.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) trait Evict: Send + Sync {
    fn evict(&self);
}

impl<T: Send> Evict for Mutex<Option<T>> {
    fn evict(&self) {
        *lock(self) = None;
    }
}

/// A place for one value that holds a lease. It is emptied when another lease cannot grow.
pub(crate) struct Evictable<T>(Arc<Mutex<Option<T>>>);

impl<T> Default for Evictable<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Send + 'static> Evictable<T> {
    /// Takes the value out, if there is one, so that it is safe from eviction while in use.
    pub(crate) fn check_out(&self, memory: &Memory) -> CheckedOut<'_, T> {
        CheckedOut { value: lock(&self.0).take(), home: self, memory: memory.clone() }
    }
}

/// Puts `value` back when dropped, which also happens when its task is cancelled.
pub(crate) struct CheckedOut<'a, T: Send + 'static> {
    pub(crate) value: Option<T>,
    home: &'a Evictable<T>,
    memory: Memory,
}

impl<T: Send + 'static> Drop for CheckedOut<'_, T> {
    fn drop(&mut self) {
        if let Some(value) = self.value.take() {
            *lock(&self.home.0) = Some(value);
            self.memory.may_evict(Arc::downgrade(&self.home.0) as _);
        }
    }
}
