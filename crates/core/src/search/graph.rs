//! Any puzzle as a graph of numbered states.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::puzzle::with_rules;
use crate::rules::{Estimate, Rules};
use crate::work::{Lease, OutOfMemory};
use crate::{Error, Memory, Puzzle, Refusal};

/// States are numbered as they are met, from [`START`].
pub(super) type StateId = u32;

pub(super) const START: StateId = 0;

/// A move that was tried: its place in the state's list of moves, and where it leads.
pub(super) type Attempt = (u32, Result<StateId, Refusal>);

pub(super) trait Graph: Send {
    fn goal(&self) -> StateId;

    /// How many states have a number.
    fn len(&self) -> usize;

    /// Tries the first move from `state` that is not among the first `skip`.
    fn attempt(&mut self, state: StateId, skip: u32) -> Result<Option<Attempt>, OutOfMemory>;

    fn estimate(&self, state: StateId) -> Option<u32>;

    fn write_state(&self, state: StateId) -> String;

    fn write_move(&self, state: StateId, action: u32) -> Option<String>;

    /// The state's number, if it has been met.
    fn find(&self, text: &str) -> Result<Option<StateId>, Error>;
}

pub(super) fn of(puzzle: &Puzzle, estimate: Option<Estimate>, memory: &Memory) -> Box<dyn Graph> {
    with_rules!(puzzle, rules => {
        let mut states = IndexMap::default();
        states.insert(rules.start(), ());
        states.insert(rules.goal(), ());
        let goal = states.len() as StateId - 1;
        Box::new(Numbered { rules: rules.clone(), estimate, states, goal, lease: memory.lease() })
    })
}

struct Numbered<R: Rules> {
    rules: R,
    estimate: Option<Estimate>,
    states: IndexMap<R::State, (), FxBuildHasher>,
    goal: StateId,
    lease: Lease,
}

impl<R: Rules> Numbered<R> {
    fn state(&self, id: StateId) -> R::State {
        self.states.keys()[id as usize]
    }
}

impl<R: Rules> Graph for Numbered<R> {
    fn goal(&self) -> StateId {
        self.goal
    }

    fn len(&self) -> usize {
        self.states.len()
    }

    fn attempt(&mut self, state: StateId, skip: u32) -> Result<Option<Attempt>, OutOfMemory> {
        let state = self.state(state);
        for (index, action) in (skip..).zip(self.rules.moves(state).skip(skip as usize)) {
            match self.rules.apply(state, action) {
                // Nobody tracing by hand would write down a load that is not there.
                Err(Refusal::NotEnoughPassengers { .. }) => {}
                Err(refusal) => return Ok(Some((index, Err(refusal)))),
                Ok(next) => {
                    self.lease.room_in_map(&mut self.states)?;
                    return Ok(Some((index, Ok(self.states.insert_full(next, ()).0 as StateId))));
                }
            }
        }
        Ok(None)
    }

    fn estimate(&self, state: StateId) -> Option<u32> {
        self.estimate.map(|estimate| self.rules.estimate(self.state(state), estimate))
    }

    fn write_state(&self, state: StateId) -> String {
        self.rules.write_state(self.state(state))
    }

    fn write_move(&self, state: StateId, action: u32) -> Option<String> {
        self.rules.moves(self.state(state)).nth(action as usize).map(|action| action.to_string())
    }

    fn find(&self, text: &str) -> Result<Option<StateId>, Error> {
        Ok(self.states.get_index_of(&self.rules.read_state(text)?).map(|id| id as StateId))
    }
}
