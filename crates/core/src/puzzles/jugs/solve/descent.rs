//! Some solution, by a best-first search back from the goal to any state that the start is known to
//! lead to. It heads for states whose jugs are all empty or full, as those are near the start. So it
//! gets rid of the goal's amounts one at a time, each much as Euclid's algorithm would.
//!
//! A plain search would try every mix of what the amounts can become. So a state goes first if it
//! has some amount that is new, and the search takes their sum of steps and not their product.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::pours::{Packed, Undo};
use super::search::Search;
use super::table::End;
use crate::budget::{Chunks, Lease, Meter, OutOfMemory};
use crate::graph::{Numbering, StateId};
use crate::puzzles::jugs::{Amounts, Jugs};
use crate::rules::Rules;
use crate::solve::Findings;

/// What counts against a state.
#[derive(Clone, Copy)]
struct Weights {
    /// For each jug that is neither empty nor full.
    per_jug: u32,
    /// For each litre by which it is not.
    per_litre: u32,
    /// For each move from the state to the goal.
    per_move: u32,
    for_nothing_new: u32,
}

/// No amount that has gone comes back. Close sizes, such as 1000 and 999, change an amount a litre
/// at a time, so the litres lead the way.
const GREEDY: Weights =
    Weights { per_jug: 1 << 24, per_litre: 1, per_move: 0, for_nothing_new: 1 << 20 };
const TRIES: [Weights; 4] = [
    GREEDY,
    Weights { per_litre: 8, per_move: 1, ..GREEDY },
    // Sizes that are far apart soon hit an amount by chance, and the nearest hit is best.
    Weights { per_litre: 0, per_move: 1, ..GREEDY },
    // Nearly breadth-first. It needs a large search to hit, but then its way is short.
    Weights { per_jug: 6, per_litre: 0, per_move: 1, for_nothing_new: 0 },
];

/// Each try gives up after meeting `most_states`, or when memory runs out.
pub(super) async fn offer_paths(
    search: &Search<'_>,
    most_states: usize,
    findings: &Findings<Amounts>,
    meter: &Meter,
) {
    for weights in TRIES {
        let mut path = descend(search, weights, most_states, meter).await.unwrap_or_default();
        if let Some(first_goal) = path.iter().position(|&state| search.jugs.is_goal(state)) {
            path.truncate(first_goal + 1);
            findings.offer(path);
        }
    }
}

/// Empty if it gives up.
async fn descend(
    search: &Search<'_>,
    weights: Weights,
    most_states: usize,
    meter: &Meter,
) -> Result<Vec<Amounts>, OutOfMemory> {
    let (mut tree, mut earlier) = (Tree::new(search.jugs, weights, meter)?, Vec::new());
    for goal in search.goals.corners() {
        tree.add(goal, Node { next: 0, moves: 0 })?;
    }
    while tree.states.len() < most_states
        && let Some(Reverse((_, Reverse(mut id)))) = tree.waiting.pop()
    {
        let state = *tree.states.state(id);
        if let Some(moves) = search.moves_to(state) {
            let mut path = search.way_to(End::Start, state, moves, meter).await;
            path.reverse();
            while tree.nodes[id].moves > 0 {
                id = tree.nodes[id].next;
                path.push(tree.states.state(id).amounts());
            }
            return Ok(path);
        }
        earlier.clear();
        search.jugs.list_earlier(state, Undo::Fully, &mut earlier);
        for &state in &earlier {
            tree.add(state, Node { next: id, moves: tree.nodes[id].moves + 1 })?;
        }
        meter.spend(10 + 5 * earlier.len()).await;
    }
    Ok(Vec::new())
}

/// A state's way to a goal.
#[derive(Clone, Copy)]
struct Node {
    next: StateId,
    moves: u32,
}

struct Tree<'a> {
    jugs: &'a Jugs,
    weights: Weights,
    states: Numbering<Packed>,
    nodes: Chunks<Node>,
    /// The lowest score first, and of those the newest state.
    waiting: BinaryHeap<Reverse<(u32, Reverse<StateId>)>>,
    /// For each jug, amount and set of empty jugs: a bit for each set of full jugs that it was met with.
    met: Vec<u32>,
    lease: Lease,
}

impl<'a> Tree<'a> {
    fn new(jugs: &'a Jugs, weights: Weights, meter: &Meter) -> Result<Self, OutOfMemory> {
        let (states, mut lease) = (Numbering::new(meter.lease()), meter.lease());
        let largest = usize::from(jugs.sizes.into_iter().fold(0, u16::max));
        let mut met = lease.vec((largest * jugs.count) << jugs.count)?;
        met.resize(met.capacity(), 0);
        let (nodes, waiting) = (Chunks::new(), BinaryHeap::new());
        Ok(Self { jugs, weights, states, nodes, waiting, met, lease })
    }

    fn add(&mut self, state: Packed, node: Node) -> Result<(), OutOfMemory> {
        let id = self.states.number(state)?;
        if id as usize == self.nodes.len() {
            // The heap has up to twice the room that it uses, and leaves as much behind.
            self.nodes.make_room(1, 4 * size_of::<(u32, StateId)>(), &mut self.lease)?;
            self.nodes.push(node);
            let for_age = if self.note_amounts(state) { 0 } else { self.weights.for_nothing_new };
            self.waiting.push(Reverse((self.score(state, node.moves) + for_age, Reverse(id))));
        }
        Ok(())
    }

    /// Whether any part-full jug's amount is new, among these empty and full jugs.
    fn note_amounts(&mut self, state: Packed) -> bool {
        let ([empty, full], count) = (self.jugs.empty_and_full(state), self.jugs.count);
        let mut is_new = false;
        for jug in (0..count).filter(|jug| (empty | full) >> jug & 1 == 0) {
            let place = (state.held(jug) as usize * count + jug) << count | empty as usize;
            is_new |= self.met[place] >> full & 1 == 0;
            self.met[place] |= 1 << full;
        }
        is_new
    }

    fn score(&self, state: Packed, moves: u32) -> u32 {
        let amounts = state.amounts().into_iter().zip(self.jugs.sizes);
        let odd_litres = amounts.map(|(held, size)| u32::from(held.min(size - held)));
        let per_jug = |litres| self.weights.per_jug + self.weights.per_litre * litres;
        let jugs: u32 = odd_litres.filter(|&litres| litres > 0).map(per_jug).sum();
        jugs + self.weights.per_move * moves
    }
}
