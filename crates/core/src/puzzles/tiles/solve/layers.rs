//! The boards that lie on shortest solutions.

use crate::budget::{Lease, Meter, OutOfMemory};
use crate::graph::Numbering;
use crate::puzzles::tiles::Board;

pub(super) struct Layers {
    /// By moves from the start.
    pub(super) boards: Vec<Vec<Board>>,
    /// The same boards, to tell the new from the known.
    known: Numbering<Board>,
    lease: Lease,
}

impl Layers {
    pub(super) fn new(meter: &Meter) -> Self {
        Self { boards: Vec::new(), known: Numbering::new(meter.lease()), lease: meter.lease() }
    }

    pub(super) fn add(&mut self, shortest_path: &[Board]) -> Result<(), OutOfMemory> {
        self.boards.resize(shortest_path.len(), Vec::new());
        for (layer, &board) in self.boards.iter_mut().zip(shortest_path) {
            let next_number = self.known.len();
            if self.known.number(board)? as usize == next_number {
                self.lease.room_in_vec(layer)?;
                layer.push(board);
            }
        }
        Ok(())
    }
}
