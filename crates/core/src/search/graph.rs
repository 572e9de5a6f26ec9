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

/// A move that was tried: its place in the state's list of moves, and where it leads if legal.
pub(super) type Attempt = (u16, Option<StateId>);

pub(super) trait Graph: Send {
    fn goal(&self) -> StateId;

    /// How many states have a number.
    fn len(&self) -> usize;

    /// Tries the first move from `state` that is not among the first `skip`.
    fn attempt(&mut self, state: StateId, skip: usize) -> Result<Option<Attempt>, OutOfMemory>;

    fn estimate(&self, state: StateId) -> Option<u32>;

    fn write_state(&self, state: StateId) -> String;

    /// A move that was tried, as text, with the reason against it if there is one.
    fn describe(&self, state: StateId, action: u16) -> Option<(String, Option<Refusal>)>;

    /// The state's number, if it has been met.
    fn find(&self, text: &str) -> Result<Option<StateId>, Error>;
}

pub(super) fn of(puzzle: &Puzzle, estimate: Option<Estimate>, memory: &Memory) -> Box<dyn Graph> {
    with_rules!(puzzle, rules => {
        let (states, lease) = (IndexMap::default(), memory.lease());
        let mut graph = Numbered { rules: rules.clone(), estimate, states, goal: START, lease };
        graph.number(rules.start());
        graph.goal = graph.number(rules.goal());
        Box::new(graph)
    })
}

struct Numbered<R: Rules> {
    rules: R,
    estimate: Option<Estimate>,
    /// With their estimates.
    states: IndexMap<R::State, u32, FxBuildHasher>,
    goal: StateId,
    lease: Lease,
}

impl<R: Rules> Numbered<R> {
    fn state(&self, id: StateId) -> R::State {
        self.states.keys()[id as usize]
    }

    fn number(&mut self, state: R::State) -> StateId {
        let entry = self.states.entry(state);
        let id = entry.index() as StateId;
        entry.or_insert_with(|| self.estimate.map_or(0, |which| self.rules.estimate(state, which)));
        id
    }
}

impl<R: Rules> Graph for Numbered<R> {
    fn goal(&self) -> StateId {
        self.goal
    }

    fn len(&self) -> usize {
        self.states.len()
    }

    fn attempt(&mut self, state: StateId, skip: usize) -> Result<Option<Attempt>, OutOfMemory> {
        let state = self.state(state);
        let tried = (skip..).zip(self.rules.moves(state).skip(skip));
        let tried = tried.map(|(index, action)| (index, self.rules.apply(state, action)));
        // Nobody tracing by hand would write down a load that is not there.
        let is_told = |(_, next): &_| !matches!(next, Err(Refusal::NotEnoughPassengers { .. }));
        let Some((index, next)) = { tried }.find(is_told) else {
            return Ok(None);
        };
        self.lease.room_in_map(&mut self.states)?;
        Ok(Some((index as u16, next.ok().map(|next| self.number(next)))))
    }

    fn estimate(&self, state: StateId) -> Option<u32> {
        self.estimate.map(|_| self.states[state as usize])
    }

    fn write_state(&self, state: StateId) -> String {
        self.rules.write_state(self.state(state))
    }

    fn describe(&self, state: StateId, action: u16) -> Option<(String, Option<Refusal>)> {
        let state = self.state(state);
        let action = self.rules.moves(state).nth(action.into())?;
        Some((action.to_string(), self.rules.apply(state, action).err()))
    }

    fn find(&self, text: &str) -> Result<Option<StateId>, Error> {
        Ok(self.states.get_index_of(&self.rules.read_state(text)?).map(|id| id as StateId))
    }
}
