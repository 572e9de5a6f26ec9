//! Cuts text into the rows of cells that boards are written in.

use crate::Error;
use crate::puzzles::tiles::board::{GAP, MAX_CELLS};
use crate::text::plain::{is_among, plain, without_list_number};

const GAP_MARKS: [char; 7] = ['.', '_', '*', 'x', 'X', '空', '□'];
const GAP_WORDS: &str = "none null blank empty";
const GOAL_LABELS: [&str; 6] = ["goal", "target", "end", "final", "目", "终"];
const MAX_QUOTED_CHARS: usize = 20;

/// The words of a text that stand for cells, row by row.
#[derive(Default)]
pub(super) struct Words {
    pub(super) rows: Vec<Vec<String>>,
    /// Whether a label before the first cell announces the goal.
    pub(super) is_goal_first: bool,
}

impl Words {
    /// Of plain text. Labels, headings and a number that has a line to itself are passed over.
    pub(super) fn of(text: &str) -> Self {
        let mut words = Self::default();
        let mut lone_numbers = Vec::new();
        for line in text.split('\n') {
            let (rows, has_label) = words.read_line(line);
            match &rows[..] {
                [row] if row.len() == 1 && row[0].len() <= 2 && has_label => {}
                [row] if row.len() == 1 && row[0].chars().count() <= 2 => {
                    lone_numbers.push(row.clone())
                }
                _ => words.rows.extend(rows),
            }
        }
        // Beside longer lines, they are a contest's answer or the size of its board.
        if words.rows.is_empty() {
            words.rows = lone_numbers;
        }
        words
    }

    fn read_line(&mut self, line: &str) -> (Vec<Vec<String>>, bool) {
        let (mut rows, mut has_label) = (vec![Vec::new()], false);
        // "1. 2 3" may be a list's number, or numbers as a numeric library prints them.
        let unnumbered = without_list_number(line);
        let mut rest = if unnumbered.contains(". ") { line } else { unnumbered };
        while let Some(first) = rest.chars().next() {
            let class = class_of(first);
            let (word, after) =
                rest.split_at(rest.find(|c| class_of(c) != class).unwrap_or(rest.len()));
            rest = after;
            let is_named = after.trim_start_matches([' ', '"', '*']).starts_with([':', '=']);
            match class {
                Class::Separator => {}
                Class::RowEnd => rows.push(Vec::new()),
                _ if is_label(word, is_named) => {
                    has_label = true;
                    let is_first = self.rows.is_empty() && rows.iter().all(Vec::is_empty);
                    let word = word.to_ascii_lowercase();
                    self.is_goal_first |= is_first
                        && GOAL_LABELS
                            .iter()
                            .any(|label| word.trim_start_matches('*').starts_with(label));
                }
                // The number of a heading, as in "Sample 1:".
                _ if is_named && has_label => {}
                _ => rows.last_mut().expect("it begins with one").push(word.into()),
            }
        }
        rows.retain(|row| !row.is_empty());
        (rows, has_label)
    }

    /// Each word is one cell.
    pub(super) fn as_numbers(&self) -> Result<Vec<Vec<u32>>, String> {
        let mut rows = Vec::new();
        for row in &self.rows {
            let mut cells = Vec::new();
            for word in row {
                cells.push(number(word).ok_or_else(|| quoted(word))?);
            }
            rows.push(cells);
        }
        Ok(rows)
    }

    /// Each character is one cell, and each word a row, as in `283 164 705` and `12345678.`
    pub(super) fn as_digits(&self) -> Result<Vec<Vec<u32>>, String> {
        let mut rows = Vec::new();
        for word in self.rows.iter().flatten() {
            // Beside another mark for the gap, a last dot is a full stop.
            let is_gap = |c| c == '0' || GAP_MARKS.contains(&c);
            let word = word.strip_suffix('.').filter(|rest| rest.contains(is_gap)).unwrap_or(word);
            let radix = if word.len() == MAX_CELLS { 16 } else { 10 };
            let mut cells = Vec::new();
            for c in word.chars() {
                cells.push(if is_gap(c) { GAP } else { c.to_digit(radix).ok_or(c)? });
            }
            rows.push(cells);
        }
        Ok(rows)
    }

    pub(super) fn look_like_digits(&self) -> bool {
        let count = |test: fn(&&String) -> bool| self.rows.iter().flatten().filter(test).count();
        2 * count(|word| word.chars().count() > 2) >= count(|_| true)
    }
}

/// The plain text, with `_` for each `-1`, `-` and `#`, and for a spreadsheet's empty cell.
pub(super) fn with_doubtful_gaps(text: &str) -> Result<String, Error> {
    let mut filled = String::new();
    for line in text.lines() {
        for cell in line.split('\t') {
            filled.push_str(if cell.is_empty() && !line.is_empty() { "_" } else { cell });
            filled.push(' ');
        }
        filled.push('\n');
    }
    let (text, mut marked) = (plain(&filled)?, String::new());
    let is_digit = |c: char| c.is_ascii_digit();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        let rest = chars.as_str();
        let is_one = rest.strip_prefix('1').is_some_and(|after| !after.starts_with(is_digit));
        // In "8765432-1" the 1 is a tile.
        if c == '-' && is_one && !marked.ends_with(is_digit) {
            chars.next();
        }
        marked.push(if matches!(c, '-' | '#') && !rest.starts_with('>') { '_' } else { c });
    }
    Ok(marked)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Separator,
    RowEnd,
    /// Apart, because Chinese has no spaces.
    Chinese,
    Other,
}

fn class_of(c: char) -> Class {
    match c {
        ' ' | ',' | '、' | '|' | '"' | ':' | '=' | '+' | '-' | '#' | '。' | '─'..='╿' => {
            Class::Separator
        }
        '/' | ';' | '>' | '[' | ']' | '(' | ')' | '{' | '}' => Class::RowEnd,
        '\u{4E00}'..='\u{9FFF}' if c != '空' => Class::Chinese,
        _ => Class::Other,
    }
}

fn is_label(word: &str, is_named: bool) -> bool {
    let letters =
        word.chars().filter(|c| c.is_ascii_alphabetic() || class_of(*c) == Class::Chinese);
    let (letters, length) = (letters.count(), word.chars().count());
    let is_prose = 2 * letters > length && (letters > 1 || !word.is_ascii());
    number(word).is_none() && (is_prose || is_named && letters > 0) || is_named && letters == length
}

fn number(word: &str) -> Option<u32> {
    if is_among(word, GAP_WORDS) || word.chars().all(|c| GAP_MARKS.contains(&c)) {
        return Some(GAP);
    }
    let whole = word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word);
    whole.parse().ok()
}

fn quoted(word: &str) -> String {
    word.chars().take(MAX_QUOTED_CHARS).collect()
}
