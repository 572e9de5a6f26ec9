use hopcross_core::{self as core, Error, SolutionSet};
use wasm_bindgen::prelude::*;

use crate::clock::work_for;
use crate::input;
use crate::output::{Thrown, to_js};

/// Counts and lists solutions, which are numbered from 1. Each call works for at most `timeMs`
/// (10,000 by default), and the next carries on from there. Call `free()` when done.
#[wasm_bindgen]
pub struct Solutions(pub(crate) core::Solutions);

#[wasm_bindgen]
impl Solutions {
    /// How many there are: exactly, or at least.
    #[wasm_bindgen(unchecked_return_type = "Count")]
    pub fn count(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number", js_name = timeMs)]
        time_ms: JsValue,
    ) -> Result<JsValue, Thrown> {
        work_for(input::time_ms(&time_ms)?, |work| self.0.count(work).done);
        Ok(to_js(&self.0.count(0)))
    }
}

/// The number to ask for next, and whether the page is full.
type Fetched = Result<(Option<String>, bool), Error>;

/// Fetches solutions from number `next` on, until the page is full, the set ends or the time is up.
pub(crate) fn fill(
    next: &mut Option<String>,
    ms: f64,
    fetch: &mut dyn FnMut(&str, u64) -> Fetched,
) -> Result<(), Error> {
    let mut outcome = Ok(());
    work_for(ms, |work| {
        let Some(first) = next else { return true };
        match fetch(first, work) {
            Ok((after, is_full)) => {
                *next = after;
                is_full
            }
            Err(error) => {
                outcome = Err(error);
                true
            }
        }
    });
    outcome
}

pub(crate) fn read_set(value: &JsValue) -> Result<SolutionSet, Error> {
    match input::text(value, "set").as_deref() {
        Ok("loop-free") => Ok(SolutionSet::LoopFree),
        Ok("shortest") => Ok(SolutionSet::Shortest),
        _ if value.is_undefined() => Ok(SolutionSet::Shortest),
        _ => Err(input::bad("set", "\"shortest\" or \"loop-free\"")),
    }
}
