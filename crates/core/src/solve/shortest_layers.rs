//! Gathers the states on shortest solutions, which a search may meet many times each.

use std::hash::Hash;

use crate::budget::{Lease, Meter, OutOfMemory};
use crate::graph::Numbering;

pub(crate) struct ShortestLayers<S> {
    /// By moves from the start.
    pub(crate) states: Vec<Vec<S>>,
    /// The same states, to tell the new from the known.
    known: Numbering<S>,
    lease: Lease,
}

impl<S: Copy + Eq + Hash> ShortestLayers<S> {
    pub(crate) fn new(meter: &Meter) -> Self {
        Self { states: Vec::new(), known: Numbering::new(meter.lease()), lease: meter.lease() }
    }

    /// Makes a layer for each state of a solution with this many moves.
    pub(crate) fn set_moves(&mut self, moves: usize) {
        self.states.resize(moves + 1, Vec::new());
    }

    pub(crate) fn add(&mut self, layer: usize, state: S) -> Result<(), OutOfMemory> {
        let next_number = self.known.len();
        if self.known.number(state)? as usize == next_number {
            self.lease.room_in_vec(&mut self.states[layer])?;
            self.states[layer].push(state);
        }
        Ok(())
    }

    pub(crate) fn add_path(&mut self, path: &[S]) -> Result<(), OutOfMemory> {
        self.set_moves(path.len() - 1);
        path.iter().enumerate().try_for_each(|(layer, &state)| self.add(layer, state))
    }
}
