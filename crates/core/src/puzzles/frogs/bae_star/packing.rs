//! Rows as keys. The search is limited by memory, so a row takes one word wherever it can.

use super::space::Key;
use crate::puzzles::frogs::Frogs;
use crate::puzzles::frogs::order::{Order, TwoColours};
use crate::puzzles::frogs::row::Row;

pub(super) trait Packing: Send + Sync + 'static {
    type Key: Key;

    fn key(&self, row: Row) -> Self::Key;

    fn row(&self, key: Self::Key) -> Row;

    /// As [`Row::jumped`].
    fn jumped(&self, key: Self::Key, from: u32, to: u32) -> Self::Key;
}

/// For at most [`Order::MAX_PACKED`] frogs.
impl Packing for TwoColours {
    type Key = u64;

    fn key(&self, row: Row) -> u64 {
        self.order(row).pack()
    }

    fn row(&self, key: u64) -> Row {
        TwoColours::row(*self, Order::unpack(key))
    }

    fn jumped(&self, key: u64, from: u32, to: u32) -> u64 {
        let order = Order::unpack(key);
        if from < to { order.pull_from_left(to - from) } else { order.pull_from_right(from - to) }
            .pack()
    }
}

/// The planes that the puzzle's colours use, end to end in one word.
pub(super) struct Planes {
    cups: u32,
    /// The first bit of each of those planes.
    first_cups: u64,
}

impl Planes {
    pub(super) fn of(&Frogs { cups, goal, .. }: &Frogs) -> Option<Self> {
        let planes = if goal.planes[2] == 0 { 2 } else { 3 };
        let first_cups = || (0..planes).map(|plane| 1 << (plane * cups)).sum();
        (planes * cups <= u64::BITS).then(|| Self { cups, first_cups: first_cups() })
    }
}

impl Packing for Planes {
    type Key = u64;

    fn key(&self, row: Row) -> u64 {
        row.planes.iter().rfold(0, |key, plane| key << self.cups | plane)
    }

    fn row(&self, key: u64) -> Row {
        let planes = [key, key >> self.cups, key >> self.cups >> self.cups];
        Row { planes: planes.map(|plane| plane & ((1 << self.cups) - 1)) }
    }

    fn jumped(&self, key: u64, from: u32, to: u32) -> u64 {
        let frog = key >> from & self.first_cups;
        key ^ frog << from ^ frog << to
    }
}

pub(super) struct Unpacked;

impl Packing for Unpacked {
    type Key = Row;

    fn key(&self, row: Row) -> Row {
        row
    }

    fn row(&self, key: Row) -> Row {
        key
    }

    fn jumped(&self, key: Row, from: u32, to: u32) -> Row {
        key.jumped(from, to)
    }
}
