//! Solving the tiles.

use super::{Board, Tiles};
use crate::solve::Solve;

impl Solve for Tiles {
    type Memo = ();

    /// Half of all arrangements.
    fn reachable(&self, _: Board) -> Option<u64> {
        Some((3..=self.shape.cells() as u64).product())
    }
}
