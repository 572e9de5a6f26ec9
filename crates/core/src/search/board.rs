//! The search tree and the counters, kept up to date from an algorithm's reports.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::graph::{Graph, START, StateId};
use super::{Algorithm, Counters, Event, EventKind};
use crate::work::{Lease, OutOfMemory};
use crate::{Budget, Refusal};

/// What an algorithm's own stack or queue may spend on an entry, outgrown buffers included.
const FRONTIER_ENTRY_BYTES: usize = 64;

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
}

/// A state, and how the search came to it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub(super) state: StateId,
    pub(super) side: Side,
    pub(super) depth: u32,
    /// These two mean nothing at depth 0.
    pub(super) parent: StateId,
    pub(super) action: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Status {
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
    pub(super) status: Status,
    /// The step at which it joined the frontier.
    pub(super) since: u32,
    pub(super) estimate: u32,
}

/// An [`Event`] before it is put into words.
#[derive(Clone, Copy, Debug)]
pub(super) struct Report {
    pub(super) kind: EventKind,
    pub(super) node: Node,
    pub(super) reason: Option<Refusal>,
}

/// Nodes at one depth of a tree.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Level {
    pub(super) nodes: u32,
    pub(super) open: u32,
}

#[derive(Default)]
pub(super) struct Tree {
    /// By state.
    pub(super) entries: Vec<Entry>,
    pub(super) levels: Vec<Level>,
}

pub(super) struct Board {
    pub(super) graph: Box<dyn Graph>,
    pub(super) algorithm: Algorithm,
    pub(super) trees: [Tree; 2],
    pub(super) counters: Counters,
    pub(super) latest: Report,
    pub(super) depth_limit: Option<u32>,
    max_steps: u32,
    max_states: u32,
    lease: Lease,
}

impl Board {
    pub(super) fn new(
        graph: Box<dyn Graph>,
        algorithm: Algorithm,
        budget: &Budget,
        max_states: u32,
    ) -> Self {
        Self {
            graph,
            algorithm,
            trees: Default::default(),
            counters: Counters::default(),
            latest: Report { kind: EventKind::Started, node: Node::default(), reason: None },
            depth_limit: None,
            max_steps: budget.work.try_into().unwrap_or(u32::MAX),
            max_states,
            lease: budget.memory.lease(),
        }
    }

    pub(super) fn entry(&self, side: Side, state: StateId) -> Entry {
        self.trees[side as usize].entries.get(state as usize).copied().unwrap_or_default()
    }

    /// Whether the budget has room only for the event that ends the search.
    pub(super) fn is_at_last_step(&self) -> bool {
        self.counters.steps + 1 >= self.max_steps
    }

    /// Takes a step. On failure nothing has been counted.
    pub(super) fn record(&mut self, report: Report) -> Result<(), OutOfMemory> {
        let node = report.node;
        let stays_on_stack = self.algorithm.uses_stack();
        match report.kind {
            EventKind::Started => {
                // A new round of iterative deepening starts a new tree.
                self.close(node);
                self.trees[node.side as usize].levels.clear();
                self.open(node)?;
            }
            EventKind::Generated => {
                self.open(node)?;
                self.counters.generated += 1;
            }
            EventKind::Improved => {
                let longer = self.entry(node.side, node.state).node;
                self.lease.grow(FRONTIER_ENTRY_BYTES)?;
                self.close(longer);
                self.trees[node.side as usize].levels[longer.depth as usize].nodes -= 1;
                self.open(node)?;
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
            EventKind::Cutoff | EventKind::OutOfSteps | EventKind::OutOfMemory => {}
        }
        self.counters.steps += 1;
        self.latest = report;
        Ok(())
    }

    fn open(&mut self, node: Node) -> Result<(), OutOfMemory> {
        let is_new =
            Side::BOTH.map(|side| self.entry(side, node.state).status) == [Status::Unseen; 2];
        if is_new {
            if self.counters.states == self.max_states {
                return Err(OutOfMemory);
            }
            self.lease.grow(FRONTIER_ENTRY_BYTES)?;
        }
        let tree = &mut self.trees[node.side as usize];
        let entry = slot(&mut tree.entries, node.state, &mut self.lease)?;
        let level = slot(&mut tree.levels, node.depth, &mut self.lease)?;
        let estimate = self.graph.estimate(node.state).unwrap_or(0);
        *entry = Entry { node, status: Status::Open, since: self.counters.steps, estimate };
        level.nodes += 1;
        level.open += 1;
        self.counters.states += u32::from(is_new);
        self.counters.frontier += 1;
        self.counters.peak_frontier = self.counters.peak_frontier.max(self.counters.frontier);
        Ok(())
    }

    fn close(&mut self, node: Node) {
        if self.entry(node.side, node.state).status == Status::Open {
            let tree = &mut self.trees[node.side as usize];
            tree.entries[node.state as usize].status = Status::Closed;
            tree.levels[node.depth as usize].open -= 1;
            self.counters.frontier -= 1;
        }
    }

    /// The node, its parent, and so on up to the root.
    pub(super) fn lineage(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |node| {
            (node.depth > 0).then(|| self.entry(node.side, node.parent).node)
        })
    }

    /// The states from the node up to the root, as text.
    pub(super) fn way_back(&self, node: Node) -> Vec<String> {
        self.lineage(node).map(|node| self.graph.write_state(node.state)).collect()
    }

    /// The solution through a state that is the goal, or is in both trees.
    pub(super) fn solution(&self, state: StateId) -> Vec<String> {
        let mut path = self.way_back(self.entry(Side::Start, state).node);
        path.reverse();
        if state != self.graph.goal() {
            path.pop();
            path.append(&mut self.way_back(self.entry(Side::Goal, state).node));
        }
        path
    }

    /// The latest event.
    pub(super) fn event(&self) -> Event {
        let is_solution = self.latest.kind == EventKind::Solution;
        let path = is_solution.then(|| self.solution(self.latest.node.state));
        Event { path, ..self.event_without_path() }
    }

    pub(super) fn event_without_path(&self) -> Event {
        use EventKind::{Exhausted, OutOfMemory, OutOfSteps, Unsafe};
        let Report { kind, node, reason } = self.latest;
        let has_state = !matches!(kind, Unsafe | Exhausted | OutOfSteps | OutOfMemory);
        let state = has_state.then_some(node.state);
        let parent = (node.depth > 0).then_some(node.parent);
        Event {
            kind,
            state: state.map(|state| self.graph.write_state(state)),
            from: parent.map(|parent| self.graph.write_state(parent)),
            action: parent.and_then(|parent| self.graph.write_move(parent, node.action)),
            depth: node.depth,
            estimate: state.and_then(|state| self.graph.estimate(state)),
            backward: node.side == Side::Goal,
            limit: self.depth_limit,
            reason,
            path: None,
        }
    }

    pub(super) fn root(&self, side: Side) -> Node {
        let state = if side == Side::Start { START } else { self.graph.goal() };
        Node { state, side, ..Node::default() }
    }
}

/// The item at `index`, which the list grows to include.
pub(super) fn slot<'a, T: Default>(
    items: &'a mut Vec<T>,
    index: u32,
    lease: &mut Lease,
) -> Result<&'a mut T, OutOfMemory> {
    while items.len() <= index as usize {
        lease.room_in_vec(items)?;
        items.push(T::default());
    }
    Ok(&mut items[index as usize])
}

/// Written by the algorithm, and read while it is paused.
#[derive(Clone)]
pub(super) struct SharedBoard(Arc<Mutex<Board>>);

impl SharedBoard {
    pub(super) fn new(board: Board) -> Self {
        Self(Arc::new(Mutex::new(board)))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Board> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
