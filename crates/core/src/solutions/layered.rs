//! The layered graph of the shortest solutions, with the ways on from each state counted.
//!
//! Edges are not stored here: there can be tens of millions. A move is on a shortest solution exactly
//! if the graph has it, and it leads to a later layer.

use std::borrow::Cow;
use std::ops::Range;

use num_bigint::BigUint;

use crate::budget::{Lease, Meter, OutOfMemory};
use crate::graph::{Edge, Graph, ORIGIN, StateId};
use crate::solve::{Layering, ShortestStates, Ways};

/// Only the fast methods do. The constant spares the small wasm modules the code to ask.
const METHODS_COUNT: bool = cfg!(feature = "fast-solvers");

pub(super) struct Layered {
    pub(super) graph: Box<dyn Graph>,
    /// The states by distance from the start. Those of the last layer are goals.
    pub(super) layers: Vec<Range<StateId>>,
    /// For each state, the number of shortest paths from it to a goal. If the puzzle's own method
    /// has counted them, only the start's is here.
    ways: Vec<BigUint>,
    counted: Option<Ways>,
    _lease: Lease,
}

impl Layered {
    pub(super) async fn build(layering: Layering, meter: Meter) -> Result<Self, OutOfMemory> {
        let ShortestStates { graph, layers, ways: counted } = layering.await?;
        let mut lease = meter.lease();
        if let Some(ways) = counted.as_ref().filter(|_| METHODS_COUNT) {
            let ways = vec![ways(&*graph, ORIGIN)];
            return Ok(Self { graph, layers, ways, counted, _lease: lease });
        }
        let mut ways = lease.vec(graph.len())?;
        ways.resize(graph.len(), BigUint::ZERO);
        let mut edges = Vec::new();
        for (from_end, layer) in layers.iter().rev().enumerate() {
            for state in layer.clone() {
                let mut sum = BigUint::from(u32::from(from_end == 0));
                let tried = graph.known_edges(state, &mut edges);
                // A move may also lead to this layer or an earlier one, which is no nearer a goal.
                for edge in edges.iter().filter(|edge| edge.to >= layer.end) {
                    sum += &ways[edge.to as usize];
                }
                let bytes = sum.bits() as usize / 8;
                lease.grow(bytes + 24)?;
                // A clone has none of the spare capacity that adding leaves behind.
                ways[state as usize] = sum.clone();
                meter.spend(1 + tried + edges.len() + bytes / 16).await;
            }
        }
        Ok(Self { graph, layers, ways, counted, _lease: lease })
    }

    fn ways(&self, state: StateId) -> Cow<'_, BigUint> {
        match self.counted.as_ref().filter(|_| METHODS_COUNT) {
            Some(ways) => Cow::Owned(ways(&*self.graph, state)),
            None => Cow::Borrowed(&self.ways[state as usize]),
        }
    }

    pub(super) fn total(&self) -> &BigUint {
        &self.ways[ORIGIN as usize]
    }

    fn is_goal(&self, state: StateId) -> bool {
        self.layers.last().is_some_and(|goals| goals.contains(&state))
    }

    /// The moves along shortest paths from a state, in order.
    pub(super) fn children(&self, state: StateId) -> Vec<Edge> {
        self.children_at_a_cost(state, &mut 0)
    }

    /// Takes the moves that it tries out of `work`: a ferry has tens of thousands.
    fn children_at_a_cost(&self, state: StateId, work: &mut u64) -> Vec<Edge> {
        let layer = &self.layers[self.layers.partition_point(|layer| layer.end <= state)];
        let mut edges = Vec::new();
        *work = work.saturating_sub(self.graph.known_edges(state, &mut edges) as u64);
        edges.retain(|edge| edge.to >= layer.end);
        edges
    }

    /// The solution with this number, which must be from 1 to the total. Each branch holds a known
    /// run of numbers, so whole branches are skipped by subtraction.
    pub(super) fn path(&self, number: &BigUint, work: &mut u64) -> Vec<Edge> {
        let (mut remaining, mut path, mut state) = (number.clone(), Vec::new(), ORIGIN);
        while !self.is_goal(state) {
            let holds_it = |edge: &Edge| {
                let ways = &*self.ways(edge.to);
                let holds = remaining <= *ways;
                if !holds {
                    remaining -= ways;
                }
                holds
            };
            let edge = self.children_at_a_cost(state, work).into_iter().find(holds_it);
            let edge = edge.expect("a state's ways are the sum of its children's");
            path.push(edge);
            state = edge.to;
        }
        path
    }

    /// The inverse of [`Self::path`], with the states, if a shortest solution has this many moves and
    /// `is_move` says of each step, state and edge that it is the one taken.
    pub(super) fn locate(
        &self,
        moves: usize,
        is_move: &dyn Fn(usize, StateId, Edge) -> bool,
    ) -> Option<(Vec<StateId>, BigUint)> {
        let (mut number, mut state, mut states) = (BigUint::from(1u32), ORIGIN, vec![ORIGIN]);
        for step in 0..moves {
            let is_taken = |edge: &Edge| {
                let is_taken = is_move(step, state, *edge);
                if !is_taken {
                    number += &*self.ways(edge.to);
                }
                is_taken
            };
            state = self.children(state).into_iter().find(is_taken)?.to;
            states.push(state);
        }
        self.is_goal(state).then_some((states, number))
    }
}
