//! All that an algorithm sees of the puzzle, and how it reports what it does.

use super::EventKind;
use super::algorithms::Rank;
use super::board::{Node, Report, SharedBoard, Side, Status};
use crate::Refusal;
use crate::work::{Meter, OutOfMemory};

/// How a search ends when its budgets last.
pub(super) enum Ending {
    Solved(Node),
    Exhausted,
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
    tried: u32,
}

pub(super) struct Probe {
    board: SharedBoard,
    meter: Meter,
}

impl Probe {
    pub(super) fn new(board: SharedBoard, meter: Meter) -> Self {
        Self { board, meter }
    }

    pub(super) fn is_goal(&self, node: Node) -> bool {
        node.state == self.board.lock().graph.goal()
    }

    /// The depth at which the tree on `side` holds the node's state, if it has reached it.
    pub(super) fn reached(&self, side: Side, node: Node) -> Option<u32> {
        let entry = self.board.lock().entry(side, node.state);
        (entry.status != Status::Unseen).then_some(entry.node.depth)
    }

    /// Whether the node's state is in the queue, or on the stack.
    pub(super) fn in_frontier(&self, node: Node) -> bool {
        self.board.lock().entry(node.side, node.state).status == Status::Open
    }

    /// The place in a priority queue of a node that has joined the frontier; lowest is first.
    pub(super) fn rank(&self, node: Node) -> Rank {
        let board = self.board.lock();
        board.algorithm.rank(board.entry(node.side, node.state))
    }

    /// The tree's node for the state that has this rank.
    pub(super) fn ranked(&self, rank: Rank) -> Node {
        self.board.lock().entry(Side::Start, rank.state).node
    }

    /// Starts a tree, and returns its root.
    pub(super) async fn start(&self, side: Side, depth_limit: Option<u32>) -> Result<Node, Halt> {
        self.board.lock().depth_limit = depth_limit;
        let root = self.board.lock().root(side);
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
            let Some((action, result)) = self.board.lock().graph.attempt(state, parent.tried)?
            else {
                return Ok(None);
            };
            parent.tried = action + 1;
            let child = Node { state, side, depth: depth + 1, parent: state, action };
            match result {
                Ok(state) => return Ok(Some(Node { state, ..child })),
                Err(reason) => self.record(EventKind::Unsafe, child, Some(reason))?,
            }
            self.meter.spend(1).await;
        }
    }

    /// Reports an event, and pauses until the next step is asked for.
    pub(super) async fn report(&self, kind: EventKind, node: Node) -> Result<(), Halt> {
        self.record(kind, node, None)?;
        self.meter.spend(1).await;
        Ok(())
    }

    fn record(&self, kind: EventKind, node: Node, reason: Option<Refusal>) -> Result<(), Halt> {
        let mut board = self.board.lock();
        if board.is_at_last_step() {
            return Err(Halt::Steps);
        }
        Ok(board.record(Report { kind, node, reason })?)
    }

    /// Reports the last event.
    pub(super) fn finish(&self, ending: Result<Ending, Halt>) {
        let mut board = self.board.lock();
        let root = board.root(board.latest.node.side);
        let (kind, node) = match ending {
            Ok(Ending::Solved(node)) => (EventKind::Solution, node),
            Ok(Ending::Exhausted) => (EventKind::Exhausted, root),
            Err(Halt::Steps) => (EventKind::OutOfSteps, root),
            Err(Halt::Memory) => (EventKind::OutOfMemory, root),
        };
        // None of these events takes memory.
        _ = board.record(Report { kind, node, reason: None });
    }
}
