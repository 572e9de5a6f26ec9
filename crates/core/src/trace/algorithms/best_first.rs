//! Greedy best-first search and A*: the state of lowest [`Rank`](super::Rank) leaves the queue.
//!
//! A* also takes a shorter way to a state that it has reached. With a puzzle's own estimates, which
//! no move lowers by more than 1, that state is always still waiting. With a reader's, it may have
//! been expanded, and then goes back into the queue.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::trace::EventKind::{Generated, Improved, Repeat};
use crate::trace::context::{Context, Ending, Halt};
use crate::trace::tree::Side;

pub(super) async fn search(context: &Context, takes_shorter_ways: bool) -> Result<Ending, Halt> {
    let mut queue = BinaryHeap::new();
    queue.push(Reverse(context.rank(context.start(Side::Start).await?)));
    while let Some(Reverse(rank)) = queue.pop() {
        let node = context.ranked(rank);
        if !context.in_frontier(node) {
            continue; // Left behind in the heap when a shorter way was found.
        }
        if context.is_goal(node) {
            return Ok(Ending::Solved(node));
        }
        let mut moves = context.expand(node).await?;
        while let Some(child) = context.next_child(&mut moves).await? {
            let kind = match context.reached(Side::Start, child) {
                None => Generated,
                Some(depth) if takes_shorter_ways && child.depth < depth => Improved,
                Some(_) => Repeat,
            };
            context.report(kind, child).await?;
            if kind != Repeat {
                queue.push(Reverse(context.rank(child)));
            }
        }
    }
    Ok(Ending::Exhausted)
}
