//! Sliding tiles: the 8-puzzle, the 15-puzzle and the boards between.

mod board;
mod definition;
mod solve;
mod text;

use self::board::{Board, GAP, Shape};
pub(super) use self::definition::DEFINITION;
use crate::rules::{Argument, Estimate, Rules};
use crate::{Error, Refusal};

#[derive(Clone, Debug)]
pub(crate) struct Tiles {
    shape: Shape,
    start: Board,
    goal: Board,
}

impl Tiles {
    /// Each tile's cell, and its cell in the goal.
    fn trips(&self, board: Board) -> impl Iterator<Item = (usize, usize)> {
        (1..self.shape.cells() as u32).map(move |tile| (board.cell(tile), self.goal.cell(tile)))
    }
}

impl Rules for Tiles {
    type State = Board;
    /// The tile that slides.
    type Move = u32;

    fn start(&self) -> Board {
        self.start
    }

    fn is_goal(&self, board: Board) -> bool {
        board == self.goal
    }

    fn moves(&self, board: Board) -> impl Iterator<Item = u32> + Send {
        self.shape.around(board.cell(GAP)).map(move |cell| board.tile(cell))
    }

    fn apply(&self, board: Board, tile: u32) -> Result<Board, Refusal> {
        if !(1..self.shape.cells() as u32).contains(&tile) {
            return Err(Refusal::NoSuchTile { tile });
        }
        let (cell, gap) = (board.cell(tile), board.cell(GAP));
        match self.shape.distance(cell, gap) {
            1 => Ok(board.slid(cell, gap)),
            _ => Err(Refusal::NotBesideGap { tile }),
        }
    }

    fn estimate(&self, board: Board, estimate: Estimate) -> u32 {
        let distances = self.trips(board).map(|(from, to)| self.shape.distance(from, to));
        match estimate {
            Estimate::Simple => distances.filter(|&distance| distance > 0).count() as u32,
            Estimate::Strong => distances.sum(),
        }
    }

    /// A tile can always slide back.
    fn backwards(&self) -> Option<(Board, Self)> {
        Some((self.goal, self.clone()))
    }

    /// A slide exchanges two cells and moves the gap one step, so the exchanges that sort a board
    /// and the gap's steps home are both even or both odd. Any such board can be solved.
    fn dead_end(&self, board: Board) -> Option<Argument> {
        let home = |cell| self.goal.cell(board.tile(cell));
        let pairs_out_of_order = (0..self.shape.cells())
            .map(|cell| (0..cell).filter(|&earlier| home(earlier) > home(cell)).count() as u32);
        let steps = self.shape.distance(board.cell(GAP), self.goal.cell(GAP));
        let is_odd = (pairs_out_of_order.sum::<u32>() + steps) % 2 == 1;
        is_odd.then_some(Argument { code: "parity", figure: steps })
    }

    /// Up to nine cells, the general solver needs no stopgap.
    fn rough_path(&self, from: Board) -> Vec<Board> {
        if self.shape.cells() > 9 { solve::rough::path(self, from) } else { Vec::new() }
    }

    /// Half of all arrangements.
    fn reachable(&self, _: Board) -> Option<u64> {
        Some((3..=self.shape.cells() as u64).product())
    }

    fn write_goal(&self) -> String {
        self.write_state(self.goal)
    }

    fn write_state(&self, board: Board) -> String {
        self.shape.write(board)
    }

    fn write_move(&self, tile: u32) -> String {
        tile.to_string()
    }

    fn read_state(&self, text: &str) -> Result<Board, Error> {
        text::read_like(text, self.shape).ok_or_else(|| self.bad_state())
    }

    fn read_move(&self, text: &str) -> Result<u32, Error> {
        text.trim().parse().map_err(|_| Error::BadMove { example: "6" })
    }
}
