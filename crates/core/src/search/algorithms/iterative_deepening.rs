//! Depth-first search to a limit that grows by one each round. The first solution is a shortest,
//! and only one path is held at a time; the price is that each round repeats the one before.

use super::depth_first::{backtrack, descend};
use crate::search::EventKind::Cutoff;
use crate::search::board::Side;
use crate::search::probe::{Ending, Halt, Probe};

pub(super) async fn search(probe: &Probe) -> Result<Ending, Halt> {
    let mut path = Vec::new();
    for limit in 0.. {
        let mut cut_off = false;
        let mut visiting = Some(probe.start(Side::Start, Some(limit)).await?);
        while let Some(node) = visiting {
            if probe.is_goal(node) {
                return Ok(Ending::Solved(node));
            }
            if node.depth == limit {
                cut_off = true;
                probe.report(Cutoff, node).await?;
                backtrack(probe, node).await?;
            } else {
                path.push(probe.expand(node).await?);
            }
            visiting = descend(probe, &mut path).await?;
        }
        if !cut_off {
            break;
        }
    }
    Ok(Ending::Exhausted)
}
