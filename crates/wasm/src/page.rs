//! What only Hopcross's own worker calls. Not public: it may change in any release.

use hopcross_core::page;
use hopcross_core::{self as core, Memory};
use wasm_bindgen::prelude::*;

use crate::input;
use crate::kinds::HAS_TEXT;
use crate::output::{Thrown, set, to_js, value_to_js};
use crate::solutions::{Solutions, fill, read_set};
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
pub struct PuzzleCache {
    puzzle: core::Puzzle,
    cache: page::PuzzleCache,
}

#[wasm_bindgen]
impl PuzzleCache {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue, pool: &Pool) -> Result<Self, Thrown> {
        let puzzle = input::puzzle(puzzle)?;
        Ok(Self { cache: page::PuzzleCache::new(&puzzle, &pool.0), puzzle })
    }

    /// With the puzzle as it was understood: in full, and as little of it as needs to be `given`.
    #[wasm_bindgen(unchecked_return_type = "Description & { puzzle: Puzzle, given: Puzzle }")]
    pub fn describe(&self, kind: &JsValue) -> Result<JsValue, Thrown> {
        let description = page::describe(&self.puzzle);
        let described = to_js(&description);
        set(&described, "puzzle", &puzzle_to_js(kind, &description.all_values)?);
        set(&described, "given", &puzzle_to_js(kind, &description.values)?);
        Ok(described)
    }

    #[cfg(not(feature = "small"))]
    pub fn goal(&self) -> String {
        self.puzzle.goal()
    }

    /// From the first of these states. If they go on, they and the bound were found before.
    pub fn solver(&self, states: &JsValue, lower_bound: u32) -> Result<Solver, Thrown> {
        Ok(Solver(core::Solver::resume(&self.cache, &input::texts(states, "path")?, lower_bound)?))
    }

    pub fn solutions(&self, set: &JsValue) -> Result<Solutions, Thrown> {
        Ok(Solutions(core::Solutions::with_cache(&self.cache, read_set(set)?)))
    }

    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "string[]")]
    pub fn legal_moves(&self, state: &str) -> Result<JsValue, Thrown> {
        Ok(to_js(&page::legal_moves(&self.puzzle, state)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Path | Refusal")]
    pub fn play(&self, state: &str, action: &JsValue) -> Result<JsValue, Thrown> {
        Ok(match page::play(&self.puzzle, state, &input::text(action, "move")?)? {
            Ok(path) => to_js(&path),
            Err(reason) => to_js(&reason),
        })
    }

    /// A state as people type it, legal or not, with up to `most` of its moves.
    #[cfg(not(feature = "small"))]
    #[wasm_bindgen(unchecked_return_type = "Inspection")]
    pub fn inspect(&self, state: &str, most: usize) -> Result<JsValue, Thrown> {
        Ok(to_js(&page::inspect(&self.puzzle, state, most)?))
    }

    /// Plays moves from the start, as far as they are legal.
    #[wasm_bindgen(unchecked_return_type = "Path")]
    pub fn replay(&self, moves: &JsValue) -> Result<JsValue, Thrown> {
        Ok(to_js(&page::replay(&self.puzzle, &input::texts(moves, "moves")?)))
    }

    #[wasm_bindgen(js_name = pathThrough, unchecked_return_type = "Path")]
    pub fn path_through(&self, states: &JsValue) -> Result<JsValue, Thrown> {
        Ok(to_js(&page::path_through(&self.puzzle, &input::texts(states, "path")?)?))
    }

    /// Plays a pasted answer as far as it is legal.
    #[cfg(not(feature = "small"))]
    #[wasm_bindgen(js_name = checkAnswer, unchecked_return_type = "Replay")]
    pub fn check_answer(&self, text: &JsValue, reading: Option<u32>) -> Result<JsValue, Thrown> {
        Ok(to_js(&page::check_answer_as(&self.puzzle, &input::text(text, "text")?, reading)?))
    }
}

/// The best solution so far, and what is known at each of its states.
#[wasm_bindgen(js_name = bestPathOf, unchecked_return_type = "[Path, Bounds[]]")]
pub fn best_path_of(solver: &Solver) -> JsValue {
    to_js(&solver.0.best_path())
}

/// Whether a claimed number of moves is right, if that is proven. No `lower_bound` means unsolvable.
#[cfg(not(feature = "small"))]
#[wasm_bindgen(js_name = judgeClaim)]
pub fn judge_claim(
    claim: Option<u32>,
    lower_bound: Option<u32>,
    moves: Option<u32>,
) -> Option<bool> {
    lower_bound
        .map_or(page::Bounds::UNSOLVABLE, |bound| page::Bounds::new(bound, moves))
        .judge(claim)
}

/// As `Solutions.page`, with the moves.
#[wasm_bindgen(js_name = pathsOf, unchecked_return_type = "[Path[], string | null]")]
pub fn paths_of(
    solutions: &mut Solutions,
    first: &str,
    size: usize,
    ms: f64,
) -> Result<JsValue, Thrown> {
    let (mut paths, mut next) = (Vec::new(), Some(first.to_owned()));
    fill(&mut next, ms, &mut |first, work| {
        let (more, next) = solutions.0.paths(first, size - paths.len(), work)?;
        paths.extend(more);
        Ok((next, paths.len() == size))
    })?;
    Ok(to_js(&(paths, next)))
}

#[wasm_bindgen(js_name = numberOf)]
pub fn number_of(solutions: &Solutions, moves: &JsValue) -> Result<Option<String>, Thrown> {
    Ok(solutions.0.number_of(&input::texts(moves, "moves")?))
}

#[wasm_bindgen(js_name = graphOf, unchecked_return_type = "PathGraph | null")]
pub fn graph_of(solutions: &Solutions, moves: &JsValue) -> Result<JsValue, Thrown> {
    Ok(to_js(&solutions.0.graph(&input::texts(moves, "moves")?)))
}

/// The puzzle, valid or not, if one text clearly holds all of it. What it does not set is left out.
#[wasm_bindgen(js_name = puzzleIn, unchecked_return_type = "Puzzle | undefined")]
pub fn puzzle_in(kind: &JsValue, text: &JsValue) -> Result<JsValue, Thrown> {
    let (definition, text) = (input::definition(kind)?, input::text(text, "").unwrap_or_default());
    let values = if HAS_TEXT { definition.values_in(&text) } else { None };
    values.map_or(Ok(JsValue::UNDEFINED), |values| puzzle_to_js(kind, &values))
}

fn puzzle_to_js(kind: &JsValue, values: &[page::Value]) -> Result<JsValue, Thrown> {
    let puzzle = js_sys::Object::new().into();
    set(&puzzle, "kind", kind);
    for (parameter, value) in input::definition(kind)?.parameters.iter().zip(values) {
        set(&puzzle, parameter.name, &value_to_js(value));
    }
    Ok(puzzle)
}

/// One text parameter as the puzzle writes it, if it can be read by itself.
#[wasm_bindgen(js_name = tidyText)]
pub fn tidy_text(kind: &JsValue, text: &JsValue) -> Result<Option<String>, Thrown> {
    let reader = &input::definition(kind)?.text;
    let text = input::text(text, "").unwrap_or_default();
    Ok(reader.as_ref().and_then(|reader| (reader.tidy)(&text)))
}
