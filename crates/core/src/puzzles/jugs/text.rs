//! Lists of amounts, as people type them.

use crate::Error;
use crate::text::plain::{is_among, plain};

/// No two are fractions of each other, so all can be passed over.
const UNITS: &str = "l litre litres liter liters 升 公升 斤 gal gallon gallons 加仑";
const ANY_AMOUNT: &str = "? * _ x any null none 任意";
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
    let bad = |word: &str| Error::BadAmount {
        field,
        text: word.chars().take(MAX_QUOTED_CHARS).collect(),
    };
    let mut amounts = Vec::new();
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
                (Ok(0), Some(Some(thousands @ 1))) if digits == "000" => *thousands = 1000,
                (Ok(amount), _) if digits.len() < 3 || !digits.starts_with('0') => {
                    amounts.push(Some(amount));
                }
                _ => return Err(bad(word)),
            }
        }
    }
    Ok(amounts)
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
    word.is_empty() || is_among(word, UNITS)
}
