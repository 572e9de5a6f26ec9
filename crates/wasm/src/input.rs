//! Arguments on their way from JavaScript. Each is taken as any value and checked here, because
//! wasm-bindgen's own conversions would turn NaN into 0 and trap on a string that is not one.

use hopcross_core::page::{Definition, MAX_TEXT, Shape, Value, check_names};
use hopcross_core::{Error, Memory, Puzzle};
use js_sys::{Array, JSON, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::kinds::{HAS_DATA, KINDS};

const DEFAULT_TIME_MS: f64 = 10_000.0;
const MAX_MEMORY_MIB: u32 = 2048;
const MAX_LIST: usize = 1000;
/// A list of records of lists of names.
const MAX_DEPTH: u32 = 4;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Limits { memoryMiB?: number }
export interface Budget extends Limits { timeMs?: number }
export type SolutionSet = "shortest" | "loop-free";
"#;

pub(crate) fn bad(field: &'static str, expected: &'static str) -> Error {
    Error::BadArgument { field, expected }
}

pub(crate) fn property(object: &JsValue, name: &str) -> JsValue {
    // Reflect.get would throw. Catching that is slow, and wasm-bindgen leaks a table slot each time.
    if !object.is_object() {
        return JsValue::UNDEFINED;
    }
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

pub(crate) fn text(value: &JsValue, field: &'static str) -> Result<String, Error> {
    let string = value.dyn_ref::<JsString>().ok_or(bad(field, "a string"))?;
    // Longer text is refused before it is copied into wasm memory, which would never shrink again.
    if string.length() as usize > MAX_TEXT {
        return Err(Error::TooMuchText { limit: MAX_TEXT });
    }
    Ok(string.into())
}

pub(crate) fn texts(value: &JsValue, field: &'static str) -> Result<Vec<String>, Error> {
    let array = value.dyn_ref::<Array>().ok_or(bad(field, "an array of strings"))?;
    array.iter().map(|item| text(&item, field)).collect()
}

/// Anything but a whole number becomes one past every limit, so that the error states the range.
fn whole(value: &JsValue, default: u32) -> u32 {
    match value.as_f64() {
        Some(number) if number == f64::from(number as u32) => number as u32,
        None if value.is_undefined() => default,
        _ => u32::MAX,
    }
}

pub(crate) fn whole_within(
    value: &JsValue,
    field: &'static str,
    default: u32,
    max: u32,
) -> Result<u32, Error> {
    Some(whole(value, default))
        .filter(|number| (1..=max).contains(number))
        .ok_or(Error::OutOfRange { field, min: 1, max })
}

pub(crate) fn time_ms(value: &JsValue) -> Result<f64, Error> {
    match value.as_f64() {
        Some(ms) if ms >= 0.0 => Ok(ms),
        None if value.is_undefined() => Ok(DEFAULT_TIME_MS),
        _ => Err(bad("timeMs", "a number of milliseconds, 0 or more")),
    }
}

/// A field that is `undefined` counts as absent. A small module is called only by the page, which
/// knows the names.
fn check_fields(object: &JsValue, known: &[&'static str]) -> Result<(), Error> {
    if cfg!(feature = "small") || !object.is_object() {
        return Ok(());
    }
    let names = Object::keys(object.unchecked_ref::<Object>());
    let names = names.iter().take(MAX_LIST).map(|name| text(&name, ""));
    let mut names = names.collect::<Result<Vec<_>, _>>()?;
    names.retain(|name| !property(object, name).is_undefined());
    check_names(&names, known)
}

/// Each call has a budget of its own, but finds the tables that earlier calls built.
/// `others` names the options that the caller reads.
pub(crate) fn memory(options: &JsValue, others: &[&'static str]) -> Result<Memory, Error> {
    thread_local!(static TABLES: Memory = Memory::default());
    if !options.is_undefined() && !options.is_object() {
        return Err(bad("options", "an object"));
    }
    check_fields(options, &[others, &["memoryMiB"]].concat())?;
    let mib = property(options, "memoryMiB");
    let memory = match mib.is_undefined() {
        true => Memory::default(),
        false => Memory::mib(whole_within(&mib, "memoryMiB", 0, MAX_MEMORY_MIB)?),
    };
    Ok(TABLES.with(|tables| memory.with_tables_of(tables)))
}

pub(crate) fn definition(kind: &JsValue) -> Result<&'static Definition, Error> {
    let kind = text(kind, "kind").unwrap_or_default();
    let found = KINDS.iter().find(|definition| definition.name == kind);
    found.ok_or(bad("puzzle", "an object whose kind names a puzzle"))
}

pub(crate) fn puzzle(object: &JsValue) -> Result<Puzzle, Error> {
    let definition = definition(&property(object, "kind"))?;
    check_fields(object, &definition.field_names())?;
    let mut values = Vec::new();
    for parameter in definition.parameters {
        let given = property(object, parameter.name);
        values.push(match parameter.shape {
            Shape::Data { .. } if HAS_DATA => data(&parsed(given)?, MAX_DEPTH)?,
            _ if given.is_string() => Value::Text(text(&given, "")?),
            _ => value(&given),
        });
    }
    (definition.build)(&values)
}

fn value(given: &JsValue) -> Value {
    let number = |given: &JsValue| Some(whole(given, u32::MAX)).filter(|&number| number < u32::MAX);
    if let Some(array) = given.dyn_ref::<Array>() {
        let item = |item: JsValue| match text(&item, "") {
            Ok(typed) => Value::Text(typed).whole().map(Some),
            _ if item.is_null() => Some(None),
            _ => number(&item).map(Some),
        };
        // A list this long is refused whatever else is in it.
        let items: Option<_> = array.iter().take(MAX_LIST + 1).map(item).collect();
        return items.map_or(Value::Other, Value::List);
    }
    let missing = if given.is_undefined() { Value::Missing } else { Value::Other };
    number(given).map(Value::Whole).or(given.as_bool().map(Value::Switch)).unwrap_or(missing)
}

/// What a string holds if it is a list in JSON; anything else as it is.
fn parsed(given: JsValue) -> Result<JsValue, Error> {
    let json = if given.is_string() { text(&given, "")? } else { String::new() };
    Ok(if json.trim_start().starts_with('[') { JSON::parse(&json).unwrap_or(given) } else { given })
}

fn data(given: &JsValue, depth: u32) -> Result<Value, Error> {
    if given.is_string() {
        return text(given, "").map(Value::Text);
    }
    if !given.is_object() || depth == 0 {
        return Ok(if given.is_null() { Value::Missing } else { value(given) });
    }
    if let Some(list) = given.dyn_ref::<Array>() {
        let items = list.iter().take(MAX_LIST + 1).map(|item| data(&item, depth - 1));
        return items.collect::<Result<_, _>>().map(Value::Items);
    }
    let mut fields = Vec::new();
    for key in Object::keys(given.unchecked_ref::<Object>()).iter().take(MAX_LIST + 1) {
        let key = text(&key, "")?;
        let inner = data(&property(given, &key), depth - 1)?;
        fields.push((key, inner));
    }
    Ok(Value::Record(fields))
}
