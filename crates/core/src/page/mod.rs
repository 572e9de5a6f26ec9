//! What Hopcross's own page needs beyond the public interface. May change in any release.

#![allow(missing_docs)]

mod pasted;
mod workbench;

pub use pasted::*;
pub use workbench::Workbench;
