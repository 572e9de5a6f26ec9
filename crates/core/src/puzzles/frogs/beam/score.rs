//! How promising a row looks. Lower is better; nothing here is a bound or needs to be.

use crate::puzzles::frogs::row::{MAX_CUPS, Row};
use crate::puzzles::frogs::symbols::SYMBOLS;
use crate::puzzles::frogs::{Frogs, Jump, bits};

/// The weight of each measure in a score.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    bound: i32,
    inversions: i32,
    demand: i32,
    tour: i32,
}

/// Each is the best on some kind of row, and gets stuck on another.
pub(super) const WEIGHTINGS: [Weights; 5] = [
    // Few colours.
    Weights { bound: 4, inversions: 4, demand: 0, tour: 1 },
    // Swaps and short reaches. With one empty cup it hardly ever gets stuck.
    Weights { bound: 0, inversions: 4, demand: 0, tour: 1 },
    // A few empty cups.
    Weights { bound: 2, inversions: 4, demand: 0, tour: 2 },
    // Many empty cups.
    Weights { bound: 4, inversions: 0, demand: 1, tour: 0 },
    Weights { bound: 0, inversions: 4, demand: 1, tour: 1 },
];

impl Weights {
    pub(super) fn score(self, bound: u32, disorder: Disorder, tour: u32) -> i32 {
        self.bound * bound as i32
            + self.inversions * i32::from(disorder.inversions)
            + self.demand * i32::from(disorder.demand)
            + self.tour * tour as i32
    }
}

/// The measures that are updated jump by jump, relative to the start.
#[derive(Clone, Copy, Default)]
pub(super) struct Disorder {
    /// Pairs of frogs that have yet to pass each other.
    pub(super) inversions: i16,
    /// The sum of all gaps' demands: how many cups the frogs have yet to travel.
    pub(super) demand: i16,
}

/// Measures rows against the goal.
pub(super) struct Scorer {
    goal: Row,
    goal_empty: u64,
    /// By colour, its cups in the goal. The `n`th frog of a colour belongs in the `n`th.
    homes: [[u8; MAX_CUPS]; SYMBOLS.len()],
}

impl Scorer {
    pub(super) fn new(frogs: &Frogs, goal: Row) -> Self {
        let mut homes = [[0; MAX_CUPS]; SYMBOLS.len()];
        for (colour, homes) in (0..).zip(&mut homes).skip(1) {
            for (home, cup) in homes.iter_mut().zip(bits(goal.frogs_of(colour))) {
                *home = cup as u8;
            }
        }
        Self { goal, goal_empty: frogs.empty_cups(goal), homes }
    }

    /// The colour and the home of the frog in this cup.
    fn frog(&self, row: Row, cup: u32) -> (u8, u8) {
        let colour = row.colour(cup);
        let before = (row.frogs_of(colour) & ((1 << cup) - 1)).count_ones();
        (colour, self.homes[usize::from(colour)][before as usize])
    }

    pub(super) fn change_in_inversions(&self, row: Row, Jump { from, to }: Jump) -> i16 {
        let (colour, mut home) = self.frog(row, from - 1);
        let mut change = 0;
        for step in 1..from.abs_diff(to) {
            let passed = self.frog(row, if from < to { from - 1 + step } else { from - 1 - step });
            if passed.0 == colour {
                // Like frogs exchange homes, so they never have to pass each other.
                home = passed.1;
            } else {
                change += if (home < passed.1) == (from < to) { 1 } else { -1 };
            }
        }
        change
    }

    /// How far an empty cup must go to visit every wrong cup of a row that is not the goal.
    pub(super) fn tour(&self, row: Row, empty: u64) -> u32 {
        let there_and_back = |cups: u64| 2 * (63 - cups.leading_zeros() - cups.trailing_zeros());
        let wrong = row.differences(self.goal);
        if empty & (empty - 1) != 0 {
            return there_and_back(wrong);
        }
        let one_way = empty.trailing_zeros().abs_diff(self.goal_empty.trailing_zeros());
        there_and_back(wrong | empty) - one_way
    }
}
