//! Lists of amounts, as people type them.

use crate::Error;
use crate::text::{is_among, plain};

/// The names of each unit. Any one unit can be passed over.
const UNITS: [&str; 3] = ["l litre litres liter liters 升 公升", "斤", "gal gallon gallons 加仑"];
const ANY_AMOUNT: &str = "? * _ x any null none 任意";
/// Labels of one amount that say nothing of which jug must hold it.
const GOAL_LABELS: &str = "goal target amount any 目标 目标水量 目标容量 任意";
/// As textbooks name the jugs.
const JUG_NAMES: [&str; 3] = ["abcde", "xyz", "甲乙丙丁戊"];
const MAX_QUOTED_CHARS: usize = 20;

pub(super) fn write(amounts: &[Option<u16>]) -> String {
    let mut text = String::new();
    for amount in amounts {
        text += &amount.map_or("?".into(), |amount| u32::from(amount).to_string());
        text.push(',');
    }
    text.pop();
    text
}

/// `None` is any amount.
pub(super) fn read(text: &str, field: &'static str) -> Result<Vec<Option<u32>>, Error> {
    let text = cells(&plain(text)?);
    let bad = |word: &str| bad_amount(word, field);
    let words = || text.split(|c: char| matches!(c, ' ' | ',' | '.' | '0'..='9'));
    if UNITS.iter().filter(|names| words().any(|word| is_among(word, names))).count() > 1 {
        return Err(Error::MixedUnits { field });
    }
    let (mut amounts, mut last_digits) = (Vec::new(), "");
    for cell in text.trim_end_matches([',', ' ', '.']).split_terminator(',') {
        if cell.trim().is_empty() {
            return Err(bad(""));
        }
        for word in cell.split(' ').filter(|&word| !is_among(word, "and") && !is_unit(word)) {
            let (digits, unit) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
            match (digits.parse(), amounts.last_mut()) {
                _ if is_among(word, ANY_AMOUNT) => amounts.push(None),
                _ if !is_unit(unit) => return Err(bad(word)),
                // The comma in 1,000.
                (Ok(0), Some(Some(thousands))) if [last_digits, digits] == ["1", "000"] => {
                    *thousands = 1000;
                }
                // 008,005 is two amounts, but 8,005 may be one.
                (Ok(_), _) if is_padded(digits) && (1..3).contains(&last_digits.len()) => {
                    return Err(bad(word));
                }
                (Ok(amount), _) => amounts.push(Some(amount)),
                _ => return Err(bad(word)),
            }
            last_digits = digits;
        }
    }
    Ok(amounts)
}

/// An amount for each of the `jugs`, or just one if any jug may hold it.
pub(super) fn read_goal(
    text: &str,
    field: &'static str,
    jugs: usize,
) -> Result<Vec<Option<u32>>, Error> {
    let text = plain(text)?;
    if let Some(named) = by_name(&text, field, jugs) {
        return named;
    }
    let mut amounts = read(&text, field)?;
    let is_list = cells(&text).trim_end().ends_with(',');
    let label = text.split_once(['=', ':']).map(|(label, _)| bare(label));
    match (amounts.len(), label) {
        // "2," leaves the last jug open.
        (count, _) if is_list && count + 1 == jugs => amounts.push(None),
        (1, _) if is_list => return Err(Error::AmountCount { field, amounts: 1, jugs }),
        // "big = 2" is about one jug, but which?
        (1, Some(label)) if !is_among(label, GOAL_LABELS) => return Err(bad_amount(label, field)),
        _ => {}
    }
    Ok(amounts)
}

/// Such as `A=2` or `x = 2, y = 0`, if the text begins so.
fn by_name(
    text: &str,
    field: &'static str,
    jugs: usize,
) -> Option<Result<Vec<Option<u32>>, Error>> {
    let jug_called = |name: &str| {
        let letter = name.parse::<char>().ok()?.to_ascii_lowercase();
        JUG_NAMES.iter().find_map(|names| names.chars().position(|c| c == letter))
    };
    let parts = Vec::from_iter(text.split(['=', ':']).filter(|part| !part.is_empty()));
    let (mut name, mut amounts) = (bare(parts.first()?), vec![None; jugs]);
    jug_called(name).filter(|_| parts.len() > 1)?;
    let mut read_all = || {
        for (at, part) in parts.iter().enumerate().skip(1) {
            // Each part but the last ends with the next name.
            let (given, next) = match at + 1 < parts.len() {
                true => bare(part).rsplit_once([' ', ',', ';', '、', '"']).unwrap_or(("", part)),
                false => (*part, ""),
            };
            let amount = jug_called(name).and_then(|jug| amounts.get_mut(jug));
            match (amount, &read(given, field)?[..]) {
                (Some(amount @ None), &[given]) => *amount = given,
                _ => return Err(bad_amount(name, field)),
            }
            name = next;
        }
        Ok(())
    };
    Some(read_all().map(|()| amounts))
}

fn bare(label: &str) -> &str {
    label.trim_matches([' ', '\n', '"', '{', '(', '['])
}

fn bad_amount(word: &str, field: &'static str) -> Error {
    Error::BadAmount { field, text: word.chars().take(MAX_QUOTED_CHARS).collect() }
}

fn is_padded(digits: &str) -> bool {
    digits.len() > 2 && digits.starts_with('0')
}

/// The text with commas and spaces as its only separators, and without a label such as `sizes =`.
fn cells(text: &str) -> String {
    let labelled = text.split_once(['=', ':']);
    let list = labelled.filter(|(label, _)| !label.contains(|c: char| c.is_ascii_digit()));
    let separator = |c| match c {
        '、' | ';' | '/' => ',',
        '[' | ']' | '(' | ')' | '{' | '}' | '<' | '>' | '"' | '|' | '\n' | '。' | '和' | '与' => {
            ' '
        }
        _ => c,
    };
    list.map_or(text, |(_, list)| list).chars().map(separator).collect()
}

fn is_unit(word: &str) -> bool {
    word.is_empty() || UNITS.iter().any(|names| is_among(word, names))
}
