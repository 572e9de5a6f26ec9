//! Cells with words between them: all those of a line, or those that have names.

use std::mem::discriminant;

use super::{Row, grouped, hash};
use crate::check::sorted::sorted_by;
use crate::check::tokens::{Kind, Text};

/// The most tokens in a name, and the most names in a row.
const NAME_TOKENS: usize = 4;
const MAX_NAMES: usize = 16;

/// Lines with the same kinds of cell and the same nouns, in the same order.
pub(super) fn by_line(text: &Text) -> Vec<Vec<Row>> {
    let lines = text.step_lines().filter_map(|line| {
        let cells = Vec::from_iter(text.cells(line));
        let shape = line.tokens().fold(1, |shape, token| match text.kind(token) {
            Kind::Noun { index, .. } => hash((shape, index)),
            kind if kind.is_cell() => hash((shape, discriminant(&kind))),
            _ => shape,
        });
        (!cells.is_empty()).then(|| ((shape, cells.len()), Row::of_cells(text, cells)))
    });
    grouped(lines)
}

/// Runs of `name: value`, on any number of lines. A row ends where a name comes again: anywhere,
/// or if `by_place`, at the same place in its line.
pub(super) fn by_name(text: &Text, by_place: bool) -> Vec<Vec<Row>> {
    // A name that is seldom used belongs to a banner.
    let uses = grouped(named_cells(text, by_place).into_iter().map(|named| ((named.0, 0), named)));
    let most = uses.iter().map(Vec::len).max().unwrap_or(0);
    let common = uses.into_iter().filter(|uses| uses.len() > most / 2).flatten();
    let named = sorted_by(common, |&(_, token)| token);
    let mut records = Vec::<(Vec<u64>, Vec<usize>)>::new();
    for (name, token) in named {
        match records
            .last_mut()
            .filter(|(names, _)| names.len() < MAX_NAMES && !names.contains(&name))
        {
            Some((names, tokens)) => {
                names.push(name);
                tokens.push(token);
            }
            None => records.push((vec![name], vec![token])),
        }
    }
    let row =
        |(names, tokens): (Vec<u64>, _)| ((hash(&names), names.len()), Row::of_cells(text, tokens));
    grouped(records.into_iter().map(row))
}

/// Each cell that has a name, after the hash of that name.
fn named_cells(text: &Text, by_place: bool) -> Vec<(u64, usize)> {
    let follows_name =
        |&token: &usize| matches!(text.beside(token, -1), Some(Kind::Mark(':' | '=')));
    // The 4 of "Step 1: 4L jug = 3".
    let begins_name = |&token: &usize| {
        text.nearby(token, 1).find(|kind| !kind.is_word()) == Some(Kind::Mark('='))
            && !text.plain[text.tokens[token].span.end..].starts_with(' ')
    };
    let is_in_name = |&word: &usize| match text.kind(word) {
        Kind::Mark(mark) => mark == '_' || mark == '-',
        kind => kind.step_number().is_none(),
    };
    let (mut named, mut place) = (Vec::<(u64, usize)>::new(), 0);
    for line in text.step_lines() {
        for cell in text.cells(line).filter(|cell| follows_name(cell) && !begins_name(cell)) {
            let start = named.last().map_or(0, |&(_, last)| last + 1).max(line.tokens.start);
            let name = (start..cell - 1).rev().take(NAME_TOKENS).take_while(is_in_name);
            let name = name.fold(0, |name, word| hash((name, text.word(word))));
            place = if by_place && start > line.tokens.start { place + 1 } else { 0 };
            named.extend((name != 0).then_some((hash((name, place)), cell)));
        }
    }
    named
}

/// The rows without the columns that never change, which may be labels: the 1 of "jug 1: 4".
pub(super) fn without_constants(rows: &[Row]) -> Vec<Row> {
    let Some(first) = rows.first() else { return Vec::new() };
    let varies =
        |&column: &usize| rows.iter().any(|row| row.values[column] != first.values[column]);
    let kept = Vec::from_iter((0..first.values.len()).filter(varies));
    let narrowed = |row: &Row| Row {
        values: kept.iter().map(|&column| row.values[column]).collect(),
        tokens: kept.iter().map(|&column| row.tokens[column]).collect(),
    };
    if kept.is_empty() { Vec::new() } else { rows.iter().map(narrowed).collect() }
}
