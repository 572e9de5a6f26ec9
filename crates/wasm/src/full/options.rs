//! The options and numbers that the public API takes beside a puzzle.

use hopcross_core::parameters::{Value, check_names};
use hopcross_core::{Error, Memory};
use wasm_bindgen::prelude::*;

use crate::input::{self, bad, property};

const MAX_MEMORY_MIB: u32 = 2048;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Limits { memoryMiB?: number }
export interface Budget extends Limits { timeMs?: number }
export type SolutionSet = "shortest" | "loop-free";
"#;

pub(super) fn whole_within(
    value: &JsValue,
    field: &'static str,
    default: u32,
    max: u32,
) -> Result<u32, Error> {
    match value.as_f64() {
        None => value.is_undefined().then_some(default),
        Some(number) => Value::of_number(number).whole(),
    }
    .filter(|number| (1..=max).contains(number))
    .ok_or(Error::OutOfRange { field, min: 1, max })
}

/// Each call has a budget of its own, but finds the tables that earlier calls built.
/// `others` names the options that the caller reads.
pub(super) fn memory(options: &JsValue, others: &[&'static str]) -> Result<Memory, Error> {
    thread_local!(static TABLES: Memory = Memory::default());
    if options.is_object() {
        let names = input::names(options)?;
        let given =
            names.iter().map(String::as_str).filter(|name| !property(options, name).is_undefined());
        check_names(&Vec::from_iter(given), &[others, &["memoryMiB"]].concat())?;
    } else if !options.is_undefined() {
        return Err(bad("options", "an object"));
    }
    let mib = property(options, "memoryMiB");
    let memory = match mib.is_undefined() {
        true => Memory::default(),
        false => Memory::mib(whole_within(&mib, "memoryMiB", 0, MAX_MEMORY_MIB)?),
    };
    Ok(TABLES.with(|tables| memory.with_tables_of(tables)))
}
