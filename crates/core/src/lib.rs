//! Two classic search puzzles, monks and monsters crossing a river and frogs in cups: their
//! rules, their shortest solutions and the searches that find them.
//!
//! ```
//! use hopcross_core::{Budget, Puzzle, Status, solve};
//!
//! let answer = solve(&Puzzle::frogs("*WWBB", "WWBB*", 3)?, &Budget::default());
//! assert_eq!(answer.status, Status::Solved);
//! assert_eq!(answer.path, ["*WWBB", "WW*BB", "WWBB*"]);
//! # Ok::<(), hopcross_core::Error>(())
//! ```
//!
//! The crate has no I/O and no clock. Long work advances by units of work, each about one move
//! tried, and then returns, so the caller decides when to report, pause or give up.

#![warn(missing_docs)]

mod distances;
mod error;
mod findings;
mod frogs;
#[doc(hidden)]
pub mod page;
mod puzzle;
mod refusal;
mod river;
mod rules;
mod search;
mod solutions;
mod solver;
mod work;

pub use error::Error;
pub use puzzle::{Puzzle, Step, step};
pub use refusal::{Place, Refusal};
pub use search::{Algorithm, Counters, Estimate, Event, EventKind, Search};
#[doc(hidden)]
pub use search::{Atlas, Mapper, Snapshot};
pub use solutions::{Count, Page, SolutionSet, Solutions};
pub use solver::{Answer, Budget, Solver, Status, solve};
pub use work::Memory;
