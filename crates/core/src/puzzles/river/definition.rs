//! The river's parameters.

use super::notation::RiverNotation;
use super::{Banks, Party, River, loads};
use crate::check::Notation;
use crate::page::Breach;
use crate::parameters::{Parameter, Shape, Value};
use crate::puzzle::{Definition, Kind};
use crate::puzzles::boat::{self, FROM};
use crate::rules::Rules;
use crate::{Error, Place, Puzzle, Refusal};

const HEADS: Shape = Shape::Whole { default: Some(3), min: 0, max: 1000 };
const MONKS: Parameter = Parameter { name: "monks", help: "Monks", shape: HEADS };
const MONSTERS: Parameter = Parameter { name: "monsters", help: "Monsters", shape: HEADS };
const BOAT: Parameter = Parameter {
    name: "boat",
    help: "Seats in the boat",
    shape: Shape::Whole { default: Some(2), min: 1, max: 20 },
};
const CHECK_BOAT: Parameter = Parameter {
    name: "checkBoat",
    help: "Let monsters outnumber monks inside the boat",
    shape: Shape::Switch { default: true, flag: "banks-only" },
};

pub(crate) const DEFINITION: Definition = Definition {
    name: "river",
    summary: "Monks and monsters: row everyone across the river",
    example: "--list shortest",
    parameters: &[MONKS, MONSTERS, BOAT, CHECK_BOAT, FROM],
    build: |values| River::from_values(values).map(Puzzle::new),
    text: None,
    #[cfg(not(feature = "small"))]
    contest: Some(&super::cases::CONTEST),
    #[cfg(test)]
    small_case: |random| {
        let monks = random.u32(0..=5);
        let monsters = random.u32(u32::from(monks == 0)..=if monks == 0 { 5 } else { monks });
        let river = Puzzle::river(monks, monsters, random.u32(1..=4), random.bool()).unwrap();
        let side = if random.bool() { 'L' } else { 'R' };
        let from = format!("{},{},{side}", random.u32(..=monks), random.u32(..=monsters));
        river.begun_at(&from).unwrap_or(river)
    },
};

impl River {
    pub(crate) fn new(
        monks: u32,
        monsters: u32,
        boat: u32,
        check_boat: bool,
    ) -> Result<Self, Error> {
        let [monks, monsters, boat] = [monks, monsters, boat].map(Value::Whole);
        Self::from_values(&[monks, monsters, boat, Value::Switch(check_boat), Value::Missing])
    }

    fn from_values(values: &[Value]) -> Result<Self, Error> {
        let check_boat = CHECK_BOAT.switch(&values[3])?;
        let (monks, monsters) = (MONKS.whole(&values[0])?, MONSTERS.whole(&values[1])?);
        let seats = BOAT.whole(&values[2])?;
        let everyone = Party { monks: monks as u16, monsters: monsters as u16 };
        if everyone == Party::NOBODY {
            return Err(Error::NobodyToCarry);
        }
        if everyone.check_safety(Place::Left).is_err() {
            return Err(Error::OutnumberedAtStart { monks, monsters });
        }
        let start = Banks { left: everyone, boat_on_left: true };
        let river =
            Self { everyone, start, seats, check_boat, loads: loads(seats as u16).collect() };
        river.begun_at(FROM.text(&values[4])?)
    }

    /// A typed state, safe or not. The book's lists also give the right bank, and 0 for the left.
    fn typed_state(&self, parts: &[String]) -> Option<Banks> {
        let (side, numbers) = parts.split_last()?;
        let party = |two: &[String]| Party::read(&two.join(","));
        let left = party(numbers.get(..2)?).filter(|&left| self.everyone.includes(left))?;
        let has_right_bank = party(&numbers[2..]) == Some(self.everyone.without(left));
        match (&**side, numbers.len() == 2, has_right_bank) {
            ("L", true, _) | ("L" | "0", _, true) => Some(Banks { left, boat_on_left: true }),
            ("R", true, _) | ("R" | "1", _, true) => Some(Banks { left, boat_on_left: false }),
            _ => None,
        }
    }
}

impl Kind for River {
    fn values(&self) -> Vec<Value> {
        let Party { monks, monsters } = self.everyone;
        let [monks, monsters, boat] = [monks.into(), monsters.into(), self.seats].map(Value::Whole);
        let is_usual = self.start == Banks { left: self.everyone, boat_on_left: true };
        let from =
            if is_usual { Value::Missing } else { Value::Text(self.write_state(self.start)) };
        vec![monks, monsters, boat, Value::Switch(self.check_boat), from]
    }

    fn read_any_state(&self, text: &str) -> Result<(String, Option<Breach>), Error> {
        let banks = self.typed_state(&boat::parts(text)?).ok_or_else(|| self.bad_state())?;
        Ok((self.write_state(banks), self.check_banks(banks.left).err().map(Breach::Unsafe)))
    }

    fn begun_at(&self, state: &str) -> Result<Self, Error> {
        let parts = boat::parts(state)?;
        if parts.is_empty() {
            return Ok(self.clone());
        }
        let start = self.typed_state(&parts).ok_or_else(|| self.bad_state())?;
        if let Err(Refusal::MonksOutnumbered { monks, monsters, .. }) = self.check_banks(start.left)
        {
            return Err(Error::OutnumberedAtStart { monks, monsters });
        }
        Ok(Self { start, ..self.clone() })
    }

    fn notation(&self) -> Option<Box<dyn Notation>> {
        let everyone = [self.everyone.monks, self.everyone.monsters].map(i32::from);
        Some(Box::new(RiverNotation { everyone, seats: self.seats as i32 }))
    }
}
