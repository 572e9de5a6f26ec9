//! The loop-free solutions, by depth-first search that never re-enters a dead end.
//!
//! When a branch ends without a solution, its states stay blocked: every way out of them leads to
//! the current path, so they cannot reach the goal. They are released only when the search backs
//! out of a state that did lead to a solution, since that may open a way out. This prunes exactly
//! the branches that can no longer reach the goal, with no separate reachability search.

use num_bigint::BigUint;

use super::{Count, Lookup, NumberedSet};
use crate::Memory;
use crate::budget::{Chunks, Lease, OutOfMemory};
use crate::graph::{Edge, Graph, ORIGIN, StateId, Way};

pub(super) struct LoopFree {
    graph: Box<dyn Graph>,
    memory: Memory,
    /// Two walks, so that turning a page does not lose the count.
    counting: Walk,
    listing: Walk,
    is_count_out_of_memory: bool,
}

impl LoopFree {
    pub(super) fn new(graph: Box<dyn Graph>, memory: &Memory) -> Self {
        let [counting, listing] = [(); 2].map(|()| Walk::new(&*graph, memory));
        Self { graph, memory: memory.clone(), counting, listing, is_count_out_of_memory: false }
    }
}

impl NumberedSet for LoopFree {
    fn count(&mut self, mut work: u64) -> Count {
        if !self.is_count_out_of_memory {
            let walked = self.counting.advance_to(u64::MAX, &mut *self.graph, &mut work);
            self.is_count_out_of_memory = walked.is_err();
        }
        let exact = self.counting.finished;
        let done = exact || self.is_count_out_of_memory;
        Count { count: self.counting.found.to_string(), exact, done }
    }

    fn find(&mut self, number: &BigUint, work: &mut u64) -> Result<Lookup<'_>, OutOfMemory> {
        let number = u64::try_from(number).unwrap_or(u64::MAX);
        let total = [&self.counting, &self.listing]
            .into_iter()
            .find(|walk| walk.finished)
            .map(|walk| walk.found);
        if total.is_some_and(|total| number > total) {
            return Ok(Lookup::PastTheEnd);
        }
        if number <= self.listing.found {
            self.listing = Walk::new(&*self.graph, &self.memory);
        }
        self.listing.advance_to(number, &mut *self.graph, work)?;
        Ok(if self.listing.found == number {
            *work = work.saturating_sub(20 * self.listing.path.len() as u64);
            let edges = self.listing.path[1..].iter().map(|visit| visit.edge).collect();
            Lookup::Found { graph: &*self.graph, edges, last: total == Some(number) }
        } else if self.listing.finished {
            Lookup::PastTheEnd
        } else {
            Lookup::Working
        })
    }
}

/// A state on the current path.
struct Visit {
    /// The move that led to it.
    edge: Edge,
    is_goal: bool,
    /// How many of its moves have been tried.
    tried: u32,
    /// Its position in `Walk::blocked`; the dead ends met beneath it come after.
    position: u32,
    /// `Walk::found` on arrival, to tell whether this state led to a solution.
    found_before: u64,
}

struct Walk {
    path: Vec<Visit>,
    /// The states on the path and in dead ends, in the order entered.
    blocked: Vec<StateId>,
    /// By state.
    is_blocked: Chunks<bool>,
    found: u64,
    finished: bool,
    lease: Lease,
}

impl Walk {
    fn new(graph: &dyn Graph, memory: &Memory) -> Self {
        Self {
            path: Vec::new(),
            blocked: Vec::new(),
            is_blocked: Chunks::new(),
            found: 0,
            finished: graph.is_dead_end(ORIGIN),
            lease: memory.lease(),
        }
    }

    /// Walks until the path is solution `number`, the solutions end or the work is spent.
    fn advance_to(
        &mut self,
        number: u64,
        graph: &mut dyn Graph,
        work: &mut u64,
    ) -> Result<(), OutOfMemory> {
        while self.found < number && !self.finished && *work > 0 {
            self.lease.room_in_vec(&mut self.path)?;
            self.lease.room_in_vec(&mut self.blocked)?;
            self.is_blocked.fill_to(graph.len() + 1, false, &mut self.lease)?;
            *work = work.saturating_sub(2);
            let Some(visit) = self.path.last_mut() else {
                self.enter(Edge { action: 0, to: ORIGIN }, graph);
                continue;
            };
            let (state, skip) = (visit.edge.to, visit.tried as usize);
            let attempt =
                if visit.is_goal { None } else { graph.attempt(state, Way::Forwards, skip)? };
            let Some((action, next)) = attempt else {
                self.back_out();
                continue;
            };
            visit.tried = action + 1;
            if let Some(to) = next.filter(|&next| !self.is_blocked[next]) {
                self.enter(Edge { action, to }, graph);
            }
        }
        Ok(())
    }

    fn enter(&mut self, edge: Edge, graph: &dyn Graph) {
        let (is_goal, position) = (graph.is_goal(edge.to), self.blocked.len() as u32);
        self.path.push(Visit { edge, is_goal, tried: 0, position, found_before: self.found });
        self.blocked.push(edge.to);
        self.is_blocked[edge.to] = true;
        self.found += u64::from(is_goal);
    }

    fn back_out(&mut self) {
        if let Some(visit) = self.path.pop().filter(|visit| visit.found_before < self.found) {
            for state in self.blocked.drain(visit.position as usize..) {
                self.is_blocked[state] = false;
            }
        }
        self.finished = self.path.is_empty();
    }
}
