//! Tells punctuation that was typed for a cup from punctuation that parts rows or cups.
//!
//! The reader takes `(` in `WWW(BBB` for the end of a row. If the text then makes no puzzle, it is
//! read again with such marks escaped, so that they stay in their rows and are reported.

use super::layout;
use super::words::marks_empty_cup;
use crate::puzzles::frogs::symbols::{cup, is_weak_mark};
use crate::text::{has_markup, plain, plain_char};

/// An escaped mark is moved up by this much, into a private use area.
const ESCAPE: u32 = 0xF_0000;
/// More marks than this in one word are its notation.
const MAX_TYPOS: usize = 2;

/// The texts with their mistyped cups escaped.
pub(super) fn escape<const N: usize>(texts: [&str; N]) -> [String; N] {
    let words = || texts.iter().flat_map(|text| text.split_whitespace()).filter_map(Word::new);
    // A bit for each length of a row that has no mark in it.
    let lengths = words().filter(|word| word.marks == 0).fold(0, |all, word| all | word.bit());
    texts.map(|text| {
        let escaped = |piece: &str| match Word::new(piece.trim_end()) {
            Some(word) if word.is_mistyped(lengths) => piece.chars().map(escaped).collect(),
            _ => piece.to_owned(),
        };
        text.split_inclusive(char::is_whitespace).map(escaped).collect()
    })
}

pub(super) fn unescape(text: &str) -> String {
    let original = |c: char| (c as u32).checked_sub(ESCAPE).and_then(char::from_u32).unwrap_or(c);
    text.chars().map(original).collect()
}

fn escaped(c: char) -> char {
    char::from_u32(c as u32 + ESCAPE).filter(|_| is_mark(c)).unwrap_or(c)
}

fn is_mark(c: char) -> bool {
    let is_punctuation = |c: char| c.is_ascii_punctuation() || matches!(c, '。' | '、');
    c == '$' || plain_char(c).is_some_and(|c| is_punctuation(c) && cup(c).is_none())
}

/// Cups and a few marks, with no space among them.
struct Word<'a> {
    text: &'a str,
    cups: usize,
    marks: usize,
}

impl<'a> Word<'a> {
    fn new(text: &'a str) -> Option<Self> {
        let (mut cups, mut marks) = (0, 0);
        for c in text.chars() {
            match plain_char(c) {
                _ if is_mark(c) => marks += 1,
                Some(c) if cup(c).is_some() || c.is_ascii_digit() || is_weak_mark(c) => cups += 1,
                Some(_) => return None,
                None => {}
            }
        }
        let is_enclosed = text.starts_with(is_mark) && text.ends_with(is_mark);
        let is_row = cups > marks && marks <= MAX_TYPOS && !is_enclosed;
        (is_row && !has_markup(text)).then_some(Self { text, cups, marks })
    }

    fn bit(&self) -> u128 {
        1 << (self.cups + self.marks).min(127)
    }

    /// It is, if its marks stand where another row has cups, or cut it into what are not two rows.
    fn is_mistyped(&self, lengths: u128) -> bool {
        let rows = layout::rows(&plain(self.text).unwrap_or_default(), 1);
        let is_cut = rows.len() > 1 && !rows.iter().all(|row| row.contains(marks_empty_cup));
        let is_whole = rows.len() == 1 && rows[0].chars().count() == self.cups + self.marks;
        self.marks > 0 && !is_whole && (lengths & self.bit() != 0 || is_cut)
    }
}
