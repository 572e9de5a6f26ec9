use serde::Serialize;

/// A sequence of play: move `i` leads from state `i` to state `i + 1`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Path {
    /// One more than the moves.
    pub states: Vec<String>,
    /// In the order in which they are made.
    pub moves: Vec<String>,
    /// For each state, whether it is a goal.
    pub at_goal: Vec<bool>,
}

impl Path {
    pub(crate) fn with_capacity(states: usize) -> Self {
        let room = || Vec::with_capacity(states);
        Self { states: room(), moves: room(), at_goal: Vec::with_capacity(states) }
    }

    /// Adds a state, with the move that leads there unless it is the first.
    pub fn push(&mut self, action: Option<String>, state: String, is_goal: bool) {
        self.moves.extend(action);
        self.states.push(state);
        self.at_goal.push(is_goal);
    }
}
