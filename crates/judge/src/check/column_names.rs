//! The names that a text gives its columns: `M=3 C=1`, or a header such as `(monks, monsters, boat)`.

use std::ops::Range;

use super::form::Form;
use super::tables::Table;
use super::tokens::{Kind, Line, Text};

/// How many lines above its table a header may stand.
const HEADER_LINES: usize = 20;

/// The nouns of the last header before a table. "Monks and monsters" is a title, and no header.
pub(super) fn header(text: &Text, table: &Table) -> Vec<usize> {
    let first = table.rows[0].tokens[0];
    let header = |line: &Line| {
        let tokens = line.tokens.start..line.tokens.end.min(first);
        let mut nouns = tokens.clone().filter(|&token| text.kind(token).is_noun());
        let between = nouns.next()?..nouns.next_back()?;
        let order = without_repeats(text.kinds(tokens.clone()).filter_map(Kind::noun));
        let is_title = text
            .kinds(between.clone())
            .any(|kind| matches!(kind, Kind::And | Kind::Mark('&' | '-')));
        let is_list = text.kinds(between).any(|kind| matches!(kind, Kind::Mark(',' | '|')));
        let is_known =
            |token| text.kind(token) != Kind::Word || text.word(token).eq_ignore_ascii_case("step");
        let is_header = order.len() > 1
            && !is_title
            && !text.kinds(tokens.clone()).any(Kind::is_quantity)
            && (is_list || tokens.clone().all(is_known));
        is_header.then_some(order)
    };
    let above = text.lines[..=text.tokens[first].line].iter().rev();
    above.take(HEADER_LINES).find_map(header).unwrap_or_default()
}

/// Whether the nouns beside the cells, or else those of the header, are in another order than the form's.
pub(super) fn contradicts_names(
    text: &Text,
    table: &Table,
    form: &Form,
    columns: &Range<usize>,
    header: &[usize],
) -> bool {
    let row = table.rows[table.rows.len() / 2].tokens[columns.clone()].iter().zip(&form.fields);
    let (cells, nouns): (Vec<_>, Vec<_>) =
        row.filter_map(|(&cell, field)| Some((cell, field.noun()?))).unzip();
    let label = |cell: usize, way: isize| {
        let is_within = |kind: &Kind| !matches!(kind, Kind::Number(_) | Kind::Mark(','));
        text.nearby(cell, way).take_while(is_within).find_map(Kind::noun)
    };
    // The labels stand all before their cells or all after.
    let labels =
        [-1, 1].map(|way| Option::<Vec<_>>::from_iter(cells.iter().map(|&cell| label(cell, way))));
    if labels.iter().any(Option::is_some) {
        return !labels.contains(&Some(nouns));
    }
    let nouns = without_repeats(nouns.into_iter());
    nouns.len() == header.len() && nouns != header
}

fn without_repeats(nouns: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut seen = Vec::new();
    for noun in nouns {
        if !seen.contains(&noun) {
            seen.push(noun);
        }
    }
    seen
}
