//! Budgets for long work: time as units of work, and memory as leases.

mod cache;
mod chunks;
#[cfg(not(feature = "small"))]
mod joint;
mod limits;
mod memory;
mod shelf;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use cache::{Cache, lock};
pub(crate) use chunks::Chunks;
#[cfg(not(feature = "small"))]
pub(crate) use joint::Joint;
pub use limits::Budget;
pub use memory::Memory;
pub(crate) use memory::{Lease, OutOfMemory};
#[cfg(test)]
pub(crate) use task::run;
pub(crate) use task::{Meter, Task};
