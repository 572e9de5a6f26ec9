//! Solving the tiles.
//!
//! | Module | Gives |
//! |---|---|
//! | [`rough`] | some solution at once |
//! | [`beam`] | shorter and shorter solutions |
//! | [`ida_star`] | a rising bound, then proof; also every shortest solution |
//! | [`manhattan`], [`patterns`] | the estimates that guide those two |
//! | [`schedule`] | which of them runs when |

mod beam;
mod heuristic;
mod ida_star;
mod manhattan;
mod patterns;
mod rough;
mod schedule;
#[cfg(all(test, not(feature = "small")))]
mod tests;

use super::{Board, Tiles};
use crate::solve::Solve;
#[cfg(not(feature = "small"))]
use crate::{
    budget::{Meter, OutOfMemory},
    solve::{Findings, ShortestLayers},
};

impl Solve for Tiles {
    #[cfg(feature = "small")]
    type Memo = ();
    #[cfg(not(feature = "small"))]
    type Memo = schedule::Memo;

    /// Up to nine cells, the general solver needs no stopgap.
    #[cfg(feature = "small")]
    fn rough_path(&self, from: Board) -> Vec<Board> {
        if self.shape.cells() > 9 { rough::path(self, from) } else { Vec::new() }
    }

    /// Half of all arrangements.
    fn reachable(&self, _: Board) -> Option<u64> {
        Some((3..=self.shape.cells() as u64).product())
    }

    #[cfg(not(feature = "small"))]
    fn solve(
        &self,
        from: Board,
        memo: &Self::Memo,
        findings: &Findings<Board>,
        meter: &Meter,
    ) -> impl Future<Output = Result<(), OutOfMemory>> + Send {
        schedule::solve(self, from, memo, findings, meter, None)
    }

    #[cfg(not(feature = "small"))]
    async fn shortest_layers(
        &self,
        memo: &Self::Memo,
        findings: &Findings<Board>,
        meter: &Meter,
    ) -> Result<Vec<Vec<Board>>, OutOfMemory> {
        let mut layers = ShortestLayers::new(meter);
        schedule::solve(self, self.start, memo, findings, meter, Some(&mut layers)).await?;
        Ok(layers.states)
    }
}
