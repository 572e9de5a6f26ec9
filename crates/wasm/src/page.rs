//! What only Hopcross's own worker calls. Not public: it may change in any release.

use hopcross_core::{self as core, Memory, page};
use wasm_bindgen::prelude::*;

use crate::clock::work_for;
use crate::input;
use crate::output::{Thrown, to_js};
use crate::solutions::{Solutions, read_set};
use crate::solver::Solver;

/// One memory budget for everything that a worker does.
#[wasm_bindgen]
pub struct Pool(pub(crate) Memory);

#[wasm_bindgen]
impl Pool {
    #[wasm_bindgen(constructor)]
    pub fn new(mib: u32) -> Self {
        Self(Memory::mib(mib))
    }
}

/// Many questions about one puzzle, each reusing the work done for the others.
#[wasm_bindgen]
pub struct Workbench {
    puzzle: core::Puzzle,
    tools: page::Workbench,
}

#[wasm_bindgen]
impl Workbench {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue, pool: &Pool) -> Result<Self, Thrown> {
        let puzzle = input::puzzle(puzzle)?;
        Ok(Self { tools: page::Workbench::new(&puzzle, &pool.0), puzzle })
    }

    pub fn start(&self) -> String {
        self.puzzle.start()
    }

    pub fn goal(&self) -> String {
        self.puzzle.goal()
    }

    #[wasm_bindgen(js_name = solverFrom)]
    pub fn solver_from(&self, state: &str) -> Result<Solver, Thrown> {
        Ok(Solver(self.tools.solver_from(state)?))
    }

    pub fn solutions(&self, set: &JsValue) -> Result<Solutions, Thrown> {
        Ok(Solutions(self.tools.solutions(read_set(set)?)))
    }

    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "LegalMove[]")]
    pub fn legal_moves(&self, state: &str) -> Result<JsValue, Thrown> {
        Ok(to_js(&page::legal_moves(&self.puzzle, state)?))
    }

    #[wasm_bindgen(js_name = movesAlong, unchecked_return_type = "string[]")]
    pub fn moves_along(&self, path: &JsValue) -> Result<JsValue, Thrown> {
        Ok(to_js(&page::moves_along(&self.puzzle, &input::texts(path, "path")?)?))
    }
}

#[wasm_bindgen(js_name = numberOf)]
pub fn number_of(solutions: &Solutions, path: &JsValue) -> Result<Option<String>, Thrown> {
    Ok(solutions.0.number_of(&input::texts(path, "path")?))
}

#[wasm_bindgen(js_name = graphOf, unchecked_return_type = "Graph | null")]
pub fn graph_of(solutions: &Solutions, path: &JsValue) -> Result<JsValue, Thrown> {
    Ok(to_js(&solutions.0.graph(&input::texts(path, "path")?)))
}

/// Plays a pasted answer as far as it is legal.
#[wasm_bindgen(js_name = checkAnswer, unchecked_return_type = "Replay")]
pub fn check_answer(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<JsValue, Thrown> {
    Ok(to_js(&page::check_answer(&input::puzzle(puzzle)?, &input::text(text, "text")?)?))
}

/// The start and the goal, if the text clearly holds both.
#[wasm_bindgen(js_name = findBothRows, unchecked_return_type = "[string, string] | null")]
pub fn find_both_rows(text: &JsValue) -> JsValue {
    to_js(&page::find_both_rows(&input::text(text, "text").unwrap_or_default()))
}

/// The cups of a text that is one row and no more.
#[wasm_bindgen(js_name = findOneRow)]
pub fn find_one_row(text: &JsValue) -> Option<String> {
    page::find_one_row(&input::text(text, "text").unwrap_or_default())
}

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
        let mut result = None;
        work_for(ms, |work| {
            result = self.0.advance(work);
            result.is_some()
        });
        Ok(result.transpose()?)
    }
}
