//! Solutions of the ferry: states as letters, and crossings as the passengers' numbers or names.

use super::{Ferry, Party};
use crate::check::{Item, Meaning, Notation, Problem};
use crate::rules::Rules;
use crate::text::lexer::{Kind, lex};
use crate::text::plain::{plain, without_list_number};

impl Ferry {
    /// A word of bank letters, and then the boat's.
    fn states_in(&self, line: &str) -> Vec<Item> {
        let is_banks = |word: &str| word.bytes().all(|letter| b"LRlr".contains(&letter));
        let mut states = Vec::new();
        for three in lex(line).windows(3) {
            let [banks, boat] = [0, 2].map(|at| &line[three[at].span.clone()]);
            if three[1].kind == Kind::Comma && is_banks(banks) && is_banks(boat) && boat.len() == 1
            {
                let text = &line[three[0].span.start..three[2].span.end];
                let state = self.typed_state(text).map(|banks| self.write_state(banks));
                states.push(Item {
                    text: text.into(),
                    meaning: state.map_or(Meaning::ForeignState, Meaning::State),
                });
            }
        }
        states
    }

    /// Those whom a line names, and the rower if only one can row. More than the boat holds are a bank.
    fn named_in(&self, line: &str) -> Option<Item> {
        let mut by_length =
            Vec::from_iter(self.names.iter().map(|name| plain(name).unwrap_or_default()).zip(0..));
        // So that "woman" is not also "man".
        by_length.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        let (mut rest, mut load) = (line.to_owned(), Party::NOBODY);
        for (name, passenger) in by_length {
            let searched = if name.len() > 1 { rest.to_ascii_lowercase() } else { rest.clone() };
            let name = if name.len() > 1 { name.to_ascii_lowercase() } else { name };
            let is_in_word = |c: char| c.is_ascii_alphanumeric();
            let stands_alone = |&(at, _): &(usize, &str)| {
                !(name.is_empty()
                    || name.starts_with(is_in_word) && searched[..at].ends_with(is_in_word)
                    || name.ends_with(is_in_word)
                        && searched[at + name.len()..].starts_with(is_in_word))
            };
            if let Some((at, _)) = searched.match_indices(&name).find(stands_alone) {
                rest.replace_range(at..at + name.len(), " ");
                load.0 |= 1 << passenger;
            }
        }
        let load = load
            .first()
            .map(|_| Party(load.0 | if self.rowers.heads() == 1 { self.rowers.0 } else { 0 }))?;
        let crossing = Meaning::Move { action: load.to_string(), outward: None };
        let meaning = if load.heads() > self.seats { Meaning::Unreadable } else { crossing };
        Some(Item { text: line.trim().into(), meaning })
    }
}

/// Numbers that commas join, in a line with no words.
fn numbered_in(line: &str) -> Vec<Item> {
    let tokens = lex(line);
    if tokens.iter().any(|token| token.is_word()) {
        return Vec::new();
    }
    let is_number = |kind| matches!(kind, Kind::Number(_));
    let lists = tokens.chunk_by(|one, next| {
        is_number(one.kind) && next.kind == Kind::Comma
            || one.kind == Kind::Comma && is_number(next.kind)
    });
    let crossing = |list: &[crate::text::lexer::Token]| {
        let numbers = list.iter().filter(|token| is_number(token.kind));
        let mut numbers = Vec::from_iter(numbers.map(|token| &line[token.span.clone()]));
        numbers.sort_by_key(|number| (number.len(), *number));
        let action = Some(numbers.join(",")).filter(|action| !action.is_empty())?;
        Some(Item { text: action.clone(), meaning: Meaning::Move { action, outward: None } })
    };
    lists.filter_map(crossing).collect()
}

impl Notation for Ferry {
    fn read(&self, text: &str) -> Vec<Item> {
        let lines = || text.split('\n').map(without_list_number);
        let mut items = Vec::from_iter(lines().flat_map(|line| self.states_in(line)));
        // Beside states, the crossings say the same again.
        if items.len() > 1 {
            return items;
        }
        for line in lines().filter(|line| self.states_in(line).is_empty()) {
            match numbered_in(line) {
                crossings if crossings.is_empty() => {
                    items.extend(self.named_in(line).or_else(|| Item::remark(line)))
                }
                crossings => items.extend(crossings),
            }
        }
        items
    }

    fn move_between(&self, from: &str, to: &str) -> Result<String, Problem> {
        match (self.typed_state(from), self.typed_state(to)) {
            (Ok(from), Ok(to)) if from.boat_on_left != to.boat_on_left => {
                Ok(Party(from.left.0 ^ to.left.0).to_string())
            }
            _ => Err(Problem::NotOneMove),
        }
    }
}
