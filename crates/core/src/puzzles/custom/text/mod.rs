//! The fields as people type them, or paste them from a spreadsheet.
//!
//! Names are the user's own, so far less is changed here than by [`crate::text::plain`].

mod edges;
mod header;
mod row;
mod second_name;

use std::borrow::Cow;

pub(super) use self::edges::edges;
use super::names::Finder;
use crate::Error;

const EXCERPT_CHARS: usize = 80;
/// What may stand between a name and its number, besides a space.
const MARKS: [char; 5] = [':', '=', ',', '(', '['];

/// For an error's message.
pub(super) fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let mut excerpt = String::from_iter(chars.by_ref().take(EXCERPT_CHARS - 1));
    excerpt.extend(chars.next().map(|last| if chars.next().is_some() { '…' } else { last }));
    excerpt
}

/// With ASCII for full-width signs, one kind each of space and line end, and nothing invisible.
pub(super) fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\r') {
        return text.into();
    }
    let (mut tidied, mut last) = (String::with_capacity(text.len()), ' ');
    for c in text.chars() {
        match c {
            '\n' if last == '\r' => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => tidied.push('\n'),
            _ if c.is_ascii() => tidied.push(c),
            '！'..='～' => tidied.push(char::from((c as u32 - '！' as u32) as u8 + b'!')),
            '、' => tidied.push(','),
            // Slides take their bullets from a symbol font.
            '\u{F000}'..='\u{F0FF}' | '◦' | '‣' => tidied.push('•'),
            '“' | '”' => tidied.push('"'),
            '‘' | '’' => tidied.push('\''),
            '‐' | '‑' | '−' => tidied.push('-'),
            // The joiner holds the parts of an emoji together, but nothing else.
            '\u{200D}' if last >= '\u{2600}' && !last.is_alphanumeric() => tidied.push(c),
            '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => {}
            '\u{2060}'..='\u{2069}' | '\u{FEFF}' => {}
            _ if c.is_whitespace() => tidied.push(' '),
            _ => tidied.push(c),
        }
        last = c;
    }
    tidied.into()
}

/// A name without the quotes around it, and with single spaces.
pub(super) fn without_quotes(name: &str) -> Cow<'_, str> {
    let inside = |quote: char| name.strip_prefix(quote)?.strip_suffix(quote);
    match inside('"').or_else(|| inside('\'')).or_else(|| inside('`')) {
        Some(inside) => inside.trim().replace("\"\"", "\"").into(),
        None if name.as_bytes().windows(2).any(|two| two == b"  ") => {
            Vec::from_iter(name.split_whitespace()).join(" ").into()
        }
        None => name.into(),
    }
}

/// The parts between separators that are outside quotes and, if `keeps_brackets`, brackets.
fn split(text: &str, separator: u8, keeps_brackets: bool) -> impl Iterator<Item = &str> {
    let (mut depth, mut is_quoted) = (0u32, false);
    let is_separator = move |c: char| {
        match c {
            '"' => is_quoted = !is_quoted,
            '(' | '[' | '{' if keeps_brackets && !is_quoted => depth += 1,
            ')' | ']' | '}' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        c == char::from(separator) && depth == 0 && !is_quoted
    };
    text.split(is_separator).map(|part| part.trim_matches([' ', '\t']))
}

/// Each with its number, and without a remark that fills or ends it.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_remark = |line: &str| {
        matches!(
            line.trim_ascii_start().as_bytes(),
            [b'#', b' ' | b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..]
        )
    };
    let lines = (1..).zip(text.split('\n')).filter(move |(_, line)| !is_remark(line));
    lines.map(|(number, line)| {
        let is_outside = |&at: &usize| line[..at].matches('"').count() % 2 == 0;
        let may_have_one = line.bytes().any(|byte| matches!(byte, b'#' | b'/'));
        let remark =
            may_have_one.then(|| line.find(" # ").or_else(|| line.find(" //")).filter(is_outside));
        (number, remark.flatten().map_or(line, |at| &line[..at]))
    })
}

/// Those parts of a line that say something.
fn rows_in(line: &str) -> impl Iterator<Item = &str> {
    let is_rule = |row: &str| row.bytes().all(|byte| b"-|:=+, \t".contains(&byte));
    split(line, b';', false).filter(move |row| !is_rule(row))
}

fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    lines(text).flat_map(|(number, line)| rows_in(line).map(move |row| (number, row)))
}

/// A row without the bullet or the number of a list, or the bars of a Markdown table.
fn without_markup(row: &str) -> &str {
    let after_digits = row.trim_start_matches(|c: char| c.is_ascii_digit());
    let markers: &[&str] =
        if after_digits.len() < row.len() { &[". ", ") "] } else { &["- ", "* ", "•"] };
    let item = markers.iter().find_map(|marker| after_digits.strip_prefix(marker));
    let in_bars = || row.strip_prefix('|')?.strip_suffix('|');
    item.or_else(in_bars).unwrap_or(row).trim_matches([' ', '\t', ','])
}

fn begins_with_number(text: &str) -> bool {
    text.trim_start_matches(['(', '[', '+', '-', '.']).starts_with(|c: char| c.is_ascii_digit())
}

/// The name and the number in `A 3`, `A: 3` or `A(3)`. Only `marks` and spaces can part the two.
fn name_and_number<'a>(text: &'a str, marks: &[char]) -> Option<(&'a str, &'a str)> {
    let is_gap = |c: char| c == ' ' || c == '\t' || marks.contains(&c);
    let fits = |&(_, number): &(&str, &str)| begins_with_number(number);
    let (name, number) = (text.rsplit_once([' ', '\t']).filter(fits))
        .or_else(|| text.rsplit_once(marks).filter(fits))?;
    Some((name.trim_end_matches(is_gap), number)).filter(|(name, _)| !name.is_empty())
}

/// Several names, parted by commas.
pub(super) fn names(typed: &str) -> Vec<String> {
    let tidied = tidy(typed);
    let parts = tidied.split(['\n', ';']).flat_map(|row| split(row, b',', true));
    parts.filter(|name| !name.is_empty()).map(String::from).collect()
}

/// Gives `set` the line, the name and the number of each estimate.
pub(super) fn estimates(
    typed: &str,
    field: &'static str,
    finder: &Finder,
    set: &mut dyn FnMut(usize, &str, &str) -> Result<(), Error>,
) -> Result<(), Error> {
    let tidied = tidy(typed);
    if let Some(mut columns) = columns(&tidied, finder) {
        return columns.try_for_each(|(line, name, number)| set(line, name, number));
    }
    // As Python prints a dictionary.
    let inside = tidied.trim_end().strip_suffix('}').and_then(|text| text.strip_prefix('{'));
    for (index, (line, row)) in rows(inside.unwrap_or(&tidied)).enumerate() {
        let row = without_markup(row);
        // `S=7, A=4` is two.
        let separator = if row.matches([':', '=']).count() > 1 { b',' } else { b'\n' };
        for part in split(row, separator, true) {
            let Some((name, number)) = name_and_number(part, &[':', '=', ',', '|']) else {
                if index == 0 && header::is_of_estimates(part, finder) {
                    continue;
                }
                return Err(Error::BadLine { field, line, text: excerpt(part), is_json: false });
            };
            let called = || name.strip_prefix("h(")?.strip_suffix(')');
            set(line, called().filter(|_| finder.find(name).is_none()).unwrap_or(name), number)?;
        }
    }
    Ok(())
}

/// A row of names above a row of numbers, as on a slide. Both may begin with a title.
fn columns<'a>(
    text: &'a str,
    finder: &Finder,
) -> Option<impl Iterator<Item = (usize, &'a str, &'a str)>> {
    let [(_, names), (line, numbers)] = Vec::from_iter(rows(text).take(3))[..] else { return None };
    let separator =
        [b'\t', b'|', b',', b' '].into_iter().find(|&it| names.contains(char::from(it)))?;
    let [mut names, mut numbers] = [names, numbers]
        .map(|row| Vec::from_iter(split(row, separator, true).filter(|cell| !cell.is_empty())));
    names.drain(..usize::from(finder.find(names.first()?).is_none()));
    numbers.drain(..usize::from(!begins_with_number(numbers.first()?)));
    // With fewer, `1 5` above `2 3` is two rows of a name and a number.
    let fits = names.len() > 2 && names.len() == numbers.len();
    fits.then(|| names.into_iter().zip(numbers).map(move |(name, number)| (line, name, number)))
        .filter(|cells| cells.clone().all(|(_, _, number)| begins_with_number(number)))
}
