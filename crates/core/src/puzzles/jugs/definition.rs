//! The jugs' parameters.

use super::solve::FromBothEnds;
use super::{Amounts, Goal, Jugs, MAX_JUGS, Pour, text};
use crate::parameters::{Fields, Parameter, Shape, Value};
use crate::puzzle::BuiltIn;
use crate::puzzles::Definition;
use crate::rules::Rules;
use crate::solve::{AnySolver, General, counting_solver_by, solver_by};
use crate::{Breach, Error, Puzzle};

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
    name: Jugs::KIND,
    summary: "Water jugs: measure out an amount by pouring",
    example: "--sizes 3,5 --goal 4 --tap",
    parameters: &[SIZES, START, GOAL, TAP],
    text: None,
    make,
};

fn make(fields: &Fields) -> Result<Puzzle, Error> {
    Jugs::from_fields(fields).map(Puzzle::new)
}

/// `None` is any amount.
fn list(parameter: &Parameter, fields: &Fields) -> Result<Vec<Option<u32>>, Error> {
    let field = parameter.name;
    let amount = |item: &Value| {
        if matches!(item, Value::Null) { Some(None) } else { item.whole().map(Some) }
    };
    let amounts = match (fields.get(field), parameter.shape) {
        (Value::Text(typed), _) => return text::read(typed, field),
        (Value::Missing, Shape::List { default, .. }) => return text::read(default, field),
        (Value::List(items), _) => items.iter().map(amount).collect(),
        (&Value::Whole(amount), _) => Some(vec![Some(amount)]),
        _ => None,
    };
    amounts.ok_or(Error::BadArgument { field, expected: "a list of whole numbers" })
}

fn with_lists(fields: Fields, [sizes, start, goal]: [Value; 3], tap: bool) -> Fields {
    fields
        .with(SIZES.name, sizes)
        .with(START.name, start)
        .with(GOAL.name, goal)
        .with(TAP.name, Value::Switch(tap))
}

impl Jugs {
    pub(crate) fn new(sizes: &str, start: &str, goal: &str, tap: bool) -> Result<Self, Error> {
        let lists = [sizes, start, goal].map(Value::of_text);
        Self::from_fields(&with_lists(Fields::default(), lists, tap))
    }

    fn from_fields(fields: &Fields) -> Result<Self, Error> {
        let (has_tap, given) = (TAP.switch(fields)?, list(&SIZES, fields)?);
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
        jugs.start = jugs.read_start(fields)?;
        jugs.goal = jugs.read_goal(fields)?;
        Ok(jugs)
    }

    fn usual_start(&self) -> Amounts {
        std::array::from_fn(|jug| if jug == 0 && !self.has_tap { self.sizes[0] } else { 0 })
    }

    fn read_start(&self, fields: &Fields) -> Result<Amounts, Error> {
        let given = list(&START, fields)?;
        if given.is_empty() {
            return Ok(self.usual_start());
        }
        self.fitted(&given, START.name)?;
        self.state_of(&given).ok_or(Error::BadAmount { field: START.name, text: "?".into() })
    }

    fn read_goal(&self, fields: &Fields) -> Result<Goal, Error> {
        let (field, value) = (GOAL.name, fields.get(GOAL.name));
        let given = match value {
            Value::Text(typed) => text::read_goal(typed, field, self.count)?,
            _ => list(&GOAL, fields)?,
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

impl BuiltIn for Jugs {
    const KIND: &'static str = "jugs";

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

    fn add_fields(&self, fields: Fields) -> Fields {
        let list = |amounts: [Option<u16>; MAX_JUGS]| {
            let item =
                |amount: &Option<u16>| amount.map_or(Value::Null, |held| Value::Whole(held.into()));
            Value::List(amounts[..self.count].iter().map(item).collect())
        };
        let goal = match self.goal {
            Goal::Each(amounts) => list(amounts),
            Goal::InAnyJug(amount) => Value::Whole(amount.into()),
        };
        with_lists(
            fields,
            [list(self.sizes.map(Some)), list(self.start.map(Some)), goal],
            self.has_tap,
        )
    }

    /// The usual start is left out, so that it follows a later change of the sizes.
    fn trim_fields(&self, fields: &mut Fields) {
        if self.start == self.usual_start() {
            fields.set(START.name, Value::Missing);
        }
    }

    fn solver(&self) -> Box<dyn AnySolver> {
        match cfg!(feature = "fast-solvers") && self.has_many_states() {
            true => counting_solver_by::<FromBothEnds, _>(self),
            false => solver_by::<General, _>(self),
        }
    }
}
