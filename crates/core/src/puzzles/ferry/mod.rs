//! River crossings with named passengers, such as the wolf, the goat and the cabbage.

mod definition;
mod names;
mod party;
mod solve;
mod stories;

use std::sync::Arc;

pub(super) use self::definition::DEFINITION;
use self::party::Party;
use self::stories::Story;
use super::boat;
use crate::rules::{Estimate, Rules};
use crate::text::joined;
use crate::{Error, Place, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Banks {
    left: Party,
    boat_on_left: bool,
}

/// Broken where `who` is with any of `harms` and none of `unless`.
#[derive(Clone, Copy, Debug)]
struct Rule {
    who: Party,
    harms: Party,
    unless: Party,
}

#[derive(Clone, Debug)]
pub(crate) struct Ferry {
    names: Arc<[String]>,
    seats: u32,
    rowers: Party,
    rules: Arc<[Rule]>,
    /// Each passenger's weight, and the most that the boat carries.
    weights: Option<(Arc<[u32]>, u32)>,
    start: Banks,
    /// Where its passengers come from.
    story: Option<&'static Story>,
}

impl Ferry {
    fn everyone(&self) -> Party {
        Party((1 << self.names.len()) - 1)
    }

    fn goal(&self) -> Banks {
        Banks { left: Party::NOBODY, boat_on_left: false }
    }

    fn with_boat(&self, banks: Banks) -> Party {
        if banks.boat_on_left { banks.left } else { self.everyone().without(banks.left) }
    }

    fn check_safety(&self, together: Party, place: Place) -> Result<(), Refusal> {
        for rule in self.rules.iter() {
            if let (Some(who), Some(harms), None) = (
                rule.who.among(together).first(),
                rule.harms.among(together).first(),
                rule.unless.among(together).first(),
            ) {
                return Err(Refusal::Harmed { who, harms, place });
            }
        }
        Ok(())
    }

    fn check_banks(&self, left: Party) -> Result<(), Refusal> {
        self.check_safety(left, Place::Left)?;
        self.check_safety(self.everyone().without(left), Place::Right)
    }

    fn check_load(&self, ashore: Party, load: Party) -> Result<(), Refusal> {
        if load == Party::NOBODY {
            return Err(Refusal::EmptyBoat);
        }
        if let Some(passenger) = load.without(self.everyone()).first() {
            return Err(Refusal::NoSuchPassenger { passenger });
        }
        if let Some(passenger) = load.without(ashore).first() {
            return Err(Refusal::OnOtherBank { passenger });
        }
        if load.heads() > self.seats {
            return Err(Refusal::BoatOverloaded { limit: self.seats });
        }
        if load.among(self.rowers) == Party::NOBODY {
            return Err(Refusal::NoRower);
        }
        if let &Some((ref weights, limit)) = &self.weights {
            let weight = load.members().map(|passenger| weights[passenger]).sum();
            if weight > limit {
                return Err(Refusal::TooHeavy { weight, limit });
            }
        }
        self.check_safety(load, Place::Boat)
    }

    /// A typed state, safe or not.
    fn typed_state(&self, text: &str) -> Result<Banks, Error> {
        let letters = boat::parts(text)?.concat();
        let is_state =
            letters.len() == self.names.len() + 1 && letters.bytes().all(|c| b"LR".contains(&c));
        if !is_state {
            return Err(self.bad_state());
        }
        let on_left =
            letters.bytes().rfold(0, |bits, letter| bits << 1 | u32::from(letter == b'L'));
        Ok(Banks {
            left: Party(on_left).among(self.everyone()),
            boat_on_left: letters.ends_with('L'),
        })
    }
}

impl Rules for Ferry {
    type State = Banks;
    type Move = Party;

    fn start(&self) -> Banks {
        self.start
    }

    fn is_goal(&self, banks: Banks) -> bool {
        banks == self.goal()
    }

    fn moves(&self, banks: Banks) -> impl Iterator<Item = Party> + Send {
        self.with_boat(banks).parts(self.seats)
    }

    fn apply(&self, banks: Banks, load: Party) -> Result<Banks, Refusal> {
        self.check_load(self.with_boat(banks), load)?;
        let left = Party(banks.left.0 ^ load.0);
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
        reason != Refusal::NoRower
    }

    /// The load is the change on a bank, so the thousands that a large boat can take need no trying.
    fn move_between(&self, from: Banks, to: Banks) -> Option<Party> {
        let load = Party(from.left.0 ^ to.left.0);
        (self.apply(from, load) == Ok(to)).then_some(load)
    }

    fn write_goal(&self) -> String {
        self.write_state(self.goal())
    }

    fn write_state(&self, banks: Banks) -> String {
        let letter = |is_on_left| if is_on_left { 'L' } else { 'R' };
        let passengers =
            (0..self.names.len()).map(|passenger| letter(banks.left.0 >> passenger & 1 == 1));
        passengers.chain([',', letter(banks.boat_on_left)]).collect()
    }

    fn write_move(&self, load: Party) -> String {
        joined(load.members().map(|passenger| passenger as u32 + 1), ',')
    }

    fn read_state(&self, text: &str) -> Result<Banks, Error> {
        let banks = self.typed_state(text)?;
        self.check_banks(banks.left).map(|()| banks).map_err(|_| self.bad_state())
    }

    fn read_move(&self, text: &str) -> Result<Party, Error> {
        let mut load = Party::NOBODY;
        for number in boat::parts(text)? {
            let bit = number
                .parse::<u32>()
                .ok()
                .and_then(|number| 1u32.checked_shl(number.checked_sub(1)?));
            load.0 |=
                bit.filter(|bit| load.0 & bit == 0).ok_or(Error::BadMove { example: "1,3" })?;
        }
        Ok(load)
    }
}
