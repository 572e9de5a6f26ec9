//! The public side of `Solutions`.

use hopcross_core::{self as core, Error, Page};
use wasm_bindgen::prelude::*;

use super::options;
use crate::input;
use crate::output::{Thrown, to_js};
use crate::solutions::{Solutions, fill, read_set};

const MAX_PAGE: u32 = 1000;
/// A page ends early past this: one loop-free solution may have tens of thousands of states.
const MAX_PAGE_STATES: usize = 100_000;
const MAX_SAFE_INTEGER: f64 = ((1u64 << 53) - 1) as f64;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Consecutive solutions, each as its states, and the number to ask for next; `null` at the end. */
export interface Page { paths: string[][]; next: string | null }
"#;

#[wasm_bindgen]
impl Solutions {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "SolutionSet")] set: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
    ) -> Result<Self, Thrown> {
        Ok(Self(core::Solutions::new(
            &input::puzzle(puzzle)?,
            read_set(&set)?,
            &options::memory(&limits, &[])?,
        )))
    }

    /// Up to `size` solutions (at most 1,000) from number `first`; fewer if the time runs out, or
    /// once the page holds 100,000 states.
    #[wasm_bindgen(unchecked_return_type = "Page")]
    pub fn page(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string | number | bigint")] first: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] size: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number", js_name = timeMs)]
        time_ms: JsValue,
    ) -> Result<JsValue, Thrown> {
        let size = options::whole_within(size, "size", 0, MAX_PAGE)?;
        Ok(to_js(&self.timed_page(first, size as usize, &time_ms)?))
    }

    /// The states of solution `number`; `null` if there is no such solution, and `undefined` if the
    /// time ran out first.
    #[wasm_bindgen(unchecked_return_type = "string[] | null | undefined")]
    pub fn get(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string | number | bigint")] number: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number", js_name = timeMs)]
        time_ms: JsValue,
    ) -> Result<JsValue, Thrown> {
        let page = self.timed_page(number, 1, &time_ms)?;
        let timed_out = page.paths.is_empty() && page.next.is_some();
        Ok(if timed_out { JsValue::UNDEFINED } else { to_js(&page.paths.first()) })
    }

    fn timed_page(
        &mut self,
        first: &JsValue,
        size: usize,
        time_ms: &JsValue,
    ) -> Result<Page, Error> {
        let mut page = self.0.page(&read_number(first)?, 0, 0)?;
        fill(&mut page.next, input::time_ms(time_ms)?, &mut |first, work| {
            let more = self.0.page(first, size - page.paths.len(), work)?;
            page.paths.extend(more.paths);
            let states: usize = page.paths.iter().map(Vec::len).sum();
            Ok((more.next, page.paths.len() == size || states >= MAX_PAGE_STATES))
        })?;
        Ok(page)
    }
}

fn read_number(value: &JsValue) -> Result<String, Error> {
    let digits = match (value.as_f64(), value.dyn_ref::<js_sys::BigInt>()) {
        // Past this a float may already have been rounded to another solution's number.
        (Some(number), _) => (number <= MAX_SAFE_INTEGER && number == number as u64 as f64)
            .then(|| (number as u64).to_string()),
        (_, Some(big)) => big.to_string(10).ok().map(String::from),
        _ => input::text(value, "number").ok(),
    };
    digits.ok_or(input::bad("number", "a decimal string, a bigint or a safe integer, from 1"))
}
