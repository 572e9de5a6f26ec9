//! Cuts text into the rows of cells that boards are written in.

use crate::Error;
use crate::puzzles::tiles::board::{GAP, MAX_CELLS, MAX_SIDE, MIN_SIDE};
use crate::text::{is_among, plain, without_list_number};

const GAP_MARKS: [char; 7] = ['.', '_', '*', 'x', 'X', '空', '□'];
const GAP_WORDS: &str = "none null blank empty";
const GOAL_LABELS: [&str; 6] = ["goal", "target", "end", "final", "目", "终"];
const MAX_QUOTED_CHARS: usize = 20;

/// A tile, or what stands in its place.
pub(super) type Cell = Result<u32, String>;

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
                _ if is_label(word, is_named) && (is_named || !is_hex_row(word, line)) => {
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

    /// Without a first line such as `3 3`, if that gives the size of the board or boards below it.
    pub(super) fn below_header(&self) -> Option<Self> {
        let (header, rows) = self.rows.split_first()?;
        let side = |word: &String| word.parse().ok().filter(|n| (MIN_SIDE..=MAX_SIDE).contains(n));
        let [height, width] = &header[..] else { return None };
        let (width, size) = (side(width)?, side(height)? * side(width)?);
        let rows = match rows {
            [flat] if flat.len() == size => flat.chunks(width).map(<[_]>::to_vec).collect(),
            _ => rows.to_vec(),
        };
        let below = Self { rows, ..*self };
        let counts = [below.as_numbers(), below.as_digits()].map(|rows| rows.concat().len());
        counts.iter().any(|count| [size, 2 * size].contains(count)).then_some(below)
    }

    /// Each word is one cell.
    pub(super) fn as_numbers(&self) -> Vec<Vec<Cell>> {
        let radix = radix(self.rows.iter().flatten().count());
        let cell = |word: &String| {
            let letter = || word.parse::<char>().ok()?.to_digit(radix);
            number(word).or_else(letter).ok_or_else(|| quoted(word))
        };
        self.rows.iter().map(|row| row.iter().map(cell).collect()).collect()
    }

    /// Each character is one cell, and each word a row, as in `283 164 705` and `12345678.`
    pub(super) fn as_digits(&self) -> Vec<Vec<Cell>> {
        let is_gap = |c| c == '0' || GAP_MARKS.contains(&c);
        // Beside another mark for the gap, a last dot is a full stop.
        let words = Vec::from_iter(self.rows.iter().flatten().map(|word| {
            word.strip_suffix('.').filter(|rest| rest.contains(is_gap)).unwrap_or(word)
        }));
        let cells = words.iter().map(|word| word.chars().count()).sum();
        let row = |word: &&str| {
            let radix = radix(if word.len() == MAX_CELLS { MAX_CELLS } else { cells });
            let cell = |c| if is_gap(c) { Ok(GAP) } else { c.to_digit(radix).ok_or(c.into()) };
            word.chars().map(cell).collect()
        };
        words.iter().map(row).collect()
    }

    pub(super) fn look_like_digits(&self) -> bool {
        let count = |test: fn(&&String) -> bool| self.rows.iter().flatten().filter(test).count();
        2 * count(|word| word.chars().count() > 2) >= count(|_| true)
    }
}

pub(super) fn write(rows: &[Vec<Cell>]) -> String {
    let cell = |cell: &Cell| cell.clone().map_or_else(|text| text, |tile| tile.to_string());
    Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(cell)).join(","))).join("/")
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

/// Such as `9ABC`, or `DEOF` with its typo. In small letters alone, it may be a word of a sentence.
fn is_hex_row(word: &str, line: &str) -> bool {
    (3..=MAX_SIDE).contains(&word.len())
        && word.chars().all(|c| c.is_ascii_hexdigit() || c == 'O' || GAP_MARKS.contains(&c))
        && (line.trim() == word || !word.chars().all(|c| c.is_ascii_lowercase()))
}

/// Letters are tiles where one board, or each of two, has 12 or 16 cells.
fn radix(cells: usize) -> u32 {
    if [12, 16, 24, 32].contains(&cells) { 16 } else { 10 }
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
