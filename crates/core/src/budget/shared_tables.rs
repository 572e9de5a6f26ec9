//! Tables that serve many puzzles, kept with the memory budget that pays for them.

use std::any::Any;
use std::sync::{Arc, Mutex};

use super::lock;

/// Values by type and key, the least recently asked for first.
#[derive(Debug, Default)]
pub(super) struct SharedTables(Mutex<Vec<(usize, Arc<dyn Any + Send + Sync>)>>);

impl SharedTables {
    pub(super) fn get<T: Default + Send + Sync + 'static>(&self, key: usize) -> Arc<T> {
        let mut items = lock(&self.0);
        let found = items.iter().position(|(other, item)| *other == key && item.is::<T>());
        let item: Arc<T> =
            found.and_then(|at| items.remove(at).1.downcast().ok()).unwrap_or_default();
        items.push((key, item.clone()));
        item
    }

    /// Drops a value that nobody is using. Returns whether there was one.
    pub(super) fn evict_one(&self) -> bool {
        let mut items = lock(&self.0);
        let unused = items.iter().position(|(_, item)| Arc::strong_count(item) == 1);
        unused.map(|at| items.remove(at)).is_some()
    }
}
