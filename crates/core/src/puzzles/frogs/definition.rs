//! The frogs' parameters.

use super::notation::FrogNotation;
use super::{Frogs, MAX_REACH, text};
use crate::check::Notation;
use crate::parameters::{Parameter, Shape, Value};
use crate::puzzle::{Definition, Kind, TextInput};
use crate::rules::Rules;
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

pub(crate) const DEFINITION: Definition = Definition {
    name: "frogs",
    summary: "Frogs in cups: jump from one row to another",
    example: "'*WWBB' 'WWBB*'",
    parameters: &[START, GOAL, REACH],
    build: |values| {
        Frogs::read(START.text(&values[0])?, GOAL.text(&values[1])?, &values[2]).map(Puzzle::new)
    },
    text: Some(TextInput {
        prompt: "Type the start row, then the goal row (such as *WWBB and WWBB*):",
        is_unfinished: |text| {
            matches!(Frogs::from_rows(text, "", 1), Err(Error::MissingRow { .. }))
        },
        is_meant: text::has_row,
        split: |text| text::find_both_rows(text).map(Vec::from),
        tidy: text::find_one_row,
    }),
    #[cfg(test)]
    small_case: |random| {
        let row = ["*", "W*", "WB*", "WWB*", "WWBB*", "WB**", "WBR*", "WWWB*"][random.usize(..8)];
        Puzzle::new(super::tests::shuffled(row, random.u32(1..=4), random))
    },
};

impl Frogs {
    pub(crate) fn from_rows(start: &str, goal: &str, reach: u32) -> Result<Self, Error> {
        Self::read(start, goal, &Value::Whole(reach))
    }

    fn read(start: &str, goal: &str, reach: &Value) -> Result<Self, Error> {
        let frogs = text::read_rows(start, goal)
            .and_then(|[start, goal]| Self::new(&start, &goal))
            .map_err(|error| text::find_typo(start, goal).unwrap_or(error))?;
        Ok(Self { reach: REACH.whole(reach)?, ..frogs })
    }
}

impl Kind for Frogs {
    fn values(&self) -> Vec<Value> {
        let [start, goal] = [self.start, self.goal].map(|row| Value::Text(self.write_state(row)));
        vec![start, goal, Value::Whole(self.reach)]
    }

    fn notation(&self) -> Option<Box<dyn Notation>> {
        Some(Box::new(FrogNotation { start: self.write_state(self.start) }))
    }
}
