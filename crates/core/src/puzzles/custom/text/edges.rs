//! A list of edges.

use std::cell::LazyCell;

use rustc_hash::FxHashSet;

use super::row::{Direction, Row, by_semicolons, cut, needs_commas, plain};
use super::second_name::{Numbered, Unread, end_of_enclosed};
use super::{
    begins_with_number, excerpt, header, lines, names, rows, rows_in, tidy, without_markup,
    without_quotes,
};
use crate::Error;
use crate::puzzles::custom::Edges;
use crate::puzzles::custom::builder::{Builder, FIELD, check_edge_count};
use crate::puzzles::custom::number::{has_decimal_comma, read_cost, with_marks_swapped};

/// `ends` are the start and the goals, as typed.
pub(crate) fn edges(typed: &str, is_directed: bool, ends: [&str; 2]) -> Result<Edges, Error> {
    let text = &*tidy(typed);
    let listed = listed(text)?;
    let Some((&(line, first_text, first), others)) = listed.split_first() else {
        return Err(Error::MissingField { field: FIELD });
    };
    let ends =
        [names(ends[0]), names(ends[1]), ends.map(|end| tidy(end).trim().into()).into()].concat();
    let is_state = |name: &str| {
        ends.iter().any(|end| end == name)
            || others.iter().any(|(_, _, row)| row.from == name || row.to == name)
    };
    let has_header = header::is_of_edges(first, others.iter().map(|&(_, _, row)| row), &is_state)
        .ok_or_else(|| Error::UnclearHeader { line, text: excerpt(first_text) })?;
    if header::is_in_other_order(first) && (has_header || !is_state(first.from)) {
        return Err(bad_line(line, first_text));
    }
    let listed = if has_header { others } else { &listed };
    check_edge_count(listed.len())?;
    // `SA 1` and `SB 4` have costs, and no second names.
    let lacks_name = |&(_, _, row): &(usize, &str, Row)| {
        row.direction == Direction::Unsaid
            && row.cost.is_empty()
            && read_cost(row.to).is_some()
            && !begins_with_number(row.from)
    };
    if let [(line, text, _), _, ..] = listed
        && listed.iter().all(lacks_name)
    {
        return Err(bad_line(*line, text));
    }

    let sure = || listed.iter().map(|(_, _, row)| row.from).chain(ends.iter().map(String::as_str));
    let numbered = Numbered::of(&sure);
    // Whoever writes `7,5` means 1200 by `1.200`, and 1.25 by `1,250`.
    let has_decimal_commas =
        listed.iter().filter(|(_, text, _)| text.contains(',')).any(|&(_, _, row)| {
            numbered
                .name_and_cost(row)
                .is_ok_and(|(_, cost)| has_decimal_comma(&without_quotes(cost)))
        });
    let (mut builder, mut of_several_words) = (Builder::default(), Vec::new());
    for &(line, text, row) in listed {
        let (to, cost) = numbered.name_and_cost(row).map_err(|unread| match unread {
            Unread::Line => bad_line(line, text),
            Unread::Cost => Error::UnclearCost { line, text: excerpt(text) },
        })?;
        let is_bare = |name: &str| name.contains(' ') && end_of_enclosed(name).is_none();
        if row.cost.is_empty() && is_bare(to) {
            of_several_words.push((line, text, to, false));
        }
        // `S A, 3` is hardly an edge from `S A` to `3`.
        if row.direction == Direction::Unsaid
            && cost.is_empty()
            && is_bare(row.from)
            && read_cost(to).is_some()
        {
            of_several_words.push((line, text, row.from, true));
        }
        let written = without_quotes(if cost.is_empty() { "1" } else { cost });
        let written =
            if has_decimal_commas { with_marks_swapped(&written).into() } else { written };
        let thousandths = read_cost(&written);
        let bad_cost =
            || Error::BadCost { field: FIELD, line, text: excerpt(cost), is_json: false };
        let thousandths = thousandths.ok_or_else(bad_cost)?;
        let (from, to) =
            (builder.state(&without_quotes(row.from))?, builder.state(&without_quotes(to))?);
        let is_forwards_only = row.direction == Direction::Forwards
            || is_directed && row.direction == Direction::Unsaid;
        if row.direction != Direction::Backwards {
            builder.add([from, to], thousandths, None, line)?;
        }
        if !is_forwards_only {
            builder.add([to, from], thousandths, None, line)?;
        }
    }
    let edges = builder.finish(false)?;
    // In `S - A three` or `S,A 3`, what follows the state `A` was hardly meant as part of another name.
    let sure = LazyCell::new(|| FxHashSet::from_iter(sure()));
    for (line, text, name, is_first) in of_several_words {
        let is_state = |(end, _)| edges.names.find(&name[..end]).is_some();
        if name.match_indices(' ').any(is_state) && (is_first || !sure.contains(name)) {
            return Err(Error::UnclearCost { line, text: excerpt(text) });
        }
    }
    let (header, twins) = (has_header.then(|| excerpt(first_text)), edges.names.twins());
    Ok(Edges { header, twins, ..edges })
}

fn bad_line(line: usize, row: &str) -> Error {
    Error::BadLine { field: FIELD, line, text: excerpt(row), is_json: false }
}

/// Each row with its line and its text.
fn listed(text: &str) -> Result<Vec<(usize, &str, Row<'_>)>, Error> {
    let has_commas = LazyCell::new(|| rows(text).any(|(_, row)| needs_commas(row)));
    let mut listed = Vec::new();
    let margin = LazyCell::new(|| {
        lines(text)
            .filter(|(_, line)| rows_in(line).next().is_some())
            .map(|(_, line)| empty_cells(line))
            .min()
    });
    for (line, whole) in lines(text) {
        if let Some(cells) = plain(whole) {
            debug_assert!(Some(cells) == cut(without_markup(whole), &|| false), "{whole:?}");
            listed.push((line, whole, cells));
        } else if let Some(cells) = by_semicolons(whole) {
            listed.push((line, whole, cells));
        } else {
            for row in rows_in(whole) {
                let cells = cut(without_markup(row), &|| *has_commas);
                let cells = cells.filter(|cells| !is_other_notation(cells));
                listed.push((line, row, cells.ok_or_else(|| bad_line(line, row))?));
            }
        }
        // Under a merged cell, `,B,4` is no edge from `B` to `4`.
        let is_short = |&(at, _, row): &(usize, &str, Row)| {
            at == line && row.direction == Direction::Unsaid && row.cost.is_empty()
        };
        if empty_cells(whole) > 0
            && listed.last().is_some_and(is_short)
            && Some(empty_cells(whole)) > *margin
        {
            return Err(bad_line(line, whole));
        }
        // One may yet be the header.
        check_edge_count(listed.len().saturating_sub(1))?;
    }
    Ok(listed)
}

/// Such as TikZ's `\draw (S) -- (A)`, DOT's `S -> A [label=1]` or the neighbours in `S: A 1, B 4`.
fn is_other_notation(&Row { from, to, direction, .. }: &Row) -> bool {
    let is_sign = |name: &str| name.bytes().all(|byte| b"=:&{}".contains(&byte));
    let is_quoted = |name: &str| name.starts_with(['"', '\'']);
    from.starts_with('\\')
        || is_sign(from)
        || is_sign(to)
        || direction == Direction::Unsaid && from.contains(": ") && !is_quoted(from)
        || to.split_once(" [").is_some_and(|(_, rest)| rest.contains('=')) && !is_quoted(to)
}

/// How many a line begins with.
fn empty_cells(line: &str) -> usize {
    line.bytes().take_while(|byte| b" \t,;".contains(byte)).filter(|&byte| byte != b' ').count()
}
