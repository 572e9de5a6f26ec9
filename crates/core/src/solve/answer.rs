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
    /// If unsolvable: how many states can be reached, in decimal. Absent if an argument proves
    /// it, and they are too many to count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reachable: Option<String>,
}

/// What is known of the fewest moves from one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "only for Hopcross's own page")]
pub struct Bounds {
    pub status: Status,
    pub lower_bound: u32,
    /// The length of the best solution, if there is one.
    pub moves: Option<u32>,
}

#[allow(missing_docs, reason = "only for Hopcross's own page")]
impl Bounds {
    /// The one place where "solved" is decided.
    pub fn new(lower_bound: u32, moves: Option<u32>) -> Self {
        assert!(moves.is_none_or(|moves| lower_bound <= moves), "a bound is above a known path");
        let status = if moves == Some(lower_bound) { Status::Solved } else { Status::Bounded };
        Self { status, lower_bound, moves }
    }

    pub const UNSOLVABLE: Self = Self { status: Status::Unsolvable, lower_bound: 0, moves: None };

    /// For the state `made` moves along the best solution. A shorter way on from there would give
    /// a shorter solution.
    pub fn after(self, made: u32) -> Self {
        self.moves.map_or(self, |moves| {
            Self::new(self.lower_bound.saturating_sub(made), Some(moves - made))
        })
    }

    /// Whether a claimed answer is right, if that is proven. `None` claims that there is no solution.
    pub fn judge(self, claim: Option<u32>) -> Option<bool> {
        let is_possible = match claim {
            Some(moves) => (self.lower_bound..=self.moves.unwrap_or(u32::MAX)).contains(&moves),
            None => self.moves.is_none(),
        };
        match self.status {
            Status::Bounded => (!is_possible).then_some(false),
            _ => Some(claim == self.moves),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_is_judged_only_as_far_as_the_proof_goes() {
        let claims = [None, Some(95), Some(96), Some(102), Some(103)];
        let (right, wrong) = (Some(true), Some(false));
        for (bounds, verdicts) in [
            (Bounds::new(96, Some(96)), [wrong, wrong, right, wrong, wrong]),
            (Bounds::new(96, Some(102)), [wrong, wrong, None, None, wrong]),
            (Bounds::new(96, None), [None, wrong, None, None, None]),
            (Bounds::UNSOLVABLE, [right, wrong, wrong, wrong, wrong]),
        ] {
            assert_eq!(claims.map(|claim| bounds.judge(claim)), verdicts, "{bounds:?}");
        }
    }

    #[test]
    #[should_panic = "a bound is above a known path"]
    fn a_bound_above_a_path_is_not_clamped() {
        Bounds::new(8, Some(7));
    }
}
