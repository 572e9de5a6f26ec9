//! Judging a reader's program. Only for Hopcross's own worker.

use hopcross_core::Error;
use hopcross_judge::{self as judge, Contest, Ending};
use wasm_bindgen::prelude::*;

use crate::input::{self, bad};
use crate::output::{Thrown, to_js};

fn contest(kind: &JsValue) -> Result<&'static Contest, Error> {
    judge::contest(input::definition(kind)?.name).ok_or(bad("puzzle", "one that has cases"))
}

#[wasm_bindgen]
pub struct Judge(judge::Judge);

#[wasm_bindgen]
impl Judge {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] kind: &JsValue,
        seed: u32,
    ) -> Result<Self, Thrown> {
        Ok(Self(judge::Judge::new(contest(kind)?, seed.into())))
    }

    /// The case to run now, which stays the same until `record`.
    #[wasm_bindgen(js_name = next, unchecked_return_type = "Case | null")]
    pub fn case(&self) -> JsValue {
        to_js(&self.0.case())
    }

    pub fn record(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Ending")] ending: &str,
        output: &str,
        ms: f64,
    ) -> Result<(), Thrown> {
        let ending = match ending {
            "finished" => Ending::Finished,
            "crashed" => Ending::Crashed,
            "timed-out" => Ending::TimedOut,
            "flooded" => Ending::Flooded,
            _ => return Err(bad("ending", "finished, crashed, timed-out or flooded").into()),
        };
        self.0.record(ending, output, ms);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0.report())
    }
}

/// The judge's list.
#[wasm_bindgen]
pub struct Cases(judge::Cases);

#[wasm_bindgen]
impl Cases {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] kind: &JsValue,
        seed: u32,
    ) -> Result<Self, Thrown> {
        Ok(Self(judge::Cases::new(contest(kind)?, seed.into())))
    }

    #[wasm_bindgen(js_name = next, unchecked_return_type = "Case | null")]
    pub fn next_case(&mut self) -> JsValue {
        to_js(&self.0.next())
    }
}

/// The puzzle in its judged format, if it can be written so.
#[wasm_bindgen(js_name = contestInput, unchecked_return_type = "ContestInput | null")]
pub fn contest_input(puzzle: &JsValue) -> Result<JsValue, Thrown> {
    let puzzle = input::puzzle(puzzle)?;
    Ok(to_js(&judge::contest(puzzle.kind()).and_then(|contest| contest.input(&puzzle))))
}

/// Bytes of standard output beyond which a run is flooded.
#[wasm_bindgen(js_name = outputLimit)]
pub fn output_limit() -> usize {
    judge::OUTPUT_LIMIT
}
