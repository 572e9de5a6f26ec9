//! Any puzzle as a graph of numbered states. Code that works on a [`Graph`] is compiled only once.

mod numbering;

pub(crate) use self::numbering::Numbering;
use crate::budget::{Memory, OutOfMemory};
use crate::rules::{Estimate, Rules};
use crate::{Error, Path, Refusal};

/// States are numbered as they are met, from [`ORIGIN`].
pub(crate) type StateId = u32;

/// The state that the graph was begun at.
pub(crate) const ORIGIN: StateId = 0;

/// Which rules to move by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Way {
    #[default]
    Forwards,
    /// Only once [`Graph::reverse`] has given a state.
    Backwards,
}

/// A legal move, by its place in its state's list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge {
    pub(crate) action: u16,
    pub(crate) to: StateId,
}

/// A move that was tried, and where it leads if it is legal.
pub(crate) type Attempt = (u16, Option<StateId>);

pub(crate) trait Graph: Send + Sync {
    /// How many states have a number.
    fn len(&self) -> usize;

    fn is_goal(&self, state: StateId) -> bool;

    fn is_dead_end(&self, state: StateId) -> bool;

    fn estimate(&self, state: StateId, estimate: Estimate) -> u32;

    /// Prepares to move backwards, and gives the goal to begin at, if the puzzle allows that.
    fn reverse(&mut self) -> Option<StateId>;

    /// Tries the first move that a trace would show and that is not among the first `skip`.
    fn attempt(
        &mut self,
        state: StateId,
        way: Way,
        skip: usize,
    ) -> Result<Option<Attempt>, OutOfMemory>;

    /// Lists the legal moves in order, and numbers where they lead. With `max_estimate`, it leaves
    /// out those to a state with a higher strong estimate. Returns the work done.
    fn expand(
        &mut self,
        state: StateId,
        max_estimate: Option<u32>,
        edges: &mut Vec<Edge>,
    ) -> Result<usize, OutOfMemory>;

    /// Lists the legal moves to states that have a number, in order. Returns how many were tried.
    fn known_edges(&self, state: StateId, edges: &mut Vec<Edge>) -> usize;

    fn write_state(&self, state: StateId) -> String;

    /// A move as text, with the reason against it if there is one.
    fn describe(&self, state: StateId, way: Way, action: u16) -> (String, Option<Refusal>);

    /// The state's number, if it has been met.
    fn find(&self, text: &str) -> Result<Option<StateId>, Error>;
}

impl dyn Graph {
    /// The path that takes these edges from the origin.
    pub(crate) fn path(&self, edges: &[Edge]) -> Path {
        self.path_from(ORIGIN, edges)
    }

    pub(crate) fn path_from(&self, mut at: StateId, edges: &[Edge]) -> Path {
        let mut path = Path::default();
        path.push(None, self.write_state(at), self.is_goal(at));
        for &Edge { action, to } in edges {
            let (action, _) = self.describe(at, Way::Forwards, action);
            path.push(Some(action), self.write_state(to), self.is_goal(to));
            at = to;
        }
        path
    }

    /// As [`Self::path`], with no time spent on the moves.
    pub(crate) fn states(&self, edges: &[Edge]) -> Vec<String> {
        let states = std::iter::once(ORIGIN).chain(edges.iter().map(|edge| edge.to));
        states.map(|state| self.write_state(state)).collect()
    }
}

pub(crate) struct Numbered<R: Rules> {
    rules: R,
    reversed: Option<R>,
    numbering: Numbering<R::State>,
}

impl<R: Rules> Numbered<R> {
    pub(crate) fn new(rules: &R, origin: R::State, memory: &Memory) -> Self {
        let mut numbering = Numbering::new(memory.lease());
        // The first states take nothing from the budget.
        _ = numbering.number(origin);
        Self { rules: rules.clone(), reversed: None, numbering }
    }

    pub(crate) fn state(&self, id: StateId) -> R::State {
        self.numbering.state(id)
    }

    pub(crate) fn number(&mut self, state: R::State) -> Result<StateId, OutOfMemory> {
        self.numbering.number(state)
    }

    fn rules(&self, way: Way) -> &R {
        self.reversed.as_ref().filter(|_| way == Way::Backwards).unwrap_or(&self.rules)
    }
}

impl<R: Rules> Graph for Numbered<R> {
    fn len(&self) -> usize {
        self.numbering.len()
    }

    fn is_goal(&self, state: StateId) -> bool {
        self.rules.is_goal(self.state(state))
    }

    fn is_dead_end(&self, state: StateId) -> bool {
        self.rules.dead_end(self.state(state)).is_some()
    }

    fn estimate(&self, state: StateId, estimate: Estimate) -> u32 {
        self.rules.estimate(self.state(state), estimate)
    }

    fn reverse(&mut self) -> Option<StateId> {
        let (goal, reversed) = self.rules.backwards()?;
        self.reversed = Some(reversed);
        self.number(goal).ok()
    }

    fn attempt(
        &mut self,
        state: StateId,
        way: Way,
        skip: usize,
    ) -> Result<Option<Attempt>, OutOfMemory> {
        let (rules, state) = (self.rules(way), self.state(state));
        let mut found = None;
        for (index, action) in (skip..).zip(rules.moves(state).skip(skip)) {
            let next = rules.apply(state, action);
            if next.err().is_none_or(|reason| rules.is_traced(reason)) {
                found = Some((index as u16, next.ok()));
                break;
            }
        }
        let Some((action, next)) = found else { return Ok(None) };
        Ok(Some((action, next.map(|next| self.number(next)).transpose()?)))
    }

    fn expand(
        &mut self,
        state: StateId,
        max_estimate: Option<u32>,
        edges: &mut Vec<Edge>,
    ) -> Result<usize, OutOfMemory> {
        let Self { rules, numbering, .. } = self;
        let state = numbering.state(state);
        let mut tried = 0;
        edges.clear();
        for action in rules.moves(state) {
            if let Ok(next) = rules.apply(state, action)
                && max_estimate.is_none_or(|max| rules.estimate(next, Estimate::Strong) <= max)
            {
                edges.push(Edge { action: tried as u16, to: numbering.number(next)? });
            }
            tried += 1;
        }
        Ok(4 + tried + 3 * edges.len())
    }

    fn known_edges(&self, state: StateId, edges: &mut Vec<Edge>) -> usize {
        let (state, mut tried) = (self.state(state), 0);
        edges.clear();
        for action in self.rules.moves(state) {
            if let Ok(next) = self.rules.apply(state, action)
                && let Some(to) = self.numbering.find(next)
            {
                edges.push(Edge { action: tried as u16, to });
            }
            tried += 1;
        }
        tried
    }

    fn write_state(&self, state: StateId) -> String {
        self.rules.write_state(self.state(state))
    }

    fn describe(&self, state: StateId, way: Way, action: u16) -> (String, Option<Refusal>) {
        let (rules, state) = (self.rules(way), self.state(state));
        let action = rules.moves(state).nth(action.into()).expect("the move has been tried");
        (rules.write_move(action), rules.apply(state, action).err())
    }

    fn find(&self, text: &str) -> Result<Option<StateId>, Error> {
        Ok(self.numbering.find(self.rules.read_state(text)?))
    }
}
