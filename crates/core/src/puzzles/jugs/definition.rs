//! The jugs' parameters.

use super::{Amounts, Goal, Jugs, MAX_JUGS, Pour, text};
use crate::check::Notation;
use crate::page::Breach;
use crate::parameters::{Parameter, Shape, Value};
use crate::puzzle::{Definition, Kind};
use crate::rules::Rules;
use crate::{Error, Puzzle};

const MIN_JUGS: usize = 2;
const MAX_SIZE: u32 = 1000;

const SIZES: Parameter = Parameter {
    name: "sizes",
    help: "What each jug holds when full: 2 to 5 jugs of 1 to 1000",
    shape: Shape::List { default: "8,5,3", typescript: "readonly number[]" },
};
const START: Parameter = Parameter {
    name: "start",
    help: "The amount in each jug [default: the first jug full, or all empty with a tap]",
    shape: Shape::List { default: "", typescript: "readonly number[]" },
};
const GOAL: Parameter = Parameter {
    name: "goal",
    help: "The amount for each jug, with ? for any; or one amount, which some jug must hold",
    shape: Shape::List { default: "4,4,0", typescript: "number | readonly (number | null)[]" },
};
const TAP: Parameter = Parameter {
    name: "tap",
    help: "Let a jug also be filled at a tap, or emptied",
    shape: Shape::Switch { default: false, flag: "tap" },
};

pub(crate) const DEFINITION: Definition = Definition {
    name: "jugs",
    summary: "Water jugs: measure out an amount by pouring",
    example: "--sizes 3,5 --goal 4 --tap",
    parameters: &[SIZES, START, GOAL, TAP],
    build: |values| Jugs::from_values(values).map(Puzzle::new),
    text: None,
    #[cfg(not(feature = "small"))]
    contest: None,
    #[cfg(test)]
    small_case,
};

fn list(parameter: &Parameter, value: &Value) -> Result<Vec<Option<u32>>, Error> {
    let field = parameter.name;
    match (value, parameter.shape) {
        (Value::List(amounts), _) => Ok(amounts.clone()),
        (&Value::Whole(amount), _) => Ok(vec![Some(amount)]),
        (Value::Text(typed), _) => text::read(typed, field),
        (Value::Missing, Shape::List { default, .. }) => text::read(default, field),
        _ => Err(Error::BadArgument { field, expected: "a list of whole numbers" }),
    }
}

impl Jugs {
    pub(crate) fn new(sizes: &str, start: &str, goal: &str, tap: bool) -> Result<Self, Error> {
        let [sizes, start, goal] = [sizes, start, goal].map(|text| Value::Text(text.into()));
        Self::from_values(&[sizes, start, goal, Value::Switch(tap)])
    }

    fn from_values(values: &[Value]) -> Result<Self, Error> {
        let (has_tap, given) = (TAP.switch(&values[3])?, list(&SIZES, &values[0])?);
        let count = given.len();
        if !(MIN_JUGS..=MAX_JUGS).contains(&count) {
            return Err(Error::JugCount { jugs: count, min: MIN_JUGS, max: MAX_JUGS });
        }
        let mut sizes = Amounts::default();
        for (size, given) in sizes.iter_mut().zip(given) {
            let out_of_range = Error::OutOfRange { field: SIZES.name, min: 1, max: MAX_SIZE };
            *size = given.filter(|size| (1..=MAX_SIZE).contains(size)).ok_or(out_of_range)? as u16;
        }
        let mut jugs = Self { count, sizes, start: sizes, goal: Goal::InAnyJug(0), has_tap };
        jugs.start = jugs.read_start(&values[1])?;
        jugs.goal = jugs.read_goal(&values[2])?;
        Ok(jugs)
    }

    fn usual_start(&self) -> Amounts {
        std::array::from_fn(|jug| if jug == 0 && !self.has_tap { self.sizes[0] } else { 0 })
    }

    fn read_start(&self, value: &Value) -> Result<Amounts, Error> {
        let given = list(&START, value)?;
        if given.is_empty() {
            return Ok(self.usual_start());
        }
        self.fitted(&given, START.name)?;
        self.state_of(&given).ok_or(Error::BadAmount { field: START.name, text: "?".into() })
    }

    fn read_goal(&self, value: &Value) -> Result<Goal, Error> {
        let field = GOAL.name;
        let given = match value {
            Value::Text(typed) => text::read_goal(typed, field, self.count)?,
            _ => list(&GOAL, value)?,
        };
        let size = self.sizes.into_iter().fold(0, u16::max).into();
        match given[..] {
            // An array of one is a list that is too short.
            [Some(amount)] if !matches!(value, Value::List(_)) => match amount <= size {
                true => Ok(Goal::InAnyJug(amount as u16)),
                false => Err(Error::DoesNotFit { field, jug: None, amount, size }),
            },
            _ => self.fitted(&given, field).map(Goal::Each),
        }
    }

    /// Checks that there is an amount for each jug, and that it fits.
    fn fitted(
        &self,
        given: &[Option<u32>],
        field: &'static str,
    ) -> Result<[Option<u16>; MAX_JUGS], Error> {
        if given.len() != self.count {
            return Err(Error::AmountCount { field, amounts: given.len(), jugs: self.count });
        }
        let mut amounts = [None; MAX_JUGS];
        for (jug, given) in given.iter().enumerate() {
            let (amount, size) = (given.unwrap_or(0), self.sizes[jug].into());
            if amount > size {
                return Err(Error::DoesNotFit { field, jug: Some(jug + 1), amount, size });
            }
            amounts[jug] = given.and(Some(amount as u16));
        }
        Ok(amounts)
    }
}

impl Kind for Jugs {
    fn read_any_state(&self, typed: &str) -> Result<(String, Option<Breach>), Error> {
        let field = "at";
        let given = text::read(typed, field)?;
        let amounts = given.iter().map(|amount| {
            let amount = amount.ok_or(Error::BadAmount { field, text: "?".into() })?;
            let out_of_range = Error::OutOfRange { field, min: 0, max: MAX_SIZE };
            if amount <= MAX_SIZE { Ok(Some(amount as u16)) } else { Err(out_of_range) }
        });
        let state = text::write(&amounts.collect::<Result<Vec<_>, _>>()?);
        match self.fitted(&given, field) {
            Err(error @ Error::AmountCount { .. }) => Err(error),
            fitted => Ok((state, fitted.err().map(Breach::Invalid))),
        }
    }

    fn conceivable_moves(&self, amounts: Amounts) -> impl Iterator<Item = Pour> {
        self.moves(amounts).filter(|pour| pour.from != pour.to)
    }

    /// The usual start is left out, so that it follows a later change of the sizes.
    fn values(&self) -> Vec<Value> {
        let mut values = self.all_values();
        if self.start == self.usual_start() {
            values[1] = Value::Missing;
        }
        values
    }

    fn all_values(&self) -> Vec<Value> {
        let list = |amounts| Value::List(self.listed(amounts));
        let start = list(self.start.map(Some));
        let goal = match self.goal {
            Goal::Each(amounts) => list(amounts),
            Goal::InAnyJug(amount) => Value::Whole(amount.into()),
        };
        vec![list(self.sizes.map(Some)), start, goal, Value::Switch(self.has_tap)]
    }

    fn notation(&self) -> Option<Box<dyn Notation>> {
        Some(Box::new(self.clone()))
    }
}

#[cfg(test)]
fn small_case(random: &mut fastrand::Rng) -> Puzzle {
    let (count, has_tap) = (random.usize(2..=4), random.bool());
    let largest = if has_tap { [7, 3, 1] } else { [9, 8, 4] }[count - 2];
    let sizes = Vec::from_iter((0..count).map(|_| Some(random.u32(1..=largest))));
    let mut amounts =
        || Vec::from_iter(sizes.iter().map(|size| size.map(|size| random.u32(..=size))));
    let (start, mut goal) = (amounts(), amounts());
    let start = if random.bool() { Value::Missing } else { Value::List(start) };
    if random.bool() {
        goal[random.usize(..count)] = None;
    }
    let goal = goal[0].filter(|_| random.u8(..3) == 0).map_or(Value::List(goal), Value::Whole);
    (DEFINITION.build)(&[Value::List(sizes), start, goal, Value::Switch(has_tap)]).unwrap()
}
