//! The `pathfinding` crate on the contest's kind of row, packed into 32 bits, with no allocation
//! in the successor function.

use cpu_time::ThreadTime;
use pathfinding::prelude::{astar, bfs_bidirectional};

use crate::native::ms_since;

const PLACE_BITS: u32 = 5;

/// A bit for each cup with a black frog, above the place of the empty cup.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Row(u32);

impl Row {
    fn read(text: &str) -> Self {
        let black = text.bytes().rfold(0, |bits, cup| bits << 1 | u32::from(cup == b'B'));
        Self(black << PLACE_BITS | text.find('*').expect("a row has an empty cup") as u32)
    }

    fn parts(self) -> (u32, u32) {
        (self.0 >> PLACE_BITS, self.0 % (1 << PLACE_BITS))
    }

    fn successors(self, cups: u32) -> impl Iterator<Item = Self> {
        let (black, empty) = self.parts();
        (empty.saturating_sub(3)..cups.min(empty + 4)).filter(move |&from| from != empty).map(
            move |from| {
                Self((black & !(1 << from) | (black >> from & 1) << empty) << PLACE_BITS | from)
            },
        )
    }

    fn misplaced_frogs(self, goal: Self) -> u32 {
        let ((black, empty), (goal_black, goal_empty)) = (self.parts(), goal.parts());
        ((black ^ goal_black | 1 << goal_empty) & !(1 << empty)).count_ones()
    }
}

/// The fewest jumps.
pub fn bidirectional(start: &str, goal: &str) -> Option<u32> {
    let successors = |row: &Row| row.successors(start.len() as u32);
    let path = bfs_bidirectional(&Row::read(start), &Row::read(goal), successors, successors)?;
    Some(path.len() as u32 - 1)
}

/// The fewest jumps, or `None` if finding them takes longer than `limit_ms`.
pub fn a_star(start: &str, goal: &str, limit_ms: f64) -> Option<u32> {
    let (cups, goal) = (start.len() as u32, Row::read(goal));
    let (began, mut expanded) = (ThreadTime::now(), 0u32);
    let (path, moves) = astar(
        &Row::read(start),
        |row| row.successors(cups).map(|next| (next, 1)),
        |row| row.misplaced_frogs(goal),
        |&row| {
            expanded += 1;
            row == goal || expanded % 4096 == 0 && ms_since(began) > limit_ms
        },
    )?;
    (path.last() == Some(&goal)).then_some(moves)
}
