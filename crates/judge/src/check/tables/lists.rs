//! Cells that stand side by side, and numbers that an arrow joins.

use super::Row;
use crate::check::tokens::{Kind, Line, Text};

/// The most tokens that lead from one number to the next, as in "3 to cup 1".
const MAX_LINK_TOKENS: usize = 7;

/// What stands between two cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Separator {
    Nothing,
    Comma,
    CommaAndSpace,
    Space,
    /// A bar, a slash or a dash.
    Bar,
}

impl Separator {
    pub(crate) const COMMAS: &[Self] = &[Self::Nothing, Self::Comma, Self::CommaAndSpace];
    pub(crate) const ALL: &[Self] =
        &[Self::Nothing, Self::Comma, Self::CommaAndSpace, Self::Space, Self::Bar];
    /// In `1 0,2, 0,1` any of these sets may be what binds a list, so each is tried.
    pub(super) const SETS: [&[Self]; 5] = [
        &[Self::Nothing],
        &[Self::Nothing, Self::Comma],
        Self::COMMAS,
        &[Self::Nothing, Self::Space],
        Self::ALL,
    ];

    pub(super) fn between(text: &Text, one: usize, next: usize) -> Option<Self> {
        let between = &text.plain[text.tokens[one].span.end..text.tokens[next].span.start];
        match between.trim_matches([' ', '"']) {
            "" if between.is_empty() => Some(Self::Nothing),
            "" => Some(Self::Space),
            "," | "、" if between.contains(' ') => Some(Self::CommaAndSpace),
            "," | "、" => Some(Self::Comma),
            "/" | "-" => Some(Self::Bar),
            _ if between.contains('\n') => None,
            _ => text.kinds(one + 1..next).all(|kind| kind == Kind::Mark('|')).then_some(Self::Bar),
        }
    }
}

/// The longest runs of cells with only these separators.
pub(crate) fn lists(text: &Text, separators: &[Separator]) -> Vec<Row> {
    let mut lists = Vec::new();
    for line in text.step_lines() {
        let cells = Vec::from_iter(text.cells(line));
        let are_joined = |&one: &usize, &next: &usize| {
            Separator::between(text, one, next).is_some_and(|found| separators.contains(&found))
        };
        lists.extend(cells.chunk_by(are_joined).map(|run| Row::of_cells(text, run.into())));
    }
    lists
}

/// Rows of this width, where several may follow each other with nothing to part them.
pub(super) fn chunked(lists: &[Row], width: usize) -> Vec<Row> {
    let whole = Vec::from_iter(lists.iter().filter(|list| list.values.len().is_multiple_of(width)));
    if whole.iter().all(|list| list.values.len() == width) {
        return Vec::new();
    }
    let chunks =
        whole.iter().flat_map(|list| list.values.chunks(width).zip(list.tokens.chunks(width)));
    chunks.map(|(values, tokens)| Row { values: values.into(), tokens: tokens.into() }).collect()
}

/// Numbers that are each a step: those that stand alone, and those of a few long lists.
pub(super) fn singles(text: &Text, lists: &[Row]) -> Vec<Vec<Row>> {
    let chains = lists.chunk_by(|one, next| {
        one.values.len().max(next.values.len()) <= 2
            && link(text, one.span().end - 1, next.tokens[0]).is_some()
    });
    let is_number = |list: &Row| matches!(text.kind(list.tokens[0]), Kind::Number(_));
    // `3>1` is one step, and `6>8>1` three.
    let are_steps = |chain: &&[Row]| {
        chain.len() == 1 || chain.len() > 2 && chain.iter().all(|list| list.values.len() == 1)
    };
    let (alone, mut long): (Vec<_>, Vec<_>) =
        chains.filter(are_steps).flatten().cloned().partition(|list| list.values.len() == 1);
    long.retain(is_number);
    let are_few = long.iter().any(|list| list.values.len() > long.len());
    let (numbers, symbols) = alone.into_iter().partition(is_number);
    vec![numbers, symbols, if are_few { chunked(&long, 1) } else { Vec::new() }]
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    Sign,
    Word,
}

/// What leads from one number to the next, if anything does.
fn link(text: &Text, one: usize, next: usize) -> Option<Link> {
    let between = || text.kinds(one + 1..next);
    if text.tokens[one].line != text.tokens[next].line || next - one - 1 > MAX_LINK_TOKENS {
        return None;
    }
    let is_sign = matches!(between().next_back(), Some(Kind::Mark('>' | '-')))
        && between().all(|kind| matches!(kind, Kind::Mark('-' | '=' | '>')));
    let is_worded = between().any(|kind| kind == Kind::To) && between().all(Kind::is_word);
    is_sign.then_some(Link::Sign).or(is_worded.then_some(Link::Word))
}

/// The pairs with a sign between them, those with a word, and both together.
pub(super) fn arrows(text: &Text) -> Vec<Vec<Row>> {
    let mut arrows = Vec::<(Link, Row)>::new();
    let is_number = |&token: &usize| matches!(text.kind(token), Kind::Number(0..));
    let numbers = Vec::from_iter(text.step_lines().flat_map(Line::tokens).filter(is_number));
    for pair in numbers.windows(2) {
        let is_free = arrows.last().is_none_or(|(_, last)| last.tokens[1] != pair[0]);
        if is_free && let Some(link) = link(text, pair[0], pair[1]) {
            arrows.push((link, Row::of_cells(text, pair.into())));
        }
    }
    let without = |other| {
        arrows.iter().filter(|(link, _)| Some(*link) != other).map(|(_, row)| row.clone()).collect()
    };
    [None, Some(Link::Word), Some(Link::Sign)].map(without).into()
}
