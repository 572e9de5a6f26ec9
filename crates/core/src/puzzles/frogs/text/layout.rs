//! Decides which words make a row, and which rows are the ones meant.

use super::tokens::{Role, Token, is_single, tokens};
use super::words::{clean, has_lettered_frog, is_row_like, marks_empty_cup};
use crate::puzzles::frogs::symbols::{cup, is_weak_mark};

/// Something that may be a row.
pub(super) struct PossibleRow {
    words: Vec<String>,
    pub(super) likeness: Likeness,
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Likeness {
    Row,
    /// A row in digits, or else an answer or a line number.
    Number,
    /// Could be cups, but stands in a sentence and has no `*`: "by", or a year.
    Doubtful,
    /// A line with no cups and no heading: a title, or else a row gone badly wrong.
    Prose,
}

impl PossibleRow {
    pub(super) fn cups(&self) -> String {
        clean(&self.words.concat())
    }
}

/// The cleaned rows of a plain text that should hold `wanted` of them.
pub(super) fn rows(text: &str, wanted: usize) -> Vec<String> {
    let mut role = Role::Neither;
    let mut found = Vec::new();
    for line in text.split('\n') {
        read_line(line, &mut role, &mut found);
    }
    if found.iter().filter(|row| row.likeness == Likeness::Row).count() >= wanted {
        found.retain(|row| row.likeness == Likeness::Row);
    }
    drop_stray_numbers(&mut found, wanted);
    if let Some(pair) = only_row(&found).filter(|_| wanted == 2).and_then(halves) {
        return pair.into();
    }
    if found.iter().filter(|row| row.likeness != Likeness::Prose).count() >= wanted {
        found.retain(|row| row.likeness != Likeness::Prose);
    }
    if matches!(&found[..], [first, last] if (first.role, last.role) == (Role::Goal, Role::Start)) {
        found.swap(0, 1);
    }
    found.iter().map(PossibleRow::cups).collect()
}

/// Everything in one line of plain text that may be a row.
pub(super) fn rows_in_line(line: &str) -> Vec<PossibleRow> {
    let mut found = Vec::new();
    read_line(line, &mut Role::Neither, &mut found);
    found
}

/// `role` is that of the last heading, which may be on an earlier line.
fn read_line(line: &str, role: &mut Role, found: &mut Vec<PossibleRow>) {
    let found_before = found.len();
    let (mut words, mut prose, mut has_heading) = (Vec::new(), Vec::new(), false);
    for token in tokens(line).into_iter().chain([Token::Break]) {
        if let Token::Word(word) = token {
            words.push(word);
            continue;
        }
        for words in group(std::mem::take(&mut words), &mut prose) {
            let is_number = matches!(&words[..], [word] if is_small_number(word));
            let likeness = if is_number { Likeness::Number } else { Likeness::Row };
            // A number beside a heading belongs to it, as in "Sample 1".
            if !(is_number && has_heading && is_single(&words[0])) {
                found.push(PossibleRow {
                    words,
                    likeness,
                    role: std::mem::replace(role, Role::Neither),
                });
            }
        }
        if let Token::Heading(heading) = token {
            has_heading = true;
            if heading != Role::Neither {
                *role = heading;
            }
        }
    }
    for row in &mut found[found_before..] {
        let is_starred = row.words.iter().any(|word| word.chars().any(|c| cup(c) == Some('*')));
        if row.likeness == Likeness::Row && row.words.len() == 1 && !is_starred && !prose.is_empty()
        {
            row.likeness = Likeness::Doubtful;
        }
    }
    if found.len() == found_before && !has_heading && !prose.is_empty() {
        found.push(PossibleRow { words: prose, likeness: Likeness::Prose, role: Role::Neither });
    }
}

/// Groups neighbouring words into rows, and moves those that are in none to `prose`.
fn group(words: Vec<String>, prose: &mut Vec<String>) -> Vec<Vec<String>> {
    let singles = words.iter().filter(|word| is_single(word) && is_row_like(word)).count();
    if singles >= 2 && singles * 2 > words.len() {
        return vec![spaced_row(words)];
    }
    let beside_whole_row = words.iter().any(|word| is_whole_row(word) && !is_small_number(word));
    let is_aside = |word: &String| {
        let is_dash = is_single(word) && word.starts_with(is_weak_mark);
        !is_row_like(word) || beside_whole_row && (is_small_number(word) || is_dash)
    };
    // One stray letter among cups is a mistake to report, not prose to skip.
    let has_cups = words.iter().any(|word| !is_aside(word) && !is_small_number(word));
    let is_typo = |word: &String| has_cups && is_single(word) && !is_row_like(word);
    let is_aside = |word: &String| is_aside(word) && !is_typo(word);
    prose.extend(words.iter().filter(|word| is_aside(word)).cloned());

    let mut rows = Vec::new();
    for run in words.split(is_aside).filter(|run| !run.is_empty()) {
        if run.iter().all(|word| is_whole_row(word)) {
            rows.extend(run.chunks(1).map(<[String]>::to_vec));
        } else {
            rows.push(run.to_vec());
        }
    }
    rows
}

/// A row written cup by cup.
fn spaced_row(mut words: Vec<String>) -> Vec<String> {
    let has_letters = words.iter().any(|word| has_lettered_frog(word));
    if has_letters && is_small_number(&words[0]) && words[0] != "0" {
        words.remove(0);
    }
    // Copying a rendered formula gives the cups spaced, and then twice unspaced.
    let spaced = words.iter().take_while(|word| is_single(word)).count();
    let row = words[..spaced].concat();
    if words[spaced..].iter().all(|word| *word == row) {
        words.truncate(spaced);
    }
    // Among single cups this is the word for "blank", not an empty cup and a white frog.
    for word in words.iter_mut().filter(|word| *word == "空白") {
        *word = "*".into();
    }
    words
}

fn is_whole_row(word: &str) -> bool {
    !is_single(word) && is_row_like(word) && word.contains(marks_empty_cup)
}

/// As large as an answer gets, which may be -1.
fn is_small_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '#']).unwrap_or(word);
    (1..=3).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Keeps small numbers only where the rows themselves may be that short, and in digits.
fn drop_stray_numbers(found: &mut Vec<PossibleRow>, wanted: usize) {
    let rows =
        || found.iter().filter(|row| matches!(row.likeness, Likeness::Row | Likeness::Doubtful));
    let is_lettered = |row: &PossibleRow| row.words.iter().any(|word| has_lettered_frog(word));
    if rows().count() >= wanted || rows().any(is_lettered) {
        found.retain(|row| row.likeness != Likeness::Number);
        return;
    }
    let length = |row: &PossibleRow| (row.likeness != Likeness::Prose).then(|| row.cups().len());
    let longest = found.iter().map(length).max().flatten();
    if found.iter().filter(|row| length(row) == longest).count() >= wanted {
        found.retain(|row| row.likeness != Likeness::Number || length(row) == longest);
    }
}

fn only_row(found: &[PossibleRow]) -> Option<&PossibleRow> {
    let mut rows = found.iter().filter(|row| row.likeness != Likeness::Prose);
    rows.next().filter(|_| rows.next().is_none())
}

/// Two rows that share a line but were taken for one: `WW * BB BB * WW`, or `WWBB WWBB`, which is
/// what Markdown makes of the contest's sample. Their frogs must match, to rule out a guess.
fn halves(row: &PossibleRow) -> Option<[String; 2]> {
    if row.words.iter().all(|word| is_single(word)) {
        return None;
    }
    let (first, second) = row.words.split_at(row.words.len() / 2);
    let halves = [first, second].map(|words| clean(&words.concat()));
    let count = |row: &str, symbol| row.chars().filter(|&c| c == symbol).count();
    let same = |symbol| count(&halves[0], symbol) == count(&halves[1], symbol);
    let is_pair = !first.is_empty() && "WBRGYP".chars().all(same);
    (is_pair && (row.words.len() == 2 || same('*'))).then_some(halves)
}
