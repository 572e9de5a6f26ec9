//! Breadth-first search over a dense table of states, with no stored edges.
//!
//! For a given number of monks on the left, the safe numbers of monsters form one range, and so do
//! the monsters that may share the boat with a given number of monks. So one crossing takes a
//! *run* of states (same monks, consecutive monsters) to one run for each number of monks in the
//! boat, and a bitset of unreached states picks out the new ones 64 at a time.

use std::ops::Range;

use super::{Banks, Party, River};
use crate::budget::{Lease, Meter, OutOfMemory};

const UNREACHED: u16 = u16::MAX;

/// The states with one number of monks on the left.
struct Line {
    /// The safe numbers of monsters on the left.
    monsters: Range<usize>,
    /// The index of the first of them.
    first: usize,
}

impl Line {
    /// The indices of those of these states that are safe.
    fn indices(&self, monsters: Range<usize>) -> Range<usize> {
        let Range { start: least, end } = self.monsters;
        let (first, past) = (monsters.start.max(least).min(end), monsters.end.max(least).min(end));
        self.first + first - least..self.first + past - least
    }
}

/// Every state's distance from one origin.
pub(crate) struct DistanceTable {
    /// By monks on the left: first with the boat on the right, then with it on the left.
    lines: Vec<Line>,
    distances: Vec<u16>,
    /// How many states can be reached.
    pub(super) reached: u64,
    _lease: Lease,
}

impl DistanceTable {
    pub(super) async fn measure(
        river: &River,
        origin: Banks,
        meter: &Meter,
    ) -> Result<Self, OutOfMemory> {
        let (mut lease, mut scratch) = (meter.lease(), meter.lease());
        let (monks, monsters) = (river.everyone.monks.into(), river.everyone.monsters.into());
        let mut lines = lease.vec(2 * (monks + 1))?;
        let mut states = 0;
        for left in (0..=monks).chain(0..=monks) {
            let least =
                if left == monks { 0 } else { usize::saturating_sub(monsters, monks - left) };
            let most = if left == 0 { monsters } else { monsters.min(left) };
            lines.push(Line { monsters: least..most + 1, first: states });
            states += most + 1 - least;
        }
        let mut distances = lease.vec(states)?;
        meter.fill(&mut distances, UNREACHED).await;
        let mut unreached = scratch.vec(states / 64 + 1)?;
        meter.fill(&mut unreached, u64::MAX).await;
        // For each line, the indices between which this layer has reached new states.
        let mut spans = scratch.vec(lines.len())?;
        spans.resize(lines.len(), 0..0);
        let mut table = Self { lines, distances, reached: 0, _lease: lease };

        let (line, index) = table.locate(origin);
        reach(&mut unreached, &mut table.distances, index..index + 1, 0);
        spans[line] = index..index + 1;
        let (mut layer, mut next_layer) = (vec![line], Vec::new());
        let mut distance = 0;
        while !layer.is_empty() {
            for line in layer.drain(..) {
                let mut rest = std::mem::take(&mut spans[line]);
                let mut work = rest.len() / 8;
                while let Some(run) = table.next_run(&mut rest, distance) {
                    table.reached += run.len() as u64;
                    for (target, monsters) in table.crossings(river, line, run) {
                        let indices = table.lines[target].indices(monsters);
                        let new =
                            reach(&mut unreached, &mut table.distances, indices, distance + 1);
                        work += 1;
                        if new.is_empty() {
                            continue;
                        }
                        let span = &mut spans[target];
                        if span.end == 0 {
                            next_layer.push(target);
                            *span = new;
                        } else {
                            *span = span.start.min(new.start)..span.end.max(new.end);
                        }
                    }
                }
                meter.spend(work).await;
            }
            std::mem::swap(&mut layer, &mut next_layer);
            distance += 1;
        }
        Ok(table)
    }

    /// Takes the first run of states at this distance off the front of `indices`.
    fn next_run(&self, indices: &mut Range<usize>, distance: u16) -> Option<Range<usize>> {
        let start = indices.find(|&index| self.distances[index] == distance)?;
        let end = indices.end;
        Some(start..indices.find(|&index| self.distances[index] != distance).unwrap_or(end))
    }

    /// The lines that one crossing leads to from a run, each with its monsters on the left, some of
    /// which may be unsafe or impossible.
    fn crossings(
        &self,
        river: &River,
        line: usize,
        run: Range<usize>,
    ) -> impl Iterator<Item = (usize, Range<usize>)> + use<> {
        let per_side = self.lines.len() / 2;
        let (boat_on_left, monks) = (line >= per_side, line % per_side);
        let first = run.start - self.lines[line].first + self.lines[line].monsters.start;
        let end = first + run.len();
        let (seats, check_boat) = (river.seats as usize, river.check_boat);
        let monks_ashore = if boat_on_left { monks } else { per_side - 1 - monks };
        (0..=seats.min(monks_ashore)).map(move |aboard| {
            let least = usize::from(aboard == 0);
            let most =
                if check_boat && aboard > 0 { aboard.min(seats - aboard) } else { seats - aboard };
            match boat_on_left {
                true => (monks - aboard, first.saturating_sub(most)..end.saturating_sub(least)),
                false => (per_side + monks + aboard, first + least..end + most),
            }
        })
    }

    /// A safe state's line and index.
    fn locate(&self, Banks { left, boat_on_left }: Banks) -> (usize, usize) {
        let line = usize::from(boat_on_left) * self.lines.len() / 2 + usize::from(left.monks);
        (
            line,
            self.lines[line].first + usize::from(left.monsters) - self.lines[line].monsters.start,
        )
    }

    pub(super) fn distance(&self, banks: Banks) -> Option<u16> {
        Some(self.distances[self.locate(banks).1]).filter(|&distance| distance != UNREACHED)
    }

    /// Every safe state, a line at a time.
    pub(super) fn states(&self) -> impl Iterator<Item = impl ExactSizeIterator<Item = Banks>> {
        let per_side = self.lines.len() / 2;
        self.lines.iter().enumerate().map(move |(number, line)| {
            line.monsters.clone().map(move |monsters| Banks {
                left: Party { monks: (number % per_side) as u16, monsters: monsters as u16 },
                boat_on_left: number >= per_side,
            })
        })
    }
}

/// Gives this distance to those of the states that have none, and returns the range that they span.
fn reach(
    unreached: &mut [u64],
    distances: &mut [u16],
    indices: Range<usize>,
    distance: u16,
) -> Range<usize> {
    let (mut first, mut end, mut at) = (usize::MAX, 0, indices.start);
    while at < indices.end {
        let count = (indices.end - at).min(64 - at % 64);
        let mut new = unreached[at / 64] & u64::MAX >> (64 - count) << (at % 64);
        unreached[at / 64] ^= new;
        while new != 0 {
            let index = at / 64 * 64 + new.trailing_zeros() as usize;
            distances[index] = distance;
            (first, end) = (first.min(index), index + 1);
            new &= new - 1;
        }
        at += count;
    }
    first..end
}
