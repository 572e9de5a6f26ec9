//! The tiles' parameters.

use super::{Tiles, text};
use crate::check::Notation;
use crate::page::Breach;
use crate::parameters::{Parameter, Shape, Value};
use crate::puzzle::{Definition, Kind, TextInput};
use crate::rules::Rules;
use crate::text::settings::with_settings;
use crate::{Error, Puzzle};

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
    name: "tiles",
    summary: "Sliding tiles: the 8-puzzle and the 15-puzzle",
    example: "2,8,3/1,6,4/7,0,5 1,2,3/8,0,4/7,6,5",
    parameters: PARAMETERS,
    build: |values| Tiles::from_values(values).map(Puzzle::new),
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
    #[cfg(not(feature = "small"))]
    contest: Some(&super::cases::CONTEST),
    #[cfg(test)]
    small_case,
};

impl Tiles {
    pub(crate) fn new(start: &str, goal: &str) -> Result<Self, Error> {
        Self::from_values(&[start, goal].map(|board| Value::Text(board.into())))
    }

    fn from_values(given: &[Value]) -> Result<Self, Error> {
        let values = with_settings(PARAMETERS, given)?;
        let (start, goal) = (START.text(&values[0])?, GOAL.text(&values[1])?);
        let (shape, start, goal) = text::read_boards(start, goal)?;
        Ok(Self { shape, start, goal: goal.unwrap_or_else(|| shape.in_order()) })
    }
}

impl Kind for Tiles {
    /// Where the text is no board at all, the error names the tile at fault.
    fn read_any_state(&self, typed: &str) -> Result<(String, Option<Breach>), Error> {
        let board = self.read_state(typed);
        let board = board.map_err(|error| text::read_boards(typed, "").err().unwrap_or(error))?;
        Ok((self.write_state(board), None))
    }

    /// The usual goal is left out, so that it follows a later change of the start's shape.
    fn values(&self) -> Vec<Value> {
        let mut values = self.all_values();
        if self.goal == self.shape.in_order() {
            values[1] = Value::Missing;
        }
        values
    }

    fn all_values(&self) -> Vec<Value> {
        [self.start, self.goal].map(|board| Value::Text(self.shape.write(board))).into()
    }

    fn notation(&self) -> Option<Box<dyn Notation>> {
        Some(Box::new(self.shape))
    }
}

#[cfg(test)]
fn small_case(random: &mut fastrand::Rng) -> Puzzle {
    // Brute force on the 360 boards of six cells is slow.
    let (rows, columns) =
        if random.u8(..20) > 0 { (2, 2) } else { [(2, 3), (3, 2)][random.usize(..2)] };
    let shape = super::Shape { rows, columns };
    Puzzle::new(Tiles { shape, start: shape.any_board(random), goal: shape.any_board(random) })
}
