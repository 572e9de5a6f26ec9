//! A solution without any search: the first answer for a long row, however little memory there is.

use super::Frogs;
use super::row::{MAX_CUPS, Row};

/// A row being rearranged, in which every frog knows its cup in the goal.
struct Sorter {
    /// For each cup with a frog, where that frog is going.
    homes: [u32; MAX_CUPS],
    row: Row,
    path: Vec<Row>,
}

impl Sorter {
    fn jump(&mut self, from: u32, to: u32) {
        self.homes[to as usize] = self.homes[from as usize];
        self.row = self.row.jumped(from, to);
        self.path.push(self.row);
    }

    fn is_sorted(&self) -> bool {
        super::bits(self.row.occupied()).map(|cup| self.homes[cup as usize]).is_sorted()
    }

    /// Slides the frogs, in their present order, into these cups. No way of sliding is shorter.
    fn slide_into(&mut self, cups: u64) {
        let mut trips: Vec<_> = super::bits(self.row.occupied()).zip(super::bits(cups)).collect();
        for &(from, to) in &trips {
            (to..from).rev().for_each(|cup| self.jump(cup + 1, cup));
        }
        while let Some((from, to)) = trips.pop() {
            (from..to).for_each(|cup| self.jump(cup, cup + 1));
        }
    }

    /// Walks the empty cup to `end` through an unbroken run of frogs, hopping a frog back over
    /// those that belong beyond it. If any are out of order, at least one pair is put right.
    fn sweep(&mut self, mut empty: u32, end: u32, reach: u32) {
        while empty != end && !self.is_sorted() {
            let cup = |distance| if empty < end { empty + distance } else { empty - distance };
            let home = |distance| self.homes[cup(distance) as usize];
            let overtakes = |distance| {
                (1..distance).all(|passed| (home(distance) < home(passed)) == (empty < end))
            };
            let longest = reach.min(empty.abs_diff(end));
            let from = cup((2..=longest).rfind(|&distance| overtakes(distance)).unwrap_or(1));
            self.jump(from, empty);
            empty = from;
        }
    }
}

/// For each cup with a frog, that frog's cup in the goal. Like frogs keep their order.
fn homes_in_goal(frogs: &Frogs, row: Row) -> [u32; MAX_CUPS] {
    let mut homes = [0; MAX_CUPS];
    let mut unclaimed = frogs.goal.occupied();
    for cup in super::bits(row.occupied()) {
        let claimed = (frogs.goal.frogs_of(row.colour(cup)) & unclaimed).trailing_zeros();
        homes[cup as usize] = claimed;
        unclaimed &= !(1 << claimed);
    }
    homes
}

/// A lower bound: each pair of frogs that is out of order must pass, and a jump
/// passes `reach - 1` frogs at most. With many colours it can be well above the gap bound.
pub(super) fn passing_bound(frogs: &Frogs, row: Row) -> u32 {
    let homes = homes_in_goal(frogs, row);
    let (mut claimed, mut pairs) = (0u64, 0);
    for cup in super::bits(row.occupied()) {
        pairs += (claimed >> homes[cup as usize]).count_ones();
        claimed |= 1 << homes[cup as usize];
    }
    pairs.div_ceil((frogs.reach - 1).max(1))
}

/// Some path to the goal, or `None` if there is none: only at reach 1, where frogs cannot pass each
/// other. At reach 1 the path is a shortest one.
pub(super) fn path(frogs: &Frogs, start: Row) -> Option<Vec<Row>> {
    let homes = homes_in_goal(frogs, start);
    let mut sorter = Sorter { homes, row: start, path: vec![start] };
    if !sorter.is_sorted() {
        if frogs.reach == 1 {
            return None;
        }
        // Gather the frogs in the middle of the row, with one empty cup beside them.
        let count = start.occupied().count_ones();
        let first = (frogs.cups - count - 1) / 2;
        sorter.slide_into(((1 << count) - 1) << first);
        let (mut empty, mut end) = (first + count, first);
        while !sorter.is_sorted() {
            sorter.sweep(empty, end, frogs.reach);
            (empty, end) = (end, empty);
        }
    }
    sorter.slide_into(frogs.goal.occupied());
    Some(sorter.path)
}
