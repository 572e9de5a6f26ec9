//! Numbers of moves that are given beside a solution.

use rustc_hash::FxHashSet;

use super::Check;
use super::play::Played;
use super::report::{Flaw, Problem};
use super::tokens::{Kind, Line, Text};
use super::words::{Topic, Topics};
use hopcross_core::text::is_among;

const UNITS: &str = "steps moves crossings trips jumps pours slides";
/// They may stand between the unit and its number.
const LINKS: &str =
    "taken needed required made used is are count to solve goal reach the of 数 为 是";
/// They may be the number of moves, of states, or of something else.
const MEASURES: &str = "cost depth length";
/// The most tokens that are looked at on either side of a number.
const CLAUSE: usize = 16;
/// The most tokens from a unit to its number, and from the start of a Chinese line to its "in all".
const LABEL: usize = 6;
const OPENING: usize = 12;

/// The unread number in a line that is said to count moves.
pub(super) fn total(text: &Text, line: &Line, is_read: &[bool]) -> Option<i32> {
    let is_total = |token: usize| {
        !is_read[token]
            && (precedes_unit(text, line, token) || follows_unit(text, line, token))
            && !line.topics.has(Topic::Bound)
            && !clause(text, line, token).has(Topic::Search)
    };
    line.tokens().find_map(|token| text.kind(token).number().filter(|_| is_total(token)))
}

/// "11 steps" and "共 11 步", but not "3 moves left".
fn precedes_unit(text: &Text, line: &Line, number: usize) -> bool {
    let [unit, next] = [1, 2].map(|places| text.word_beside(number, places));
    is_among(unit, UNITS) && !is_among(next, "to from left right up down remaining")
        || is_among(unit, "步 次")
            && text.has_word(line.tokens().take(OPENING), "共 需 用 少 短 计")
}

/// "Moves: 11" and "步数为 11", but not "Moves: 3, 1".
fn follows_unit(text: &Text, line: &Line, number: usize) -> bool {
    let is_link = |word: usize| {
        is_among(text.word(word), LINKS) || matches!(text.kind(word), Kind::Mark(':' | '='))
    };
    let is_unit = |word: usize| {
        is_among(text.word(word), UNITS) || text.word(word) == "步" && text.word(word + 1) == "数"
    };
    let label = (line.tokens.start..number).rev().take(LABEL).find(|&word| !is_link(word));
    label.is_some_and(is_unit) && !text.nearby(number, 1).take(3).any(Kind::is_cell)
}

/// In "steps: 11, nodes expanded: 40" only the second clause is about the search.
fn clause(text: &Text, line: &Line, token: usize) -> Topics {
    let is_within = |&other: &usize| !matches!(text.kind(other), Kind::Mark(',' | ';' | '|'));
    let first = (line.tokens.start..token).rev().take(CLAUSE).take_while(is_within).last();
    let last = (token..line.tokens.end).take(CLAUSE).take_while(is_within).last();
    Topics::of(text.written(first.unwrap_or(token)..last.unwrap_or(token) + 1))
}

/// A last line with only a number, or a solution's cost, depth or length, if that just misses the
/// number of moves. One more may count the states.
fn near_miss<'a>(text: &'a Text, played: &Played, is_read: &[bool]) -> Option<(&'a Line, i32)> {
    let [solution] = &played.solutions[..] else { return None };
    let last = text.step_lines().last().filter(|line| line.tokens.len() == 1);
    let is_measure = |line: &&Line| {
        line.topics.has(Topic::Solution)
            && !line.topics.has(Topic::Bound)
            && !line.topics.has(Topic::Cost)
            && text.has_word(line.tokens(), MEASURES)
    };
    text.lines.iter().filter(is_measure).chain(last).find_map(|line| {
        let label = line.tokens().find(|&token| is_among(text.word(token), MEASURES));
        let after = label.unwrap_or(line.tokens.start)..line.tokens.end;
        let token = text.find(after, |kind| kind.number().is_some())?;
        let number = text.kind(token).number().filter(|&number| number > 1 && !is_read[token])?;
        matches!(number - solution.path.moves.len() as i32, -2 | -1 | 2).then_some((line, number))
    })
}

impl Check<'_> {
    /// A total that is not that of any solution.
    pub(super) fn wrong_total(&self, played: &Played, is_read: &[bool]) -> Option<Flaw> {
        let text = &self.text;
        let lengths =
            FxHashSet::from_iter(played.solutions.iter().map(|one| one.path.moves.len() as i32));
        let step_numbers =
            FxHashSet::from_iter(text.tokens.iter().filter_map(|token| token.kind.step_number()));
        // A text that numbers the start as step 1 counts states.
        let is_right = |total: i32| {
            lengths.contains(&total)
                || lengths.contains(&(total - 1)) && step_numbers.contains(&total)
        };
        let totals = text.lines.iter().filter_map(|line| Some((line, total(text, line, is_read)?)));
        let totals = Vec::from_iter(totals.chain(near_miss(text, played, is_read)));
        if totals.iter().filter(|(_, total)| is_right(*total)).count() >= played.solutions.len() {
            return None;
        }
        let &(line, said) = totals.iter().find(|(_, total)| !is_right(*total) && *total >= 0)?;
        let moves = played.solutions[0].path.moves.len() as u32;
        Some(self.flaw(line.tokens(), Problem::WrongTotal { said: said as u32, moves }))
    }
}
