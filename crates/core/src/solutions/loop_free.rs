//! The loop-free solutions, by depth-first search that never re-enters a dead end.
//!
//! When a branch ends without a solution, its states stay blocked: every way out of them leads to
//! the current path, so they cannot reach the goal. They are released only when the search backs
//! out of a state that did lead to a solution, since that may open a way out. This prunes exactly
//! the branches that can no longer reach the goal, with no separate reachability search.

use indexmap::IndexMap;
use num_bigint::BigUint;
use rustc_hash::FxBuildHasher;

use super::{Count, Lookup, Numbered};
use crate::Memory;
use crate::rules::Rules;
use crate::work::{Lease, OutOfMemory};

pub(crate) struct LoopFree<R: Rules> {
    memory: Memory,
    /// Two walks, so that turning a page does not lose the count.
    counting: Walk<R>,
    listing: Walk<R>,
    is_count_out_of_memory: bool,
}

impl<R: Rules> LoopFree<R> {
    pub(crate) fn new(rules: R, memory: &Memory) -> Self {
        Self {
            memory: memory.clone(),
            counting: Walk::new(rules.clone(), memory),
            listing: Walk::new(rules, memory),
            is_count_out_of_memory: false,
        }
    }
}

impl<R: Rules> Numbered for LoopFree<R> {
    fn count(&mut self, mut work: u64) -> Count {
        if !self.is_count_out_of_memory {
            self.is_count_out_of_memory = self.counting.advance_to(u64::MAX, &mut work).is_err();
        }
        let exact = self.counting.finished;
        let done = exact || self.is_count_out_of_memory;
        Count { count: self.counting.found.to_string(), exact, done }
    }

    fn find(&mut self, number: &BigUint, work: &mut u64) -> Result<Lookup, OutOfMemory> {
        let number = u64::try_from(number).unwrap_or(u64::MAX);
        let total = [&self.counting, &self.listing]
            .into_iter()
            .find(|walk| walk.finished)
            .map(|walk| walk.found);
        if total.is_some_and(|total| number > total) {
            return Ok(Lookup::PastTheEnd);
        }
        if number <= self.listing.found {
            self.listing = Walk::new(self.listing.rules.clone(), &self.memory);
        }
        self.listing.advance_to(number, work)?;
        Ok(if self.listing.found == number {
            *work = work.saturating_sub(20 * self.listing.path.len() as u64);
            Lookup::Found { path: self.listing.solution(), last: total == Some(number) }
        } else if self.listing.finished {
            Lookup::PastTheEnd
        } else {
            Lookup::Working
        })
    }
}

/// A state on the current path.
struct Visit<S> {
    state: S,
    /// How many of its moves have been tried.
    tried: usize,
    /// Its position in `Walk::blocked`; the dead ends met beneath it come after.
    position: usize,
    /// `Walk::found` on arrival, to tell whether this state led to a solution.
    found_before: u64,
}

struct Walk<R: Rules> {
    rules: R,
    path: Vec<Visit<R::State>>,
    /// The states on the path and in dead ends, in the order entered.
    blocked: IndexMap<R::State, (), FxBuildHasher>,
    found: u64,
    finished: bool,
    lease: Lease,
}

impl<R: Rules> Walk<R> {
    fn new(rules: R, memory: &Memory) -> Self {
        Self {
            rules,
            path: Vec::new(),
            blocked: IndexMap::default(),
            found: 0,
            finished: false,
            lease: memory.lease(),
        }
    }

    /// Walks until the path is solution `number`, the solutions end or the work is spent.
    fn advance_to(&mut self, number: u64, work: &mut u64) -> Result<(), OutOfMemory> {
        while self.found < number && !self.finished && *work > 0 {
            self.lease.room_in_vec(&mut self.path)?;
            self.lease.room_in_map(&mut self.blocked)?;
            match self.next_state(work) {
                Some(state) => self.enter(state),
                None => self.back_out(),
            }
        }
        Ok(())
    }

    fn next_state(&mut self, work: &mut u64) -> Option<R::State> {
        *work = work.saturating_sub(2);
        let Some(visit) = self.path.last_mut() else {
            return Some(self.rules.start());
        };
        if visit.state == self.rules.goal() {
            return None;
        }
        self.rules.moves(visit.state).skip(visit.tried).find_map(|action| {
            visit.tried += 1;
            *work = work.saturating_sub(1);
            self.rules
                .apply(visit.state, action)
                .ok()
                .filter(|next| !self.blocked.contains_key(next))
        })
    }

    fn enter(&mut self, state: R::State) {
        let (position, _) = self.blocked.insert_full(state, ());
        self.path.push(Visit { state, tried: 0, position, found_before: self.found });
        self.found += u64::from(state == self.rules.goal());
    }

    fn back_out(&mut self) {
        if let Some(visit) = self.path.pop().filter(|visit| visit.found_before < self.found) {
            while self.blocked.len() > visit.position {
                self.blocked.pop();
            }
        }
        self.finished = self.path.is_empty();
    }

    fn solution(&self) -> Vec<String> {
        self.path.iter().map(|visit| self.rules.write_state(visit.state)).collect()
    }
}
