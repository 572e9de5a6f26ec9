//! A puzzle's parameters, from JSON.

use hopcross_core::parameters::{Fields, Value};
use serde_json::{Map, Value as Json};

pub fn fields(text: &str) -> Result<Fields, serde_json::Error> {
    serde_json::from_str(text).map(record)
}

pub fn list_or_text(text: String) -> Value {
    serde_json::from_str(&text).ok().filter(Json::is_array).map_or(Value::Text(text), value)
}

fn record(object: Map<String, Json>) -> Fields {
    object.into_iter().map(|(name, json)| (name, value(json))).collect()
}

fn value(json: Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(is_on) => Value::Switch(is_on),
        Json::Number(number) => number.as_f64().map_or(Value::Other, Value::of_number),
        Json::String(text) => Value::Text(text),
        Json::Array(items) => Value::List(items.into_iter().map(value).collect()),
        Json::Object(object) => Value::Record(record(object)),
    }
}
