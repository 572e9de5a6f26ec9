//! The hardest goal. Only for Hopcross's own worker.

use hopcross_core::explore::Reachable;
use wasm_bindgen::prelude::*;

use super::result_within;
use crate::input;
use crate::output::Thrown;
use crate::worker::Pool;

/// The search for the hardest goal from a puzzle's start.
#[wasm_bindgen]
pub struct Farthest(Reachable);

#[wasm_bindgen]
impl Farthest {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue, pool: &Pool) -> Result<Self, Thrown> {
        Ok(Self(Reachable::new(&input::puzzle(puzzle)?, &pool.0)))
    }

    pub fn advance(&mut self, ms: f64) -> Result<Option<String>, Thrown> {
        let ending = result_within(ms, |work| {
            self.0.advance(work).map(|is_done| is_done.then_some(())).transpose()
        });
        Ok(ending.transpose()?.map(|()| self.0.state(self.0.found() - 1)))
    }
}
