//! Depth-first search to a limit that grows by one each round. The first solution is a shortest,
//! and only one path is held at a time; the price is that each round repeats the one before.

use super::depth_first::{backtrack, descend};
use crate::trace::EventKind::Cutoff;
use crate::trace::context::{Context, Ending, Halt};
use crate::trace::tree::Side;

pub(super) async fn search(context: &Context) -> Result<Ending, Halt> {
    let mut path = Vec::new();
    for limit in 0.. {
        let mut cut_off = false;
        let mut visiting = Some(context.start(Side::Start).await?);
        while let Some(node) = visiting {
            if context.is_goal(node) {
                return Ok(Ending::Solved(node));
            }
            if node.depth == limit {
                cut_off = true;
                context.report(Cutoff, node).await?;
                backtrack(context, node).await?;
            } else {
                path.push(context.expand(node).await?);
            }
            visiting = descend(context, &mut path).await?;
        }
        if !cut_off {
            break;
        }
    }
    Ok(Ending::Exhausted)
}
