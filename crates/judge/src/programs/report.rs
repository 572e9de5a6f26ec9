//! What the judge has found.

use hopcross_core::Path;
use serde::Serialize;

use super::{Case, Growth, Verdict};
use crate::check::Flaw;

/// One run that is worth showing, and how many were like it.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Sample {
    /// Among the cases in the list.
    pub count: u32,
    pub case: Case,
    pub output: String,
    /// The number of moves that was read from that, or -1 for no solution.
    pub said: Option<f64>,
    /// Where its solution stops, or what disagrees with it.
    pub flaw: Option<Flaw>,
    /// Which call of `record` it came from, counted from 0.
    pub run: u32,
    /// One shortest path; only the start if there is none.
    #[serde(skip)]
    pub path: Path,
}

/// One kind of failure, with the smallest input that was found to cause it.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Failure {
    pub verdict: Verdict,
    pub sample: Sample,
}

/// Why a program is not judged in the usual way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    /// It reads nothing, or prints the same steps whatever it reads. It has no cases.
    IgnoresInput,
    /// It has only the cases with few solutions.
    PrintsEverySolution,
    /// It prints the order of its search, which is worth watching.
    LogsSearch,
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Once it is known.
    pub format: Option<&'static str>,
    /// No easy case showed that the program reads it.
    pub is_format_doubtful: bool,
    /// Wherever there is a solution, its answer is too high by this much, which is never 0.
    pub off_by: Option<i32>,
    pub habit: Option<Habit>,
    pub passed: u32,
    /// Those cases of the list that were run.
    pub judged: u32,
    pub total: u32,
    /// In the order in which they were first met.
    pub failures: Vec<Failure>,
    /// Every failure is on a case with no solution, which some judges never give.
    pub fails_only_unsolvable: bool,
    /// Cases that passed with a shortest solution, though something beside it may disagree.
    pub doubted: Option<Sample>,
    pub slowest_ms: f64,
    /// After a time-out.
    pub growth: Option<Growth>,
}
