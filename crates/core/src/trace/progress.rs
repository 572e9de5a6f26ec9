//! How far a search has got, within its budgets. The algorithm writes it, and it is read while the
//! algorithm is paused.

use super::log::Log;
use super::tree::{Node, RawEvent, SearchTree, Side};
use super::{Algorithm, EventKind};
use crate::Budget;
use crate::budget::{Lease, OutOfMemory};
use crate::graph::{Graph, ORIGIN, StateId};

/// What an algorithm's own stack or queue may spend on an entry, outgrown buffers included.
const FRONTIER_ENTRY_BYTES: usize = 64;

pub(super) struct Progress {
    pub(super) graph: Box<dyn Graph>,
    pub(super) tree: SearchTree,
    /// Where a search from the goal begins.
    pub(super) goal: Option<StateId>,
    /// Kept only for a [`Recording`](super::Recording).
    pub(super) log: Option<Log>,
    pub(super) max_states: u32,
    max_steps: u32,
    lease: Lease,
}

impl Progress {
    pub(super) fn new(graph: Box<dyn Graph>, algorithm: Algorithm, budget: &Budget) -> Self {
        Self {
            tree: SearchTree::new(algorithm, graph.weighted().is_some()),
            graph,
            goal: None,
            log: None,
            max_states: u32::MAX,
            max_steps: budget.work.try_into().unwrap_or(u32::MAX),
            lease: budget.memory.lease(),
        }
    }

    pub(super) fn root(&self, side: Side) -> Node {
        let state = self.goal.filter(|_| side == Side::Goal).unwrap_or(ORIGIN);
        Node { state, side, ..Node::default() }
    }

    /// Whether the budget has room only for the event that ends the search.
    pub(super) fn is_at_last_step(&self) -> bool {
        self.tree.counters.steps + 1 >= self.max_steps
    }

    /// Takes the memory that a step will need. The event that ends a search needs none.
    pub(super) fn make_room(&mut self, report: RawEvent) -> Result<(), OutOfMemory> {
        if report.opens() {
            let is_new = !self.tree.has_reached(report.node.state);
            if is_new && self.tree.counters.states == self.max_states {
                return Err(OutOfMemory);
            }
            if is_new || report.kind == EventKind::Improved {
                self.lease.grow(FRONTIER_ENTRY_BYTES)?;
            }
            self.tree.make_room(report.node, &mut self.lease)?;
        }
        self.log.as_mut().map_or(Ok(()), |log| log.make_room(report, &mut self.lease))
    }

    pub(super) fn record(&mut self, report: RawEvent) {
        self.tree.apply(report, &*self.graph);
        if let Some(log) = &mut self.log {
            log.push(report);
        }
    }
}
