//! Passengers' names, given as a list or typed as one.

use super::party::{MAX_PASSENGERS, Party};
use crate::Error;
use crate::parameters::Value;

const MAX_NAME_CHARS: usize = 24;
const COMMAS: [char; 6] = [',', '，', '、', ';', '；', '\n'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const CONJUNCTIONS: [&str; 6] = [" and ", " & ", "和", "与", "跟", "以及"];

/// Names are parted by commas or, if there are none, by spaces. A list's own names are left as they are.
fn listed<'a>(value: &'a Value, field: &'static str) -> Result<Vec<&'a str>, Error> {
    let not_names = Error::BadArgument { field, expected: "a list of names" };
    match value {
        Value::Missing | Value::Null => Ok(Vec::new()),
        Value::List(items) => {
            let name = |item: &'a Value| match item {
                Value::Text(name) => Ok(trimmed(name)),
                _ => Err(not_names.clone()),
            };
            items.iter().map(name).collect()
        }
        Value::Text(text) => {
            let text = trimmed(text);
            let list = text.strip_prefix(['[', '(', '{', '（', '【']);
            let text = list
                .and_then(|list| list.strip_suffix([']', ')', '}', '）', '】']))
                .unwrap_or(text);
            let has_commas = text.contains(COMMAS);
            let is_parting =
                |c: char| if has_commas { COMMAS.contains(&c) } else { c.is_whitespace() };
            let items = Vec::from_iter(text.trim_end_matches(is_parting).split(is_parting));
            let names = items.iter().enumerate().flat_map(|(at, item)| {
                // Chinese joins only the end of a list, and has 和 in many names, such as 张和平.
                let words =
                    if at + 1 == items.len() { &CONJUNCTIONS[..] } else { &CONJUNCTIONS[..2] };
                parted_at(words, trimmed(item))
            });
            let unquoted = |name| trimmed(name).trim_matches(QUOTES);
            Ok(names.map(unquoted).filter(|name| !name.is_empty()).collect())
        }
        _ => Err(not_names),
    }
}

/// The names in `goat and cabbage`, `and cabbage` or `羊和白菜`. A name in quotes is left whole.
fn parted_at<'a>(conjunctions: &[&str], text: &'a str) -> Vec<&'a str> {
    if ["and", "&", "和"].iter().any(|word| text.eq_ignore_ascii_case(word)) {
        return Vec::new();
    }
    let begins_with = |text: &str, word: &str| {
        text.len() > word.len()
            && text.get(..word.len()).is_some_and(|one| one.eq_ignore_ascii_case(word))
    };
    let text = if begins_with(text, "and ") { &text["and ".len()..] } else { text };
    let (mut names, mut begun, mut is_quoted) = (Vec::new(), 0, false);
    for (at, c) in text.char_indices() {
        // An apostrophe inside a name opens nothing.
        is_quoted = QUOTES.contains(&c) && at == begun || is_quoted && !QUOTES.contains(&c);
        let rest = &text[at..];
        // 和尚 is a monk.
        let may_part = at > begun && !is_quoted && !rest.starts_with("和尚");
        let word = conjunctions.iter().find(|word| begins_with(rest, word));
        if let Some(word) = word.filter(|_| may_part) {
            names.push(&text[begun..at]);
            begun = at + word.len();
        }
    }
    names.push(&text[begun..]);
    names
}

fn trimmed(name: &str) -> &str {
    name.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}'))
}

/// Enough of a name to show in an error.
fn quoted(name: &str) -> String {
    let shown = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    name.chars().take(MAX_NAME_CHARS + 1).map(shown).collect()
}

pub(super) fn read_passengers(value: &Value, field: &'static str) -> Result<Vec<String>, Error> {
    let names = listed(value, field)?;
    if !(1..=MAX_PASSENGERS).contains(&names.len()) {
        return Err(Error::ListLength { field, count: names.len(), min: 1, max: MAX_PASSENGERS });
    }
    for (index, name) in names.iter().enumerate() {
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) || name.contains(char::is_control)
        {
            return Err(Error::BadName { field, name: quoted(name), limit: MAX_NAME_CHARS });
        }
        if names[..index].contains(name) {
            return Err(Error::RepeatedName { field, name: quoted(name) });
        }
    }
    Ok(names.into_iter().map(String::from).collect())
}

/// For Latin, Greek and Cyrillic letters. The standard library's table would add a tenth to the download.
fn lower_case(c: char) -> u32 {
    let code = u32::from(c);
    match c {
        'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' | 'Α'..='Ω' | 'А'..='Я' => code + 32,
        'Ѐ'..='Џ' => code + 80,
        // Here each capital stands just before its small letter.
        'Ā'..='ķ' | 'Ŋ'..='ŷ' | 'Ȁ'..='ȟ' | 'Ḁ'..='ẕ' | 'Ạ'..='ỿ' => code | 1,
        'Ĺ'..='ň' | 'Ź'..='ž' => code + code % 2,
        _ => code,
    }
}

/// In either case, unless that could mean two of them: `A` and `a` may be a couple.
fn find(passengers: &[String], name: &str) -> Option<Party> {
    let those = |is_meant: &dyn Fn(&String) -> bool| {
        Party(passengers.iter().rfold(0, |bits, one| bits << 1 | u32::from(is_meant(one))))
    };
    [
        those(&|one| one == name),
        those(&|one| one.chars().map(lower_case).eq(name.chars().map(lower_case))),
    ]
    .into_iter()
    .find(|party| party.heads() == 1)
}

pub(super) fn read_party(
    passengers: &[String],
    value: &Value,
    field: &'static str,
) -> Result<Party, Error> {
    // One name may have a space or a comma in it.
    if let Value::Text(text) = value
        && let Some(one) = find(passengers, trimmed(text))
    {
        return Ok(one);
    }
    let mut party = Party::NOBODY;
    for name in listed(value, field)? {
        party.0 |= find(passengers, name)
            .ok_or_else(|| Error::UnknownPassenger { field, name: quoted(name) })?
            .0;
    }
    Ok(party)
}

pub(super) fn write_party(passengers: &[String], party: Party) -> Value {
    Value::List(
        party.members().map(|passenger| Value::Text(passengers[passenger].clone())).collect(),
    )
}
