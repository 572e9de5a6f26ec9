//! The one reader for frog text, as people type and paste it.
//!
//! Text passes through four stages: [`plain`] undoes typography, [`tokens`] cuts a line into words
//! and headings, [`layout`] decides which words make a row, and [`words`] reads its cups. Only
//! what cannot be a cup is skipped; anything doubtful stays in its row and is reported. If the
//! result is no puzzle, [`pairs`] tries other symbols for the frogs, and [`typos`] looks for
//! punctuation that was meant as a cup.

mod layout;
mod pairs;
mod tokens;
mod typos;
mod words;

use self::layout::{Likeness, rows_in_line};
use super::Frogs;
use super::row::MAX_CUPS;
use super::symbols::SYMBOLS;
use crate::Error;
use crate::rules::Rules;
use crate::text::{MAX_TEXT, plain};

/// The colours in the start row and in the goal row. If `goal` is blank, `start` may hold both.
pub(super) fn read_rows(start: &str, goal: &str) -> Result<[Vec<u8>; 2], Error> {
    if is_clean(start) && is_clean(goal) {
        return Ok([colours(start), colours(goal)]);
    }
    let (start, goal) = (plain(start)?, plain(goal)?);
    let goals = layout::rows(&goal, 1);
    let mut rows = layout::rows(&start, if goals.is_empty() { 2 } else { 1 });
    if rows.is_empty() {
        return Err(Error::MissingRow { row: 1 });
    }
    rows.extend(goals);
    match rows.as_slice() {
        [start, goal] => {
            check(&[start, goal], 1)?;
            Ok([colours(start), colours(goal)])
        }
        [_] => Err(Error::MissingRow { row: 2 }),
        _ => Err(Error::ExtraRow { rows: rows.len() }),
    }
}

/// The colours in one row, which is row `row` in error messages.
pub(super) fn read_row(text: &str, row: u8) -> Result<Vec<u8>, Error> {
    if is_clean(text) {
        return Ok(colours(text));
    }
    match layout::rows(&plain(text)?, 1).as_slice() {
        [] => Err(Error::MissingRow { row }),
        [cups] => check(&[cups], row).map(|()| colours(cups)),
        rows => Err(Error::ExtraRow { rows: rows.len() }),
    }
}

/// Both texts in our own letters, if they write two colours as another pair of symbols.
pub(super) fn in_own_letters(start: &str, goal: &str) -> Option<[String; 2]> {
    let goal = if goal.trim().is_empty() { String::new() } else { pairs::translated(goal)? };
    Some([pairs::translated(start)?, goal])
}

/// The cup that holds a punctuation mark, in text that makes no puzzle.
pub(super) fn find_typo(start: &str, goal: &str) -> Option<Error> {
    if start.len().max(goal.len()) > MAX_TEXT {
        return None;
    }
    let [start, goal] = typos::escape([start, goal]);
    let Err(Error::UnknownSymbol { row, cup, symbol }) = read_rows(&start, &goal) else {
        return None;
    };
    Some(Error::UnknownSymbol { row, cup, symbol: typos::unescape(&symbol) })
}

/// The start and the goal, if the text clearly holds both: they make a puzzle, or stand on lines
/// of their own. Unknown symbols are kept.
pub(super) fn find_both_rows(text: &str) -> Option<[String; 2]> {
    let rows = |text: &str| Some(layout::rows(&plain(text).ok()?, 2));
    if let Ok(frogs) = Frogs::of_text(text, "") {
        return Some([frogs.start, frogs.goal].map(|row| frogs.write_state(row)));
    }
    plain(text).ok()?;
    let [text] = typos::escape([text]);
    let lines = plain(&text).ok()?.lines().filter(|line| has_row(line)).count();
    let both: [String; 2] = rows(&text)?.try_into().ok()?;
    (lines >= 2).then(|| both.map(|row| typos::unescape(&row)))
}

/// The cups of a text that is one row and no more, whether or not it has an empty cup.
pub(super) fn find_one_row(text: &str) -> Option<String> {
    let read = |text: &str| {
        let [row]: [String; 1] = layout::rows(&plain(text).ok()?, 1).try_into().ok()?;
        (row.len() <= MAX_CUPS && row.chars().all(|c| SYMBOLS.contains(&c))).then_some(row)
    };
    read(text).or_else(|| read(&pairs::translated(text)?))
}

/// Whether anything in the text was meant as a row.
pub(super) fn has_row(text: &str) -> bool {
    let text = pairs::translated(text).or_else(|| plain(text).ok()).unwrap_or_default();
    text.lines()
        .flat_map(rows_in_line)
        .any(|row| row.likeness != Likeness::Prose && row.cups().len() > 1)
}

/// Looks for one kind of fault in every row before the next kind, which fixes the order of faults.
fn check(rows: &[&str], first_row: u8) -> Result<(), Error> {
    let numbered = || rows.iter().zip(first_row..);
    for (cups, row) in numbered() {
        if let Some((symbol, cup)) = cups.chars().zip(1..).find(|(c, _)| !SYMBOLS.contains(c)) {
            return Err(Error::UnknownSymbol { row, cup, symbol: symbol.into() });
        }
    }
    if let Some((cups, row)) = numbered().find(|(cups, _)| cups.len() > MAX_CUPS) {
        return Err(Error::TooManyCups { row, cups: cups.len(), limit: MAX_CUPS });
    }
    match numbered().find(|(cups, _)| !cups.contains('*')) {
        Some((_, row)) => Err(Error::NoEmptyCup { row }),
        None => Ok(()),
    }
}

/// Whether the text is a row just as we write it. Reading one takes longer than most solves.
fn is_clean(text: &str) -> bool {
    let row = text.as_bytes();
    row.len() <= MAX_CUPS && row.contains(&b'*') && row.iter().all(|&byte| colour(byte) < UNKNOWN)
}

const UNKNOWN: u8 = SYMBOLS.len() as u8;

fn colour(symbol: u8) -> u8 {
    let mut colour = 0;
    while colour < UNKNOWN && SYMBOLS[usize::from(colour)] != char::from(symbol) {
        colour += 1;
    }
    colour
}

/// Of a row that has only known symbols.
fn colours(cups: &str) -> Vec<u8> {
    let mut colours = cups.as_bytes().to_vec();
    for cup in &mut colours {
        *cup = colour(*cup);
    }
    colours
}
