//! The teaching algorithms, for JavaScript.

use hopcross_core::page::{self, Destination};
use hopcross_core::{self as core, Algorithm, Budget, Error, Estimate};
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::clock::{result_within, work_for};
use crate::heuristic::EstimateTable;
use crate::input;
use crate::output::{Thrown, to_js};
use crate::page::Pool;

const DEFAULT_MAX_STEPS: u32 = 10_000_000;
const MOST_STEPS: u32 = 1_000_000_000;
const MOST_EVENTS: u32 = 100_000;
/// A step takes about this many of the clock's units of work.
const WORK_PER_STEP: u64 = 8;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type SearchAlgorithm = "dfs" | "bfs" | "bidirectional" | "iddfs" | "greedy" | "astar";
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
        let memory = input::memory(&options, &["estimate", "maxSteps"])?;
        let budget = Budget::default().with_memory(memory);
        let puzzle = input::puzzle(puzzle)?;
        let algorithm = read_algorithm(algorithm, &input::property(&options, "estimate"))?;
        let steps = input::property(&options, "maxSteps");
        let steps = input::whole_within(&steps, "maxSteps", DEFAULT_MAX_STEPS, MOST_STEPS)?;
        Ok(Self(core::Search::new(&puzzle, algorithm, &budget.with_work(steps.into()))))
    }

    /// Takes `n` steps (1 by default, at most 100,000) and returns their events: fewer only if the
    /// search ends.
    #[wasm_bindgen(unchecked_return_type = "SearchEvent[]")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] n: JsValue,
    ) -> Result<Array, Thrown> {
        let n = input::whole_within(&n, "n", 1, MOST_EVENTS)?;
        // One at a time, so that the events never pile up in wasm memory.
        Ok((0..n).map_while(|_| self.0.step(1).first().map(to_js)).collect())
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

pub(crate) fn read_estimate(name: &JsValue) -> Result<Estimate, Error> {
    match input::text(name, "estimate").as_deref() {
        Ok("strong") => Ok(Estimate::Strong),
        Ok("simple") => Ok(Estimate::Simple),
        _ if name.is_undefined() => Ok(Estimate::Simple),
        _ => Err(input::bad("estimate", "\"simple\" or \"strong\"")),
    }
}

fn read_algorithm(name: &JsValue, estimate: &JsValue) -> Result<Algorithm, Error> {
    let estimate = read_estimate(estimate)?;
    match input::text(name, "algorithm").as_deref() {
        Ok("dfs") => Ok(Algorithm::DepthFirst),
        Ok("bfs") => Ok(Algorithm::BreadthFirst),
        Ok("bidirectional") => Ok(Algorithm::Bidirectional),
        Ok("iddfs") => Ok(Algorithm::IterativeDeepening),
        Ok("greedy") => Ok(Algorithm::Greedy(estimate)),
        Ok("astar") => Ok(Algorithm::AStar(estimate)),
        _ => Err(input::bad("algorithm", "dfs, bfs, bidirectional, iddfs, greedy or astar")),
    }
}

// The rest is only for Hopcross's own worker, and may change in any release.

/// A search that can be shown at any of its steps.
#[wasm_bindgen]
pub struct Recording(page::Recording);

#[wasm_bindgen]
impl Recording {
    #[wasm_bindgen(constructor)]
    pub fn new(
        pool: &Pool,
        puzzle: &JsValue,
        algorithm: &JsValue,
        estimate: &JsValue,
        steps: u32,
        states: u32,
    ) -> Result<Self, Thrown> {
        let budget = Budget::default().with_work(steps.into()).with_memory(pool.0.clone());
        let (puzzle, algorithm) = (input::puzzle(puzzle)?, read_algorithm(algorithm, estimate)?);
        Ok(Self(page::Recording::new(&puzzle, algorithm, &budget, states)))
    }

    /// With this in place of the algorithm's estimate. Call it before the first step.
    #[wasm_bindgen(js_name = guidedBy)]
    pub fn guided_by(self, table: &EstimateTable) -> Self {
        Self(self.0.guided_by(&table.0))
    }

    /// Runs on for at most `steps` steps, and gives their events.
    #[wasm_bindgen(unchecked_return_type = "SearchEvent[]")]
    pub fn events(&mut self, steps: usize) -> Array {
        (0..steps).map_while(|_| self.0.events(1).first().map(to_js)).collect()
    }

    /// Runs on for about `ms`. Gives the number of steps in all once that is known.
    pub fn advance(&mut self, ms: f64) -> Option<u32> {
        work_for(ms, |work| self.0.extend((work / WORK_PER_STEP) as u32).is_some());
        self.0.length()
    }

    /// Works for about `ms` towards showing `step`, or the first solution after it. Returns `true`
    /// on arriving, or at the end of the search.
    pub fn seek(&mut self, step: u32, to_solution: bool, ms: f64) -> bool {
        let goal =
            if to_solution { Destination::SolutionAfter(step) } else { Destination::Step(step) };
        work_for(ms, |work| self.0.seek(goal, (work / WORK_PER_STEP) as u32))
    }

    pub fn length(&self) -> Option<u32> {
        self.0.length()
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        to_js(&self.0.snapshot())
    }

    pub fn mark(&self, state: &str) -> u8 {
        self.0.mark(state)
    }
}

#[wasm_bindgen]
pub struct StateGraphBuilder(page::StateGraphBuilder);

#[wasm_bindgen]
impl StateGraphBuilder {
    #[wasm_bindgen(constructor)]
    pub fn new(
        pool: &Pool,
        puzzle: &JsValue,
        counted: usize,
        listed: usize,
    ) -> Result<Self, Thrown> {
        Ok(Self(page::StateGraphBuilder::new(&input::puzzle(puzzle)?, &pool.0, counted, listed)))
    }

    #[wasm_bindgen(unchecked_return_type = "StateGraph | null")]
    pub fn advance(&mut self, ms: f64) -> Result<JsValue, Thrown> {
        Ok(to_js(&result_within(ms, |work| self.0.advance(work).transpose()).transpose()?))
    }
}
