//! The teaching algorithms, for JavaScript.

use hopcross_core::{self as core, Algorithm, Budget, Error, Estimate};
use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::options;
use crate::input;
use crate::output::{Thrown, to_js};

const DEFAULT_MAX_STEPS: u32 = 10_000_000;
const MOST_STEPS: u32 = 1_000_000_000;
const MOST_EVENTS: u32 = 100_000;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type SearchAlgorithm = "dfs" | "bfs" | "bidirectional" | "iddfs" | "ucs" | "greedy" | "astar";
export interface SearchOptions extends Limits { estimate?: "simple" | "strong"; maxSteps?: number }
"#;

/// A textbook search that reports everything it does. Call `free()` when done.
#[wasm_bindgen]
pub struct Search(core::Search);

#[wasm_bindgen]
impl Search {
    /// By default: the simple estimate, at most 10,000,000 steps, and 256 MiB.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "SearchAlgorithm")] algorithm: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions")] options: JsValue,
    ) -> Result<Self, Thrown> {
        let memory = options::memory(&options, &["estimate", "maxSteps"])?;
        let budget = Budget::default().with_memory(memory);
        let puzzle = input::puzzle(puzzle)?;
        let algorithm = read_algorithm(algorithm, &input::property(&options, "estimate"))?;
        let steps = input::property(&options, "maxSteps");
        let steps = options::whole_within(&steps, "maxSteps", DEFAULT_MAX_STEPS, MOST_STEPS)?;
        Ok(Self(core::Search::new(&puzzle, algorithm, &budget.with_work(steps.into()))))
    }

    /// Takes `n` steps (1 by default, at most 100,000) and returns their events: fewer only if the
    /// search ends.
    #[wasm_bindgen(unchecked_return_type = "SearchEvent[]")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] n: JsValue,
    ) -> Result<Array, Thrown> {
        let n = options::whole_within(&n, "n", 1, MOST_EVENTS)?;
        // One at a time, so that the events never pile up in wasm memory.
        Ok(self.0.events().take(n as usize).map(|event| to_js(&event)).collect())
    }

    /// The totals so far.
    #[wasm_bindgen(unchecked_return_type = "SearchCounters")]
    pub fn counters(&self) -> JsValue {
        to_js(&self.0.counters())
    }

    /// Whether the last event has happened.
    #[wasm_bindgen(getter)]
    pub fn finished(&self) -> bool {
        self.0.is_finished()
    }
}

pub(super) fn read_estimate(name: &JsValue) -> Result<Estimate, Error> {
    match input::text(name, "estimate").as_deref() {
        Ok("strong") => Ok(Estimate::Strong),
        Ok("simple") => Ok(Estimate::Simple),
        _ if name.is_undefined() => Ok(Estimate::Simple),
        _ => Err(input::bad("estimate", "\"simple\" or \"strong\"")),
    }
}

pub(super) fn read_algorithm(name: &JsValue, estimate: &JsValue) -> Result<Algorithm, Error> {
    let estimate = read_estimate(estimate)?;
    match input::text(name, "algorithm").as_deref() {
        Ok("dfs") => Ok(Algorithm::DepthFirst),
        Ok("bfs") => Ok(Algorithm::BreadthFirst),
        Ok("bidirectional") => Ok(Algorithm::Bidirectional),
        Ok("iddfs") => Ok(Algorithm::IterativeDeepening),
        Ok("ucs") => Ok(Algorithm::UniformCost),
        Ok("greedy") => Ok(Algorithm::Greedy(estimate)),
        Ok("astar") => Ok(Algorithm::AStar(estimate)),
        _ => Err(input::bad("algorithm", "dfs, bfs, bidirectional, iddfs, ucs, greedy or astar")),
    }
}
