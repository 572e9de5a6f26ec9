//! Every state that can be reached, with its true distance from a goal.

use std::ops::Range;

use crate::budget::{Chunks, Lease, Meter, OutOfMemory, Task};
use crate::graph::{StateId, TextGraph};
use crate::{Error, Estimate, Memory, Path, Puzzle};

/// Every state that can be reached, numbered from 0, with its true distance from a goal.
pub struct StateSpace {
    graph: Box<TextGraph>,
    /// For each state, the latest of the moves that lead to it.
    last_arrival: Chunks<Option<u32>>,
    arrivals: Chunks<Arrival>,
    /// `None` where no goal can be reached.
    distances: Chunks<Option<u32>>,
    lease: Lease,
}

/// A move, in a linked list of those that lead to one state.
#[derive(Clone, Copy)]
struct Arrival {
    from: StateId,
    /// The first in a list points to itself.
    earlier: u32,
}

/// Makes a [`StateSpace`] in instalments.
pub struct StateSpaceBuilder(Task<Result<StateSpace, OutOfMemory>>);

impl StateSpaceBuilder {
    /// Prepares to explore up to `max_states`; no work is done yet.
    pub fn new(puzzle: &Puzzle, memory: &Memory, max_states: usize) -> Self {
        let graph = puzzle.graph(memory);
        Self(Task::new(memory, |meter| async move {
            let mut space = StateSpace::explore(graph, max_states, &meter).await?;
            space.measure(&meter).await?;
            Ok(space)
        }))
    }

    /// Does about `work` units, and gives the result once. Too many states count as too little memory.
    pub fn advance(&mut self, work: u64) -> Option<Result<StateSpace, Error>> {
        self.0.advance(work).map(|built| Ok(built?))
    }
}

impl StateSpace {
    async fn explore(
        mut graph: Box<TextGraph>,
        max_states: usize,
        meter: &Meter,
    ) -> Result<Self, OutOfMemory> {
        let (mut last_arrival, mut arrivals) = (Chunks::<Option<u32>>::new(), Chunks::new());
        let (mut lease, mut edges, mut from) = (meter.lease(), Vec::new(), 0);
        while (from as usize) < graph.len() {
            let work = graph.expand(from, None, &mut edges)?;
            if graph.len() > max_states {
                return Err(OutOfMemory);
            }
            last_arrival.fill_to(graph.len(), None, &mut lease)?;
            arrivals.make_room(edges.len(), 0, &mut lease)?;
            for edge in &edges {
                let index = arrivals.len() as u32;
                let earlier = last_arrival[edge.to].replace(index).unwrap_or(index);
                arrivals.push(Arrival { from, earlier });
            }
            meter.spend(work).await;
            from += 1;
        }
        Ok(Self { graph, last_arrival, arrivals, distances: Chunks::new(), lease })
    }

    /// Breadth-first from every goal, against the moves.
    async fn measure(&mut self, meter: &Meter) -> Result<(), OutOfMemory> {
        let mut distances = Chunks::new();
        distances.fill_to(self.graph.len(), None, &mut self.lease)?;
        let mut layer = Vec::from_iter(self.ids().filter(|&state| self.graph.is_goal(state)));
        layer.iter().for_each(|&goal| distances[goal] = Some(0));
        let mut distance = 0;
        while !layer.is_empty() {
            distance += 1;
            for state in std::mem::take(&mut layer) {
                let mut work = 1;
                for from in self.predecessors(state) {
                    if distances[from].is_none() {
                        distances[from] = Some(distance);
                        layer.push(from);
                    }
                    work += 2;
                }
                meter.spend(work).await;
            }
        }
        self.distances = distances;
        Ok(())
    }

    /// In the order of their numbers. The start is first.
    pub fn states(&self) -> impl Iterator<Item = String> {
        self.ids().map(|state| self.graph.label(state))
    }

    /// One of the puzzle's own estimates, for each state.
    pub fn values_of(&self, estimate: Estimate) -> Vec<f64> {
        self.ids().map(|state| self.graph.estimate(state, estimate).into()).collect()
    }

    /// The states' numbers.
    pub fn ids(&self) -> Range<u32> {
        0..self.graph.len() as StateId
    }

    /// The fewest moves from a state to a goal, if one can be reached.
    pub fn distance(&self, state: u32) -> Option<u32> {
        self.distances[state]
    }

    /// The state before each move that leads to this one.
    pub fn predecessors(&self, state: u32) -> impl Iterator<Item = u32> {
        let earlier = |&index: &u32| Some(self.arrivals[index].earlier).filter(|&to| to != index);
        std::iter::successors(self.last_arrival[state], earlier)
            .map(|index| self.arrivals[index].from)
    }

    /// The states of a shortest way to a goal; only this one if there is none.
    pub fn way_from(&self, state: u32) -> Vec<u32> {
        let mut edges = Vec::new();
        let nearer = |&at: &StateId| {
            let left = self.distance(at)?.checked_sub(1)?;
            self.graph.known_edges(at, &mut edges);
            edges.iter().map(|edge| edge.to).find(|&next| self.distance(next) == Some(left))
        };
        std::iter::successors(Some(state), nearer).collect()
    }

    /// The path through these states, at least one. It panics unless each is one move from the last.
    pub fn path(&self, states: &[u32]) -> Path {
        let mut edges = Vec::new();
        let steps = states.windows(2).map(|pair| {
            self.graph.known_edges(pair[0], &mut edges);
            *edges.iter().find(|edge| edge.to == pair[1]).expect("a move joins them")
        });
        self.graph.path_from(states[0], &Vec::from_iter(steps))
    }
}
