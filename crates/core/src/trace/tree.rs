//! The search tree and the counters. They follow from an algorithm's reports alone, so a log of the
//! reports can rebuild them.

use super::{Algorithm, Counters, Event, EventKind, Guide};
use crate::budget::{Lease, OutOfMemory};
use crate::graph::{Graph, StateId, Way};

/// The end of the puzzle that a tree grows from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Side {
    #[default]
    Start,
    Goal,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub(super) fn other(self) -> Self {
        if self == Self::Start { Self::Goal } else { Self::Start }
    }

    pub(super) fn way(self) -> Way {
        if self == Self::Start { Way::Forwards } else { Way::Backwards }
    }
}

/// A state, and how the search came to it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub(super) state: StateId,
    pub(super) side: Side,
    pub(super) depth: u32,
    /// These two mean nothing at depth 0.
    pub(super) parent: StateId,
    pub(super) action: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum NodeStatus {
    #[default]
    Unseen,
    /// In the queue, or on the stack.
    Open,
    Closed,
}

/// A state's latest place in one of the trees.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub(super) node: Node,
    pub(super) status: NodeStatus,
    /// The step at which it joined the frontier.
    pub(super) since: u32,
    pub(super) estimate: u32,
}

/// An [`Event`] before it is put into words.
#[derive(Clone, Copy, Debug)]
pub(super) struct RawEvent {
    pub(super) kind: EventKind,
    pub(super) node: Node,
}

impl RawEvent {
    /// Whether its node joins the frontier.
    pub(super) fn opens(self) -> bool {
        matches!(self.kind, EventKind::Started | EventKind::Generated | EventKind::Improved)
    }
}

/// Nodes at one depth of a tree.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Level {
    pub(super) nodes: u32,
    pub(super) open: u32,
}

/// The nodes that grow from one end.
#[derive(Default)]
pub(super) struct Nodes {
    /// By state.
    pub(super) entries: Vec<Entry>,
    pub(super) levels: Vec<Level>,
}

pub(super) struct SearchTree {
    pub(super) algorithm: Algorithm,
    /// Takes the place of the algorithm's estimate.
    pub(super) guide: Option<Guide>,
    pub(super) sides: [Nodes; 2],
    pub(super) counters: Counters,
    pub(super) latest: RawEvent,
    depth_limit: Option<u32>,
}

impl SearchTree {
    pub(super) fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            guide: None,
            sides: Default::default(),
            counters: Counters::default(),
            latest: RawEvent { kind: EventKind::Started, node: Node::default() },
            depth_limit: None,
        }
    }

    /// Becomes a copy of another, in the memory that it already has.
    pub(super) fn copy_from(&mut self, other: &Self) {
        for (side, source) in self.sides.iter_mut().zip(&other.sides) {
            side.entries.clone_from(&source.entries);
            side.levels.clone_from(&source.levels);
        }
        (self.counters, self.latest) = (other.counters, other.latest);
        self.depth_limit = other.depth_limit;
    }

    pub(super) fn entry(&self, side: Side, state: StateId) -> Entry {
        self.sides[side as usize].entries.get(state as usize).copied().unwrap_or_default()
    }

    pub(super) fn has_reached(&self, state: StateId) -> bool {
        Side::BOTH.iter().any(|&side| self.entry(side, state).status != NodeStatus::Unseen)
    }

    /// Takes from the lease what opening this node will need.
    pub(super) fn make_room(&mut self, node: Node, lease: &mut Lease) -> Result<(), OutOfMemory> {
        let side = &mut self.sides[node.side as usize];
        lease.room_for(&mut side.entries, node.state as usize + 1)?;
        lease.room_for(&mut side.levels, node.depth as usize + 1)
    }

    /// Takes a step.
    pub(super) fn apply(&mut self, report: RawEvent, graph: &dyn Graph) {
        let node = report.node;
        let stays_on_stack = self.algorithm.uses_stack();
        match report.kind {
            EventKind::Started => {
                // A new round of iterative deepening starts a new tree.
                if self.algorithm == Algorithm::IterativeDeepening {
                    self.depth_limit = Some(self.depth_limit.map_or(0, |limit| limit + 1));
                }
                self.close(node);
                self.sides[node.side as usize].levels.clear();
            }
            EventKind::Generated => self.counters.generated += 1,
            EventKind::Improved => {
                let longer = self.entry(node.side, node.state).node;
                self.close(longer);
                self.sides[node.side as usize].levels[longer.depth as usize].nodes -= 1;
            }
            EventKind::Expanded => {
                self.counters.expanded += 1;
                if !stays_on_stack {
                    self.close(node);
                }
            }
            EventKind::Solution => {
                let moves = node.depth + self.entry(node.side.other(), node.state).node.depth;
                self.counters.moves = Some(moves.min(self.counters.moves.unwrap_or(moves)));
                self.counters.solutions += 1;
                // Two searches meet when a state is generated; one search takes the goal out.
                if !stays_on_stack && self.algorithm != Algorithm::Bidirectional {
                    self.close(node);
                }
            }
            EventKind::Unsafe => self.counters.unsafe_moves += 1,
            EventKind::Repeat => self.counters.repeats += 1,
            EventKind::Backtracked | EventKind::Exhausted => self.close(node),
            EventKind::Cutoff
            | EventKind::OutOfSteps
            | EventKind::OutOfMemory
            | EventKind::NotReversible => {}
        }
        if report.opens() {
            self.open(node, self.estimate(node.state, graph).unwrap_or(0));
        }
        self.counters.steps += 1;
        self.latest = report;
    }

    fn estimate(&self, state: StateId, graph: &dyn Graph) -> Option<u32> {
        self.algorithm.estimate().map(|estimate| match &self.guide {
            Some(guide) => guide(&graph.write_state(state)),
            None => graph.estimate(state, estimate),
        })
    }

    fn open(&mut self, node: Node, estimate: u32) {
        self.counters.states += u32::from(!self.has_reached(node.state));
        let side = &mut self.sides[node.side as usize];
        *slot(&mut side.entries, node.state) =
            Entry { node, status: NodeStatus::Open, since: self.counters.steps, estimate };
        let level = slot(&mut side.levels, node.depth);
        level.nodes += 1;
        level.open += 1;
        self.counters.frontier += 1;
        self.counters.peak_frontier = self.counters.peak_frontier.max(self.counters.frontier);
    }

    fn close(&mut self, node: Node) {
        if self.entry(node.side, node.state).status == NodeStatus::Open {
            let side = &mut self.sides[node.side as usize];
            side.entries[node.state as usize].status = NodeStatus::Closed;
            side.levels[node.depth as usize].open -= 1;
            self.counters.frontier -= 1;
        }
    }

    /// The states from the node up to the root, as text.
    pub(super) fn way_back(&self, node: Node, graph: &dyn Graph) -> Vec<String> {
        let parent =
            |node: &Node| (node.depth > 0).then(|| self.entry(node.side, node.parent).node);
        std::iter::successors(Some(node), parent)
            .map(|node| graph.write_state(node.state))
            .collect()
    }

    /// The solution through a state that is a goal, or is in both trees.
    pub(super) fn solution(&self, state: StateId, graph: &dyn Graph) -> Vec<String> {
        let mut path = self.way_back(self.entry(Side::Start, state).node, graph);
        path.reverse();
        if !graph.is_goal(state) {
            path.pop();
            path.append(&mut self.way_back(self.entry(Side::Goal, state).node, graph));
        }
        path
    }

    /// The latest event.
    pub(super) fn event(&self, graph: &dyn Graph) -> Event {
        let is_solution = self.latest.kind == EventKind::Solution;
        let path = is_solution.then(|| self.solution(self.latest.node.state, graph));
        Event { path, ..self.event_without_path(graph) }
    }

    pub(super) fn event_without_path(&self, graph: &dyn Graph) -> Event {
        let RawEvent { kind, node } = self.latest;
        let has_state = kind != EventKind::Unsafe && !kind.ends_without_solution();
        let state = has_state.then_some(node.state);
        let parent = (node.depth > 0).then_some(node.parent);
        let (action, reason) =
            parent.map(|parent| graph.describe(parent, node.side.way(), node.action)).unzip();
        Event {
            kind,
            state: state.map(|state| graph.write_state(state)),
            from: parent.map(|parent| graph.write_state(parent)),
            action,
            depth: node.depth,
            estimate: state.and_then(|state| self.estimate(state, graph)),
            backward: node.side == Side::Goal,
            limit: self.depth_limit,
            reason: reason.flatten(),
            path: None,
        }
    }
}

/// The item at `index`, which the list grows to include.
fn slot<T: Clone + Default>(items: &mut Vec<T>, index: u32) -> &mut T {
    items.resize(items.len().max(index as usize + 1), T::default());
    &mut items[index as usize]
}
