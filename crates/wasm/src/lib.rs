//! The core, for JavaScript. `www/src/entries/api/solver.js` chooses which of these exports are public.

#![cfg_attr(
    feature = "small",
    allow(dead_code, unused_imports, reason = "the full module uses it")
)]

mod clock;
#[cfg(not(feature = "small"))]
mod farthest;
#[cfg(not(feature = "small"))]
mod heuristic;
mod input;
#[cfg(not(feature = "small"))]
mod judge;
mod kinds;
mod output;
mod page;
mod puzzle_type;
#[cfg(not(feature = "small"))]
mod search;
mod solutions;
mod solver;

#[cfg(not(feature = "small"))]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
