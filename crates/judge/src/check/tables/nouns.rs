//! Counts the nouns of a crossing ("two monsters return", `MC ->`) or of a bank (`Left: MMC`, `MM | C`).

use std::ops::Range;

use super::Row;
use crate::check::sorted::sorted;
use crate::check::tokens::{Count, Kind, Line, Text};
use crate::check::words::UNKNOWN;

/// With fewer sentences, what they have in common may be chance.
const MANY_SENTENCES: usize = 4;
/// How far after a comma another verb is looked for.
const CLAUSE_TOKENS: usize = 12;
/// The most dividers in a drawing that are tried, and the most labels before it.
const DIVIDERS: usize = 4;
const DRAWING_LABELS: usize = 4;

/// Where a sentence says that the boat goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Unsaid,
    Out,
    Back,
    Right,
    Left,
}

impl Direction {
    pub(crate) fn of(value: i32) -> Self {
        [Self::Unsaid, Self::Out, Self::Back, Self::Right, Self::Left][value as usize]
    }
}

/// How many of each noun some tokens name. The numbers stand all before their nouns or all after.
fn counted(text: &Text, span: Range<usize>, nouns: usize) -> Row {
    let number_beside = |noun: usize, way: isize| {
        let is_passed =
            |kind| kind == Kind::Filler || way > 0 && matches!(kind, Kind::Mark(':' | '=' | '*'));
        let others = (1..=3).filter_map(|places| noun.checked_add_signed(way * places));
        let token = others
            .take_while(|token| span.contains(token))
            .find(|&token| !is_passed(text.kind(token)))?;
        match text.kind(token) {
            Kind::Numeral(_) if text.beside(token, -1) == Some(Kind::Numeral(UNKNOWN)) => {
                Some((token, UNKNOWN))
            }
            Kind::Number(count @ 0..) => Some((token, count)),
            Kind::Numeral(count) if way < 0 => Some((token, count)),
            _ => None,
        }
    };
    let named = || span.clone().filter(|&token| text.kind(token).is_noun());
    let with_numbers = |way| named().filter(|&noun| number_beside(noun, way).is_some()).count();
    let way = if with_numbers(1) > with_numbers(-1) { 1 } else { -1 };
    let mut row = Row { values: vec![0; nouns], tokens: Vec::new() };
    for noun in named() {
        let Kind::Noun { index, count } = text.kind(noun) else { continue };
        let number = number_beside(noun, way).filter(|_| count != Count::Name);
        let count =
            number.map_or(if count == Count::Plural { UNKNOWN } else { 1 }, |(_, count)| count);
        let total = &mut row.values[index];
        *total = if count.min(*total) == UNKNOWN { UNKNOWN } else { total.saturating_add(count) };
        row.tokens.extend(number.map(|(token, _)| token).into_iter().chain([noun]));
    }
    row
}

fn with_tokens(row: Row, more: impl IntoIterator<Item = usize>) -> Row {
    Row { tokens: sorted(row.tokens.into_iter().chain(more)), ..row }
}

/// Whether a token is a bank's name before its contents: `Left:`, `right bank [`.
fn is_bank_label(text: &Text, token: usize) -> bool {
    let other = |way: isize| {
        (1..=3)
            .map(|places| text.beside(token, way * places))
            .find(|kind| *kind != Some(Kind::Filler))
            .flatten()
    };
    let is_in_sentence =
        matches!(other(-1), Some(Kind::From | Kind::To | Kind::Boat | Kind::Way { .. }))
            || text.beside(token, -1) == Some(Kind::Mark(':'))
                && text.beside(token, -2) == Some(Kind::Boat);
    let opens = match other(1) {
        Some(Kind::Mark(mark)) => ":=[({".contains(mark),
        Some(Kind::Noun { .. } | Kind::Number(_) | Kind::Numeral(_)) => true,
        _ => false,
    };
    text.kind(token).is_side() && opens && !is_in_sentence
}

/// Whether a token is a bank that begins a list of them, and so a state.
fn is_side_in_list(text: &Text, token: usize) -> bool {
    let is_side = |places| matches!(text.beside(token, places), Some(Kind::Side { .. }));
    is_side(0)
        && (is_side(1) && is_side(2)
            || is_side(2) && is_side(4) && text.beside(token, 1) == Some(Kind::Mark(',')))
}

/// The crossings that say where they go, all the sentences with nouns, and those cut at every comma.
/// One with `everyone` in it tells of the puzzle or of a state.
pub(super) fn crossings(text: &Text, nouns: usize, everyone: Option<i32>) -> Vec<Vec<Row>> {
    let [mut all, listed] = [false, true].map(|is_list| {
        let spans = text
            .step_lines()
            .filter(|line| !is_title(text, line))
            .flat_map(|line| sentences(text, line, is_list));
        let is_load = |row: &Row| {
            Some(row.values[..nouns].iter().copied().fold(0, i32::saturating_add)) != everyone
        };
        Vec::from_iter(spans.filter_map(|span| crossing(text, span, nouns)).filter(is_load))
    });
    // Chinese has no plural, so only its lack of numbers tells the title 妖怪和和尚过河 from a crossing.
    let has_number = |row: &Row| row.tokens.iter().any(|&token| text.kind(token).is_quantity());
    if all.len() >= MANY_SENTENCES
        && !has_number(&all[0])
        && !text.word(all[0].tokens[0]).is_ascii()
        && all[1..].iter().all(has_number)
    {
        all.remove(0);
    }
    let direction = |row: &Row| Direction::of(row.values[nouns]);
    let mut directed =
        Vec::from_iter(all.iter().filter(|row| direction(row) != Direction::Unsaid).cloned());
    // Some programs say "cross" whichever way the boat goes.
    if all.len() >= MANY_SENTENCES && directed.iter().all(|row| direction(row) != Direction::Back) {
        let outward =
            all.iter_mut().chain(&mut directed).filter(|row| direction(row) == Direction::Out);
        outward.for_each(|row| row.values[nouns] = Direction::Unsaid as i32);
    }
    let is_plain_list = listed.iter().all(|row| direction(row) == Direction::Unsaid);
    vec![directed, all, if is_plain_list { listed } else { Vec::new() }]
}

fn is_title(text: &Text, line: &Line) -> bool {
    text.kind(line.tokens.start) == Kind::Mark('#')
        && !matches!(text.beside(line.tokens.start, 1), Some(Kind::StepNumber(_)))
        || text.has_word(line.tokens(), "problem puzzle 题")
}

fn says_who(kind: Kind) -> bool {
    matches!(kind, Kind::Noun { .. } | Kind::Alone)
}

fn says_where(kind: Kind) -> bool {
    matches!(kind, Kind::Way { .. } | Kind::Side { .. })
}

/// The parts of a line, up to any state in it, that may each be a crossing.
fn sentences(text: &Text, line: &Line, is_list: bool) -> Vec<Range<usize>> {
    let is_state = |&token: &usize| is_bank_label(text, token) || is_side_in_list(text, token);
    let end = line.tokens().find(is_state).unwrap_or(line.tokens.end);
    let is_way = |token: usize| says_where(text.kind(token));
    let (mut spans, mut start, mut has_noun, mut has_way) =
        (Vec::new(), line.tokens.start, false, false);
    for token in line.tokens.start..end {
        let (before, kind, after) =
            (text.beside(token, -1), text.kind(token), text.beside(token, 1));
        has_noun |= says_who(kind);
        has_way |= is_way(token);
        let follows_noun = matches!(before, Some(Kind::Noun { .. }));
        let follows_bracket = matches!(before, Some(Kind::Mark(')' | ']' | '}')));
        // As in "across go 1 monk, 1 monster".
        let goes_on = || {
            follows_noun
                && matches!(after, Some(Kind::Noun { .. } | Kind::Number(_) | Kind::Numeral(_)))
                && !(token + 1..end).take(CLAUSE_TOKENS).any(is_way)
        };
        let ends = match kind {
            Kind::Mark(';' | '.' | '。') => true,
            Kind::Mark('>') => {
                (has_noun || !text.has_left_arrow) && !matches!(after, Some(Kind::Side { .. }))
            }
            Kind::Mark(',') if is_list || follows_bracket && !is_way((token + 1).min(end - 1)) => {
                true
            }
            // "1 monk, 1 monster cross" has a comma too, so only one after the verb ends a crossing.
            Kind::Mark(',' | '|') => has_way && !goes_on(),
            Kind::Mark(':') => has_way && has_noun && !follows_noun,
            Kind::And => has_way && has_noun && after == Some(Kind::Word),
            _ => false,
        };
        if token + 1 == end || ends && (has_noun || has_way) {
            spans.push(start..token + 1);
            (start, has_noun, has_way) = (token + 1, false, false);
        }
    }
    spans
}

/// A sentence without what is in brackets after the passengers, or is left behind.
fn without_remark(text: &Text, span: Range<usize>) -> Option<Range<usize>> {
    let first_noun = text.find(span.clone(), says_who).unwrap_or(span.end);
    let follows_space = |token: usize| {
        text.plain[..text.tokens[token].span.start].ends_with(|c: char| c == ' ' || !c.is_ascii())
    };
    let is_remark = |&token: &usize| match text.kind(token) {
        Kind::Mark('(') => token > first_noun && follows_space(token),
        kind => kind == Kind::Leave,
    };
    let remark = span.clone().find(is_remark).unwrap_or(span.end);
    if remark < first_noun {
        let rest =
            text.find(remark..span.end, |kind| matches!(kind, Kind::Mark(',') | Kind::And))?;
        return Some(rest..span.end);
    }
    Some(if text.kinds(span.start..remark).any(says_where) { span.start..remark } else { span })
}

fn crossing(text: &Text, span: Range<usize>, nouns: usize) -> Option<Row> {
    let span = without_remark(text, span)?;
    let mut row = counted(text, span.clone(), nouns);
    let find = |wanted: Kind| text.find(span.clone(), |kind| kind == wanted);
    let mut sides = span.clone().filter_map(|token| {
        let Kind::Side { is_left } = text.kind(token) else { return None };
        let mut before = text.kinds(span.start..token).rev().take(3);
        let is_origin = before
            .find(|kind| matches!(kind, Kind::From | Kind::To | Kind::Side { .. }))
            == Some(Kind::From);
        Some((token, if is_left == is_origin { Direction::Right } else { Direction::Left }))
    });
    let arrow = |mark, direction| {
        Some((find(Kind::Mark(mark)).filter(|_| text.has_left_arrow)?, direction))
    };
    let back = find(Kind::Way { is_outward: false }).map(|token| (token, Direction::Back));
    let out = find(Kind::Way { is_outward: true }).map(|token| (token, Direction::Out));
    let said = sides
        .next_back()
        .or(back)
        .or(arrow('<', Direction::Left))
        .or(arrow('>', Direction::Right))
        .or(out);
    // "Return alone" names nobody.
    let alone = find(Kind::Alone);
    if row.tokens.is_empty() && back.is_none() && alone.is_none() {
        return None;
    }
    row.values.push(said.map_or(Direction::Unsaid, |(_, direction)| direction) as i32);
    Some(with_tokens(row, said.map(|(token, _)| token).into_iter().chain(alone)))
}

/// A table for each bank that has a label, and for each side of each divider in a drawing.
pub(super) fn banks(text: &Text, nouns: usize, heads: i32) -> Vec<Vec<Row>> {
    let mut tables = vec![Vec::new(); 2 + 2 * DIVIDERS];
    for line in text.step_lines() {
        let labels = Vec::from_iter(line.tokens().filter(|&token| is_bank_label(text, token)));
        for (at, &label) in labels.iter().enumerate() {
            let rest = label + 1..labels.get(at + 1).copied().unwrap_or(line.tokens.end);
            let ends = |&token: &usize| {
                matches!(
                    text.kind(token),
                    Kind::Mark(']' | '}' | '|' | ';' | '~' | '>') | Kind::Way { .. }
                )
            };
            let contents = rest.start..rest.clone().skip(2).find(ends).unwrap_or(rest.end);
            let table = usize::from(text.kind(label) == Kind::Side { is_left: false });
            tables[table].push(with_tokens(counted(text, contents, nouns), [label]));
        }
        if let Some(drawing) = drawing(text, line, nouns, heads).filter(|_| labels.len() < 2) {
            let divides = |&token: &usize| match text.kind(token) {
                Kind::Mark(mark) => {
                    "|~/\\_-=])}<>≈".contains(mark)
                        && text.beside(token, -1) != Some(Kind::Mark(mark))
                }
                _ => text.kind(token) == Kind::Water,
            };
            for (at, divider) in drawing.clone().filter(divides).take(DIVIDERS).enumerate() {
                let sides = [drawing.start..divider, divider..drawing.end];
                for (table, side) in tables[2 + 2 * at..].iter_mut().zip(sides) {
                    table.push(with_tokens(counted(text, side, nouns), [divider]));
                }
            }
        }
    }
    tables
}

/// The end of a line, if it has everyone in it, or is only one out.
fn drawing(text: &Text, line: &Line, nouns: usize, heads: i32) -> Option<Range<usize>> {
    let ends_label = |&token: &usize| match text.kind(token) {
        Kind::Mark('>') => text.beside(token, -1) == Some(Kind::Mark('=')),
        kind => kind == Kind::Mark(':'),
    };
    let after_labels = line.tokens().filter(ends_label).take(DRAWING_LABELS).map(|token| token + 1);
    let spans =
        [line.tokens.start].into_iter().chain(after_labels).map(|start| start..line.tokens.end);
    let misfit = |span: Range<usize>| {
        let named =
            counted(text, span.clone(), nouns).values.into_iter().fold(0, i32::saturating_add);
        (named.abs_diff(heads), span)
    };
    let (misfit, span) = spans.map(misfit).min_by_key(|(misfit, span)| (*misfit, span.len()))?;
    (misfit <= u32::from(heads > 3)).then_some(span)
}
