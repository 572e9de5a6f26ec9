//! The search itself. See the parent module for why it is right.

use bytemuck::Zeroable;

use super::closed::Closed;
use super::open::{Entry, Open};
use super::space::{Space, Successor, Successors};
use super::{BaeStar, End, Wanted};
use crate::budget::{Lease, Meter, OutOfMemory};
use crate::puzzles::frogs::Frogs;
use crate::puzzles::frogs::row::Row;

struct Side<K> {
    open: Open<K>,
    closed: Closed<K>,
}

/// The shortest solutions met so far.
struct Best {
    wanted: Wanted,
    moves: Option<u32>,
    /// Only solutions of at most this many moves are still of interest.
    limit: u32,
    /// Jumps from a row closed from the start to one closed from the goal.
    bridges: Vec<[Row; 2]>,
    allocation: Result<(), OutOfMemory>,
    lease: Lease,
}

impl Best {
    #[cold]
    fn meet(&mut self, moves: u32, bridge: [Row; 2]) {
        if moves > self.limit {
            return;
        }
        if self.moves.replace(moves) != Some(moves) {
            self.bridges.clear();
        }
        self.limit = self.wanted.limit(moves);
        match self.lease.room_in_vec(&mut self.bridges) {
            Ok(()) => self.bridges.push(bridge),
            Err(error) => self.allocation = Err(error),
        }
    }
}

pub(super) struct Search<S: Space> {
    space: S,
    /// From the start, and from the goal.
    sides: [Side<S::Key>; 2],
    /// The side that is working through a priority.
    turn: usize,
    best: Best,
    successors: Successors<S::Key>,
}

impl<S: Space> Search<S> {
    /// `bound` is the gap bound between the two ends.
    pub(super) fn new(
        space: S,
        frogs: &Frogs,
        start: Row,
        bound: u32,
        wanted: Wanted,
        meter: &Meter,
    ) -> Result<Box<Self>, OutOfMemory> {
        let side = |root| {
            let mut open = Open::new(bound, meter.lease());
            open.push(bound, Entry { key: space.key(root), distance: 0, undo: 0 });
            Ok(Side { open, closed: Closed::new(meter.lease())? })
        };
        let sides = [side(start)?, side(frogs.goal)?];
        let best = Best {
            wanted,
            moves: None,
            limit: u32::from(u16::MAX) - 1,
            bridges: Vec::new(),
            allocation: Ok(()),
            lease: meter.lease(),
        };
        let successors = Zeroable::zeroed();
        let mut search = Box::new(Self { space, sides, turn: 0, best, successors });
        // The proof needs both roots closed.
        for turn in 0..2 {
            search.turn = turn;
            search.expand_current(1)?;
        }
        Ok(search)
    }

    /// No solution still to be met has fewer moves than this.
    fn unmet_bound(&self) -> u32 {
        (self.sides[0].open.priority + self.sides[1].open.priority).div_ceil(2)
    }

    /// Expands rows of the current side's current priority. Returns the work done.
    fn expand_current(&mut self, allowance: usize) -> Result<usize, OutOfMemory> {
        let (unmet_bound, turn) = (self.unmet_bound(), self.turn % 2);
        let Self { space, sides: [first, second], best, successors, .. } = self;
        let (this, other) = if turn == 0 { (first, second) } else { (second, first) };
        let mut work = 0;
        while work < allowance && unmet_bound <= best.limit {
            let Some(Entry { key, distance, undo }) = this.open.pop() else { break };
            work += 1;
            if !this.closed.insert(key, distance)? {
                continue;
            }
            let so_far = u32::from(distance) + 1;
            let max_priority = 2 * best.limit - other.open.priority;
            let (count, cost) = space.expand(key, undo, successors);
            work += cost;
            for &Successor { key: next, undo, bounds } in &successors[..count] {
                if let Some(rest) = other.closed.distance(next) {
                    let (before, after) = if turn == 0 { (key, next) } else { (next, key) };
                    best.meet(so_far + rest, [space.row(before), space.row(after)]);
                }
                let priority = 2 * so_far + bounds[turn] - bounds[1 - turn];
                if priority <= max_priority {
                    this.open.push(priority, Entry { key: next, distance: distance + 1, undo });
                }
            }
        }
        this.open.allocation.and(best.allocation).map(|()| work)
    }
}

impl<S: Space> BaeStar for Search<S> {
    fn advance(&mut self, allowance: usize) -> Result<usize, OutOfMemory> {
        let mut work = 0;
        while work < allowance && !self.is_finished() {
            let open = &mut self.sides[self.turn].open;
            if open.waiting() == 0 {
                open.priority += 1;
                self.turn =
                    usize::from(self.sides[1].open.waiting() < self.sides[0].open.waiting());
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
        self.sides[end as usize].closed.distance(self.space.key(row))
    }
}
