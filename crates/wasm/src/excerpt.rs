//! Chooses what to draw of the shortest solutions' graph. Every node chosen lies on a whole path of
//! chosen nodes, so every branch in the picture can be taken.

use std::iter::successors;

use hopcross_core::SolutionGraph;
use serde::Serialize;
use tsify::Tsify;

/// A graph is drawn whole up to this width and size.
const WHOLE_WIDTH: usize = 16;
const WHOLE_NODES: u32 = 1500;
/// Otherwise: one path, and detours from it that fit this width and rejoin within this many moves.
const EXCERPT_WIDTH: usize = 5;
const DETOUR_MOVES: usize = 12;
/// How many states one search for a detour may expand.
const DETOUR_EFFORT: usize = 40;

/// States by moves from the start, and the moves between them.
#[derive(Serialize, Tsify)]
pub(crate) struct PathGraph {
    /// The states drawn.
    layers: Vec<Vec<PathGraphNode>>,
    /// How many states the whole graph has.
    states: u32,
}

/// One state in a [`PathGraph`].
#[derive(Serialize, Tsify)]
struct PathGraphNode {
    /// The state, as text.
    state: String,
    /// Positions in the next layer, in move order.
    next: Vec<u32>,
}

/// With no path, it takes the first solution.
pub(crate) fn around(graph: &SolutionGraph, path: Option<Vec<u32>>) -> PathGraph {
    let first = || successors(Some(0), |&node| graph.next(node).first().copied()).collect();
    let states = graph.layers().last().map_or(0, |goals| goals.end);
    let whole =
        states <= WHOLE_NODES && graph.layers().iter().all(|layer| layer.len() <= WHOLE_WIDTH);
    let chosen: Vec<Vec<u32>> = match whole {
        true => graph.layers().iter().map(|layer| layer.clone().collect()).collect(),
        false => with_detours(graph, &path.unwrap_or_else(first)),
    };
    let describe = |node: u32, depth: usize| {
        let position = |child| chosen[depth + 1].iter().position(|&other| other == child);
        let next = graph.next(node).into_iter().filter_map(position).map(|at| at as u32).collect();
        PathGraphNode { state: graph.state(node), next }
    };
    let layers = (0..)
        .zip(&chosen)
        .map(|(depth, layer)| layer.iter().map(|&node| describe(node, depth)).collect());
    PathGraph { layers: layers.collect(), states }
}

fn with_detours(graph: &SolutionGraph, path: &[u32]) -> Vec<Vec<u32>> {
    let mut chosen: Vec<Vec<u32>> = path.iter().map(|&node| vec![node]).collect();
    // One detour a fork in each round, so that early forks do not use up the width.
    for round in 0..EXCERPT_WIDTH {
        for (depth, &fork) in path.iter().enumerate() {
            let mut others = graph.next(fork).into_iter().filter(|&child| child != path[depth + 1]);
            if let Some(branch) = others.nth(round) {
                let mut effort = DETOUR_EFFORT;
                rejoin(graph, &mut chosen, branch, depth + 1, DETOUR_MOVES, &mut effort);
            }
        }
    }
    chosen
}

/// Looks for a way from `node` to a goal or a state already chosen, and chooses the states along it.
fn rejoin(
    graph: &SolutionGraph,
    chosen: &mut [Vec<u32>],
    node: u32,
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
    let children = graph.next(node);
    let rejoined = depth + 1 == chosen.len()
        || children.iter().any(|child| chosen[depth + 1].contains(child))
        || children
            .iter()
            .any(|&child| rejoin(graph, chosen, child, depth + 1, moves_left - 1, effort));
    if rejoined {
        chosen[depth].push(node);
    }
    rejoined
}
