//! States leave the queue in the order that they joined it, and so in order of depth: the first
//! way to the goal is a shortest. The goal test comes on leaving, as it must in A*.

use std::collections::VecDeque;

use crate::search::EventKind::{Generated, Repeat};
use crate::search::board::Side;
use crate::search::probe::{Ending, Halt, Probe};

pub(super) async fn search(probe: &Probe) -> Result<Ending, Halt> {
    let mut queue = VecDeque::from([probe.start(Side::Start, None).await?]);
    while let Some(node) = queue.pop_front() {
        if probe.is_goal(node) {
            return Ok(Ending::Solved(node));
        }
        let mut moves = probe.expand(node).await?;
        while let Some(child) = probe.next_child(&mut moves).await? {
            if probe.reached(Side::Start, child).is_some() {
                probe.report(Repeat, child).await?;
            } else {
                probe.report(Generated, child).await?;
                queue.push_back(child);
            }
        }
    }
    Ok(Ending::Exhausted)
}
