//! The frogs' parameters.

use super::memo::Memo;
use super::one_way::{BLACK, BySweeps, FEW_CUPS, OneWay};
use super::row::Row;
use super::symbols::SYMBOLS;
use super::{Frogs, Jump, MAX_REACH, check_same_frogs, text};
use crate::parameters::{Fields, Parameter, Shape, Value, with_settings};
use crate::puzzle::BuiltIn;
use crate::puzzles::{Definition, TextInput};
use crate::rules::Rules;
use crate::solve::{AnySolver, General, solver_by};
use crate::{Breach, Error, Puzzle};

const START: Parameter = Parameter {
    name: "start",
    help: "Frogs (W B R G Y P) and empty cups (*), in quotes",
    shape: Shape::Text { is_optional: false },
};
const GOAL: Parameter =
    Parameter { name: "goal", help: "The row to reach", shape: Shape::Text { is_optional: false } };
const REACH: Parameter = Parameter {
    name: "reach",
    help: "The longest jump in cups",
    shape: Shape::Whole { default: Some(3), min: 1, max: MAX_REACH },
};

const ONE_WAY: Parameter = Parameter {
    name: "oneWay",
    help: "Let white frogs jump only right, and black ones only left",
    shape: Shape::Switch { default: false, flag: "one-way" },
};

const PARAMETERS: &[Parameter] = &[START, GOAL, REACH, ONE_WAY];

pub(crate) const DEFINITION: Definition = Definition {
    name: Frogs::KIND,
    summary: "Frogs in cups: jump from one row to another",
    example: "'*WWBB' 'WWBB*'",
    parameters: PARAMETERS,
    text: Some(TextInput {
        prompt: "Type the start row, then the goal row (such as *WWBB and WWBB*):",
        is_unfinished: |text| matches!(Frogs::of_text(text, ""), Err(Error::MissingRow { .. })),
        is_meant: text::has_row,
        split: |text| text::find_both_rows(text).map(Vec::from),
        tidy: text::find_one_row,
    }),
    make,
};

fn make(fields: &Fields) -> Result<Puzzle, Error> {
    Frogs::from_fields(fields).map(Puzzle::new)
}

fn with_rows(fields: Fields, [start, goal]: [&str; 2], reach: u32) -> Fields {
    fields
        .with(START.name, Value::of_text(start))
        .with(GOAL.name, Value::of_text(goal))
        .with(REACH.name, Value::Whole(reach))
}

impl Frogs {
    pub(crate) fn from_rows(start: &str, goal: &str, reach: u32) -> Result<Self, Error> {
        Self::from_fields(&with_rows(Fields::default(), [start, goal], reach))
    }

    pub(crate) fn one_way(start: &str, goal: &str, reach: u32) -> Result<Self, Error> {
        let fields = with_rows(Fields::default(), [start, goal], reach);
        Self::from_fields(&fields.with(ONE_WAY.name, Value::Switch(true)))
    }

    /// The rows alone, whatever rules the text may set.
    pub(super) fn of_text(start: &str, goal: &str) -> Result<Self, Error> {
        let read = |start: &str, goal: &str| {
            text::read_rows(start, goal).and_then(|[start, goal]| Self::new(&start, &goal))
        };
        read(start, goal).or_else(|error| match text::in_own_letters(start, goal) {
            Some([start, goal]) => read(&start, &goal),
            None => Err(text::find_typo(start, goal).unwrap_or(error)),
        })
    }

    fn from_fields(given: &Fields) -> Result<Self, Error> {
        let fields = &with_settings(PARAMETERS, given)?;
        let (start, goal) = (START.text(fields)?, GOAL.text(fields)?);
        let (is_one_way, frogs) = (ONE_WAY.switch(fields)?, Self::of_text(start, goal)?);
        let mut colours = (0..frogs.cups).map(|cup| (cup + 1, frogs.start.colour(cup)));
        if let Some((cup, colour)) = colours.find(|&(_, colour)| is_one_way && colour > BLACK) {
            return Err(Error::OneWayColour { cup, symbol: SYMBOLS[usize::from(colour)] });
        }
        Ok(Self {
            reach: REACH.whole(fields)?,
            one_way: is_one_way.then_some(OneWay::USUAL),
            ..frogs
        })
    }
}

impl BuiltIn for Frogs {
    const KIND: &'static str = "frogs";

    fn read_any_state(&self, typed: &str) -> Result<(String, Option<Breach>), Error> {
        let colours = text::read_row(typed, 1).or_else(|error| {
            text::in_own_letters(typed, "").map_or(Err(error), |[row, _]| text::read_row(&row, 1))
        })?;
        if colours.len() != self.cups as usize {
            return Err(Error::LengthMismatch { start: colours.len(), goal: self.cups as usize });
        }
        let row = Row::from_colours(&colours);
        Ok((self.write_state(row), check_same_frogs(row, self.goal).err().map(Breach::Invalid)))
    }

    /// Where frogs go one way, the jumps back too.
    fn conceivable_moves(&self, row: Row) -> impl Iterator<Item = Jump> {
        self.jumps(row)
    }

    fn add_fields(&self, fields: Fields) -> Fields {
        let (start, goal) = (self.write_state(self.start), self.write_goal());
        with_rows(fields, [&start, &goal], self.reach)
            .with(ONE_WAY.name, Value::Switch(self.one_way.is_some()))
    }

    fn solver(&self) -> Box<dyn AnySolver> {
        match (cfg!(feature = "fast-solvers"), self.one_way) {
            (true, None) => solver_by::<Memo, _>(self),
            (true, Some(_)) if self.cups > FEW_CUPS => solver_by::<BySweeps, _>(self),
            _ => solver_by::<General, _>(self),
        }
    }
}
