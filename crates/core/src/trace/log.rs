//! Every report of a search, and its tree at any one of them.
//!
//! Going forwards applies reports. Going back restores a checkpoint, which is kept a little behind
//! the step on show, and goes forwards from there.

use super::EventKind;
use super::tree::{Node, RawEvent, SearchTree, Side};
use crate::budget::{Chunks, Lease, OutOfMemory};
use crate::graph::Graph;

/// The checkpoint is between one and two times this many steps behind a step that was sought.
const CHECKPOINT_LAG: u32 = 1 << 13;

/// A [`RawEvent`] laid flat, in 20 bytes for its 24: a log holds millions.
type Logged = (EventKind, Side, [u32; 4]);

pub(super) struct Log {
    reports: Chunks<Logged>,
    /// The steps that found a solution, rising.
    solutions: Vec<u32>,
    pub(super) shown: SearchTree,
    checkpoint: SearchTree,
}

impl Log {
    pub(super) fn new(tree: &SearchTree) -> Self {
        let [shown, checkpoint] = [(); 2].map(|()| tree.blank());
        Self { reports: Chunks::new(), solutions: Vec::new(), shown, checkpoint }
    }

    pub(super) fn len(&self) -> u32 {
        self.reports.len() as u32
    }

    /// Pays for a report and for replaying it, so that seeking never runs out of memory.
    pub(super) fn make_room(
        &mut self,
        report: RawEvent,
        lease: &mut Lease,
    ) -> Result<(), OutOfMemory> {
        // One more, for the report that ends the search.
        self.reports.make_room(2, 0, lease)?;
        if report.opens() {
            self.shown.make_room(report.node, lease)?;
            self.checkpoint.make_room(report.node, lease)?;
        }
        lease.room_in_vec(&mut self.solutions)
    }

    pub(super) fn push(&mut self, RawEvent { kind, node }: RawEvent) {
        self.reports.push((kind, node.side, [node.state, node.depth, node.parent, node.action]));
        if kind == EventKind::Solution {
            self.solutions.push(self.len());
        }
    }

    pub(super) fn solution_after(&self, step: u32) -> Option<u32> {
        self.solutions.get(self.solutions.partition_point(|&found| found <= step)).copied()
    }

    /// Brings the tree on show towards a logged step, applying at most `allowance` reports.
    pub(super) fn seek(&mut self, step: u32, allowance: u32, graph: &dyn Graph) {
        if step < self.checkpoint.counters.steps {
            self.checkpoint.copy_from(&self.shown.blank());
        }
        if step < self.shown.counters.steps {
            self.shown.copy_from(&self.checkpoint);
        }
        let from = self.shown.counters.steps;
        for at in from..step.min(from.saturating_add(allowance)) {
            let is_checkpoint_stale = step - self.checkpoint.counters.steps > 2 * CHECKPOINT_LAG;
            if is_checkpoint_stale && step - at <= CHECKPOINT_LAG {
                self.checkpoint.copy_from(&self.shown);
            }
            let (kind, side, [state, depth, parent, action]) = self.reports[at];
            let node = Node { state, side, depth, parent, action };
            self.shown.apply(RawEvent { kind, node }, graph);
        }
    }
}
