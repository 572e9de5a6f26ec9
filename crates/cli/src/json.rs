//! A puzzle's parameters, from JSON.

use hopcross_core::page::{Definition, Shape, Value, check_names};
use serde_json::Value as Json;

use crate::failure::Failure;

/// One value for each parameter.
pub fn values(definition: &Definition, text: &str) -> Result<Vec<Value>, Failure> {
    let bad = |message| Failure::Input { code: "bad-json", message };
    let fields: serde_json::Map<_, _> = serde_json::from_str(text)
        .map_err(|error| bad(format!("the puzzle is not a JSON object: {error}")))?;
    check_names(&Vec::from_iter(fields.keys().cloned()), &definition.field_names())
        .map_err(|error| bad(error.to_string()))?;
    if let Some(kind) = fields.get("kind").filter(|&kind| kind != definition.name) {
        return Err(bad(format!("\"kind\" is {kind}, where it should be {:?}", definition.name)));
    }
    let values = definition.parameters.iter().map(|one| match (fields.get(one.name), one.shape) {
        (None, _) => Value::Missing,
        (Some(Json::Array(items)), Shape::List { .. }) => {
            let numbers: Option<_> =
                items.iter().map(|item| value(item).whole().map(Some)).collect();
            numbers.map_or(Value::Other, Value::List)
        }
        (Some(json), _) => value(json),
    });
    Ok(values.collect())
}

pub fn list_or_text(text: String) -> Value {
    serde_json::from_str(&text)
        .ok()
        .filter(Json::is_array)
        .map_or(Value::Text(text), |list| value(&list))
}

fn whole(json: &Json) -> Option<u32> {
    json.as_f64().map(|number| number as u32).filter(|&whole| json.as_f64() == Some(whole.into()))
}

fn value(json: &Json) -> Value {
    match json {
        Json::Null => Value::Missing,
        &Json::Bool(is_on) => Value::Switch(is_on),
        Json::Number(_) => whole(json).map_or(Value::Other, Value::Whole),
        Json::String(text) => Value::Text(text.clone()),
        Json::Array(items) => Value::Items(items.iter().map(value).collect()),
        Json::Object(fields) => {
            Value::Record(fields.iter().map(|(name, json)| (name.clone(), value(json))).collect())
        }
    }
}
