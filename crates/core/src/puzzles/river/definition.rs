//! The river's parameters.

use super::notation::RiverNotation;
use super::{Party, River, loads};
use crate::check::Notation;
use crate::parameters::{Parameter, Shape, Value};
use crate::puzzle::{Definition, Kind};
use crate::{Error, Place, Puzzle};

const HEADS: Shape = Shape::Whole { default: 3, min: 0, max: 1000 };
const MONKS: Parameter = Parameter { name: "monks", help: "Monks", shape: HEADS };
const MONSTERS: Parameter = Parameter { name: "monsters", help: "Monsters", shape: HEADS };
const BOAT: Parameter = Parameter {
    name: "boat",
    help: "Seats in the boat",
    shape: Shape::Whole { default: 2, min: 1, max: 20 },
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
    parameters: &[MONKS, MONSTERS, BOAT, CHECK_BOAT],
    build: |values| River::from_values(values).map(Puzzle::new),
    text: None,
    #[cfg(test)]
    small_case: |random| {
        let monks = random.u32(0..=5);
        let monsters = random.u32(u32::from(monks == 0)..=if monks == 0 { 5 } else { monks });
        Puzzle::river(monks, monsters, random.u32(1..=4), random.bool()).unwrap()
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
        Self::from_values(&[monks, monsters, boat, Value::Switch(check_boat)])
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
        Ok(Self { everyone, seats, check_boat, loads: loads(seats as u16).collect() })
    }
}

impl Kind for River {
    fn values(&self) -> Vec<Value> {
        let Party { monks, monsters } = self.everyone;
        let [monks, monsters, boat] = [monks.into(), monsters.into(), self.seats].map(Value::Whole);
        vec![monks, monsters, boat, Value::Switch(self.check_boat)]
    }

    fn notation(&self) -> Option<Box<dyn Notation>> {
        let everyone = [self.everyone.monks, self.everyone.monsters].map(i32::from);
        Some(Box::new(RiverNotation { everyone }))
    }
}
