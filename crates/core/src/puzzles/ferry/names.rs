//! Passengers' names, given as a list or typed as one.

use super::party::{MAX_PASSENGERS, Party};
use crate::Error;
use crate::parameters::Value;

const MAX_NAME_CHARS: usize = 24;
const COMMAS: [char; 6] = [',', '，', '、', ';', '；', '\n'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const CONJUNCTIONS: [&str; 7] = [" and ", " And ", " & ", "以及", "和", "与", "及"];

/// Names are parted by commas or, if there are none, by spaces. A list's own names are left as they are.
fn listed<'a>(value: &'a Value, field: &'static str) -> Result<Vec<&'a str>, Error> {
    let not_names = Error::BadArgument { field, expected: "a list of names" };
    match value {
        Value::Missing => Ok(Vec::new()),
        Value::Items(items) => {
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
            let names = text
                .split(|c: char| if has_commas { COMMAS.contains(&c) } else { c.is_whitespace() });
            // Links part names by bare commas, and a name in one may hold a conjunction: Ann,张和平.
            let is_prose = text.contains(", ")
                || text.contains(&COMMAS[1..])
                || !has_commas && text.contains(char::is_whitespace);
            let names = names.map(trimmed).flat_map(|name| match is_prose {
                true => without_conjunctions(name),
                false => vec![name],
            });
            let unquoted = |name| trimmed(name).trim_matches(QUOTES);
            Ok(names.map(unquoted).filter(|name| !name.is_empty()).collect())
        }
        _ => Err(not_names),
    }
}

/// The names in `goat and cabbage`, `and cabbage` or `羊和白菜`. A name in quotes is left whole.
fn without_conjunctions(text: &str) -> Vec<&str> {
    if ["and", "&", "和"].iter().any(|word| text.eq_ignore_ascii_case(word)) {
        return Vec::new();
    }
    let text = text.strip_prefix("and ").unwrap_or(text);
    let (mut names, mut begun, mut is_quoted) = (Vec::new(), 0, false);
    for (at, c) in text.char_indices() {
        // An apostrophe inside a name opens nothing.
        is_quoted = QUOTES.contains(&c) && at == begun || is_quoted && !QUOTES.contains(&c);
        let rest = &text[at..];
        // 和尚 is a monk.
        let may_part = at > begun && !is_quoted && !rest.starts_with("和尚");
        let word = CONJUNCTIONS.iter().find(|&&word| rest.starts_with(word) && rest != word);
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

/// In either case, unless that could mean two of them: `A` and `a` may be a couple.
fn find(passengers: &[String], name: &str) -> Option<Party> {
    let those = |is_meant: &dyn Fn(&String) -> bool| {
        Party(passengers.iter().rfold(0, |bits, one| bits << 1 | u32::from(is_meant(one))))
    };
    let small = |name: &str| String::from_iter(name.chars().flat_map(char::to_lowercase));
    [those(&|one| one == name), those(&|one| small(one) == small(name))]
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
    Value::Items(
        party.members().map(|passenger| Value::Text(passengers[passenger].clone())).collect(),
    )
}
