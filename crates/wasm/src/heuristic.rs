//! Only for Hopcross's own worker. It may change in any release.

use hopcross_core::page;
use wasm_bindgen::prelude::*;

use crate::clock::result_within;
use crate::input;
use crate::output::{Thrown, to_js};
use crate::page::Pool;
use crate::search::read_estimate;

#[wasm_bindgen]
pub struct StateSpaceBuilder(page::StateSpaceBuilder);

#[wasm_bindgen]
impl StateSpaceBuilder {
    #[wasm_bindgen(constructor)]
    pub fn new(pool: &Pool, puzzle: &JsValue, max_states: usize) -> Result<Self, Thrown> {
        Ok(Self(page::StateSpaceBuilder::new(&input::puzzle(puzzle)?, &pool.0, max_states)))
    }

    pub fn advance(&mut self, ms: f64) -> Result<Option<StateSpace>, Thrown> {
        Ok(result_within(ms, |work| self.0.advance(work)).transpose()?.map(StateSpace))
    }
}

/// Every state that can be reached. `values` has a number of 0 or more for each.
#[wasm_bindgen]
pub struct StateSpace(page::StateSpace);

#[wasm_bindgen]
impl StateSpace {
    /// One on each line.
    pub fn states(&self) -> String {
        Vec::from_iter(self.0.states()).join("\n")
    }

    #[wasm_bindgen(js_name = valuesOf)]
    pub fn values_of(&self, estimate: &JsValue) -> Result<Vec<f64>, Thrown> {
        Ok(self.0.values_of(read_estimate(estimate)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Assessment")]
    pub fn assess(&self, values: &[f64]) -> JsValue {
        to_js(&self.0.assess(values))
    }

    #[wasm_bindgen(unchecked_return_type = "Example")]
    pub fn example(&self, state: u32, values: &[f64]) -> JsValue {
        to_js(&self.0.example(state, values))
    }

    pub fn table(&self, values: &[f64]) -> EstimateTable {
        EstimateTable(page::EstimateTable::new(&self.0, values))
    }
}

#[wasm_bindgen]
pub struct EstimateTable(pub(crate) page::EstimateTable);
