//! The state graph, or as much of it as can be drawn.

use serde::Serialize;

use crate::budget::{Chunks, Meter, OutOfMemory, Task};
use crate::graph::{Graph, ORIGIN, StateId, TextGraph};
use crate::solve::breadth_first::{self, Layers};
use crate::{Error, Memory, Puzzle};

/// The states and moves of a puzzle, or as many of them as can be drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StateGraph {
    /// How many states lie at each distance from the start.
    pub totals: Vec<u32>,
    /// Whether the totals cover every reachable state. If not, the last of them is a part.
    pub complete: bool,
    /// How many states lie on shortest solutions; 0 if no goal was reached.
    pub shortest: u32,
    /// In breadth-first order, the first of these that is few enough: every state counted, those on
    /// shortest solutions, those on one shortest solution, none.
    pub states: Vec<ListedState>,
}

/// One state of a [`StateGraph`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListedState {
    /// As text.
    pub state: String,
    /// Its distance from the start.
    pub depth: u32,
    /// Whether it is a goal.
    pub goal: bool,
    /// Whether it lies on a shortest solution.
    pub shortest: bool,
    /// The listed states that one move leads to, by index.
    pub next: Vec<u32>,
}

/// Makes a [`StateGraph`] in instalments.
pub struct StateGraphBuilder(Task<Result<StateGraph, OutOfMemory>>);

impl StateGraphBuilder {
    /// Counts up to about `counted` states, and lists up to `listed`.
    pub fn new(puzzle: &Puzzle, memory: &Memory, counted: usize, listed: usize) -> Self {
        let graph = puzzle.graph(memory);
        Self(Task::new(memory, |meter| build(graph, counted, listed, meter)))
    }

    /// Does about `work` units of work. Gives the result once.
    pub fn advance(&mut self, work: u64) -> Option<Result<StateGraph, Error>> {
        self.0.advance(work).map(|built| Ok(built?))
    }
}

async fn build(
    mut graph: Box<TextGraph>,
    counted: usize,
    listed: usize,
    meter: Meter,
) -> Result<StateGraph, OutOfMemory> {
    let layers = breadth_first::layers(&mut *graph, counted, None, &meter).await?;
    let mut lease = meter.lease();
    let marks = layers.mark_shortest(&*graph, &meter, &mut lease).await?;
    let all = 0..graph.len() as StateId;
    let shortest = all.clone().filter(|&state| marks[state]).count();
    let chosen: Vec<StateId> = if all.len() <= listed {
        all.collect()
    } else if shortest <= listed {
        all.filter(|&state| marks[state]).collect()
    } else {
        let path = first_shortest(&*graph, &layers, &marks);
        if path.len() <= listed { path } else { Vec::new() }
    };

    let describe = |&state: &StateId| {
        let mut edges = Vec::new();
        graph.known_edges(state, &mut edges);
        let next = edges.iter().filter_map(|edge| chosen.binary_search(&edge.to).ok());
        ListedState {
            state: graph.label(state),
            depth: layers.ranges.partition_point(|layer| layer.end <= state) as u32,
            goal: graph.is_goal(state),
            shortest: marks[state],
            next: next.map(|index| index as u32).collect(),
        }
    };
    Ok(StateGraph {
        totals: layers.ranges.iter().map(|layer| layer.len() as u32).collect(),
        complete: layers.is_complete,
        shortest: shortest as u32,
        states: chosen.iter().map(describe).collect(),
    })
}

fn first_shortest(graph: &dyn Graph, layers: &Layers, marks: &Chunks<bool>) -> Vec<StateId> {
    let (mut path, mut edges) = (vec![ORIGIN], Vec::new());
    for layer in &layers.ranges {
        graph.known_edges(path[path.len() - 1], &mut edges);
        let Some(edge) = edges.iter().find(|edge| edge.to >= layer.end && marks[edge.to]) else {
            break;
        };
        path.push(edge.to);
    }
    path
}
