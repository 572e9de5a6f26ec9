//! The cups in one word.

use crate::puzzles::frogs::symbols::{NAMES, SYMBOLS, cup, is_weak_mark};

/// What may follow a Chinese cup without adding one: 白色青蛙 is 白, and 空杯子 is 空.
pub(super) const CHINESE_SUFFIXES: [&str; 7] = ["色", "青蛙", "蛙", "杯子", "杯", "位", "格"];

/// The symbol for an English word that names one cup.
pub(super) fn named_cup(word: &str) -> Option<char> {
    NAMES.iter().find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|&(_, symbol)| symbol)
}

pub(super) fn marks_empty_cup(c: char) -> bool {
    cup(c) == Some('*') || is_weak_mark(c)
}

/// Whether the word has a frog that is not written as a digit.
pub(super) fn has_lettered_frog(word: &str) -> bool {
    word.chars().any(|c| cup(c).is_some_and(|symbol| symbol != '*'))
}

/// Whether a word was meant as cups, even if mistyped, rather than as prose.
pub(super) fn is_row_like(word: &str) -> bool {
    let count = |test: &dyn Fn(char) -> bool| word.chars().filter(|&c| test(c)).count();
    let length = count(&|_| true);
    let (lettered, marks) = (count(&|c| cup(c).is_some()), count(&is_weak_mark));
    let is_digit_row = count(&|c| c.is_ascii_digit() || marks_empty_cup(c)) == length;
    word.contains('*') || is_digit_row || lettered * 2 > length || lettered + marks == length
}

/// The row in our own symbols, with any that are unknown left as they are.
pub(super) fn clean(row: &str) -> String {
    let is_star = |c| cup(c) == Some('*');
    let mark = if row.contains(is_star) { None } else { row.chars().find(|&c| is_weak_mark(c)) };
    // Beside another mark, a last dot is a full stop.
    let row = if mark == Some('.') { row } else { row.strip_suffix('.').unwrap_or(row) };
    let digits_are_frogs = !has_lettered_frog(row);
    let symbol = |c| match c {
        _ if Some(c) == mark => '*',
        '1'..='6' if digits_are_frogs => SYMBOLS[c as usize - '0' as usize],
        _ => cup(c).unwrap_or(c),
    };
    row.chars().map(symbol).collect()
}
