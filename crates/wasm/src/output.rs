//! Values and errors on their way to JavaScript.

use hopcross_core::Error;
use hopcross_core::page::Value;
use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A plain object, with `null` for `None`.
pub(crate) fn to_js(value: &impl Serialize) -> JsValue {
    // Hidden from the optimiser, or the full module would lack imports that the small ones keep.
    let serializer = std::hint::black_box(serde_wasm_bindgen::Serializer::json_compatible());
    value.serialize(&serializer).unwrap_or(JsValue::NULL)
}

/// Leaves out a value that is `undefined`.
pub(crate) fn set(object: &JsValue, name: &str, value: &JsValue) {
    if !value.is_undefined() {
        _ = Reflect::set(object, &name.into(), value);
    }
}

pub(crate) fn value_to_js(value: &Value) -> JsValue {
    match value {
        Value::Missing | Value::Other => JsValue::UNDEFINED,
        &Value::Whole(number) => number.into(),
        &Value::Switch(is_on) => is_on.into(),
        Value::Text(text) => text.into(),
        Value::List(numbers) => to_js(numbers),
        Value::Items(items) => items.iter().map(value_to_js).collect::<Array>().into(),
        Value::Record(fields) => {
            let record = Object::new().into();
            fields.iter().for_each(|(name, value)| set(&record, name, &value_to_js(value)));
            record
        }
    }
}

/// Thrown as an `Error` that has the core error's `code` and fields.
pub struct Thrown(Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        // The page words each code itself.
        let message = if cfg!(feature = "small") { String::new() } else { error.to_string() };
        let thrown = js_sys::Error::new(&message);
        Object::assign(&thrown, to_js(&error).unchecked_ref()).into()
    }
}
