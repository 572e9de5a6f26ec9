//! All the states of a puzzle, and not only those on its solutions.
//!
//! States are known by number. A method panics if it is given a number that no state has.

mod reachable;
mod space;
mod state_graph;

pub use self::reachable::Reachable;
pub use self::space::{StateSpace, StateSpaceBuilder};
pub use self::state_graph::{ListedState, StateGraph, StateGraphBuilder};
