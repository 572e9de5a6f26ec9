//! Monks and monsters crossing a river.

mod definition;
mod distances;
mod solve;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(super) use self::definition::DEFINITION;
use super::boat;
use crate::rules::{Estimate, Rules};
use crate::text::joined;
use crate::{Error, Place, Refusal};

/// Monks and monsters together in one place. As a move, the boat's load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Party {
    monks: u16,
    monsters: u16,
}

impl Party {
    const NOBODY: Self = Self { monks: 0, monsters: 0 };

    fn heads(self) -> u32 {
        u32::from(self.monks) + u32::from(self.monsters)
    }

    fn includes(self, others: Self) -> bool {
        self.monks >= others.monks && self.monsters >= others.monsters
    }

    fn without(self, others: Self) -> Self {
        Self { monks: self.monks - others.monks, monsters: self.monsters - others.monsters }
    }

    fn check_safety(self, place: Place) -> Result<(), Refusal> {
        if self.monks == 0 || self.monks >= self.monsters {
            return Ok(());
        }
        Err(Refusal::MonksOutnumbered {
            place,
            monks: self.monks.into(),
            monsters: self.monsters.into(),
        })
    }

    fn read(text: &str) -> Option<Self> {
        let (monks, monsters) = text.split_once(',')?;
        Some(Self { monks: monks.trim().parse().ok()?, monsters: monsters.trim().parse().ok()? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Banks {
    left: Party,
    boat_on_left: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct River {
    everyone: Party,
    start: Banks,
    seats: u32,
    check_boat: bool,
    /// Every load that fits, in the book's order.
    loads: Arc<[Party]>,
}

impl River {
    fn goal(&self) -> Banks {
        Banks { left: Party::NOBODY, boat_on_left: false }
    }

    fn check_banks(&self, left: Party) -> Result<(), Refusal> {
        left.check_safety(Place::Left)?;
        self.everyone.without(left).check_safety(Place::Right)
    }
}

fn loads(seats: u16) -> impl Iterator<Item = Party> {
    let monsters_alone = (1..=seats).map(|monsters| (0, monsters));
    let monks_alone = (1..=seats).map(|monks| (monks, 0));
    let mixed = (1..seats)
        .flat_map(move |monks| (1..=seats - monks).map(move |monsters| (monks, monsters)));
    monsters_alone
        .chain(monks_alone)
        .chain(mixed)
        .map(|(monks, monsters)| Party { monks, monsters })
}

impl Rules for River {
    type State = Banks;
    type Move = Party;

    fn start(&self) -> Banks {
        self.start
    }

    fn is_goal(&self, banks: Banks) -> bool {
        banks == self.goal()
    }

    fn moves(&self, _: Banks) -> impl Iterator<Item = Party> + Send {
        self.loads.iter().copied()
    }

    fn apply(&self, banks: Banks, load: Party) -> Result<Banks, Refusal> {
        if load == Party::NOBODY {
            return Err(Refusal::EmptyBoat);
        }
        if load.heads() > self.seats {
            return Err(Refusal::BoatOverloaded { limit: self.seats });
        }
        let (place, ashore) = match banks.boat_on_left {
            true => (Place::Left, banks.left),
            false => (Place::Right, self.everyone.without(banks.left)),
        };
        if !ashore.includes(load) {
            let (monks, monsters) = (ashore.monks.into(), ashore.monsters.into());
            return Err(Refusal::NotEnoughPassengers { place, monks, monsters });
        }
        let staying = ashore.without(load);
        let left = if banks.boat_on_left { staying } else { self.everyone.without(staying) };
        if self.check_boat {
            load.check_safety(Place::Boat)?;
        }
        self.check_banks(left)?;
        Ok(Banks { left, boat_on_left: !banks.boat_on_left })
    }

    fn estimate(&self, banks: Banks, _: Estimate) -> u32 {
        boat::fewest_crossings(banks.left.heads(), banks.boat_on_left, self.seats)
    }

    /// The same load can always row back.
    fn backwards(&self) -> Option<(Banks, Self)> {
        Some((self.goal(), self.clone()))
    }

    fn is_traced(&self, reason: Refusal) -> bool {
        !matches!(reason, Refusal::NotEnoughPassengers { .. })
    }

    /// The load is the change on a bank, so the hundreds that a large boat can take need no trying.
    fn move_between(&self, from: Banks, to: Banks) -> Option<Party> {
        let load = Party {
            monks: from.left.monks.abs_diff(to.left.monks),
            monsters: from.left.monsters.abs_diff(to.left.monsters),
        };
        (self.apply(from, load) == Ok(to)).then_some(load)
    }

    fn write_goal(&self) -> String {
        self.write_state(self.goal())
    }

    fn write_state(&self, banks: Banks) -> String {
        self.write_move(banks.left) + if banks.boat_on_left { ",L" } else { ",R" }
    }

    fn write_move(&self, load: Party) -> String {
        joined([load.monks, load.monsters].map(u32::from), ',')
    }

    fn read_state(&self, text: &str) -> Result<Banks, Error> {
        let read = || {
            let (left, side) = text.rsplit_once(',')?;
            let left = Party::read(left)?;
            let boat_on_left = match side.trim() {
                "L" | "l" => true,
                "R" | "r" => false,
                _ => return None,
            };
            let possible = self.everyone.includes(left) && self.check_banks(left).is_ok();
            possible.then_some(Banks { left, boat_on_left })
        };
        read().ok_or_else(|| self.bad_state())
    }

    fn read_move(&self, text: &str) -> Result<Party, Error> {
        Party::read(text).ok_or(Error::BadMove { example: "1,1" })
    }
}
