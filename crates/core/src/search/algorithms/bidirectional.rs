//! Two breadth-first searches, from the start and from the goal, until they meet.
//!
//! They take turns by whole depths. While trees complete to depths a and b share no state, every
//! solution has more than a + b moves, so the first meeting gives a shortest one. Taking turns
//! state by state would not.

use crate::search::EventKind::{Generated, Repeat};
use crate::search::board::Side;
use crate::search::probe::{Ending, Halt, Probe};

pub(super) async fn search(probe: &Probe) -> Result<Ending, Halt> {
    let start = probe.start(Side::Start, None).await?;
    if probe.is_goal(start) {
        return Ok(Ending::Solved(start));
    }
    let (mut queue, mut resting) = (vec![start], vec![probe.start(Side::Goal, None).await?]);
    loop {
        let mut deeper = Vec::new();
        for node in queue {
            let mut moves = probe.expand(node).await?;
            while let Some(child) = probe.next_child(&mut moves).await? {
                if probe.reached(child.side, child).is_some() {
                    probe.report(Repeat, child).await?;
                    continue;
                }
                probe.report(Generated, child).await?;
                if probe.reached(child.side.other(), child).is_some() {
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
