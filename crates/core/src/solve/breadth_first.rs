//! Breadth-first search. A fresh graph numbers states in just this order, so it is its own queue.

use std::ops::Range;

use crate::budget::{Chunks, Lease, Meter, OutOfMemory};
use crate::graph::{Graph, StateId};

/// The states at each distance from the origin.
pub(crate) struct Layers {
    pub(crate) ranges: Vec<Range<StateId>>,
    /// If not, there are more states than it was to number.
    pub(crate) is_complete: bool,
}

/// Numbers a fresh graph's states, until there are more than `max_states`. With `max_moves`, it
/// leaves out those that the estimate shows to be on no solution that short.
pub(crate) async fn layers(
    graph: &mut dyn Graph,
    max_states: usize,
    max_moves: Option<u32>,
    meter: &Meter,
) -> Result<Layers, OutOfMemory> {
    let (mut ranges, mut edges) = (Vec::new(), Vec::new());
    let mut layer = 0..1;
    while !layer.is_empty() {
        ranges.push(layer.clone());
        let max_estimate = max_moves.map(|moves| moves.checked_sub(ranges.len() as u32));
        if max_estimate == Some(None) {
            break;
        }
        for state in layer.clone() {
            if graph.len() > max_states {
                return Ok(Layers { ranges, is_complete: false });
            }
            let work = graph.expand(state, max_estimate.flatten(), &mut edges)?;
            meter.spend(work).await;
        }
        layer = layer.end..graph.len() as StateId;
    }
    Ok(Layers { ranges, is_complete: true })
}

impl Layers {
    /// For each state, whether it lies on a shortest path from the origin to a goal.
    pub(crate) async fn mark_shortest(
        &self,
        graph: &dyn Graph,
        meter: &Meter,
        lease: &mut Lease,
    ) -> Result<Chunks<bool>, OutOfMemory> {
        let mut marks = Chunks::new();
        marks.fill_to(graph.len(), false, lease)?;
        let mut nearest = None;
        for (depth, layer) in self.ranges.iter().enumerate() {
            for state in layer.clone() {
                marks[state] = graph.is_goal(state);
                nearest = nearest.or(marks[state].then_some(depth));
                meter.spend(1).await;
            }
            if nearest.is_some() {
                break;
            }
        }
        let mut edges = Vec::new();
        for layer in self.ranges[..nearest.unwrap_or(0)].iter().rev() {
            for state in layer.clone() {
                let tried = graph.known_edges(state, &mut edges);
                marks[state] = edges.iter().any(|edge| edge.to >= layer.end && marks[edge.to]);
                meter.spend(1 + 3 * tried).await;
            }
        }
        Ok(marks)
    }
}
