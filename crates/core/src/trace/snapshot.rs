//! What the page shows of a paused search. Its size is bounded, however large the search.

use serde::Serialize;

use super::tree::{Entry, Level, Node, NodeStatus, SearchTree, Side};
use super::{Counters, Event, EventKind};
use crate::graph::TextGraph;

/// The most states listed from a frontier.
const FRONTIER_ROWS: usize = 30;
/// The most bars in a tree's totals. Beyond this, a bar covers several depths.
const BARS: usize = 64;
/// The most moves in a path that is spelled out.
const PATH_MOVES: u32 = 2000;

/// One step of a search, with all that is shown beside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    /// The latest event, without its path.
    #[cfg_attr(feature = "typescript", tsify(type = "SearchEvent"))]
    pub event: Event,
    /// The totals at that step.
    #[cfg_attr(feature = "typescript", tsify(type = "SearchCounters"))]
    pub counters: Counters,
    /// Whether the event is about a goal state.
    pub at_goal: bool,
    /// The solution just found, or else the way from the root to where the search stands.
    /// Empty if too long, or if the search has ended without one.
    pub path: Vec<String>,
    /// The tree from the start, then any from the goal.
    pub trees: Vec<TreeSummary>,
}

/// The frontier and the size of one search tree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TreeSummary {
    /// The head of the frontier, next to leave first.
    pub frontier: Vec<Waiting>,
    /// How many depths each of the totals covers.
    pub span: u32,
    /// How many nodes there are at each depth, or run of depths.
    pub nodes: Vec<u32>,
    /// Those of the nodes that are in the frontier.
    pub open: Vec<u32>,
}

/// A state in the frontier.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Waiting {
    /// As text.
    pub state: String,
    /// Moves from the root of the tree: g.
    pub depth: u32,
    /// h, or 0 if the algorithm uses none.
    pub estimate: u32,
}

impl SearchTree {
    pub(super) fn snapshot(&self, graph: &TextGraph) -> Snapshot {
        let grown =
            Side::BOTH.into_iter().filter(|&side| !self.sides[side as usize].levels.is_empty());
        Snapshot {
            event: self.event_without_path(graph),
            counters: self.counters,
            at_goal: graph.is_goal(self.latest.node.state),
            path: self.current_path(graph),
            trees: grown.map(|side| self.summary(side, graph)).collect(),
        }
    }

    pub(super) fn mark(&self, state: &str, graph: &TextGraph) -> u8 {
        match graph.find(&state.into()) {
            Err(_) => 3,
            Ok(None) => 0,
            Ok(Some(id)) => {
                let [forward, backward] = Side::BOTH.map(|side| self.entry(side, id).status as u8);
                forward.max(backward)
            }
        }
    }

    fn current_path(&self, graph: &TextGraph) -> Vec<String> {
        let node = self.latest.node;
        let standing: Node = match self.latest.kind {
            _ if node.depth > PATH_MOVES => return Vec::new(),
            kind if kind.ends_without_solution() => return Vec::new(),
            EventKind::Solution => return graph.states(&self.solution(node.state, graph)),
            EventKind::Unsafe | EventKind::Repeat | EventKind::Backtracked => {
                self.entry(node.side, node.parent).node
            }
            _ => node,
        };
        self.states_to(standing).into_iter().map(|state| graph.label(state)).collect()
    }

    fn summary(&self, side: Side, graph: &TextGraph) -> TreeSummary {
        let tree = &self.sides[side as usize];
        let mut head: Vec<Entry> = Vec::new();
        for &entry in tree.entries.iter().filter(|entry| entry.status == NodeStatus::Open) {
            let rank = self.rank(entry);
            head.insert(head.partition_point(|&ahead| self.rank(ahead) < rank), entry);
            head.truncate(FRONTIER_ROWS);
        }
        let waiting = |&Entry { node, estimate, .. }: &Entry| Waiting {
            state: graph.label(node.state),
            depth: node.depth,
            estimate,
        };
        let span = tree.levels.len().div_ceil(BARS);
        let totals = |count: fn(&Level) -> u32| {
            tree.levels.chunks(span).map(|levels| levels.iter().map(count).sum()).collect()
        };
        TreeSummary {
            frontier: head.iter().map(waiting).collect(),
            span: span as u32,
            nodes: totals(|level| level.nodes),
            open: totals(|level| level.open),
        }
    }
}
