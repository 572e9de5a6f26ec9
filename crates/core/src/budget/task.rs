//! Resumable work. An algorithm is an ordinary `async fn` that awaits [`Meter::spend`] as it goes;
//! the compiler turns it into a state machine, and [`Task::advance`] runs that for a while.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

use super::{Lease, Memory};

/// An algorithm's access to its budget.
#[derive(Clone)]
pub(crate) struct Meter {
    /// Atomic only so that a task can move between threads: one thread uses it at a time.
    work_left: Arc<AtomicI64>,
    memory: Memory,
}

impl Meter {
    /// Accounts for work done, and pauses when the caller's allowance is used up.
    /// One unit is about one move tried: some 10 ns.
    pub(crate) fn spend(&self, work: usize) -> impl Future<Output = ()> + Send {
        self.work_left.store(self.work_left.load(Relaxed) - work as i64, Relaxed);
        poll_fn(|_| if self.work_left.load(Relaxed) > 0 { Poll::Ready(()) } else { Poll::Pending })
    }

    /// An empty claim on the memory budget, to grow before allocating.
    pub(crate) fn lease(&self) -> Lease {
        self.memory.lease()
    }

    pub(crate) fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Fills a vector to its capacity in instalments: touching fresh memory takes time.
    pub(crate) async fn fill<T: Copy + Send>(&self, items: &mut Vec<T>, value: T) {
        const BYTES_PER_UNIT: usize = 32;
        while items.len() < items.capacity() {
            let count = (items.capacity() - items.len()).min((1 << 20) / size_of::<T>());
            items.resize(items.len() + count, value);
            self.spend(count * size_of::<T>() / BYTES_PER_UNIT).await;
        }
    }
}

/// An algorithm under way.
pub(crate) struct Task<T> {
    future: Option<Pin<Box<dyn Future<Output = T> + Send>>>,
    work_left: Arc<AtomicI64>,
}

impl<T> Task<T> {
    pub(crate) fn new<F>(memory: &Memory, algorithm: impl FnOnce(Meter) -> F) -> Self
    where
        F: Future<Output = T> + Send + 'static,
    {
        let work_left = Arc::new(AtomicI64::new(0));
        let meter = Meter { work_left: work_left.clone(), memory: memory.clone() };
        Self { future: Some(Box::pin(algorithm(meter))), work_left }
    }

    /// Does about `work` units. Returns the result once, and frees the algorithm's memory then.
    pub(crate) fn advance(&mut self, work: u64) -> Option<T> {
        let future = self.future.as_mut()?;
        self.work_left.store(work.try_into().unwrap_or(i64::MAX), Relaxed);
        match future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => None,
            Poll::Ready(result) => {
                self.future = None;
                Some(result)
            }
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.future.is_none()
    }
}

/// Runs an algorithm to its end on the default memory budget.
#[cfg(test)]
pub(crate) fn run<T>(algorithm: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter { work_left: Arc::new(AtomicI64::new(i64::MAX)), memory: Memory::default() };
    match std::pin::pin!(algorithm(&meter)).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("the allowance cannot run out"),
    }
}
