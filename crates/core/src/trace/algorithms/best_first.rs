//! Greedy best-first search, uniform-cost search and A*: the state of lowest [`Rank`](super::Rank)
//! leaves the queue.
//!
//! The last two also take a cheaper way to a state that they have reached. With a built-in puzzle's
//! estimates, that state is always still waiting. With a user's, it may have been expanded, and then
//! goes back into the queue.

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
                Some(cost) if takes_shorter_ways && context.cost_of(child) < cost => Improved,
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
