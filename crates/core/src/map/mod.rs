//! A puzzle's states laid out in a plane: a column for each distance from the start.
//!
//! A map holds either the states on shortest solutions or all that can be reached. It is plain
//! lists of numbers, and the same on every run.

mod columns;
mod flow;
mod index;
mod land;
mod marks;
mod ribbons;
mod survey;

use std::ops::Range;

pub use self::flow::Tally;
pub use self::marks::{Mark, Marker};
pub use self::survey::Limits;
use crate::budget::{Lease, Meter, OutOfMemory, Task};
use crate::{Error, Memory, Puzzle, Solutions};

/// States and the moves between them. States are numbered from 0, which is the start, in the order
/// that breadth-first search meets them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Network {
    /// The first state of each column, and then the number of states.
    pub columns: Vec<u32>,
    /// The first move of each state, and then the number of moves.
    pub first_moves: Vec<u32>,
    /// The state that each move leads to.
    pub targets: Vec<u32>,
    /// The states that are goals, rising.
    pub goals: Vec<u32>,
    /// Each state as text, one a line.
    pub texts: String,
    /// If not, there are more states beyond the last column, and that column's moves are left out.
    pub is_complete: bool,
}

impl Network {
    fn len(&self) -> usize {
        self.first_moves.len() - 1
    }

    fn column_count(&self) -> usize {
        self.columns.len() - 1
    }

    fn column(&self, column: usize) -> Range<usize> {
        self.columns[column] as usize..self.columns[column + 1] as usize
    }

    fn moves(&self, state: usize) -> Range<usize> {
        self.first_moves[state] as usize..self.first_moves[state + 1] as usize
    }

    fn next(&self, state: usize) -> impl Iterator<Item = usize> {
        self.targets[self.moves(state)].iter().map(|&to| to as usize)
    }
}

/// A [`Network`] with its shortest solutions, and a place for each state.
pub struct StateMap {
    /// What is mapped.
    pub network: Network,
    /// For each move, the share of the shortest solutions that make it. It is above 0 if any does.
    pub shares: Vec<f32>,
    /// For each state, how many shortest solutions pass through it.
    pub passing: Vec<Tally>,
    /// The states of each column in turn, from the top down.
    pub order: Vec<u32>,
    /// For each state, how far it is below the middle, from -0.5 to 0.5.
    pub places: Vec<f32>,
    /// For each state, how far the solutions through it fall in one column.
    pub slopes: Vec<f32>,
    index: index::Index,
    _lease: Lease,
}

impl StateMap {
    /// The number of the state that the puzzle writes in just this way, if it is on the map.
    pub fn find(&self, text: &str) -> Option<u32> {
        self.index.find(&self.network.texts, text)
    }
}

/// Makes a [`StateMap`] in instalments.
pub struct MapBuilder(Task<Result<StateMap, OutOfMemory>>);

impl MapBuilder {
    /// For every state that can be reached or, past the limits, for the whole columns within them.
    pub fn of_space(puzzle: &Puzzle, limits: Limits, memory: &Memory) -> Self {
        let mut graph = puzzle.graph(memory);
        Self(Task::new(memory, |meter| async move {
            let mut lease = meter.lease();
            let network = survey::space(&mut *graph, limits, &meter, &mut lease).await?;
            drop(graph);
            lay_out(network, &meter, lease).await
        }))
    }

    /// For the shortest solutions, once they are counted and if there are any. To pass the limits
    /// counts as too little memory.
    pub fn of_solutions(solutions: &Solutions, limits: Limits, memory: &Memory) -> Option<Self> {
        let shared = solutions.shared_graph()?;
        Some(Self(Task::new(memory, |meter| async move {
            let mut lease = meter.lease();
            let network = survey::solutions(shared.graph(), limits, &meter, &mut lease).await?;
            lay_out(network, &meter, lease).await
        })))
    }

    /// Does about `work` units. Gives the result once.
    pub fn advance(&mut self, work: u64) -> Option<Result<StateMap, Error>> {
        self.0.advance(work).map(|built| Ok(built?))
    }
}

/// The shortest solutions run along the middle like a road, and the other states lie on either side of it.
async fn lay_out(
    network: Network,
    meter: &Meter,
    mut lease: Lease,
) -> Result<StateMap, OutOfMemory> {
    let flow = flow::measure(&network, meter, &mut lease).await?;
    let mut columns = columns::Columns::new(&network, &flow, &mut lease)?;
    let slopes = ribbons::place(&network, &flow, &mut columns, meter, &mut lease).await?;
    land::place(&network, &mut columns, meter).await?;
    let (order, places, slopes) = columns.finish(slopes);
    let index = index::Index::of(&network.texts, network.len(), meter, &mut lease).await?;
    let flow::Flow { shares, passing } = flow;
    Ok(StateMap { network, shares, passing, order, places, slopes, index, _lease: lease })
}

/// A list of this many copies, paid for by the lease.
fn filled<T: Clone>(value: T, len: usize, lease: &mut Lease) -> Result<Vec<T>, OutOfMemory> {
    let mut items = lease.vec(len)?;
    items.resize(len, value);
    Ok(items)
}
