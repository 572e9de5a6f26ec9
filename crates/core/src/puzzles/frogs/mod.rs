//! Frogs in cups.

mod bae_star;
mod beam;
mod definition;
mod gap_sums;
mod gaps;
mod job;
mod jumps;
mod layers;
mod memo;
mod one_way;
mod order;
mod patterns;
mod row;
mod solve;
mod sorting;
pub mod symbols;
mod symmetry;
#[cfg(test)]
mod tests;
mod text;

pub(super) use self::definition::DEFINITION;
use self::one_way::OneWay;
use self::row::Row;
use self::symbols::SYMBOLS;
use super::bits::bits;
use crate::rules::{Argument, Estimate, Rules};
use crate::text::joined;
use crate::{Error, Refusal};

const MAX_REACH: u32 = 5;

/// A move, with cups counted from 1 as people write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Jump {
    from: u32,
    to: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Frogs {
    cups: u32,
    reach: u32,
    start: Row,
    goal: Row,
    one_way: Option<OneWay>,
}

impl Frogs {
    /// From two rows of colours, each of which has an empty cup and is short enough.
    fn new(start: &[u8], goal: &[u8]) -> Result<Self, Error> {
        if start.len() != goal.len() {
            return Err(Error::LengthMismatch { start: start.len(), goal: goal.len() });
        }
        let cups = start.len() as u32;
        let (start, goal) = (Row::from_colours(start), Row::from_colours(goal));
        check_same_frogs(start, goal)?;
        Ok(Self { cups, reach: 1, start, goal, one_way: None })
    }

    /// The rows one jump away, either way: [`Rules::successors`] without checking each jump again.
    fn neighbours(&self, row: Row) -> impl Iterator<Item = Row> {
        self.jumps(row).map(move |Jump { from, to }| row.jumped(from - 1, to - 1))
    }

    /// A bit for each empty cup.
    fn empty_cups(&self, row: Row) -> u64 {
        !row.occupied() & u64::MAX >> (64 - self.cups)
    }
}

fn check_same_frogs(start: Row, goal: Row) -> Result<(), Error> {
    for (colour, &symbol) in (0..).zip(&SYMBOLS).skip(1) {
        let [start, goal] = [start, goal].map(|row| row.frogs_of(colour).count_ones());
        if start != goal {
            return Err(Error::FrogMismatch { symbol, start, goal });
        }
    }
    Ok(())
}

/// The ways to choose `some` of `all` things, which are at most 64.
fn choose(all: u32, some: u32) -> u64 {
    (0..some).fold(1, |ways: u64, chosen| {
        // Splitting off the remainder keeps every product within the result's size.
        let (more, by) = (u64::from(all - chosen), u64::from(chosen + 1));
        ways / by * more + ways % by * more / by
    })
}

impl Rules for Frogs {
    type State = Row;
    type Move = Jump;

    fn start(&self) -> Row {
        self.start
    }

    fn is_goal(&self, row: Row) -> bool {
        row == self.goal
    }

    fn moves(&self, row: Row) -> impl Iterator<Item = Jump> + Send {
        self.jumps(row).filter(move |&jump| {
            self.one_way.is_none_or(|one_way| {
                let is_hopeless =
                    || one_way.is_hopeless(self, row.jumped(jump.from - 1, jump.to - 1));
                one_way.allows(row, jump) && !(one_way.is_pruned && is_hopeless())
            })
        })
    }

    fn apply(&self, row: Row, Jump { from, to }: Jump) -> Result<Row, Refusal> {
        if let Some(cup) = [from, to].into_iter().find(|cup| !(1..=self.cups).contains(cup)) {
            return Err(Refusal::NoSuchCup { cup });
        }
        let is_empty = |cup: &u32| row.occupied() >> (cup - 1) & 1 == 0;
        if is_empty(&from) {
            return Err(Refusal::NoFrog { cup: from });
        }
        if !is_empty(&to) {
            return Err(Refusal::CupTaken { cup: to });
        }
        if self.one_way.is_some_and(|one_way| !one_way.allows(row, Jump { from, to })) {
            return Err(Refusal::WrongWay { cup: from });
        }
        if from.abs_diff(to) > self.reach {
            return Err(Refusal::TooFar { reach: self.reach });
        }
        if let Some(cup) = (from.min(to) + 1..from.max(to)).find(is_empty) {
            return Err(Refusal::OverEmptyCup { cup });
        }
        Ok(row.jumped(from - 1, to - 1))
    }

    fn estimate(&self, row: Row, estimate: Estimate) -> u32 {
        match estimate {
            Estimate::Simple => (row.differences(self.goal) & row.occupied()).count_ones(),
            Estimate::Strong => self.gap_bound(row, self.goal),
        }
    }

    fn backwards(&self) -> Option<(Row, Self)> {
        Some((self.goal, Self { one_way: self.one_way.map(OneWay::reversed), ..self.clone() }))
    }

    fn dead_end(&self, row: Row) -> Option<Argument> {
        self.one_way?.is_hopeless(self, row).then_some(Argument { code: "no-way-back", figure: 0 })
    }

    fn rough_path(&self, from: Row) -> Vec<Row> {
        match self.one_way {
            Some(_) => Vec::new(),
            None => sorting::path(self, from).unwrap_or_default(),
        }
    }

    fn pruned(&self) -> Option<Self> {
        Some(Self { one_way: Some(OneWay { is_pruned: true, ..self.one_way? }), ..self.clone() })
    }

    /// Quicker than trying every jump, and used on every path that is reported.
    fn move_between(&self, from: Row, to: Row) -> Option<Jump> {
        let changed = from.differences(to);
        let cup = |cups: u64| (changed & cups).trailing_zeros() + 1;
        let jump = Jump { from: cup(from.occupied()), to: cup(to.occupied()) };
        (self.apply(from, jump) == Ok(to)).then_some(jump)
    }

    fn write_goal(&self) -> String {
        self.write_state(self.goal)
    }

    fn write_state(&self, row: Row) -> String {
        let mut text = vec![0; self.cups as usize];
        for cup in 0..self.cups {
            text[cup as usize] = SYMBOLS[usize::from(row.colour(cup))] as u8;
        }
        String::from_utf8(text).unwrap_or_default()
    }

    fn write_move(&self, Jump { from, to }: Jump) -> String {
        joined([from, to], '>')
    }

    fn read_state(&self, text: &str) -> Result<Row, Error> {
        text::read_row(text, 1)
            .ok()
            .filter(|colours| colours.len() == self.cups as usize)
            .map(|colours| Row::from_colours(&colours))
            .filter(|&row| check_same_frogs(row, self.goal).is_ok())
            .ok_or_else(|| self.bad_state())
    }

    fn read_move(&self, text: &str) -> Result<Jump, Error> {
        let read = || {
            let (from, to) = text.split_once('>')?;
            Some(Jump { from: from.trim().parse().ok()?, to: to.trim().parse().ok()? })
        };
        read().ok_or(Error::BadMove { example: "4>1" })
    }
}
