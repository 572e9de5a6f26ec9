//! What Hopcross's own page needs beyond the public interface. May change in any release.

#![allow(missing_docs)]

mod farthest;
mod moves;
mod pasted;
mod workbench;

pub use crate::frogs::text::plain::MAX_TEXT;
pub use crate::frogs::text::{find_both_rows, find_one_row, has_row};
pub use crate::search::{Destination, Recording};
pub use crate::solutions::Graph;
pub use farthest::Farthest;
pub use moves::{LegalMove, legal_moves, moves_along};
pub use pasted::*;
pub use workbench::Workbench;
