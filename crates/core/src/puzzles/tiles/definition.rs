//! The tiles' parameters.

use super::solve::Memo;
use super::{Tiles, text};
use crate::parameters::{Fields, Parameter, Shape, Value, with_settings};
use crate::puzzle::BuiltIn;
use crate::puzzles::{Definition, TextInput};
use crate::rules::Rules;
use crate::solve::{AnySolver, General, solver_by};
use crate::{Breach, Error, Puzzle};

const START: Parameter = Parameter {
    name: "start",
    help: "The tiles row by row, with 0 for the gap, in quotes",
    shape: Shape::Text { is_optional: false },
};
const GOAL: Parameter = Parameter {
    name: "goal",
    help: "The board to reach [default: the tiles in order, with the gap last]",
    shape: Shape::Text { is_optional: true },
};

const PARAMETERS: &[Parameter] = &[START, GOAL];

pub(crate) const DEFINITION: Definition = Definition {
    name: Tiles::KIND,
    summary: "Sliding tiles: the 8-puzzle and the 15-puzzle",
    example: "2,8,3/1,6,4/7,0,5 1,2,3/8,0,4/7,6,5",
    parameters: PARAMETERS,
    text: Some(TextInput {
        prompt: "Type the start, then the goal (such as 12345678. and 123.46758), or two blank lines for the usual goal:",
        is_unfinished: |text| {
            let has_goal = text::read_boards(text, "").is_ok_and(|(.., goal)| goal.is_some());
            !has_goal && !text.replace('\r', "").ends_with("\n\n\n")
        },
        is_meant: |text| text.contains(|c: char| c.is_numeric()),
        split: text::split,
        tidy: text::tidy,
    }),
    make,
};

fn make(fields: &Fields) -> Result<Puzzle, Error> {
    Tiles::from_fields(fields).map(Puzzle::new)
}

fn with_boards(fields: Fields, start: &str, goal: &str) -> Fields {
    fields.with(START.name, Value::of_text(start)).with(GOAL.name, Value::of_text(goal))
}

impl Tiles {
    pub(crate) fn new(start: &str, goal: &str) -> Result<Self, Error> {
        Self::from_fields(&with_boards(Fields::default(), start, goal))
    }

    fn from_fields(given: &Fields) -> Result<Self, Error> {
        let fields = &with_settings(PARAMETERS, given)?;
        let (start, goal) = (START.text(fields)?, GOAL.text(fields)?);
        let (shape, start, goal) = text::read_boards(start, goal)?;
        Ok(Self { shape, start, goal: goal.unwrap_or_else(|| shape.in_order()) })
    }
}

impl BuiltIn for Tiles {
    const KIND: &'static str = "tiles";

    /// Where the text is no board at all, the error names the tile at fault.
    fn read_any_state(&self, typed: &str) -> Result<(String, Option<Breach>), Error> {
        let board = self.read_state(typed);
        let board = board.map_err(|error| text::read_boards(typed, "").err().unwrap_or(error))?;
        Ok((self.write_state(board), None))
    }

    fn add_fields(&self, fields: Fields) -> Fields {
        with_boards(fields, &self.write_state(self.start), &self.write_goal())
    }

    /// The usual goal is left out, so that it follows a later change of the start's shape.
    fn trim_fields(&self, fields: &mut Fields) {
        if self.goal == self.shape.in_order() {
            fields.set(GOAL.name, Value::Missing);
        }
    }

    fn solver(&self) -> Box<dyn AnySolver> {
        match cfg!(feature = "fast-solvers") {
            true => solver_by::<Memo, _>(self),
            false => solver_by::<General, _>(self),
        }
    }
}
