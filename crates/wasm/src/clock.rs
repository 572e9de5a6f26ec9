//! Turns a slice of time into units of work.

use wasm_bindgen::prelude::*;

/// About a fifth of a millisecond: short enough to stop on time, long enough to hide the clock's cost.
const INSTALMENT: u64 = 20_000;

#[wasm_bindgen]
extern "C" {
    /// The global, which a window, a worker and Node all have.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// Calls `advance` with some work to do, at least once, until it returns `true` or the time is up.
pub(crate) fn work_for(ms: f64, mut advance: impl FnMut(u64) -> bool) -> bool {
    let now = || PERFORMANCE.with(web_sys::Performance::now);
    let deadline = now() + ms;
    loop {
        let finished = advance(INSTALMENT);
        if finished || now() >= deadline {
            return finished;
        }
    }
}
