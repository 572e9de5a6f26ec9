//! One iteration of IDA*: a depth-first search of the paths that may reach the goal within a bound.
//!
//! It leaves out only moves that undo the last one, so it meets every shortest solution.

use super::heuristic::{Expander, Heuristic, Node};
use crate::puzzles::tiles::Board;

pub(super) struct Iteration<'a, H: Heuristic> {
    expander: &'a Expander<'a, H>,
    bound: u32,
    /// The first `waiting` are yet to be expanded. The rest is room for more.
    stack: Vec<Node<H::Estimate>>,
    waiting: usize,
    /// By depth, the boards on the way to the node that was expanded last.
    path: Vec<Board>,
}

impl<'a, H: Heuristic> Iteration<'a, H> {
    /// No solution may have fewer moves than `bound`.
    pub(super) fn new(expander: &'a Expander<'a, H>, root: Node<H::Estimate>, bound: u32) -> Self {
        let boards = bound as usize + 1;
        // At most two nodes wait at each depth, and the root has up to four children.
        let (stack, path) = (vec![root; 2 * boards + 4], vec![root.board; boards]);
        let waiting = usize::from(H::moves_left(&root.estimate) <= bound);
        Self { expander, bound, stack, waiting, path }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.waiting == 0
    }

    /// Expands up to `limit` nodes, stopping at a solution. Returns how many, and that solution.
    pub(super) fn advance(&mut self, limit: usize) -> (usize, Option<&[Board]>) {
        let (stack, path) = (&mut self.stack[..], &mut self.path[..]);
        let (mut waiting, mut expanded, mut solution) = (self.waiting, 0, None);
        while waiting > 0 && expanded < limit {
            (waiting, expanded) = (waiting - 1, expanded + 1);
            let node = stack[waiting];
            path[usize::from(node.depth)] = node.board;
            if H::moves_left(&node.estimate) == 0 {
                solution = Some(&path[..=usize::from(node.depth)]);
                break;
            }
            let allowed = self.bound - u32::from(node.depth);
            for cell in node.movable() {
                let child = &mut stack[waiting];
                *child = node;
                self.expander.slide(child, cell);
                // A branch here could not be predicted, and would hold up the next child's look-ups.
                waiting += usize::from(H::moves_left(&child.estimate) < allowed);
            }
        }
        self.waiting = waiting;
        (expanded, solution)
    }
}
