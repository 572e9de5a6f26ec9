//! The river's parameters.

use super::solve::ByTables;
use super::{Banks, Party, River, loads};
use crate::parameters::{Fields, Parameter, Shape, Value};
use crate::puzzle::BuiltIn;
use crate::puzzles::Definition;
use crate::puzzles::boat::{self, FROM};
use crate::rules::Rules;
use crate::solve::{AnySolver, solver_by};
use crate::{Breach, Error, Place, Puzzle, Refusal};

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
    name: River::KIND,
    summary: "Monks and monsters: row everyone across the river",
    example: "--list shortest",
    parameters: &[MONKS, MONSTERS, BOAT, CHECK_BOAT, FROM],
    text: None,
    make,
};

fn make(fields: &Fields) -> Result<Puzzle, Error> {
    River::from_fields(fields).map(Puzzle::new)
}

fn with_rules(fields: Fields, [monks, monsters, boat]: [u32; 3], check_boat: bool) -> Fields {
    fields
        .with(MONKS.name, Value::Whole(monks))
        .with(MONSTERS.name, Value::Whole(monsters))
        .with(BOAT.name, Value::Whole(boat))
        .with(CHECK_BOAT.name, Value::Switch(check_boat))
}

impl River {
    pub(crate) fn new(
        monks: u32,
        monsters: u32,
        boat: u32,
        check_boat: bool,
    ) -> Result<Self, Error> {
        Self::from_fields(&with_rules(Fields::default(), [monks, monsters, boat], check_boat))
    }

    fn from_fields(fields: &Fields) -> Result<Self, Error> {
        let check_boat = CHECK_BOAT.switch(fields)?;
        let (monks, monsters) = (MONKS.whole(fields)?, MONSTERS.whole(fields)?);
        let seats = BOAT.whole(fields)?;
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
        river.begun_at(FROM.text(fields)?)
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

impl BuiltIn for River {
    const KIND: &'static str = "river";

    fn add_fields(&self, fields: Fields) -> Fields {
        let numbers = [self.everyone.monks.into(), self.everyone.monsters.into(), self.seats];
        let is_usual = self.start == Banks { left: self.everyone, boat_on_left: true };
        let from =
            if is_usual { Value::Missing } else { Value::Text(self.write_state(self.start)) };
        with_rules(fields, numbers, self.check_boat).with(FROM.name, from)
    }

    fn solver(&self) -> Box<dyn AnySolver> {
        solver_by::<ByTables, _>(self)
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
}
