//! Values and errors on their way to JavaScript.

use hopcross_core::Error;
use js_sys::Object;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A plain object, with `null` for `None`.
pub(crate) fn to_js(value: &impl Serialize) -> JsValue {
    // Hidden from the optimiser, or the full module would lack imports that the small ones keep.
    let serializer = std::hint::black_box(serde_wasm_bindgen::Serializer::json_compatible());
    value.serialize(&serializer).unwrap_or(JsValue::NULL)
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
        let message = if cfg!(feature = "full") { error.to_string() } else { String::new() };
        let thrown = js_sys::Error::new(&message);
        Object::assign(&thrown, to_js(&error).unchecked_ref()).into()
    }
}
