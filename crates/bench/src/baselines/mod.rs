//! What a programmer would write with a general search library. None of it shares code with Hopcross.

mod frogs;
mod river;

pub use frogs::{a_star, bidirectional};
pub use river::{is_safe, river};
