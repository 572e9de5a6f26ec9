//! What a programmer would write with a general search library. None of it shares code with Hopcross.

pub mod breadth_first;
mod frogs;
mod river;
mod table;
mod tiles;

pub use self::table::table;
pub use frogs::{a_star, bidirectional};
pub use river::{is_safe, river};
pub use tiles::{ida_star, is_solvable};
