//! Counts shortest solutions a layer at a time, from the goals back to the start, for a method that
//! knows where moves lead without asking the rules.
//!
//! Millions of counts of a thousand bits would not fit. So a large layer whose states have few moves
//! forgets its counts, and those along a solution are added up again when it is asked for.

use num_bigint::BigUint;

use super::Ways;
use crate::budget::{Lease, Meter, OutOfMemory};
use crate::graph::{Graph, StateId};

/// The most counts that one forgotten count may take to add up again.
const MOST_TO_ADD_AGAIN: usize = 100;
const WORTH_FORGETTING_BYTES: usize = 4096;

struct Layer {
    /// Empty if they are forgotten.
    counts: Vec<BigUint>,
    /// The number of its first state, once the layers are all known.
    first: StateId,
    len: usize,
    bytes: usize,
    most_moves: usize,
}

pub(crate) struct Tally {
    /// The goals first.
    layers: Vec<Layer>,
    /// How many counts one in the latest forgotten layer takes to add up; 1 after a layer that is kept.
    to_add_again: usize,
    lease: Lease,
}

impl Tally {
    pub(crate) fn new(goals: usize, meter: &Meter) -> Result<Self, OutOfMemory> {
        let mut tally = Self { layers: Vec::new(), to_add_again: 1, lease: meter.lease() };
        tally.begin_layer(goals)?;
        tally.lease.grow(goals * bytes_of(&BigUint::from(1u32)))?;
        tally.layers[0].counts.resize(goals, BigUint::from(1u32));
        Ok(tally)
    }

    /// Goes on to the layer before, which has this many states.
    pub(crate) fn begin_layer(&mut self, len: usize) -> Result<(), OutOfMemory> {
        if let [_, .., done, _] = &mut self.layers[..] {
            self.to_add_again *= done.most_moves.max(2);
            if done.bytes >= WORTH_FORGETTING_BYTES && self.to_add_again <= MOST_TO_ADD_AGAIN {
                done.counts = Vec::new();
                self.lease.shrink(done.bytes);
            } else {
                self.to_add_again = 1;
            }
        }
        let (counts, bytes) = (self.lease.vec(len)?, len * size_of::<BigUint>());
        self.layers.push(Layer { counts, first: 0, len, bytes, most_moves: 0 });
        Ok(())
    }

    /// Counts the layer's next state, whose moves lead to these places in the layer after it.
    /// Returns the work done.
    pub(crate) fn add_state(&mut self, places: &[u32]) -> Result<usize, OutOfMemory> {
        let [.., after, layer] = &mut self.layers[..] else { unreachable!("no layer is begun") };
        let mut counts = places.iter().map(|&place| &after.counts[place as usize]);
        let first = counts.next().expect("a state on a solution leads on").clone();
        let sum = counts.fold(first, |sum, count| sum + count);
        let bytes = bytes_of(&sum);
        self.lease.grow(bytes)?;
        layer.bytes += bytes;
        layer.most_moves = layer.most_moves.max(places.len());
        layer.counts.push(sum);
        Ok(4 + places.len() * (1 + bytes / 128))
    }

    /// For a graph that numbers the states layer by layer from the start, each in the order given here.
    pub(crate) fn into_ways(mut self) -> Ways {
        self.layers.reverse();
        let mut first = 0;
        for layer in &mut self.layers {
            layer.first = first;
            first += layer.len as StateId;
        }
        Box::new(move |graph, state| self.ways(graph, state))
    }

    fn ways(&self, graph: &dyn Graph, state: StateId) -> BigUint {
        let layer = &self.layers[self.layers.partition_point(|layer| layer.first <= state) - 1];
        if let Some(count) = layer.counts.get((state - layer.first) as usize) {
            return count.clone();
        }
        let mut edges = Vec::new();
        graph.known_edges(state, &mut edges);
        let onward = edges.iter().filter(|edge| edge.to >= layer.first + layer.len as StateId);
        onward.map(|edge| self.ways(graph, edge.to)).sum()
    }
}

/// Its digits, and what the heap needs to keep them.
fn bytes_of(count: &BigUint) -> usize {
    count.bits() as usize / 8 + 24
}
