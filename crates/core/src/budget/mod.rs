//! Budgets for long work: time as units of work, and memory as leases.

mod chunks;
mod evictable;
mod limits;
mod memory;
mod shared_tables;
mod shared_work;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use chunks::Chunks;
pub(crate) use evictable::{Evictable, lock};
pub use limits::Budget;
pub use memory::Memory;
pub(crate) use memory::{Lease, OutOfMemory};
pub(crate) use shared_work::SharedWork;
#[cfg(test)]
pub(crate) use task::run;
pub(crate) use task::{Meter, Task};
