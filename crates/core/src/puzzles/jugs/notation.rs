//! Jug solutions: states as lists of amounts, and moves as `1>2`.
//!
//! Words are passed over, since programs print the state beside them.

use std::ops::Range;

use super::{Jugs, OUTSIDE, Pour};
use crate::check::{Item, Meaning, Notation, Problem};
use crate::rules::Rules;
use crate::text::lexer::{Kind, lex};
use crate::text::plain::without_list_number;

struct Number {
    value: Option<u32>,
    /// What joins it to the number before.
    joint: Joint,
    /// Whether the joint has no space in it.
    is_tight: bool,
    span: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Joint {
    None,
    Comma,
    Space,
    Arrow,
}

fn numbers(line: &str) -> Vec<Number> {
    let mut numbers = Vec::<Number>::new();
    for token in lex(line) {
        let Kind::Number(value) = token.kind else { continue };
        let between = numbers.last().map(|last| &line[last.span.end..token.span.start]);
        let joint = match between.map(str::trim) {
            Some("") => Joint::Space,
            Some("," | "、") => Joint::Comma,
            Some(">" | "->" | "-->" | "=>" | "-") => Joint::Arrow,
            _ => Joint::None,
        };
        let is_tight = between.is_some_and(|between| !between.contains(' '));
        numbers.push(Number { value: value.try_into().ok(), joint, is_tight, span: token.span });
    }
    numbers
}

impl Jugs {
    /// How many of these numbers make up the first move or list.
    fn item_length(&self, numbers: &[Number]) -> usize {
        let joint = numbers.get(1).map_or(Joint::None, |second| second.joint);
        let length = match joint {
            Joint::None => return 1,
            Joint::Arrow => return 2,
            _ => 1 + numbers[1..].iter().take_while(|number| number.joint == joint).count(),
        };
        // The last number may begin the next item, as the 2 does in "3,5,0, 2>3" and in "1 2,5,1".
        let is_tight = numbers[length - 1].is_tight;
        let begins_next = numbers.get(length).is_some_and(|next| match next.joint {
            Joint::None => false,
            Joint::Comma if next.is_tight => true,
            // A state never leads to a lone number, so "1 0>1" is a step and its move.
            Joint::Arrow if joint == Joint::Space && numbers.len() == length + 1 => true,
            _ => !length.is_multiple_of(self.count) && (next.is_tight || !is_tight),
        });
        length - usize::from(begins_next)
    }

    fn meaning(&self, numbers: &[Number]) -> Meaning {
        let values = Vec::from_iter(numbers.iter().map(|number| number.value));
        match values[..] {
            [Some(from), Some(to)] if self.count > 2 || numbers[1].joint == Joint::Arrow => {
                Meaning::Move { action: Pour { from, to }.to_string(), outward: None }
            }
            _ => match self.state_of(&values) {
                Some(amounts) => Meaning::State(self.write_state(amounts)),
                None => Meaning::ForeignState,
            },
        }
    }
}

impl Notation for Jugs {
    fn read(&self, text: &str) -> Vec<Item> {
        let mut items = Vec::new();
        for line in text.split('\n').map(without_list_number) {
            let (numbers, items_before) = (numbers(line), items.len());
            let mut rest = &numbers[..];
            while !rest.is_empty() {
                let (list, after) = rest.split_at(self.item_length(rest));
                rest = after;
                // Several states may follow each other with nothing to part them.
                let size =
                    if list.len().is_multiple_of(self.count) { self.count } else { list.len() };
                // A number on its own counts steps, or is part of a sentence.
                for item in list.chunks(size).filter(|item| item.len() > 1) {
                    let text = line[item[0].span.start..item[item.len() - 1].span.end].into();
                    items.push(Item { text, meaning: self.meaning(item) });
                }
            }
            if items.len() == items_before {
                items.extend(Item::remark(line));
            }
        }
        items
    }

    fn move_between(&self, from: &str, to: &str) -> Result<String, Problem> {
        let (Ok(before), Ok(after)) = (self.read_state(from), self.read_state(to)) else {
            return Err(Problem::NotAState);
        };
        let mut pour = Pour { from: OUTSIDE, to: OUTSIDE };
        for jug in (0..self.count).filter(|&jug| before[jug] != after[jug]) {
            let end = if after[jug] < before[jug] { &mut pour.from } else { &mut pour.to };
            if std::mem::replace(end, jug as u32 + 1) != OUTSIDE {
                return Err(Problem::NotOneMove);
            }
        }
        let action = pour.to_string();
        match self.apply(before, pour) {
            // The right jugs, but the pour stops elsewhere.
            Ok(result) => Err(Problem::WrongResult { action, expected: self.write_state(result) }),
            Err(_) => Ok(action),
        }
    }
}
