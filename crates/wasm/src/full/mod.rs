//! What only the full module has.

mod farthest;
mod grading;
mod judge;
mod map;
mod options;
mod recording;
mod search;
mod solutions;
mod solver;
mod typed_in;

use wasm_bindgen::prelude::*;

use crate::clock::work_for;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// As [`work_for`], until `advance` gives a result.
fn result_within<T>(ms: f64, mut advance: impl FnMut(u64) -> Option<T>) -> Option<T> {
    let mut result = None;
    work_for(ms, |work| {
        result = advance(work);
        result.is_some()
    });
    result
}
