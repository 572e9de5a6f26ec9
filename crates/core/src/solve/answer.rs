use serde::Serialize;

/// How much an [`Answer`] proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The path is proven shortest.
    Solved,
    /// It is proven that there is no solution.
    Unsolvable,
    /// The budget ran out with a proven lower bound, and perhaps a solution.
    Bounded,
}

/// The best that is known about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Answer {
    /// How much is proven.
    pub status: Status,
    /// The number of moves in `path`, if there is one.
    pub moves: Option<u32>,
    /// No solution has fewer moves than this. Absent if unsolvable.
    pub lower_bound: Option<u32>,
    /// The states of the best solution found, from start to goal; empty if there is none.
    pub path: Vec<String>,
    /// The moves of that solution: move `i` leads from state `i` of `path` to the next.
    #[serde(skip)]
    pub actions: Vec<String>,
    /// If unsolvable: how many states can be reached, in decimal. Absent if an argument proves
    /// it, and they are too many to count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reachable: Option<String>,
}

/// What is known of the fewest moves from one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Bounds {
    /// How much is proven.
    pub status: Status,
    /// No solution has fewer moves than this.
    pub lower_bound: u32,
    /// The length of the best solution, if there is one.
    pub moves: Option<u32>,
}

impl Bounds {
    /// The status follows from these two.
    ///
    /// # Panics
    /// If the bound is above the moves.
    pub fn new(lower_bound: u32, moves: Option<u32>) -> Self {
        assert!(moves.is_none_or(|moves| lower_bound <= moves), "a bound is above a known path");
        let status = if moves == Some(lower_bound) { Status::Solved } else { Status::Bounded };
        Self { status, lower_bound, moves }
    }

    /// There is no solution.
    pub const UNSOLVABLE: Self = Self { status: Status::Unsolvable, lower_bound: 0, moves: None };

    /// For the state `made` moves along the best solution. A shorter way on from there would give
    /// a shorter solution.
    #[must_use]
    pub fn after(self, made: u32) -> Self {
        self.moves.map_or(self, |moves| {
            Self::new(self.lower_bound.saturating_sub(made), Some(moves - made))
        })
    }
}

#[test]
#[should_panic = "a bound is above a known path"]
fn a_bound_above_a_path_is_not_clamped() {
    Bounds::new(8, Some(7));
}
