//! Only for Hopcross's own worker. It may change in any release.

use hopcross_core::page;
use wasm_bindgen::prelude::*;

use crate::clock::result_within;
use crate::input;
use crate::output::Thrown;
use crate::page::Pool;

/// The search for the hardest goal from a puzzle's start.
#[wasm_bindgen]
pub struct Farthest(page::Farthest);

#[wasm_bindgen]
impl Farthest {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue, pool: &Pool) -> Result<Self, Thrown> {
        Ok(Self(page::Farthest::new(&input::puzzle(puzzle)?, &pool.0)))
    }

    pub fn advance(&mut self, ms: f64) -> Result<Option<String>, Thrown> {
        Ok(result_within(ms, |work| self.0.advance(work)).transpose()?)
    }
}
