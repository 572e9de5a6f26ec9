//! The states at each distance from the start.

use std::ops::Range;

use crate::graph::TextGraph;
use crate::{Error, Memory, Puzzle};

/// The states that can be reached, numbered from 0 in breadth-first order, a layer at a time.
pub struct Reachable {
    graph: Box<TextGraph>,
    layers: Vec<Range<u32>>,
    expanded: u32,
}

impl Reachable {
    /// It has only the start as yet.
    pub fn new(puzzle: &Puzzle, memory: &Memory) -> Self {
        Self { graph: puzzle.graph(memory), layers: Vec::from_iter(Some(0..1)), expanded: 0 }
    }

    /// Does about `work` units. Returns `true` once it has every state.
    ///
    /// # Errors
    /// If they need more memory than the budget has.
    pub fn advance(&mut self, mut work: u64) -> Result<bool, Error> {
        let mut edges = Vec::new();
        while work > 0 && self.expanded < self.found() {
            work = work.saturating_sub(self.graph.expand(self.expanded, None, &mut edges)? as u64);
            self.expanded += 1;
            let next = self.expanded..self.found();
            if next.start == self.layers[self.layers.len() - 1].end && !next.is_empty() {
                self.layers.push(next);
            }
        }
        Ok(self.expanded == self.found())
    }

    /// The states at each distance from the start, as far as all at that distance are known.
    pub fn layers(&self) -> &[Range<u32>] {
        &self.layers
    }

    /// How many states it has so far. The last is as far from the start as any.
    pub fn found(&self) -> u32 {
        self.graph.len() as u32
    }

    /// The state with this number.
    pub fn state(&self, state: u32) -> String {
        self.graph.label(state)
    }
}
