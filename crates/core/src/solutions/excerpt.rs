//! Chooses what to draw of the shortest solutions' graph. Every node chosen lies on a whole path of
//! chosen nodes, so every branch in the picture can be taken.

use serde::Serialize;

use super::layered::Layered;
use crate::graph::{Edge, ORIGIN, StateId};

/// A graph is drawn whole up to this width and size.
const WHOLE_WIDTH: usize = 16;
const WHOLE_NODES: usize = 1500;
/// Otherwise: one path, and detours from it that fit this width and rejoin within this many moves.
const EXCERPT_WIDTH: usize = 5;
const DETOUR_MOVES: usize = 12;
/// How many states one search for a detour may expand.
const DETOUR_EFFORT: usize = 40;

/// States by moves from the start, and the moves between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PathGraph {
    /// The states drawn.
    pub layers: Vec<Vec<PathGraphNode>>,
    /// How many states the whole graph has.
    pub states: u32,
}

/// One state in a [`PathGraph`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PathGraphNode {
    /// The state, as text.
    pub state: String,
    /// Positions in the next layer, in move order.
    pub next: Vec<u32>,
}

pub(super) fn around(layered: &Layered, edges: &[Edge]) -> PathGraph {
    let path = &Vec::from_iter([ORIGIN].into_iter().chain(edges.iter().map(|edge| edge.to)));
    let states = layered.graph.len();
    let whole =
        states <= WHOLE_NODES && layered.layers.iter().all(|layer| layer.len() <= WHOLE_WIDTH);
    let chosen: Vec<Vec<StateId>> = match whole {
        true => layered.layers.iter().map(|layer| layer.clone().collect()).collect(),
        false => with_detours(layered, path),
    };
    let describe = |node: StateId, depth: usize| {
        let position = |child| chosen[depth + 1].iter().position(|&other| other == child);
        let next =
            children(layered, node, depth).filter_map(position).map(|at| at as u32).collect();
        PathGraphNode { state: layered.graph.write_state(node), next }
    };
    let layers = (0..)
        .zip(&chosen)
        .map(|(depth, layer)| layer.iter().map(|&node| describe(node, depth)).collect());
    PathGraph { layers: layers.collect(), states: states as u32 }
}

fn children(
    layered: &Layered,
    node: StateId,
    depth: usize,
) -> impl Iterator<Item = StateId> + use<> {
    layered.children(node, depth).into_iter().map(|edge| edge.to)
}

fn with_detours(layered: &Layered, path: &[StateId]) -> Vec<Vec<StateId>> {
    let mut chosen: Vec<Vec<StateId>> = path.iter().map(|&node| vec![node]).collect();
    // One detour a fork in each round, so that early forks do not use up the width.
    for round in 0..EXCERPT_WIDTH {
        for (depth, &fork) in path.iter().enumerate() {
            let mut others =
                children(layered, fork, depth).filter(|&child| child != path[depth + 1]);
            if let Some(branch) = others.nth(round) {
                let mut effort = DETOUR_EFFORT;
                rejoin(layered, &mut chosen, branch, depth + 1, DETOUR_MOVES, &mut effort);
            }
        }
    }
    chosen
}

/// Looks for a way from `node` to a goal or a state already chosen, and chooses the states along it.
fn rejoin(
    layered: &Layered,
    chosen: &mut [Vec<StateId>],
    node: StateId,
    depth: usize,
    moves_left: usize,
    effort: &mut usize,
) -> bool {
    if chosen[depth].contains(&node) {
        return true;
    }
    if chosen[depth].len() == EXCERPT_WIDTH || moves_left == 0 || *effort == 0 {
        return false;
    }
    *effort -= 1;
    let children: Vec<StateId> = children(layered, node, depth).collect();
    let rejoined = depth + 1 == chosen.len()
        || children.iter().any(|child| chosen[depth + 1].contains(child))
        || children
            .iter()
            .any(|&child| rejoin(layered, chosen, child, depth + 1, moves_left - 1, effort));
    if rejoined {
        chosen[depth].push(node);
    }
    rejoined
}
