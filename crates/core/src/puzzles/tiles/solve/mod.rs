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
pub(super) mod rough;
mod schedule;
#[cfg(test)]
mod tests;

use super::{Board, Tiles};
use crate::budget::{Meter, OutOfMemory};
use crate::solve::{Findings, Method, RecentPaths, ShortestLayers};

/// Enough for a player to wander off and come back. A path takes about a KiB at most.
pub(super) type Memo = RecentPaths<Board, 16>;

impl Method<Tiles> for Memo {
    fn solve(
        &self,
        tiles: &Tiles,
        from: Board,
        findings: &Findings<Board>,
        meter: &Meter,
    ) -> impl Future<Output = Result<(), OutOfMemory>> + Send {
        schedule::solve(tiles, from, self, findings, meter, None)
    }

    async fn shortest_layers(
        &self,
        tiles: &Tiles,
        findings: &Findings<Board>,
        meter: &Meter,
    ) -> Result<Vec<Vec<Board>>, OutOfMemory> {
        let mut layers = ShortestLayers::new(meter);
        schedule::solve(tiles, tiles.start, self, findings, meter, Some(&mut layers)).await?;
        Ok(layers.states)
    }
}
