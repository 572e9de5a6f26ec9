//! `solve`, `step` and the public side of `Solver`.

use hopcross_core::{self as core, Refusal};
use js_sys::{JsString, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::options;
use crate::input;
use crate::output::{Thrown, to_js};
use crate::solver::Solver;

/// Finds the fewest moves, blocking for at most the budget: 10,000 ms and 256 MiB by default.
#[wasm_bindgen(unchecked_return_type = "Answer")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Budget")] budget: JsValue,
) -> Result<JsValue, Thrown> {
    let (puzzle, memory) = (input::puzzle(puzzle)?, options::memory(&budget, &["timeMs"])?);
    let mut solver = Solver(core::Solver::new(&puzzle, &memory));
    solver.advance(&input::property(&budget, "timeMs"))?;
    Ok(solver.best())
}

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
    ) -> Result<Self, Thrown> {
        Ok(Self(core::Solver::new(&input::puzzle(puzzle)?, &options::memory(&limits, &[])?)))
    }

    /// The best answer so far.
    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn best(&self) -> JsValue {
        let mut answer = self.0.best();
        // One string crosses to JavaScript far sooner than many. A state is one line.
        let states = std::mem::take(&mut answer.path).join("\n");
        let object = to_js(&answer);
        if !states.is_empty() {
            _ = Reflect::set(&object, &"path".into(), &JsString::from(states).split("\n"));
        }
        object
    }
}

#[derive(Serialize, tsify::Tsify)]
#[serde(untagged)]
enum Step {
    Made {
        #[tsify(type = "true")]
        ok: bool,
        state: String,
    },
    Refused {
        #[tsify(type = "false")]
        ok: bool,
        reason: Refusal,
    },
}

/// Tries one move: gives the next state, or the reason why the rules forbid it.
#[wasm_bindgen(unchecked_return_type = "Step")]
pub fn step(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] state: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string", js_name = "move")] action: &JsValue,
) -> Result<JsValue, Thrown> {
    let puzzle = input::puzzle(puzzle)?;
    let (state, action) = (input::text(state, "state")?, input::text(action, "move")?);
    Ok(to_js(&match core::step(&puzzle, &state, &action)? {
        Ok(state) => Step::Made { ok: true, state },
        Err(reason) => Step::Refused { ok: false, reason },
    }))
}
