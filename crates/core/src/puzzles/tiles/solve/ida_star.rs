//! One iteration of IDA*: a depth-first search of the paths that may reach the goal within a bound.
//!
//! It leaves out only moves that undo the last one, so it meets every shortest solution.
//!
//! A node's table look-ups wait for one another, and its children's wait for them. So the search
//! expands a batch of nodes of one depth at a time, and the processor overlaps their look-ups.
//!
//! ```text
//! nodes    root | children of the root | children of a batch of those | …
//! ```

use std::ops::Range;

use super::heuristic::{Expander, Heuristic, MAX_CHILDREN, Node};
use crate::budget::{Lease, Meter};
use crate::puzzles::tiles::Board;

const BATCH: usize = 32;

pub(super) struct Iteration<'a, H: Heuristic> {
    expander: &'a Expander<'a, H>,
    bound: u32,
    batch: usize,
    nodes: Vec<Node<H::Estimate>>,
    /// By depth, the nodes that are yet to be expanded.
    waiting: Vec<Range<usize>>,
    _lease: Lease,
}

impl<'a, H: Heuristic> Iteration<'a, H> {
    /// `bound` is at least the root's estimate, and no solution has fewer moves.
    pub(super) fn new(
        expander: &'a Expander<'a, H>,
        root: Node<H::Estimate>,
        bound: u32,
        meter: &Meter,
    ) -> Self {
        let mut lease = meter.lease();
        // One node at a time needs only a few KiB, and so works on any budget.
        let (batch, mut nodes) = match lease.vec(MAX_CHILDREN * BATCH * (bound as usize + 1)) {
            Ok(nodes) => (BATCH, nodes),
            Err(_) => (1, Vec::new()),
        };
        nodes.push(root);
        let waiting = Vec::from_iter(Some(0..1));
        Self { expander, bound, batch, nodes, waiting, _lease: lease }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Expands about `limit` nodes, stopping at a solution. Returns how many, and that solution.
    pub(super) fn advance(&mut self, limit: usize) -> (usize, Option<Vec<Board>>) {
        let mut expanded = 0;
        while expanded < limit
            && let Some(depth) = self.waiting.len().checked_sub(1)
        {
            let Range { start, end } = self.waiting[depth];
            if start == end {
                self.waiting.pop();
            } else if depth as u32 == self.bound {
                // Only the goal's estimate is low enough to get this deep.
                self.waiting[depth].start += 1;
                return (expanded, Some(self.path_to(start)));
            } else {
                let batch = start..end.min(start + self.batch);
                self.waiting[depth].start = batch.end;
                expanded += batch.len();
                let kept = self.expand(batch, end, self.bound - depth as u32);
                self.waiting.push(end..end + kept);
            }
        }
        (expanded, None)
    }

    /// Puts from `first` onwards the children with fewer than `moves` left, and returns how many.
    /// Whether a move exists and whether it is kept are sums and not branches, because the
    /// processor could predict neither.
    #[inline(never)]
    fn expand(&mut self, batch: Range<usize>, first: usize, moves: u32) -> usize {
        let (mut slides, mut count) = ([(0, 0); MAX_CHILDREN * BATCH], 0);
        for (node, parent) in self.nodes[batch.clone()].iter().zip(batch.start as u16..) {
            let exits = self.expander.exits(node);
            for (slide, cell) in slides[count..][..MAX_CHILDREN].iter_mut().zip(exits.cells) {
                *slide = (parent, cell);
            }
            count += usize::from(exits.count);
        }
        if self.nodes.len() < first + count {
            self.nodes.resize(first + count, self.nodes[0]);
        }
        let (parents, children) = self.nodes.split_at_mut(first);
        let mut kept = 0;
        for &(parent, cell) in &slides[..count] {
            let child = &mut children[kept];
            let left = self.expander.slide(&parents[usize::from(parent)], cell, child);
            child.parent = parent.into();
            kept += usize::from(left < moves);
        }
        kept
    }

    fn path_to(&self, place: usize) -> Vec<Board> {
        let parent = |&place: &usize| (place > 0).then(|| self.nodes[place].parent as usize);
        let places = std::iter::successors(Some(place), parent);
        let mut path = Vec::from_iter(places.map(|place| self.nodes[place].board));
        path.reverse();
        path
    }
}
