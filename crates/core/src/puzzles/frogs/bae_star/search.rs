//! The search itself. See the parent module for why it is right.

use bytemuck::Zeroable;

use super::best::Best;
use super::buckets::Buckets;
use super::closed::Closed;
use super::space::{Space, Successor, Successors};
use super::{BaeStar, End, Wanted};
use crate::budget::{Meter, OutOfMemory};
use crate::puzzles::frogs::row::Row;
use crate::puzzles::frogs::symmetry::Symmetries;

/// A large search mostly waits for memory, so it fetches the slots of this many rows together.
const BATCH: usize = 16;

pub(super) struct Setting {
    /// The start and the goal.
    pub(super) ends: [Row; 2],
    /// The bound from each of them to the other.
    pub(super) roots: [u32; 2],
    /// What one jump counts for in a bound.
    pub(super) unit: u32,
    /// Those that the space uses.
    pub(super) symmetries: Symmetries,
    pub(super) wanted: Wanted,
}

/// A row that has yet to be expanded.
#[derive(Clone, Copy, Default, Zeroable)]
#[repr(C, packed(4))]
struct Entry<K> {
    key: K,
    distance: u16,
    undo: u16,
}

pub(super) struct Search<S: Space> {
    space: S,
    unit: u32,
    /// From the start, and from the goal unless that side is the first one's image.
    open: Vec<Buckets<Entry<S::Key>>>,
    closed: Vec<Closed<S::Key>>,
    /// The side that is working through a priority.
    turn: usize,
    best: Best,
    successors: Successors<S::Key>,
}

impl<S: Space + 'static> Search<S> {
    pub(super) fn begin(
        space: S,
        Setting { ends, roots, unit, symmetries, wanted }: Setting,
        meter: &Meter,
    ) -> Result<Box<dyn BaeStar>, OutOfMemory> {
        let sides = if symmetries.exchanging.is_some() { 1 } else { 2 };
        let (mut open, mut closed) = (Vec::with_capacity(sides), Vec::with_capacity(sides));
        for side in 0..sides {
            // A jump adds 2 to the priority for its distance, and at most 1 for each bound.
            open.push(Buckets::new(roots[side], 4 * unit, meter.lease()));
            open[side]
                .push(roots[side], Entry { key: space.key(ends[side]), distance: 0, undo: 0 });
            closed.push(Closed::new(meter.lease())?);
        }
        let best = Best::new(wanted, symmetries, meter.lease());
        let successors = Zeroable::zeroed();
        let mut search = Box::new(Self { space, unit, open, closed, turn: 0, best, successors });
        // The proof needs both roots closed.
        for turn in 0..sides {
            search.turn = turn;
            search.expand_current(1)?;
        }
        Ok(search)
    }

    fn last_side(&self) -> usize {
        self.open.len() - 1
    }

    /// No solution still to be met has fewer moves than this.
    fn unmet_bound(&self) -> u32 {
        (self.open[0].priority + self.open[self.last_side()].priority).div_ceil(2 * self.unit)
    }

    /// Expands rows of the current side's current priority. Returns the work done.
    fn expand_current(&mut self, allowance: usize) -> Result<usize, OutOfMemory> {
        match self.closed[self.turn].is_large() {
            true => self.expand_in_batches::<BATCH>(allowance),
            false => self.expand_in_batches::<1>(allowance),
        }
    }

    fn expand_in_batches<const SIZE: usize>(
        &mut self,
        allowance: usize,
    ) -> Result<usize, OutOfMemory> {
        let (unmet_bound, turn) = (self.unmet_bound(), self.turn % 2);
        let other = self.last_side() - turn;
        let Self { space, unit, open, closed, best, successors, .. } = self;
        let (unit, other_priority, open) = (*unit, open[other].priority, &mut open[turn]);
        let (mut batch, mut work) = ([Entry::default(); SIZE], 0);
        while work < allowance && unmet_bound <= best.limit {
            let entries = batch.iter_mut().zip(std::iter::from_fn(|| open.pop()));
            let count = entries.map(|(place, entry)| *place = entry).count();
            match count {
                0 => break,
                1 => {}
                _ => closed[turn].fetch(batch[..count].iter().map(|entry| entry.key)),
            }
            for &Entry { key, distance, undo } in &batch[..count] {
                work += 1;
                if !closed[turn].insert(key, distance)? {
                    continue;
                }
                let (so_far, limit) = (u32::from(distance) + 1, best.limit * unit);
                let max_priority = if other == turn { limit } else { 2 * limit - other_priority };
                let (count, cost) = space.expand(key, undo, successors);
                work += cost;
                let (successors, closed) = (&successors[..count], &closed[other]);
                // With no branch between them, the processor waits for these look-ups together.
                let may_meet = SIZE == 1
                    || successors
                        .iter()
                        .fold(false, |any, next| any | closed.may_have(next.opposite));
                for &Successor { key: next, opposite, undo, bounds } in successors {
                    if may_meet
                        && closed.may_have(opposite)
                        && let Some(moves) = closed.distance(opposite).map(|rest| so_far + rest)
                        && moves <= best.limit
                    {
                        let rows = space.jump_between(key, next);
                        best.meet(moves, [rows[turn], rows[1 - turn]]);
                    }
                    let priority = 2 * so_far * unit + bounds[turn] - bounds[1 - turn];
                    if priority <= max_priority {
                        open.push(priority, Entry { key: next, distance: distance + 1, undo });
                    }
                }
            }
        }
        open.allocation.and(best.allocation).map(|()| work)
    }
}

impl<S: Space + 'static> BaeStar for Search<S> {
    fn advance(&mut self, allowance: usize) -> Result<usize, OutOfMemory> {
        let mut work = 0;
        while work < allowance && !self.is_finished() {
            let open = &mut self.open[self.turn];
            if open.waiting() == 0 {
                open.priority += 1;
                self.turn =
                    usize::from(self.open[self.last_side()].waiting() < self.open[0].waiting());
            }
            work += 1 + self.expand_current(allowance - work)?;
        }
        Ok(work)
    }

    fn note_solution(&mut self, moves: u32) {
        self.best.limit = self.best.limit.min(self.best.wanted.limit(moves));
    }

    fn is_finished(&self) -> bool {
        self.unmet_bound() > self.best.limit
    }

    fn lower_bound(&self) -> u32 {
        // A solution is either one not yet met, one too long to have been looked for, or one met.
        self.unmet_bound().min(self.best.limit + 1).min(self.best.moves.unwrap_or(u32::MAX))
    }

    fn moves(&self) -> Option<u32> {
        self.best.moves
    }

    fn bridges(&self) -> &[[Row; 2]] {
        &self.best.bridges
    }

    fn distance(&self, end: End, row: Row) -> Option<u32> {
        let (side, row) = match (end, self.best.symmetries.exchanging) {
            (End::Goal, Some(symmetry)) => (0, symmetry.row(row)),
            _ => (end as usize, row),
        };
        self.closed[side].distance(self.space.key(row))
    }
}
