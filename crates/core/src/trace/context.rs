//! All that an algorithm sees of the puzzle, and how it reports what it does.

use std::sync::{Arc, Mutex, MutexGuard};

use super::EventKind;
use super::algorithms::Rank;
use super::progress::Progress;
use super::tree::{Node, NodeStatus, RawEvent, Side};
use crate::Cost;
use crate::budget::{Meter, OutOfMemory, lock};

/// How a search ends when its budgets last.
pub(super) enum Ending {
    Solved(Node),
    Exhausted,
    NotReversible,
}

/// A budget has run out.
pub(super) enum Halt {
    Steps,
    Memory,
}

impl From<OutOfMemory> for Halt {
    fn from(_: OutOfMemory) -> Self {
        Self::Memory
    }
}

/// A node whose moves are being tried, in order.
pub(super) struct Expansion {
    pub(super) node: Node,
    tried: usize,
}

pub(super) struct Context {
    progress: Arc<Mutex<Progress>>,
    meter: Meter,
}

impl Context {
    pub(super) fn new(progress: Arc<Mutex<Progress>>, meter: Meter) -> Self {
        Self { progress, meter }
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        lock(&self.progress)
    }

    pub(super) fn is_goal(&self, node: Node) -> bool {
        self.progress().graph.is_goal(node.state)
    }

    pub(super) fn can_start_at_goal(&self) -> bool {
        let mut progress = self.progress();
        progress.goal = progress.graph.reverse();
        progress.goal.is_some()
    }

    /// The cost at which the tree on `side` holds the node's state, if it has reached it.
    pub(super) fn reached(&self, side: Side, node: Node) -> Option<Cost> {
        let tree = &self.progress().tree;
        let entry = tree.entry(side, node.state);
        (entry.status != NodeStatus::Unseen).then(|| tree.costs(entry).so_far)
    }

    /// The cost from the root to a child of the node that is being expanded.
    pub(super) fn cost_of(&self, child: Node) -> Cost {
        let progress = self.progress();
        progress.tree.cost_by_parent(child, &*progress.graph)
    }

    /// Whether the node's state is in the queue, or on the stack.
    pub(super) fn in_frontier(&self, node: Node) -> bool {
        self.progress().tree.entry(node.side, node.state).status == NodeStatus::Open
    }

    /// The place in a priority queue of a node that has joined the frontier; lowest is first.
    pub(super) fn rank(&self, node: Node) -> Rank {
        let tree = &self.progress().tree;
        tree.rank(tree.entry(node.side, node.state))
    }

    /// The tree's node for the state that has this rank.
    pub(super) fn ranked(&self, rank: Rank) -> Node {
        self.progress().tree.entry(Side::Start, rank.state).node
    }

    /// Starts a tree, and returns its root.
    pub(super) async fn start(&self, side: Side) -> Result<Node, Halt> {
        let root = self.progress().root(side);
        self.report(EventKind::Started, root).await?;
        Ok(root)
    }

    pub(super) async fn expand(&self, node: Node) -> Result<Expansion, Halt> {
        self.report(EventKind::Expanded, node).await?;
        Ok(Expansion { node, tried: 0 })
    }

    /// Where the next legal move leads. Unsafe moves before it are reported.
    pub(super) async fn next_child(&self, parent: &mut Expansion) -> Result<Option<Node>, Halt> {
        loop {
            let Node { state, side, depth, .. } = parent.node;
            let Some((action, next)) =
                self.progress().graph.attempt(state, side.way(), parent.tried)?
            else {
                return Ok(None);
            };
            parent.tried = action as usize + 1;
            let child = Node { state, side, depth: depth + 1, parent: state, action };
            match next {
                Some(state) => return Ok(Some(Node { state, ..child })),
                None => self.report(EventKind::Unsafe, child).await?,
            }
        }
    }

    /// Reports an event, and pauses until the next step is asked for.
    pub(super) async fn report(&self, kind: EventKind, node: Node) -> Result<(), Halt> {
        self.record(RawEvent { kind, node })?;
        self.meter.spend(1).await;
        Ok(())
    }

    fn record(&self, report: RawEvent) -> Result<(), Halt> {
        let mut progress = self.progress();
        if progress.is_at_last_step() {
            return Err(Halt::Steps);
        }
        progress.make_room(report)?;
        progress.record(report);
        Ok(())
    }

    /// Reports the last event.
    pub(super) fn finish(&self, ending: Result<Ending, Halt>) {
        let mut progress = self.progress();
        let root = progress.root(progress.tree.latest.node.side);
        let (kind, node) = match ending {
            Ok(Ending::Solved(node)) => (EventKind::Solution, node),
            Ok(Ending::Exhausted) => (EventKind::Exhausted, root),
            Ok(Ending::NotReversible) => (EventKind::NotReversible, root),
            Err(Halt::Steps) => (EventKind::OutOfSteps, root),
            Err(Halt::Memory) => (EventKind::OutOfMemory, root),
        };
        progress.record(RawEvent { kind, node });
    }
}
