//! The `pathfinding` crate on a 4×4 board packed into 64 bits, with the Manhattan distance updated
//! move by move and no allocation in the successor function. The goal has the gap last.

use cpu_time::ThreadTime;
use pathfinding::prelude::idastar;

use crate::native::ms_since;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Board {
    tiles: u64,
    gap: u8,
    manhattan: u8,
}

fn steps_home(tile: u8, cell: u8) -> u8 {
    let home = (tile + 15) % 16;
    (home / 4).abs_diff(cell / 4) + (home % 4).abs_diff(cell % 4)
}

impl Board {
    fn new(tiles: &[u8; 16]) -> Self {
        let mut board = Self { tiles: 0, gap: 0, manhattan: 0 };
        for (cell, &tile) in (0..).zip(tiles) {
            board.tiles |= u64::from(tile) << (4 * cell);
            match tile {
                0 => board.gap = cell,
                _ => board.manhattan += steps_home(tile, cell),
            }
        }
        board
    }

    fn successors(self) -> impl Iterator<Item = (Self, u32)> {
        let Self { tiles, gap, manhattan } = self;
        let steps = [(gap >= 4, -4), (gap < 12, 4), (gap % 4 > 0, -1), (gap % 4 < 3, 1)];
        steps.into_iter().filter(|&(exists, _)| exists).map(move |(_, step)| {
            let cell = gap.wrapping_add_signed(step);
            let tile = tiles >> (4 * cell) & 15;
            let manhattan = manhattan + steps_home(tile as u8, gap) - steps_home(tile as u8, cell);
            let tiles = tiles ^ tile << (4 * cell) ^ tile << (4 * gap);
            (Self { tiles, gap: cell, manhattan }, 1)
        })
    }
}

/// The textbook's test: the inversions plus the gap's row, counted from 0, are odd.
pub fn is_solvable(tiles: &[u8; 16]) -> bool {
    let smaller_after =
        |at: usize| tiles[at..].iter().filter(move |tile| (1..tiles[at]).contains(tile));
    ((0..16).flat_map(smaller_after).count() + usize::from(Board::new(tiles).gap / 4)) % 2 == 1
}

/// The fewest slides, or `None` if finding them takes longer than `limit_ms`.
pub fn ida_star(tiles: &[u8; 16], limit_ms: f64) -> Option<u32> {
    let (began, mut expanded) = (ThreadTime::now(), 0u64);
    let (path, moves) = idastar(
        &Board::new(tiles),
        |board| board.successors(),
        |board| board.manhattan.into(),
        |board| {
            expanded += 1;
            board.manhattan == 0 || expanded % 65_536 == 0 && ms_since(began) > limit_ms
        },
    )?;
    (path.last()?.manhattan == 0).then_some(moves)
}
