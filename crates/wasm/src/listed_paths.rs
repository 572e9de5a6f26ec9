//! The graph of the shortest solutions, as a plain list. It needs no layout, so a small module has it.

use hopcross_core::SolutionGraph;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub(crate) struct ListedState {
    state: String,
    /// Moves from the start.
    depth: u32,
    /// The states that its moves lead to, by their places in the list.
    next: Vec<u32>,
}

/// How many states it has, and those states if there are at most `most` or they are all in one line.
pub(crate) fn list(graph: &SolutionGraph, most: u32) -> (u32, Option<Vec<ListedState>>) {
    let layers = graph.layers();
    let count = layers.last().map_or(0, |goals| goals.end);
    if count > most.max(layers.len() as u32) {
        return (count, None);
    }
    let mut listed = Vec::new();
    for (depth, layer) in (0..).zip(layers) {
        for state in layer.clone() {
            listed.push(ListedState { state: graph.state(state), depth, next: graph.next(state) });
        }
    }
    (count, Some(listed))
}
