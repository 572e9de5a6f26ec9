//! All the states of a puzzle, and not only those on its solutions.

mod reachable;
mod space;
mod state_graph;

pub use self::reachable::Reachable;
pub use self::space::{StateSpace, StateSpaceBuilder};
pub use self::state_graph::{ListedState, StateGraph, StateGraphBuilder};
