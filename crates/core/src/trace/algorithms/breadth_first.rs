//! States leave the queue in the order that they joined it, and so in order of depth: the first
//! way to the goal is a shortest. The goal test comes on leaving, as it must in A*.

use std::collections::VecDeque;

use crate::trace::EventKind::{Generated, Repeat};
use crate::trace::context::{Context, Ending, Halt};
use crate::trace::tree::Side;

pub(super) async fn search(context: &Context) -> Result<Ending, Halt> {
    let mut queue = VecDeque::from([context.start(Side::Start).await?]);
    while let Some(node) = queue.pop_front() {
        if context.is_goal(node) {
            return Ok(Ending::Solved(node));
        }
        let mut moves = context.expand(node).await?;
        while let Some(child) = context.next_child(&mut moves).await? {
            if context.reached(Side::Start, child).is_some() {
                context.report(Repeat, child).await?;
            } else {
                context.report(Generated, child).await?;
                queue.push_back(child);
            }
        }
    }
    Ok(Ending::Exhausted)
}
