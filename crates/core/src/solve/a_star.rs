//! A*: the solver that any puzzle gets without writing its own.
//!
//! States leave the frontier by f, the moves made plus the moves estimated. No move lowers the
//! estimate by more than 1, so f never falls, and the lowest f that is waiting is a lower bound.

use crate::budget::{Chunks, Lease, Meter, OutOfMemory};
use crate::graph::{Edge, Graph, ORIGIN, StateId};
use crate::rules::Estimate;

/// A state's shortest known way from the origin.
#[derive(Clone, Copy)]
struct Node {
    parent: StateId,
    moves: u32,
}

const UNREACHED: Node = Node { parent: ORIGIN, moves: u32::MAX };

/// The states of a shortest path from the origin to a goal, or `None` once every reachable state
/// has been expanded. `on_bound` hears of each rise of the lower bound.
pub(super) async fn search(
    graph: &mut dyn Graph,
    on_bound: &(dyn Fn(u32) + Sync),
    meter: &Meter,
) -> Result<Option<Vec<StateId>>, OutOfMemory> {
    let (mut nodes, mut lease) = (Chunks::new(), meter.lease());
    nodes.push(Node { parent: ORIGIN, moves: 0 });
    let mut frontier = Frontier { stacks: Vec::new(), meter };
    let mut bound = graph.estimate(ORIGIN, Estimate::Strong);
    frontier.push(bound, ORIGIN)?;
    let mut edges = Vec::new();
    while (bound as usize) < frontier.stacks.len() {
        on_bound(bound);
        while let Some(state) = frontier.pop(bound) {
            let moves = nodes[state].moves;
            if moves + graph.estimate(state, Estimate::Strong) < bound {
                continue; // Left behind when a shorter way was found.
            }
            if graph.is_goal(state) {
                let parent = |&state: &StateId| (state != ORIGIN).then(|| nodes[state].parent);
                let mut path = Vec::from_iter(std::iter::successors(Some(state), parent));
                path.reverse();
                return Ok(Some(path));
            }
            let work = graph.expand(state, None, &mut edges)?;
            nodes.fill_to(graph.len(), UNREACHED, &mut lease)?;
            for &Edge { to, .. } in &edges {
                if moves + 1 < nodes[to].moves {
                    nodes[to] = Node { parent: state, moves: moves + 1 };
                    frontier.push(moves + 1 + graph.estimate(to, Estimate::Strong), to)?;
                }
            }
            meter.spend(work).await;
        }
        bound += 1;
    }
    Ok(None)
}

/// A stack for each f. The newest state is the deepest, and so the likeliest to be near a goal.
struct Frontier<'a> {
    stacks: Vec<Option<(Vec<StateId>, Lease)>>,
    meter: &'a Meter,
}

impl Frontier<'_> {
    fn push(&mut self, f: u32, state: StateId) -> Result<(), OutOfMemory> {
        self.stacks.resize_with(self.stacks.len().max(f as usize + 1), || None);
        let new = || (Vec::new(), self.meter.lease());
        let (stack, lease) = self.stacks[f as usize].get_or_insert_with(new);
        lease.room_in_vec(stack)?;
        stack.push(state);
        Ok(())
    }

    /// Frees a stack that has run empty.
    fn pop(&mut self, f: u32) -> Option<StateId> {
        let slot = &mut self.stacks[f as usize];
        let state = slot.as_mut()?.0.pop();
        slot.take_if(|_| state.is_none());
        state
    }
}
