//! River solutions. Every notation is a short list of numbers, told apart by its length:
//!
//! | List | Meaning |
//! |---|---|
//! | `1,1` | a load; with a minus, the change on the left bank |
//! | `3,3,L` | a state |
//! | `[3, 3, 0, 0, 0]` | a state in the book |
//! | `[0, -1, 0]` | an action in the book, if the text has a minus or a state of another form |
//! | `(3, 3, 1)` | otherwise a state, with the boat's side as a number |
//!
//! Only a text with no list is read as words, since words beside a list say the same again.

mod crossings;
mod lists;

use self::crossings::crossings;
use self::lists::{List, lists};
use crate::Place;
use crate::check::{Item, Meaning, Notation, Problem};
use crate::text::plain::without_list_number;

pub(super) struct RiverNotation {
    /// Monks and monsters.
    pub(super) everyone: [i32; 2],
    /// Those on the left at the start, and whether the boat is.
    pub(super) start: [i32; 2],
    pub(super) starts_on_left: bool,
}

/// What a text means by the lists that could be either states or moves.
struct Dialect {
    /// If lists of three are states: the number that stands for the left bank.
    left_flag: Option<i32>,
    /// Whether lists of two are states that leave out the boat.
    pairs_are_states: bool,
}

impl RiverNotation {
    fn dialect(&self, lists: &[&List]) -> Dialect {
        let has_full_states =
            lists.iter().any(|list| list.side.is_some() || list.numbers.len() > 3);
        let has_minus = lists.iter().any(|list| list.numbers.iter().take(2).any(|&n| n < 0));
        let first_triple = lists.iter().find(|list| list.numbers.len() == 3);
        let left_flag = first_triple.filter(|_| !has_full_states && !has_minus).map(|first| {
            let flag = first.numbers[2];
            // A text that leaves out the start begins with the boat across the river.
            let is_on_left = (first.numbers[..2] == self.start) == self.starts_on_left;
            if is_on_left { flag } else { i32::from(flag != 1) }
        });
        // As a first load, everyone would end the game.
        let pairs_are_states = lists.len() > 1
            && lists[0].numbers == self.everyone
            && self.start == self.everyone
            && lists.iter().all(|list| list.numbers.len() == 2 && list.side.is_none());
        Dialect { left_flag, pairs_are_states }
    }

    /// The meaning of list number `index`, or `None` for the empty action that programs print
    /// beside the start state.
    fn meaning(&self, list: &List, index: usize, dialect: &Dialect) -> Option<Meaning> {
        let side = |on_left| if on_left { Place::Left } else { Place::Right };
        Some(match (&list.numbers[..], list.side) {
            _ if list.is_garbled => Meaning::Unreadable,
            (&[monks, monsters], Some(boat)) => self.state([monks, monsters], None, boat),
            (&[monks, monsters], None) if dialect.pairs_are_states => self.state(
                [monks, monsters],
                None,
                side(index.is_multiple_of(2) == self.starts_on_left),
            ),
            (&[monks, monsters], None) => {
                load([monks, monsters], (monks.min(monsters) < 0).then_some(true))
            }
            (&[monks, monsters, flag @ -1..=1], None) if dialect.left_flag.is_some() => {
                self.state([monks, monsters], None, side(Some(flag) == dialect.left_flag))
            }
            (&[0, 0, _], None) if index <= 1 => return None,
            (&[monks, monsters, way @ 0..=1], None) => load([monks, monsters], Some(way == 0)),
            (&[a, b, c, d], Some(boat)) => self.state([a, b], Some([c, d]), boat),
            (&[a, b, c, d, flag @ 0..=1], None) => {
                self.state([a, b], Some([c, d]), side(flag == 0))
            }
            (&[_, _, _, _, _], None) => Meaning::ForeignState,
            _ => Meaning::Unreadable,
        })
    }

    fn state(&self, left: [i32; 2], right: Option<[i32; 2]>, boat: Place) -> Meaning {
        let others = [0, 1].map(|kind| self.everyone[kind] - left[kind]);
        let adds_up = right.is_none_or(|right| right == others);
        if !adds_up || left.iter().chain(&others).any(|&heads| heads < 0) {
            return Meaning::ForeignState;
        }
        let side = if boat == Place::Left { 'L' } else { 'R' };
        Meaning::State(format!("{},{},{side}", left[0], left[1]))
    }
}

impl Notation for RiverNotation {
    fn read(&self, text: &str) -> Vec<Item> {
        let lines = text.split('\n').map(without_list_number);
        let lines: Vec<_> = lines.map(|line| (line, lists(line))).collect();
        let all: Vec<&List> = lines.iter().flat_map(|(_, lists)| lists).collect();
        let dialect = self.dialect(&all);
        let (mut items, mut index) = (Vec::new(), 0);
        for (line, lists) in &lines {
            if let Some(worded) = all.is_empty().then(|| crossings(line)).flatten() {
                items.extend(worded);
            } else if lists.is_empty() {
                items.extend(Item::remark(line));
            }
            for list in lists {
                let text = line[list.span.clone()].into();
                items.extend(
                    self.meaning(list, index, &dialect).map(|meaning| Item { text, meaning }),
                );
                index += 1;
            }
        }
        items
    }

    fn goes_out(&self, state: &str) -> bool {
        state.ends_with('L')
    }

    fn move_between(&self, from: &str, to: &str) -> Result<String, Problem> {
        let ((before, boat), (after, boat_after)) = (read_state(from), read_state(to));
        let sign = if boat == Place::Left { 1 } else { -1 };
        let [monks, monsters] = [0, 1].map(|kind| sign * (before[kind] - after[kind]));
        match (monks.min(monsters), monks.max(monsters)) {
            _ if boat == boat_after => Err(Problem::NotOneMove),
            (0.., _) => Ok(format!("{monks},{monsters}")),
            (_, ..=0) => Err(Problem::WrongDirection { outward: boat == Place::Left }),
            _ => Err(Problem::NotOneMove),
        }
    }
}

/// A load, or a change on the left bank, whose signs must then agree with each other and the way.
fn load(change: [i32; 2], outward: Option<bool>) -> Meaning {
    let has_minus = change.iter().any(|&heads| heads < 0);
    if has_minus && (outward == Some(false) || change.iter().any(|&heads| heads > 0)) {
        return Meaning::Unreadable;
    }
    Meaning::Move { action: format!("{},{}", change[0].abs(), change[1].abs()), outward }
}

/// The left bank and the boat, from the text form of the rules.
fn read_state(state: &str) -> ([i32; 2], Place) {
    let mut numbers = state.split(',').map(|heads| heads.parse::<u32>().unwrap_or(0) as i32);
    let boat = if state.ends_with('L') { Place::Left } else { Place::Right };
    ([(); 2].map(|()| numbers.next().unwrap_or(0)), boat)
}
