//! Rows with one empty cup and at most two colours, as a number.

use super::Frogs;
use super::row::Row;
use super::symbols::SYMBOLS;

/// A row with its empty cup taken out. A slide keeps `frogs`; a hop rotates a few of its bits.
///
/// ```text
/// row     W B * W W B    the frog 3 cups right jumps    W B B W W *
/// frogs   0 1 [0 0 1]    ----------------------->       0 1 [1 0 0]
/// empty   2                                             5
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Order {
    /// A bit for each frog from the left, set for the rarer colour.
    pub(super) frogs: u64,
    /// How many frogs sit to the left of the empty cup.
    pub(super) empty: u32,
}

impl Order {
    /// The most frogs that leave room in a word for the empty cup's place.
    pub(super) const MAX_PACKED: u32 = 58;

    pub(super) fn pack(self) -> u64 {
        self.frogs << 6 | u64::from(self.empty)
    }

    pub(super) fn unpack(key: u64) -> Self {
        Self { frogs: key >> 6, empty: key as u32 & 63 }
    }

    /// After the frog `distance` cups to the right of the empty cup has jumped into it.
    pub(super) fn pull_from_right(self, distance: u32) -> Self {
        let field = (1 << distance) - 1;
        let old = self.frogs >> self.empty & field;
        let new = (old << 1 | old >> (distance - 1)) & field;
        Self { frogs: self.frogs ^ (old ^ new) << self.empty, empty: self.empty + distance }
    }

    /// After the frog `distance` cups to the left of the empty cup has jumped into it.
    pub(super) fn pull_from_left(self, distance: u32) -> Self {
        let (field, empty) = ((1 << distance) - 1, self.empty - distance);
        let old = self.frogs >> empty & field;
        let new = (old >> 1 | old << (distance - 1)) & field;
        Self { frogs: self.frogs ^ (old ^ new) << empty, empty }
    }
}

/// Converts between a puzzle's rows and [`Order`]s.
#[derive(Clone, Copy)]
pub(super) struct TwoColours {
    /// The number of frogs, and how many of them have the rarer colour.
    pub(super) frogs: u32,
    pub(super) ones: u32,
    /// The colours that the bits 0 and 1 stand for.
    colours: [u8; 2],
}

impl TwoColours {
    pub(super) fn of(puzzle: &Frogs) -> Option<Self> {
        let count = |colour| puzzle.goal.frogs_of(colour).count_ones();
        let mut present = (1..SYMBOLS.len() as u8).filter(|&colour| count(colour) > 0);
        let first = present.next()?;
        let second = present.next().unwrap_or(first % 2 + 1);
        let colours = if count(first) < count(second) { [second, first] } else { [first, second] };
        let frogs = puzzle.cups - 1;
        (count(first) + count(second) == frogs).then(|| Self {
            frogs,
            ones: count(colours[1]),
            colours,
        })
    }

    pub(super) fn order(self, row: Row) -> Order {
        let (ones, empty) = (row.frogs_of(self.colours[1]), row.occupied().trailing_ones());
        let left = (1 << empty) - 1;
        Order { frogs: ones & left | ones >> 1 & !left, empty }
    }

    pub(super) fn row(self, Order { frogs, empty }: Order) -> Row {
        let left = (1 << empty) - 1;
        let cups = |frogs: u64| frogs & left | (frogs & !left) << 1;
        let (zeros, ones) = (cups(frogs ^ ((1 << self.frogs) - 1)), cups(frogs));
        let has = |colour: u8, bit: u8| u64::from(colour >> bit & 1);
        let plane = |bit| (zeros * has(self.colours[0], bit)) | (ones * has(self.colours[1], bit));
        Row { planes: [plane(0), plane(1), plane(2)] }
    }
}
