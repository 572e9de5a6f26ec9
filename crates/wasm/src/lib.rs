//! The core, for JavaScript. `www/src/entries/api/solver.js` chooses which of these exports are public.

mod clock;
mod excerpt;
#[cfg(feature = "full")]
mod full;
mod input;
mod kinds;
mod output;
mod puzzle_type;
mod solutions;
mod solver;
mod worker;
