//! All the states of a puzzle, and not only those on its solutions.
//!
//! States are known by number. A method panics if it is given a number that no state has.

mod reachable;
mod space;

pub use self::reachable::Reachable;
pub use self::space::{StateSpace, StateSpaceBuilder};
