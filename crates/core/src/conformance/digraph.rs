//! A random directed graph as a puzzle, with all that real puzzles may lack: one-way and parallel
//! moves, loops, dead ends, several goals or none, and spaces in its text.

use pathfinding::prelude::bfs;

use crate::parameters::{Fields, Value};
use crate::puzzle::BuiltIn;
use crate::rules::{Argument, Estimate, Rules};
use crate::{Error, Refusal};

#[derive(Clone, Debug)]
pub(super) struct Digraph {
    /// For each state, where each move leads if it is legal.
    pub(super) edges: Vec<Vec<Option<usize>>>,
    pub(super) goals: Vec<usize>,
}

impl Digraph {
    pub(super) fn random(random: &mut fastrand::Rng) -> Self {
        let states = random.usize(1..=14);
        let goals = (0..random.usize(..=4)).map(|_| random.usize(states * 2 / 3..states)).collect();
        // Most moves go a little way on, so that solutions are long and share states.
        let mut moves = |from: usize| {
            let count = random.usize(..=4).max(usize::from(from < 3));
            let target = |_| match random.u8(..8) {
                0 => None,
                1 | 2 => Some(random.usize(..=from)),
                _ => Some((from + random.usize(1..=2)).min(states - 1)),
            };
            (0..count).map(target).collect()
        };
        Self { edges: (0..states).map(&mut moves).collect(), goals }
    }

    fn distance(&self, from: usize) -> Option<u32> {
        let next = |&state: &usize| self.edges[state].iter().flatten().copied();
        bfs(&from, next, |state| self.goals.contains(state)).map(|path| path.len() as u32 - 1)
    }
}

impl Rules for Digraph {
    type State = usize;
    type Move = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, state: usize) -> bool {
        self.goals.contains(&state)
    }

    fn moves(&self, state: usize) -> impl Iterator<Item = usize> + Send {
        0..self.edges[state].len()
    }

    fn apply(&self, state: usize, action: usize) -> Result<usize, Refusal> {
        self.edges[state].get(action).copied().flatten().ok_or(Refusal::EmptyBoat)
    }

    fn estimate(&self, state: usize, estimate: Estimate) -> u32 {
        let distance = self.distance(state).unwrap_or(20);
        if estimate == Estimate::Simple { distance.min(1) } else { distance * 2 / 3 }
    }

    fn backwards(&self) -> Option<(usize, Self)> {
        let [goal] = self.goals[..] else { return None };
        let into =
            |to| (0..self.edges.len()).filter(move |&from| self.edges[from].contains(&Some(to)));
        let edges = (0..self.edges.len()).map(|to| into(to).map(Some).collect()).collect();
        Some((goal, Self { edges, goals: vec![0] }))
    }

    fn dead_end(&self, state: usize) -> Option<Argument> {
        let is_known = self.edges.len().is_multiple_of(2) && self.distance(state).is_none();
        is_known.then_some(Argument { code: "cut-off", figure: 0 })
    }

    fn write_state(&self, state: usize) -> String {
        format!("state {state}")
    }

    fn write_move(&self, action: usize) -> String {
        action.to_string()
    }

    fn write_goal(&self) -> String {
        format!("{:?}", self.goals)
    }

    fn read_state(&self, text: &str) -> Result<usize, Error> {
        let state = text.strip_prefix("state ").and_then(|number| number.parse().ok());
        state.ok_or(Error::BadState { example: self.write_state(0) })
    }

    fn read_move(&self, text: &str) -> Result<usize, Error> {
        text.parse().map_err(|_| Error::BadMove { example: "0" })
    }
}

impl BuiltIn for Digraph {
    const KIND: &'static str = "digraph";

    fn add_fields(&self, fields: Fields) -> Fields {
        fields.with("graph", Value::Text(format!("{self:?}")))
    }
}
