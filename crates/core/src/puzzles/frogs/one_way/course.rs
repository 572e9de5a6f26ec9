//! The way from one row to another, for frogs that go one way.

use super::{BLACK, WHITE};
use crate::puzzles::bits::{bits, indices};
use crate::puzzles::frogs::row::{MAX_CUPS, Row};
use crate::puzzles::frogs::{Frogs, MAX_REACH};

/// Wide enough for the most crossings that frogs can make: 32 frogs, each of 32 gaps.
const LANE_BITS: u32 = 12;

/// A bit for each frog that goes right, and for each that goes left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Teams {
    right: u64,
    left: u64,
}

impl Teams {
    /// The same row, for a course that runs the other way.
    pub(super) fn reversed(self) -> Self {
        Self { right: self.left, left: self.right }
    }
}

/// What a row has left to do.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// A bit for each gap that some frog must yet cross rightwards, and leftwards. Gap `i` follows cup `i`.
    open_gaps: [u64; 2],
    /// How often each team must yet cross a gap, in the lanes of [`Course::gaps_before`].
    crossings: [u64; 2],
}

impl Outlook {
    /// A lower bound, which no jump lowers by more than 1.
    pub(super) fn fewest_jumps(self) -> u32 {
        self.crossings.map(fewest_jumps_for).iter().sum()
    }

    /// The same bound, for the way here from an earlier row.
    pub(super) fn fewest_jumps_since(self, earlier: Self) -> u32 {
        (0..2).map(|way| fewest_jumps_for(earlier.crossings[way] - self.crossings[way])).sum()
    }
}

/// A jump crosses at most one of any gaps that are a reach apart, as those of a lane are.
fn fewest_jumps_for(crossings: u64) -> u32 {
    let lane = |lane| (crossings >> (lane * LANE_BITS)) as u32 & ((1 << LANE_BITS) - 1);
    (0..MAX_REACH).map(lane).fold(0, u32::max)
}

pub(super) struct Course {
    pub(super) from: Teams,
    pub(super) to: Teams,
    pub(super) reach: u32,
    /// Whether it runs from the goal, with each frog undoing its jumps.
    pub(super) is_backwards: bool,
    every_cup: u64,
    /// The cups of `to`, for each team in order.
    homes: [Vec<usize>; 2],
    /// For each cup, in lane `r`: how many gaps before it have a number that leaves `r` when divided by the reach.
    gaps_before: [u64; MAX_CUPS],
}

impl Course {
    /// No frog in `from` may be past its place.
    pub(super) fn new(frogs: &Frogs, from: Row, reach: u32, is_backwards: bool) -> Self {
        let (rows, [right, left]) = match is_backwards {
            false => ([from, frogs.goal], [WHITE, BLACK]),
            true => ([frogs.goal, from], [BLACK, WHITE]),
        };
        let [from, to] =
            rows.map(|row| Teams { right: row.frogs_of(right), left: row.frogs_of(left) });
        let mut gaps_before = [0; MAX_CUPS];
        for gap in 0..MAX_CUPS - 1 {
            gaps_before[gap + 1] = gaps_before[gap] + (1 << (gap as u32 % reach * LANE_BITS));
        }
        let homes = [to.right, to.left].map(|team| indices(team).collect());
        let every_cup = u64::MAX >> (64 - frogs.cups);
        Self { from, to, reach, is_backwards, every_cup, homes, gaps_before }
    }

    pub(super) fn row(&self, Teams { right, left }: Teams) -> Row {
        let [white, black] = if self.is_backwards { [left, right] } else { [right, left] };
        Row { planes: [white, black, 0] }
    }

    /// The cups that all the frogs together must advance. It is the same for every solution.
    pub(super) fn length(&self) -> usize {
        let sum = |team| indices(team).sum::<usize>();
        sum(self.to.right) - sum(self.from.right) + sum(self.from.left) - sum(self.to.left)
    }

    pub(super) fn outlook(&self, teams: Teams) -> Outlook {
        let (mut open_gaps, mut crossings) = ([0; 2], [0; 2]);
        for (way, team) in [teams.right, teams.left].into_iter().enumerate() {
            for (cup, &home) in indices(team).zip(&self.homes[way]) {
                let (low, high) = if way == 0 { (cup, home) } else { (home, cup) };
                open_gaps[way] |= (1u64 << high) - (1 << low);
                crossings[way] += self.gaps_before[high] - self.gaps_before[low];
            }
        }
        Outlook { open_gaps, crossings }
    }

    pub(super) fn is_dead_end(&self, teams: Teams, outlook: Outlook) -> bool {
        let wrong_cups = (teams.right ^ self.to.right) | (teams.left ^ self.to.left);
        self.frozen(teams, outlook.open_gaps) & wrong_cups != 0
    }

    /// The frogs that can never move, because every cup that they may jump to holds another such frog.
    /// With reach 2, these four are: `> > < <`.
    fn frozen(&self, teams: Teams, [rightwards, leftwards]: [u64; 2]) -> u64 {
        let mut frozen = teams.right | teams.left;
        loop {
            // The cups from which a frog could get to one that may become empty, by a jump of each length.
            let (mut right, mut left, mut thawed) = (!frozen, !frozen, 0);
            for _ in 0..self.reach {
                (right, left) = (right >> 1 & rightwards, (left & leftwards) << 1);
                thawed |= right & teams.right | left & teams.left;
            }
            if frozen & thawed == 0 {
                return frozen;
            }
            frozen &= !thawed;
        }
    }

    /// Replaces `next` with the rows one jump on, in which no frog is past its place, each with the jump's length.
    pub(super) fn list_next(&self, teams: Teams, outlook: Outlook, next: &mut Vec<(u32, Teams)>) {
        self.list_jumps(teams, [teams.right, teams.left], outlook.open_gaps, next);
    }

    /// Likewise, with all the rows one jump before.
    pub(super) fn list_earlier(&self, teams: Teams, earlier: &mut Vec<(u32, Teams)>) {
        self.list_jumps(teams, [teams.left, teams.right], [u64::MAX; 2], earlier);
    }

    /// `movers` go right and left, each over only its open gaps.
    fn list_jumps(
        &self,
        teams: Teams,
        movers: [u64; 2],
        [rightwards, leftwards]: [u64; 2],
        found: &mut Vec<(u32, Teams)>,
    ) {
        let occupied = teams.right | teams.left;
        let [mut right, mut left] = [self.every_cup & !occupied; 2];
        found.clear();
        for length in 1..=self.reach {
            right = right >> 1 & rightwards & occupied;
            left = (left & leftwards) << 1 & occupied;
            let mut jump = |from: u32, to: u32| {
                let moved = |team: u64| team ^ ((team >> from & 1) * (1 << from | 1 << to));
                found.push((length, Teams { right: moved(teams.right), left: moved(teams.left) }));
            };
            bits(right & movers[0]).for_each(|from| jump(from, from + length));
            bits(left & movers[1]).for_each(|from| jump(from, from - length));
        }
    }
}
