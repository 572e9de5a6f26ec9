//! The book's backtracking search. A state is a repeat only if it is on the current path, so the
//! search finds every loop-free solution, and may visit a state many times.

use crate::trace::EventKind::{Backtracked, Generated, Repeat, Solution};
use crate::trace::context::{Context, Ending, Expansion, Halt};
use crate::trace::tree::{Node, Side};

pub(super) async fn search(context: &Context) -> Result<Ending, Halt> {
    let mut path = Vec::new();
    let mut visiting = Some(context.start(Side::Start).await?);
    while let Some(node) = visiting {
        if context.is_goal(node) {
            context.report(Solution, node).await?;
            backtrack(context, node).await?;
        } else {
            path.push(context.expand(node).await?);
        }
        visiting = descend(context, &mut path).await?;
    }
    Ok(Ending::Exhausted)
}

/// The next node to visit: a child of the deepest node on the path that has one left.
/// The path stands in for the book's recursion, which a path of 17,000 jumps would overflow.
pub(super) async fn descend(
    context: &Context,
    path: &mut Vec<Expansion>,
) -> Result<Option<Node>, Halt> {
    while let Some(deepest) = path.last_mut() {
        match context.next_child(deepest).await? {
            Some(child) if context.in_frontier(child) => context.report(Repeat, child).await?,
            Some(child) => {
                context.report(Generated, child).await?;
                return Ok(Some(child));
            }
            None => {
                backtrack(context, deepest.node).await?;
                path.pop();
            }
        }
    }
    Ok(None)
}

/// Leaves a node for its parent. The root has none: leaving it ends the search, or the round.
pub(super) async fn backtrack(context: &Context, node: Node) -> Result<(), Halt> {
    if node.depth == 0 { Ok(()) } else { context.report(Backtracked, node).await }
}
