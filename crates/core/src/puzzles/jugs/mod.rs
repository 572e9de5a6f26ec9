//! Water jugs. A pour goes on until one jug is empty or the other full, so most cannot be undone.

mod arguments;
mod definition;
mod solve;
mod text;

pub(super) use self::definition::DEFINITION;
use crate::rules::{Argument, Estimate, Rules};
use crate::text::joined;
use crate::{Error, Refusal};

const MAX_JUGS: usize = 5;
/// In a move, the tap or the drain.
const OUTSIDE: u32 = 0;

/// A number for each jug, and 0 past the last.
type Amounts = [u16; MAX_JUGS];

#[derive(Clone, Copy, Debug)]
enum Goal {
    /// An amount for each jug, or `None` where any will do.
    Each([Option<u16>; MAX_JUGS]),
    InAnyJug(u16),
}

/// Jugs are counted from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pour {
    from: u32,
    to: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Jugs {
    count: usize,
    sizes: Amounts,
    start: Amounts,
    goal: Goal,
    has_tap: bool,
}

impl Jugs {
    /// How many jugs must still change.
    fn wrong_jugs(&self, amounts: Amounts) -> u32 {
        match self.goal {
            Goal::Each(goal) => (0..self.count)
                .map(|jug| u32::from(goal[jug].is_some_and(|wanted| wanted != amounts[jug])))
                .sum(),
            Goal::InAnyJug(wanted) => u32::from(!amounts[..self.count].contains(&wanted)),
        }
    }

    /// The state with these amounts, if there is one for each jug and each fits.
    fn state_of(&self, given: &[Option<u32>]) -> Option<Amounts> {
        let mut amounts = Amounts::default();
        for ((held, size), amount) in amounts.iter_mut().zip(self.sizes).zip(given) {
            *held = amount.filter(|&amount| amount <= size.into())? as u16;
        }
        (given.len() == self.count).then_some(amounts)
    }
}

impl Rules for Jugs {
    type State = Amounts;
    type Move = Pour;

    fn start(&self) -> Amounts {
        self.start
    }

    fn is_goal(&self, amounts: Amounts) -> bool {
        self.wrong_jugs(amounts) == 0
    }

    fn moves(&self, _: Amounts) -> impl Iterator<Item = Pour> + Send {
        let ends = u32::from(!self.has_tap)..self.count as u32 + 1;
        ends.clone().flat_map(move |from| ends.clone().map(move |to| Pour { from, to }))
    }

    fn apply(&self, mut amounts: Amounts, Pour { from, to }: Pour) -> Result<Amounts, Refusal> {
        if from.max(to) as usize > self.count {
            return Err(Refusal::NoSuchJug { jug: from.max(to) });
        }
        if from.min(to) == OUTSIDE && !self.has_tap {
            return Err(Refusal::NoTap);
        }
        if from == to {
            return Err(Refusal::SameJug);
        }
        let [source, target] = [from, to].map(|jug| (jug as usize).checked_sub(1));
        let held = source.map_or(u16::MAX, |jug| amounts[jug]);
        let room = target.map_or(u16::MAX, |jug| self.sizes[jug] - amounts[jug]);
        if held == 0 {
            return Err(Refusal::JugEmpty { jug: from });
        }
        if room == 0 {
            return Err(Refusal::JugFull { jug: to });
        }
        if let Some(jug) = source {
            amounts[jug] -= held.min(room);
        }
        if let Some(jug) = target {
            amounts[jug] += held.min(room);
        }
        Ok(amounts)
    }

    /// A move changes two jugs at most.
    fn estimate(&self, amounts: Amounts, _: Estimate) -> u32 {
        self.wrong_jugs(amounts).div_ceil(2)
    }

    fn dead_end(&self, amounts: Amounts) -> Option<Argument> {
        self.argument_against(amounts).filter(|_| !self.is_goal(amounts))
    }

    /// A refused pour leads nowhere, so a trace by hand leaves it out.
    fn is_traced(&self, _: Refusal) -> bool {
        false
    }

    fn write_state(&self, amounts: Amounts) -> String {
        text::write(&amounts.map(Some)[..self.count])
    }

    fn write_goal(&self) -> String {
        match self.goal {
            Goal::Each(goal) => text::write(&goal[..self.count]),
            Goal::InAnyJug(wanted) => text::write(&[Some(wanted)]),
        }
    }

    fn write_move(&self, Pour { from, to }: Pour) -> String {
        joined([from, to], '>')
    }

    fn read_state(&self, text: &str) -> Result<Amounts, Error> {
        let state = text::read(text, "state").ok().and_then(|given| self.state_of(&given));
        state.ok_or_else(|| self.bad_state())
    }

    fn read_move(&self, text: &str) -> Result<Pour, Error> {
        let read = || {
            let (from, to) = text.split_once('>')?;
            Some(Pour { from: from.trim().parse().ok()?, to: to.trim().parse().ok()? })
        };
        read().ok_or(Error::BadMove { example: "1>2" })
    }
}
