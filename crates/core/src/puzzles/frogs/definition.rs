//! The frogs' parameters.

use super::notation::FrogNotation;
use super::one_way::{BLACK, OneWay};
use super::row::{Row, SYMBOLS};
use super::{Frogs, Jump, MAX_REACH, check_same_frogs, text};
use crate::check::Notation;
use crate::page::Breach;
use crate::parameters::{Parameter, Shape, Value};
use crate::puzzle::{Definition, Kind, TextInput};
use crate::rules::Rules;
use crate::text::settings::with_settings;
use crate::{Error, Puzzle};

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
    name: "frogs",
    summary: "Frogs in cups: jump from one row to another",
    example: "'*WWBB' 'WWBB*'",
    parameters: PARAMETERS,
    build: |values| Frogs::from_values(values).map(Puzzle::new),
    text: Some(TextInput {
        prompt: "Type the start row, then the goal row (such as *WWBB and WWBB*):",
        is_unfinished: |text| matches!(Frogs::of_text(text, ""), Err(Error::MissingRow { .. })),
        is_meant: text::has_row,
        split: |text| text::find_both_rows(text).map(Vec::from),
        tidy: text::find_one_row,
    }),
    #[cfg(not(feature = "small"))]
    contest: Some(&super::cases::CONTEST),
    #[cfg(test)]
    small_case: |random| {
        let row = ["*", "W*", "WB*", "WWB*", "WWBB*", "WB**", "WBR*", "WWWB*"][random.usize(..8)];
        let frogs = super::tests::shuffled(row, random.u32(1..=4), random);
        let one_way = Some(OneWay::USUAL).filter(|_| !row.contains('R') && random.u8(..3) == 0);
        Puzzle::new(Frogs { one_way, ..frogs })
    },
};

impl Frogs {
    pub(crate) fn from_rows(start: &str, goal: &str, reach: u32) -> Result<Self, Error> {
        let [start, goal] = [start, goal].map(|row| Value::Text(row.into()));
        Self::from_values(&[start, goal, Value::Whole(reach), Value::Missing])
    }

    pub(crate) fn one_way(start: &str, goal: &str, reach: u32) -> Result<Self, Error> {
        let [start, goal] = [start, goal].map(|row| Value::Text(row.into()));
        Self::from_values(&[start, goal, Value::Whole(reach), Value::Switch(true)])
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

    fn from_values(given: &[Value]) -> Result<Self, Error> {
        let values = with_settings(PARAMETERS, given)?;
        let (start, goal) = (START.text(&values[0])?, GOAL.text(&values[1])?);
        let (is_one_way, frogs) = (ONE_WAY.switch(&values[3])?, Self::of_text(start, goal)?);
        let mut colours = (0..frogs.cups).map(|cup| (cup + 1, frogs.start.colour(cup)));
        if let Some((cup, colour)) = colours.find(|&(_, colour)| is_one_way && colour > BLACK) {
            return Err(Error::OneWayColour { cup, symbol: SYMBOLS[usize::from(colour)] });
        }
        Ok(Self {
            reach: REACH.whole(&values[2])?,
            one_way: is_one_way.then_some(OneWay::USUAL),
            ..frogs
        })
    }
}

impl Kind for Frogs {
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

    fn values(&self) -> Vec<Value> {
        let [start, goal] = [self.start, self.goal].map(|row| Value::Text(self.write_state(row)));
        vec![start, goal, Value::Whole(self.reach), Value::Switch(self.one_way.is_some())]
    }

    fn notation(&self) -> Option<Box<dyn Notation>> {
        Some(Box::new(FrogNotation { start: self.write_state(self.start) }))
    }
}
