use hopcross_core as core;
use wasm_bindgen::prelude::*;

use crate::clock::work_for;
use crate::input;
use crate::output::Thrown;

/// `solve` in instalments. Call `free()` when done.
#[wasm_bindgen]
pub struct Solver(pub(crate) core::Solver);

#[wasm_bindgen]
impl Solver {
    /// Searches for about `ms` milliseconds. Returns `true` once more time cannot help.
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: &JsValue,
    ) -> Result<bool, Thrown> {
        Ok(work_for(input::time_ms(ms)?, |work| self.0.advance(work)))
    }
}
