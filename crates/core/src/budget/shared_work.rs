//! A result that several tasks work on by turns.

use std::sync::{Arc, Mutex};

use super::{Meter, OutOfMemory, Task, lock};

/// The most work in one turn.
const TURN: usize = 5_000;

/// The work under way is kept here and not in any task that wants it, so cancelling one loses nothing.
pub(crate) struct SharedWork<T>(Mutex<WorkState<T>>);

enum WorkState<T> {
    NotBegun,
    Begun(Task<Result<T, OutOfMemory>>),
    Done(Arc<T>),
}

impl<T> Default for SharedWork<T> {
    fn default() -> Self {
        Self(Mutex::new(WorkState::NotBegun))
    }
}

impl<T> SharedWork<T> {
    pub(crate) fn get(&self) -> Option<Arc<T>> {
        match &*lock(&self.0) {
            WorkState::Done(result) => Some(result.clone()),
            _ => None,
        }
    }

    /// Carries on with the work until it is done. If nobody has begun it, `algorithm` does.
    pub(crate) async fn finish<F>(
        &self,
        meter: &Meter,
        algorithm: impl Fn(Meter) -> F,
    ) -> Result<Arc<T>, OutOfMemory>
    where
        F: Future<Output = Result<T, OutOfMemory>> + Send + 'static,
    {
        let mut is_ours = false;
        loop {
            {
                let mut state = lock(&self.0);
                match &mut *state {
                    WorkState::NotBegun if is_ours => return Err(OutOfMemory),
                    // Also after another's attempt has failed, which may have had a smaller budget.
                    WorkState::NotBegun => {
                        let task = Task::new(&meter.memory().without_tables(), &algorithm);
                        (*state, is_ours) = (WorkState::Begun(task), true);
                    }
                    WorkState::Begun(task) => match task.advance(TURN as u64) {
                        Some(Ok(result)) => *state = WorkState::Done(Arc::new(result)),
                        Some(Err(OutOfMemory)) => *state = WorkState::NotBegun,
                        None => {}
                    },
                    WorkState::Done(result) => return Ok(result.clone()),
                }
            }
            meter.spend(TURN).await;
        }
    }
}
