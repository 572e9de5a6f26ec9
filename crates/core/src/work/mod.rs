//! Budgets for long work: time as units of work, and memory as leases.

mod memory;
mod task;

pub use memory::Memory;
pub(crate) use memory::{Lease, OutOfMemory};
pub(crate) use task::{Meter, Task};
