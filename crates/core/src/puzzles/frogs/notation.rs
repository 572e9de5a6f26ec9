//! Frog solutions: rows in any form that the frog reader knows, and jumps as two cup numbers.

use super::text;
use crate::check::{Item, Meaning, Notation, Problem};
use crate::text::lexer::{Kind, Token, lex};
use crate::text::plain::without_list_number;

pub(super) struct FrogNotation {
    pub(super) start: String,
}

impl Notation for FrogNotation {
    fn read(&self, text: &str) -> Vec<Item> {
        let mut items = Vec::new();
        for line in text.split('\n').map(without_list_number) {
            let items_before = items.len();
            let tokens = lex(line);
            let (mut index, mut read_up_to) = (0, 0);
            while index < tokens.len() {
                let Some((last, action)) = self.jump_at(line, &tokens, index) else {
                    index += 1;
                    continue;
                };
                let span = tokens[index].span.start..tokens[last].span.end;
                self.read_rows(&line[read_up_to..span.start], true, &mut items);
                (index, read_up_to) = (last + 1, span.end);
                if !items.last().is_some_and(|last| restates(last, &action, &line[span.clone()])) {
                    let meaning = Meaning::Move { action, outward: None };
                    items.push(Item { text: line[span].into(), meaning });
                }
            }
            self.read_rows(&line[read_up_to..], read_up_to > 0, &mut items);
            if items.len() == items_before && read_up_to == 0 {
                items.extend(Item::remark(line));
            }
        }
        items
    }

    fn move_between(&self, from: &str, to: &str) -> Result<String, Problem> {
        let cups = from.bytes().zip(to.bytes()).zip(1..);
        let changes: Vec<_> = cups.filter(|((before, after), _)| before != after).collect();
        match changes[..] {
            [((_, b'*'), from), ((b'*', _), to)] | [((b'*', _), to), ((_, b'*'), from)] => {
                Ok(format!("{from}>{to}"))
            }
            _ => Err(Problem::NotOneMove),
        }
    }
}

/// Whether a jump is the one before it again, written another way: "cup 3 to 1", then "3>1".
fn restates(last: &Item, jump: &str, written: &str) -> bool {
    matches!(&last.meaning, Meaning::Move { action, .. } if action == jump) && last.text != written
}

impl FrogNotation {
    /// Beside a jump, cups with no `*` number the step or name the frog: "10 | white frog, 3 to 1".
    fn read_rows(&self, text: &str, beside_jump: bool, items: &mut Vec<Item>) {
        for row in text::rows_in_line(text) {
            let cups = row.cups();
            let count = |row: &str, symbol| row.chars().filter(|&c| c == symbol).count();
            let fits = cups.len() == self.start.len()
                && self.start.chars().all(|c| count(&cups, c) == count(&self.start, c));
            let meaning = match row.kind {
                _ if fits => Meaning::State(cups),
                kind if kind != text::Kind::Row => continue,
                _ if beside_jump && !row.written().contains('*') => continue,
                _ if cups.chars().all(|c| "*WBRGYP".contains(c)) => Meaning::ForeignState,
                _ => Meaning::Unreadable,
            };
            items.push(Item { text: row.written(), meaning });
        }
    }

    /// The jump that begins at this token, with the index of its last token.
    fn jump_at(&self, line: &str, tokens: &[Token], first: usize) -> Option<(usize, String)> {
        let from = self.cup_number(line, &tokens[first])?;
        let is_number = |token: &Token| matches!(token.kind, Kind::Number(_));
        let last = first + 1 + tokens[first + 1..].iter().take(5).position(is_number)?;
        let to = self.cup_number(line, &tokens[last])?;
        let link = line[tokens[first].span.end..tokens[last].span.start].trim();
        let is_arrow = link.trim_start_matches(['-', '=']) == ">" || link == "-";
        let is_worded = ["to", "to cup"].contains(&link) || link.contains('到');
        // Two numbers side by side are a jump only if they are not part of a row of digits.
        let ends_list = |index: Option<usize>| {
            let neighbour = index.and_then(|index| tokens.get(index));
            neighbour.is_none_or(|token| {
                matches!(token.kind, Kind::Open | Kind::Close | Kind::Mark(':' | ';'))
            })
        };
        let is_pair = matches!(link, "" | "," | "、")
            && ends_list(first.checked_sub(1))
            && ends_list(Some(last + 1));
        // With spaces on both sides an arrow may also lead from one spaced row to the next.
        let continues_row = |index: Option<usize>, beyond: Option<usize>| {
            let token = |index: Option<usize>| index.and_then(|index| tokens.get(index));
            let is_cup = |token: &Token| is_number(token) || token.kind == Kind::Comma;
            token(index).is_some_and(is_cup) && token(beyond).is_some_and(is_cup)
        };
        let joins_rows = continues_row(first.checked_sub(1), first.checked_sub(2))
            && continues_row(Some(last + 1), Some(last + 2))
            && tokens.get(last + 3).is_none_or(|token| !matches!(token.kind, Kind::Mark(_)));
        (is_pair || (is_arrow || is_worded) && !joins_rows).then(|| (last, format!("{from}>{to}")))
    }

    /// A number that stands alone, and is too short to be a row in digits.
    fn cup_number(&self, line: &str, token: &Token) -> Option<i32> {
        let Kind::Number(cup @ 0..) = token.kind else { return None };
        let is_cup = |c: char| c.is_ascii_alphabetic() || matches!(c, '*' | '_');
        let touches_row = line[..token.span.start].ends_with(is_cup)
            || line[token.span.end..].starts_with(is_cup);
        (!touches_row && token.span.len() < self.start.len().clamp(2, 4)).then_some(cup)
    }
}
