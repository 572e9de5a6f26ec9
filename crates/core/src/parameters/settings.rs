//! Settings that stand in a puzzle's free text, as in `{"start": "W*B", "goal": "B*W", "reach": 2}`.

use super::{Fields, Parameter, Shape, Value, check_names};
use crate::Error;
use crate::text::{is_among, plain, read_whole};

/// A pasted sample may hold its answer, which is no part of the puzzle.
const ANSWER_LABELS: &str = "answer output expected moves steps";

/// The `given` fields, with those added that their text sets, in JSON or as `reach = 2`.
///
/// Outside braces any other label is a heading. Inside them it would be a setting, so it is refused.
pub(crate) fn with_settings(parameters: &[Parameter], given: &Fields) -> Result<Fields, Error> {
    let mut fields = given.clone();
    for parameter in parameters {
        if let (Shape::Text { .. }, Value::Text(text)) =
            (parameter.shape, given.get(parameter.name))
            && text.contains([':', '：', '=', '＝'])
        {
            add_settings(&plain(text)?, parameters, &mut fields)?;
        }
    }
    Ok(fields)
}

fn add_settings(text: &str, parameters: &[Parameter], fields: &mut Fields) -> Result<(), Error> {
    let (mut before, mut is_in_braces) = ("", false);
    for after in text.split([':', '=']) {
        is_in_braces = before.rfind(['{', '}']).map_or(is_in_braces, |at| &before[at..=at] == "{");
        let (label, word) = (last_word(before), first_word(after));
        before = after;
        let setting = setting(word);
        let name = String::from_iter(label.chars().filter(|c| !matches!(c, '-' | '_')));
        match (parameters.iter().find(|one| name.eq_ignore_ascii_case(one.name)), setting) {
            (Some(parameter), Some(setting)) => set(parameter, fields, setting)?,
            (Some(parameter), None) if is_in_braces => set(parameter, fields, Value::Other)?,
            (None, Some(_)) if is_in_braces && !is_among(label, ANSWER_LABELS) => {
                let known = Vec::from_iter(parameters.iter().map(|one| one.name));
                check_names(&[label], &known)?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn set(parameter: &Parameter, fields: &mut Fields, setting: Value) -> Result<(), Error> {
    let setting = match (parameter.shape, setting) {
        // That is for the puzzle's own reader.
        (Shape::Text { .. }, _) => return Ok(()),
        (Shape::Switch { .. }, Value::Whole(on @ ..=1)) => Value::Switch(on == 1),
        (_, setting) => setting,
    };
    let agrees = match (fields.get(parameter.name), &setting) {
        (Value::Missing, _) | (Value::Other, Value::Other) => true,
        (Value::Switch(earlier), Value::Switch(is_on)) => earlier == is_on,
        (earlier, &Value::Whole(number)) => earlier.whole() == Some(number),
        _ => false,
    };
    fields.set(parameter.name, setting);
    if agrees { Ok(()) } else { Err(Error::GivenTwice { field: parameter.name }) }
}

/// A small number or a switch. A row or a board is neither: "the goal to reach: 11220".
fn setting(word: &str) -> Option<Value> {
    let is_on = is_among(word, "true yes on 是");
    if is_on || is_among(word, "false no off 否") {
        return Some(Value::Switch(is_on));
    }
    let is_number = (1..=3).contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_digit() || matches!(byte, b'.' | b'-'));
    is_number.then(|| read_whole(word).map_or(Value::Other, Value::Whole))
}

fn last_word(text: &str) -> &str {
    let text = text.trim_end_matches([' ', '"']);
    text.rsplit([' ', '"', '\n', ',', ';', '{']).next().unwrap_or_default()
}

/// All that is in quotes counts as one word.
fn first_word(text: &str) -> &str {
    let text = text.trim_start();
    match text.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => text.split([' ', '\n', ',', ';', '}']).next(),
    }
    .unwrap_or_default()
}
