//! The part of a user's puzzle that a search has met, as a graph.
//!
//! It keeps every move, so each state's are asked for only once. They may be slow to make, or come
//! from a hash table in a new order every time.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::SearchProblem;
use crate::budget::{Chunks, Lease, Meter, OutOfMemory};
use crate::graph::{Edge, Graph, Labelled, Numbering, StateId, Tried, Way, Weighted};
use crate::solve::{Cheapest, HasSolution, Layering, ShortestStates};
use crate::{Cost, Estimate, Memory, Refusal};

/// The work of making one move and numbering its state.
const MOVE_WORK: usize = 6;

#[derive(Clone)]
struct KeptMove<M> {
    label: M,
    to: StateId,
    /// Any move's cost fits.
    thousandths: u32,
}

pub(super) struct Explored<P: SearchProblem> {
    problem: P,
    states: Numbering<P::State>,
    /// For each state, its part of `moves`, once those have been asked for.
    lists: Chunks<Option<(u32, u32)>>,
    moves: Chunks<KeptMove<P::Move>>,
    lease: Lease,
}

impl<P: SearchProblem> Explored<P> {
    pub(super) fn new(problem: &P, memory: &Memory) -> Self {
        let mut states = Numbering::new(memory.lease());
        // The first states take nothing from the budget.
        _ = states.number(problem.start());
        let (lists, moves) = (Chunks::new(), Chunks::new());
        Self { problem: problem.clone(), states, lists, moves, lease: memory.lease() }
    }

    fn list(&self, state: StateId) -> Option<Range<u32>> {
        let (first, end) = ((state as usize) < self.lists.len()).then(|| self.lists[state])??;
        Some(first..end)
    }

    fn kept(&self, state: StateId, action: u32) -> &KeptMove<P::Move> {
        &self.moves[self.list(state).expect("the move has been tried").start + action]
    }

    /// Asks for the state's moves, unless they are known.
    fn explore(&mut self, state: StateId) -> Result<Range<u32>, OutOfMemory> {
        if let Some(list) = self.list(state) {
            return Ok(list);
        }
        let first = self.moves.len() as u32;
        for (label, next, cost) in self.problem.moves(self.states.state(state)) {
            assert!(
                Cost::ZERO < cost && cost <= Cost::MOST_FOR_A_MOVE,
                "a move costs {cost}, but a cost must be above 0 and at most {}",
                Cost::MOST_FOR_A_MOVE
            );
            let to = self.states.number(next)?;
            self.keep(KeptMove { label, to, thousandths: cost.thousandths() as u32 })?;
        }
        self.end_list(state, first)
    }

    fn keep(&mut self, kept: KeptMove<P::Move>) -> Result<(), OutOfMemory> {
        self.moves.make_room(1, 0, &mut self.lease)?;
        self.moves.push(kept);
        Ok(())
    }

    /// Gives a state the moves that have been kept since `first`.
    fn end_list(&mut self, state: StateId, first: u32) -> Result<Range<u32>, OutOfMemory> {
        let end = u32::try_from(self.moves.len()).map_err(|_| OutOfMemory)?;
        self.lists.fill_to(state as usize + 1, None, &mut self.lease)?;
        self.lists[state] = Some((first, end));
        Ok(first..end)
    }

    /// Begins the search for a graph of only the states and moves on cheapest solutions.
    pub(super) fn shortest_states(self, meter: Meter) -> (Layering, HasSolution) {
        let has_solution = Arc::new(AtomicBool::new(false));
        let told = has_solution.clone();
        let layering = async move {
            let mut part = Self::new(&self.problem, meter.memory());
            let mut search = Cheapest::new(self, &meter);
            search.run(|search| told.store(search.goal.is_some(), Relaxed), &meter).await?;
            let (states, layers) = search.shortest_states(&meter, &mut part.lease).await?;
            let whole = &search.graph;
            for &state in &states {
                part.states.number(whole.label(state))?;
                meter.spend(MOVE_WORK).await;
            }
            let mut edges = Vec::new();
            for (new, &state) in (0..).zip(&states) {
                let (first, tried) =
                    (part.moves.len() as u32, whole.known_edges(state, &mut edges));
                for edge in edges.iter().filter(|&&edge| search.is_tight(state, edge)) {
                    if let Some(to) = part.states.find(whole.states.state(edge.to)) {
                        part.keep(KeptMove { to, ..whole.kept(state, edge.action).clone() })?;
                    }
                }
                part.end_list(new, first)?;
                meter.spend(1 + MOVE_WORK * tried).await;
            }
            Ok(ShortestStates { graph: Box::new(part), layers, ways: None })
        };
        (Box::pin(layering), Box::new(move || has_solution.load(Relaxed)))
    }
}

impl<P: SearchProblem> Graph for Explored<P> {
    fn len(&self) -> usize {
        self.states.len()
    }

    fn is_goal(&self, state: StateId) -> bool {
        self.problem.is_goal(self.states.state(state))
    }

    fn is_dead_end(&self, _: StateId) -> bool {
        false
    }

    /// The only bound that is sure, so nothing is ever left out for it.
    fn estimate(&self, _: StateId, _: Estimate) -> u32 {
        0
    }

    fn reverse(&mut self) -> Option<StateId> {
        None
    }

    fn attempt(
        &mut self,
        state: StateId,
        _: Way,
        skip: usize,
    ) -> Result<Option<Tried>, OutOfMemory> {
        Ok(self.explore(state)?.nth(skip).map(|at| (skip as u32, Some(self.moves[at].to))))
    }

    fn expand(
        &mut self,
        state: StateId,
        _: Option<u32>,
        edges: &mut Vec<Edge>,
    ) -> Result<usize, OutOfMemory> {
        self.explore(state)?;
        Ok(4 + MOVE_WORK * self.known_edges(state, edges))
    }

    /// A state that has not been expanded has none.
    fn known_edges(&self, state: StateId, edges: &mut Vec<Edge>) -> usize {
        let list = (0..).zip(self.list(state).unwrap_or_default());
        edges.clear();
        edges.extend(list.map(|(action, at)| Edge { action, to: self.moves[at].to }));
        edges.len()
    }

    fn weighted(&self) -> Option<&dyn Weighted> {
        Some(self)
    }
}

impl<P: SearchProblem> Weighted for Explored<P> {
    fn cost(&self, state: StateId, action: u32) -> Cost {
        Cost::from_thousandths(self.kept(state, action).thousandths.into())
    }

    fn estimated_cost(&self, state: StateId) -> Cost {
        self.problem.estimate(self.states.state(state))
    }
}

impl<P: SearchProblem> Labelled<P::State, P::Move> for Explored<P> {
    fn label(&self, state: StateId) -> P::State {
        self.states.state(state).clone()
    }

    fn describe(&self, state: StateId, _: Way, action: u32) -> (P::Move, Option<Refusal>) {
        (self.kept(state, action).label.clone(), None)
    }
}
