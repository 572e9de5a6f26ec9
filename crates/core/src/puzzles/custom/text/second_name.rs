//! Where a row's second name ends, and its cost begins. `Hall - Room 2` can be read only beside the other rows.

use rustc_hash::FxHashSet;

use super::row::{Direction, Row};
use super::{MARKS, begins_with_number, name_and_number};

pub(super) enum Unread {
    Line,
    Cost,
}

/// The names that are sure, because they begin a row or are an end, where any ends in a number.
#[derive(Default)]
pub(super) struct Numbered<'a> {
    /// `Room`, if there is a `Room 1`.
    stems: FxHashSet<&'a str>,
    sure: FxHashSet<&'a str>,
}

impl<'a> Numbered<'a> {
    pub(super) fn of<I: Iterator<Item = &'a str>>(sure: &dyn Fn() -> I) -> Self {
        let stem = |name| name_and_number(name, &MARKS).map(|(stem, _)| stem);
        let has_parts = |name: &&str| !name.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let stems = FxHashSet::from_iter(sure().filter(has_parts).filter_map(stem));
        if stems.is_empty() { Self::default() } else { Self { stems, sure: sure().collect() } }
    }

    /// After an arrow or a dash, the two are not yet apart.
    pub(super) fn name_and_cost(
        &self,
        Row { from, to, cost, direction }: Row<'a>,
    ) -> Result<(&'a str, &'a str), Unread> {
        if direction == Direction::Unsaid || !cost.is_empty() {
            return Ok((to, cost));
        }
        if let Some(end) = end_of_enclosed(to) {
            return Ok((&to[..end], to[end..].trim_start_matches([' ', '\t', ':', '=', ','])));
        }
        // In `0,0 -> 0,1` a comma is part of a name.
        let marks =
            MARKS.map(|mark| if from.bytes().any(|byte| byte == mark as u8) { ' ' } else { mark });
        let parts = match name_and_number(to, &marks) {
            Some((name, _)) if name.ends_with(',') => (to, ""),
            Some((name, _)) if self.stems.contains(name) && !self.sure.contains(name) => (to, ""),
            Some((name, _)) if self.sure.contains(name) && self.sure.contains(to) => {
                return Err(Unread::Cost);
            }
            Some(parts) => parts,
            None if !from.contains(',') && !self.sure.contains(to) => {
                with_unit(to).unwrap_or((to, ""))
            }
            None => (to, ""),
        };
        // `S -> A, B` lists neighbours.
        let is_list = parts.0.contains(',') && !from.contains(',') && !self.sure.contains(parts.0);
        if is_list { Err(Unread::Line) } else { Ok(parts) }
    }
}

/// The name and the cost in `A 3 km`, so that the cost can be refused for its unit.
fn with_unit(text: &str) -> Option<(&str, &str)> {
    let (name, number) = text.rsplit_once(' ')?.0.rsplit_once(' ')?;
    begins_with_number(number).then(|| (name, &text[name.len() + 1..]))
}

/// Where a name in quotes or brackets ends, if a cost or nothing follows it.
pub(super) fn end_of_enclosed(text: &str) -> Option<usize> {
    let (opening, closing) = match text.as_bytes()[0] {
        b'(' => (b'(', b')'),
        b'[' => (b'[', b']'),
        quote @ (b'"' | b'\'') => (0, quote),
        _ => return None,
    };
    let mut depth = 1;
    let is_last = |byte: u8| {
        depth += i32::from(byte == opening) - i32::from(byte == closing);
        depth == 0
    };
    let end = text.bytes().skip(1).position(is_last)? + 2;
    let rest = text[end..].trim_start_matches([' ', '\t', ':', '=', ',']);
    (rest.is_empty() || begins_with_number(rest)).then_some(end)
}
