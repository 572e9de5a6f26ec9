//! The core, for JavaScript. `www/src/entries/api/solver.js` chooses which of these exports are public.

mod clock;
mod input;
mod output;
mod page;
mod puzzle_type;
mod search;
mod solutions;
mod solver;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
