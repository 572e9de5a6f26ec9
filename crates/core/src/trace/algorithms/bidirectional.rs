//! Two breadth-first searches, from the start and from the goal, until they meet.
//!
//! They take turns by whole depths. While trees complete to depths a and b share no state, every
//! solution has more than a + b moves, so the first meeting gives a shortest one. Taking turns
//! state by state would not.

use crate::trace::EventKind::{Generated, Repeat};
use crate::trace::context::{Context, Ending, Halt};
use crate::trace::tree::Side;

pub(super) async fn search(context: &Context) -> Result<Ending, Halt> {
    let start = context.start(Side::Start).await?;
    if context.is_goal(start) {
        return Ok(Ending::Solved(start));
    }
    if !context.can_start_at_goal() {
        return Ok(Ending::NotReversible);
    }
    let (mut queue, mut resting) = (vec![start], vec![context.start(Side::Goal).await?]);
    loop {
        let mut deeper = Vec::new();
        for node in queue {
            let mut moves = context.expand(node).await?;
            while let Some(child) = context.next_child(&mut moves).await? {
                if context.reached(child.side, child).is_some() {
                    context.report(Repeat, child).await?;
                    continue;
                }
                context.report(Generated, child).await?;
                if context.reached(child.side.other(), child).is_some() {
                    return Ok(Ending::Solved(child));
                }
                deeper.push(child);
            }
        }
        if deeper.is_empty() {
            return Ok(Ending::Exhausted);
        }
        (queue, resting) = (resting, deeper);
    }
}
