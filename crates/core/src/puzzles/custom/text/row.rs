//! One row of edges, cut into its two names and its cost.

use super::{begins_with_number, split};
use crate::puzzles::custom::number::{read_cost, with_marks_swapped};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Forwards,
    Backwards,
    Both,
    /// Nothing in the row says.
    Unsaid,
}
use Direction::{Backwards, Both, Forwards, Unsaid};

/// Where one begins like another, the longer comes first. A Chinese keyboard gives `》` for `>`.
const ARROWS: [(&str, Direction); 17] = [
    ("<-->", Both),
    ("<->", Both),
    ("<=>", Both),
    ("↔", Both),
    ("⇄", Both),
    ("-->", Forwards),
    ("->", Forwards),
    ("=>", Forwards),
    ("-》", Forwards),
    ("—>", Forwards),
    ("–>", Forwards),
    ("→", Forwards),
    ("⇒", Forwards),
    ("⟶", Forwards),
    ("<--", Backwards),
    ("<-", Backwards),
    ("←", Backwards),
];
/// A plain `-` is one too, if it has a space on each side.
const DASHES: [(&str, Direction); 4] = [("--", Both), ("——", Both), ("—", Both), ("–", Both)];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Row<'a> {
    pub(super) from: &'a str,
    /// After an arrow or a dash, the cost may still be in here.
    pub(super) to: &'a str,
    /// Empty if there is none.
    pub(super) cost: &'a str,
    pub(super) direction: Direction,
}

/// The texts on either side of the first of these signs that is outside quotes.
fn around<'a>(text: &'a str, signs: &[(&str, Direction)], is_dash: bool) -> Option<Row<'a>> {
    let (bytes, mut is_quoted) = (text.as_bytes(), false);
    let is_space = |at: Option<&u8>| matches!(at, Some(b' ' | b'\t'));
    for (at, &byte) in bytes.iter().enumerate() {
        is_quoted ^= byte == b'"';
        // The last is the first byte of every sign that is not ASCII.
        if is_quoted || !matches!(byte, b'-' | b'<' | b'=' | 0xE2) {
            continue;
        }
        let is_spaced = is_space(bytes[..at].last()) && is_space(bytes.get(at + 1));
        let plain = (is_dash && byte == b'-' && is_spaced).then_some(&("-", Both));
        let sign = plain.or_else(|| signs.iter().find(|(sign, _)| begins(&bytes[at..], sign)));
        if let Some(&(sign, direction)) = sign {
            let [from, to] = [&text[..at], &text[at + sign.len()..]].map(str::trim_ascii);
            return Some(Row { from, to, cost: "", direction });
        }
    }
    None
}

/// Most signs differ at once, which `starts_with` would call `memcmp` to find out.
fn begins(bytes: &[u8], sign: &str) -> bool {
    bytes.len() >= sign.len() && sign.bytes().zip(bytes).all(|(one, &other)| one == other)
}

fn by_arrow(text: &str) -> Option<Row<'_>> {
    around(text, &ARROWS, false)
}

fn by_dash(text: &str) -> Option<Row<'_>> {
    around(text, &DASHES, true)
}

/// Two or three cells.
fn by_cells(text: &str, separator: u8) -> Option<Row<'_>> {
    let mut cells = split(text, separator, separator != b'\t');
    let mut next = || cells.find(|cell| separator != b' ' || !cell.is_empty());
    let (from, to, cost) = (next()?, next()?, next().unwrap_or_default());
    next().is_none().then_some(Row { from, to, cost, direction: Unsaid })
}

/// `S;A;3`, as spreadsheets save it where a comma is the decimal point. It is no list of edges.
pub(super) fn by_semicolons(line: &str) -> Option<Row<'_>> {
    let row =
        line.contains(';').then(|| by_cells(line.trim_end_matches([';', ' ']), b';')).flatten()?;
    let is_name = |cell: &str| !cell.is_empty() && cut(cell, &|| false).is_none();
    let is_plain = by_arrow(line).or_else(|| by_dash(line)).is_none()
        && !row.from.is_empty()
        && !row.to.is_empty();
    let are_cells = match row.cost {
        "" => is_name(row.from) && is_name(row.to),
        cost => [row.from, row.to, cost].into_iter().any(is_name),
    };
    (is_plain && are_cells).then_some(row)
}

/// A line as a program writes it, with plain names and nothing around it. It gives what [`cut`] does,
/// in one pass, which reads a large table a third sooner.
pub(super) fn plain(line: &str) -> Option<Row<'_>> {
    let is_in_name =
        |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte >= 0x80 && byte != 0xE2;
    let after_name = |text: &'_ str| {
        Some(text.bytes().take_while(|&byte| is_in_name(byte)).count()).filter(|&end| end > 0)
    };
    let (from, rest) = line.split_at_checked(after_name(line)?)?;
    let signs = [(" -> ", Forwards), (" - ", Both), (",", Unsaid), ("\t", Unsaid), (" ", Unsaid)];
    let (sign, direction) = signs.into_iter().find(|(sign, _)| begins(rest.as_bytes(), sign))?;
    let rest = &rest[sign.len()..];
    let (to, cost) = rest.split_at_checked(after_name(rest)?)?;
    let cost = if cost.is_empty() {
        cost
    } else {
        cost.strip_prefix(&sign[..1]).filter(|cost| !cost.is_empty())?
    };
    let row = if direction == Unsaid {
        Row { from, to, cost, direction }
    } else {
        Row { from, to: rest, cost: "", direction }
    };
    cost.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.').then_some(row)
}

/// Whether only commas can part its names.
pub(super) fn needs_commas(text: &str) -> bool {
    by_arrow(text).or_else(|| by_dash(text)).is_none() && by_cells(text, b',').is_some()
}

/// `has_commas` tells whether other rows are a spreadsheet's, since `Lyon,Paris - Nord,3` has the
/// same shape as `0,0 - 0,1`.
pub(super) fn cut<'a>(text: &'a str, has_commas: &dyn Fn() -> bool) -> Option<Row<'a>> {
    let has_tab = text.as_bytes().contains(&b'\t');
    let is_plain = |cell: &str| by_arrow(cell).is_none() && cell != "-";
    // In `S - A<tab>3` and `S<tab>-><tab>A`, a tab is only a space.
    let has_columns = |row: &Row| {
        let is_link =
            row.cost.is_empty() && begins_with_number(row.to) && by_dash(row.from).is_some();
        is_plain(row.from) && is_plain(row.to) && !is_link
    };
    let row = if let Some(row) = by_pair(text) {
        row
    } else if let Some(row) = has_tab.then(|| by_cells(text, b'\t')).flatten().filter(has_columns) {
        row
    } else if let Some(row) = by_arrow(text) {
        // `S -3-> A` has its cost in the arrow.
        let has_cost = row.from.rsplit_once(' ').is_some_and(|(_, last)| {
            last.starts_with('-') && begins_with_number(last) && !row.from.contains(',')
        });
        (by_arrow(row.to).is_none() && !has_cost).then_some(row)?
    } else if let Some(row) = by_dash(text) {
        match by_cells(text, b',').filter(|cells| !cells.cost.is_empty() && has_commas()) {
            Some(cells) => cells,
            None => by_dash(row.to).is_none().then_some(row)?,
        }
    } else if has_tab {
        return None;
    } else {
        by_signs(text)?
    };
    (!row.from.is_empty() && !row.to.is_empty()).then_some(row)
}

/// `S-A = 3`, `c(S,A) = 3`, or `S-A` in one cell and its cost in the next.
fn by_pair(text: &str) -> Option<Row<'_>> {
    let (pair, cost) = text.split_once(['=', ':', '\t'])?;
    let (pair, is_cell) = (pair.trim_ascii(), text[pair.len()..].starts_with('\t'));
    let cost = Some(cost.trim_ascii()).filter(|cost| is_cost(cost))?;
    let (from, to) = match pair.strip_suffix(')') {
        Some(call) if !is_cell => call.split_once('(')?.1.split_once(',')?,
        _ => pair.split_once('-').filter(|_| !pair.contains(' '))?,
    };
    let [from, to] = [from, to].map(str::trim_ascii);
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_' ".contains(c))
    };
    let direction = if pair.ends_with(')') { Unsaid } else { Both };
    (is_name(from) && is_name(to)).then_some(Row { from, to, cost, direction })
}

fn is_cost(text: &str) -> bool {
    match text.contains(',') {
        true => read_cost(text).or_else(|| read_cost(&with_marks_swapped(text))).is_some(),
        false => begins_with_number(text) && !text.contains([' ', '\t', '-']),
    }
}

/// A row with no arrow, spaced dash or tab.
fn by_signs(text: &str) -> Option<Row<'_>> {
    // `(S, A, 3)`, but not `(0,0),(0,1)`.
    let inside = text.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
    let text = inside.filter(|inside| !inside.contains(['(', '['])).unwrap_or(text);
    let parts = |&separator: &u8| {
        text.as_bytes().contains(&separator) && split(text, separator, true).nth(1).is_some()
    };
    // `S-A 3` is hardly an edge from `S-A` to `3`.
    let (word, rest) = text.split_once([' ', ',']).unwrap_or((text, ""));
    let rest = rest.trim_ascii();
    // In `a-b,1,5` the commas part cells.
    let is_cost =
        |cost: &str| is_cost(cost) && (!cost.contains(',') || text[word.len()..].starts_with(' '));
    if let Some((from, to)) = word.split_once('-')
        && !from.is_empty()
        && !to.contains(['-', '"', '|'])
        && (rest.is_empty() || is_cost(rest))
    {
        return Some(Row { from, to: &text[from.len() + 1..], cost: "", direction: Both });
    }
    // The comma in `S A 2,5` is the cost's.
    let is_in_cost = || {
        by_cells(text, b' ').is_some_and(|row| !row.to.contains(',') && is_cost(row.cost))
            && !text.contains('|')
    };
    if let Some(separator) = [b'|', b','].into_iter().find(parts).filter(|_| !is_in_cost()) {
        return by_cells(text, separator);
    }
    // `A: B` lists neighbours, and `S -A` has lost a space.
    let is_name = |name: &str| {
        !name.ends_with([':', '-']) && (!name.starts_with('-') || begins_with_number(name))
    };
    by_cells(text, b' ').filter(|row| is_name(row.from) && is_name(row.to) && row.to != ">")
}
