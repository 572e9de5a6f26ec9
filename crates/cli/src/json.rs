//! A puzzle's parameters, from JSON.

use hopcross_core::page::{Definition, Shape, Value};
use serde_json::Value as Json;

use crate::failure::Failure;

/// One value for each parameter.
pub fn values(definition: &Definition, text: &str) -> Result<Vec<Value>, Failure> {
    let bad = |message| Failure::Input { code: "bad-json", message };
    let fields: serde_json::Map<_, _> = serde_json::from_str(text)
        .map_err(|error| bad(format!("the puzzle is not a JSON object: {error}")))?;
    let names = Vec::from_iter(definition.parameters.iter().map(|parameter| parameter.name));
    for (name, value) in &fields {
        if !(names.contains(&&**name) || name == "kind" && value == definition.name) {
            let (kind, names) = (definition.name, names.join(", "));
            return Err(bad(format!(
                "{name:?} is not understood; \"kind\" is {kind:?}, and its fields are {names}"
            )));
        }
    }
    let values = definition.parameters.iter().map(|one| match (fields.get(one.name), one.shape) {
        (None, _) => Value::Missing,
        (Some(Json::Array(items)), Shape::List { .. }) => {
            let numbers: Option<_> = items.iter().map(|item| whole(item).map(Some)).collect();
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
    json.as_u64()?.try_into().ok()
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
