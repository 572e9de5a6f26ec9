//! Values and errors on their way to JavaScript.

use hopcross_core::Error;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A plain object, with `null` for `None`.
pub(crate) fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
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
        let thrown = js_sys::Error::new(&error.to_string());
        js_sys::Object::assign(&thrown, to_js(&error).unchecked_ref()).into()
    }
}
