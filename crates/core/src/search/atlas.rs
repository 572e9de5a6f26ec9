//! The state graph, or as much of it as can be drawn.

#![allow(missing_docs, reason = "only for Hopcross's own page")]

use serde::Serialize;

use super::graph::{self, Graph, START, StateId};
use super::tree::slot;
use crate::work::{Lease, Meter, OutOfMemory, Task};
use crate::{Error, Memory, Puzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Atlas {
    /// How many states lie at each distance from the start.
    pub totals: Vec<u32>,
    /// Whether the totals cover every reachable state. If not, the last of them is a part.
    pub complete: bool,
    /// How many states lie on shortest solutions; 0 if the goal was not reached.
    pub shortest: u32,
    /// In breadth-first order, the first of these that is few enough: every state counted, those on
    /// shortest solutions, those on one shortest solution, none.
    pub states: Vec<MappedState>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MappedState {
    pub state: String,
    pub depth: u32,
    pub shortest: bool,
    /// The earlier states in the list that are one move away, by index.
    pub links: Vec<u32>,
}

/// Makes an [`Atlas`] in instalments.
pub struct Mapper(Task<Result<Atlas, OutOfMemory>>);

impl Mapper {
    /// Counts up to about `counted` states, and lists up to `listed`.
    pub fn new(puzzle: &Puzzle, memory: &Memory, counted: usize, listed: usize) -> Self {
        let graph = graph::of(puzzle, None, memory);
        Self(Task::new(memory, |meter| map(graph, counted, listed, meter)))
    }

    /// Does about `work` units of work. Returns the atlas once.
    pub fn advance(&mut self, work: u64) -> Result<Option<Atlas>, Error> {
        Ok(self.0.advance(work).transpose()?)
    }
}

#[derive(Clone, Copy, Default)]
struct Spot {
    depth: Option<u32>,
    parent: StateId,
    shortest: bool,
    on_first_shortest: bool,
    listed_at: Option<u32>,
}

struct Survey {
    graph: Box<dyn Graph>,
    /// By state.
    spots: Vec<Spot>,
    lease: Lease,
}

impl Survey {
    fn spot(&mut self, state: StateId) -> &mut Spot {
        &mut self.spots[state as usize]
    }

    /// The states one move away. Each then has a spot, as has the goal.
    fn neighbours(&mut self, state: StateId) -> Result<Vec<StateId>, OutOfMemory> {
        let (mut found, mut tried) = (Vec::new(), 0);
        while let Some((action, result)) = self.graph.attempt(state, tried)? {
            found.extend(result);
            tried = usize::from(action) + 1;
        }
        self.lease.room_for(&mut self.spots, self.graph.len() + 1)?;
        slot(&mut self.spots, self.graph.len() as u32);
        Ok(found)
    }
}

async fn map(
    graph: Box<dyn Graph>,
    counted: usize,
    listed: usize,
    meter: Meter,
) -> Result<Atlas, OutOfMemory> {
    let goal = graph.goal();
    let origin = Spot { depth: Some(0), ..Spot::default() };
    let mut survey = Survey { graph, spots: vec![origin, Spot::default()], lease: meter.lease() };
    let mut atlas = Atlas { totals: vec![1], ..Atlas::default() };

    let (mut order, mut expanded) = (vec![START], 0);
    while expanded < order.len() && order.len() <= counted {
        let state = order[expanded];
        let depth = survey.spot(state).depth.map_or(0, |depth| depth + 1);
        let neighbours = survey.neighbours(state)?;
        for &next in &neighbours {
            if survey.spot(next).depth.is_none() {
                *survey.spot(next) = Spot { depth: Some(depth), parent: state, ..Spot::default() };
                *slot(&mut atlas.totals, depth) += 1;
                survey.lease.room_in_vec(&mut order)?;
                order.push(next);
            }
        }
        expanded += 1;
        meter.spend(4 * neighbours.len()).await;
    }
    atlas.complete = expanded == order.len();

    // From the goal back: whatever is one move nearer the start than a shortest state is one too.
    let target = survey.spot(goal);
    (target.shortest, target.on_first_shortest) = (true, true);
    let moves = target.depth.unwrap_or(0) as usize;
    for &state in order.iter().rev() {
        let spot = *survey.spot(state);
        if spot.shortest {
            atlas.shortest += 1;
            survey.spot(spot.parent).on_first_shortest |= spot.on_first_shortest;
            let neighbours = survey.neighbours(state)?;
            for &next in &neighbours {
                let next = survey.spot(next);
                next.shortest |= next.depth.map(|depth| depth + 1) == spot.depth;
            }
            meter.spend(4 * neighbours.len()).await;
        }
    }

    for &state in &order {
        let spot = *survey.spot(state);
        let wanted = order.len() <= listed
            || spot.shortest && atlas.shortest as usize <= listed
            || spot.on_first_shortest && moves < listed;
        if wanted {
            let neighbours = survey.neighbours(state)?;
            let links = neighbours.iter().filter_map(|&next| survey.spot(next).listed_at).collect();
            survey.spot(state).listed_at = Some(atlas.states.len() as u32);
            atlas.states.push(MappedState {
                state: survey.graph.write_state(state),
                depth: spot.depth.unwrap_or(0),
                shortest: spot.shortest,
                links,
            });
        }
    }
    Ok(atlas)
}
