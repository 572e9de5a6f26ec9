//! The core, for JavaScript. `www/src/entries/api/solver.js` chooses which of these exports are public.

mod clock;
#[cfg(feature = "full")]
mod full;
mod input;
mod kinds;
mod listed_paths;
mod output;
mod puzzle_type;
mod solutions;
mod solver;
mod worker;
