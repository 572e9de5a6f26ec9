//! The book's backtracking search. A state is a repeat only if it is on the current path, so the
//! search finds every loop-free solution, and may visit a state many times.

use crate::search::EventKind::{Backtracked, Generated, Repeat, Solution};
use crate::search::board::{Node, Side};
use crate::search::probe::{Ending, Expansion, Halt, Probe};

pub(super) async fn search(probe: &Probe) -> Result<Ending, Halt> {
    let mut path = Vec::new();
    let mut visiting = Some(probe.start(Side::Start, None).await?);
    while let Some(node) = visiting {
        if probe.is_goal(node) {
            probe.report(Solution, node).await?;
            backtrack(probe, node).await?;
        } else {
            path.push(probe.expand(node).await?);
        }
        visiting = descend(probe, &mut path).await?;
    }
    Ok(Ending::Exhausted)
}

/// The next node to visit: a child of the deepest node on the path that has one left.
/// The path stands in for the book's recursion, which a path of 17,000 jumps would overflow.
pub(super) async fn descend(
    probe: &Probe,
    path: &mut Vec<Expansion>,
) -> Result<Option<Node>, Halt> {
    while let Some(deepest) = path.last_mut() {
        match probe.next_child(deepest).await? {
            Some(child) if probe.in_frontier(child) => probe.report(Repeat, child).await?,
            Some(child) => {
                probe.report(Generated, child).await?;
                return Ok(Some(child));
            }
            None => {
                backtrack(probe, deepest.node).await?;
                path.pop();
            }
        }
    }
    Ok(None)
}

/// Leaves a node for its parent. The root has none: leaving it ends the search, or the round.
pub(super) async fn backtrack(probe: &Probe, node: Node) -> Result<(), Halt> {
    if node.depth == 0 { Ok(()) } else { probe.report(Backtracked, node).await }
}
