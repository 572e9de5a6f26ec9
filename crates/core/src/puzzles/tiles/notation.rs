//! Solutions of the tiles: boards in any form that the board reader knows, or the tiles that slide.

use super::board::{GAP, Shape};
use super::text::{self, Words};
use crate::check::{Item, Meaning, Notation, Problem};
use crate::text::lexer::{Kind, lex};
use crate::text::plain::without_list_number;

impl Shape {
    /// The cells in some text, if they are whole rows of this shape.
    fn cells_in(self, text: &str) -> Option<Vec<u32>> {
        let words = Words::of(text);
        let is_whole = |cells: &Vec<u32>| {
            !cells.is_empty()
                && cells.len().is_multiple_of(self.columns)
                && cells.iter().all(|&tile| tile < 100)
        };
        let numbers = words.as_numbers().ok().map(|rows| rows.concat()).filter(is_whole);
        numbers.or_else(|| words.as_digits().ok().map(|rows| rows.concat()).filter(is_whole))
    }

    /// Boards that follow one another. Without a gap, the numbers are something else.
    fn states(self, cells: &[u32], written: &str) -> Option<Vec<Item>> {
        let state = |cells: &[u32]| match text::board(&[cells.into()], "", Some(self)) {
            Ok((_, board, _)) => {
                Item { text: self.write(board), meaning: Meaning::State(self.write(board)) }
            }
            Err(_) => Item { text: written.trim().into(), meaning: Meaning::ForeignState },
        };
        let are_boards = cells.len().is_multiple_of(self.cells()) && cells.contains(&GAP);
        are_boards.then(|| cells.chunks(self.cells()).map(state).collect())
    }

    /// Those that are written within one line, beside a step's number or its move.
    fn states_in_line(self, line: &str) -> Vec<Item> {
        let in_pieces = |separators: &[char]| {
            let states = |piece| self.states(&self.cells_in(piece)?, piece);
            Vec::from_iter(line.split(separators).filter_map(states).flatten())
        };
        [&[' ', '>', '"'][..], &['>', '|', ':'], &[]]
            .into_iter()
            .map(in_pieces)
            .find(|states| !states.is_empty())
            .unwrap_or_default()
    }
}

impl Notation for Shape {
    fn read(&self, text: &str) -> Vec<Item> {
        let (mut items, mut grid, mut written) = (Vec::new(), Vec::new(), String::new());
        let mut lines_of_boards = 0;
        for (number, line) in (1..).zip(text.split('\n')) {
            let (states, items_before) = (self.states_in_line(line), items.len());
            match self.cells_in(line).filter(|row| states.is_empty() && row.len() == self.columns) {
                Some(row) => {
                    grid.extend(row);
                    written.extend([line.trim(), " "]);
                }
                None => items.extend(states),
            }
            if grid.len() == self.cells() {
                items.extend(self.states(&grid, &written).into_iter().flatten());
                (grid, written) = Default::default();
            }
            if items.len() > items_before {
                lines_of_boards = number;
            }
        }
        // Beside boards, the moves say the same again.
        if items.len() < 2 {
            items.extend(text.split('\n').skip(lines_of_boards).flat_map(slides));
        }
        items
    }

    fn move_between(&self, from: &str, to: &str) -> Result<String, Problem> {
        let (Some(before), Some(after)) =
            (text::read_like(from, *self), text::read_like(to, *self))
        else {
            return Err(Problem::NotAState);
        };
        let (gap, cell) = (before.cell(GAP), after.cell(GAP));
        match cell != gap && before.slid(cell, gap) == after {
            true => Ok(before.tile(cell).to_string()),
            false => Err(Problem::NotOneMove),
        }
    }
}

/// The tiles named in a line, but for the number of a step.
fn slides(line: &str) -> Vec<Item> {
    let line = without_list_number(line);
    let (mut items, mut is_step) = (Vec::new(), false);
    for token in lex(line) {
        let text = &line[token.span];
        if let (Kind::Number(tile @ 0..), false) = (token.kind, is_step) {
            let meaning = Meaning::Move { action: tile.to_string(), outward: None };
            items.push(Item { text: text.into(), meaning });
        }
        is_step = text.eq_ignore_ascii_case("step") || text.ends_with('第');
    }
    if items.is_empty() { Item::remark(line).into_iter().collect() } else { items }
}
