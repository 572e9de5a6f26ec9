//! The graph of a built-in puzzle. It keeps only the states, since its rules are quick to ask again.

use super::{Edge, Graph, Labelled, Numbering, StateId, Tried, Way};
use crate::Refusal;
use crate::budget::{Memory, OutOfMemory};
use crate::rules::{Estimate, Rules};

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
        *self.numbering.state(id)
    }

    pub(crate) fn reserve(&mut self, count: usize) -> Result<(), OutOfMemory> {
        self.numbering.reserve(count)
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
    ) -> Result<Option<Tried>, OutOfMemory> {
        let (rules, state) = (self.rules(way), self.state(state));
        let mut found = None;
        for (index, action) in (skip..).zip(rules.moves(state).skip(skip)) {
            let next = rules.apply(state, action);
            if next.err().is_none_or(|reason| rules.is_traced(reason)) {
                found = Some((index as u32, next.ok()));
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
        let state = *numbering.state(state);
        let mut tried = 0;
        edges.clear();
        for action in rules.moves(state) {
            if let Ok(next) = rules.apply(state, action)
                && max_estimate.is_none_or(|max| rules.estimate(next, Estimate::Strong) <= max)
            {
                edges.push(Edge { action: tried as u32, to: numbering.number(next)? });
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
                && let Some(to) = self.numbering.find(&next)
            {
                edges.push(Edge { action: tried as u32, to });
            }
            tried += 1;
        }
        tried
    }
}

impl<R: Rules> Labelled<String, String> for Numbered<R> {
    fn label(&self, state: StateId) -> String {
        self.rules.write_state(self.state(state))
    }

    fn describe(&self, state: StateId, way: Way, action: u32) -> (String, Option<Refusal>) {
        let (rules, state) = (self.rules(way), self.state(state));
        let action = rules.moves(state).nth(action as usize).expect("the move has been tried");
        (rules.write_move(action), rules.apply(state, action).err())
    }
}
