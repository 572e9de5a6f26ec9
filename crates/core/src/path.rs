use serde::Serialize;

/// A sequence of play, as text: move `i` leads from state `i` to state `i + 1`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "only for Hopcross's own page")]
pub struct Path {
    pub states: Vec<String>,
    pub moves: Vec<String>,
    /// For each state, whether it is a goal.
    pub at_goal: Vec<bool>,
}

impl Path {
    /// Adds a state, with the move that leads there unless it is the first.
    pub(crate) fn push(&mut self, action: Option<String>, state: String, is_goal: bool) {
        self.moves.extend(action);
        self.states.push(state);
        self.at_goal.push(is_goal);
    }
}
