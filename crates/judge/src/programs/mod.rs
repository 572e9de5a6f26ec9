//! Judging a reader's program. The caller runs it and reports each run, so the command and the page
//! reach the same verdict.

mod cases;
mod contest;
pub(crate) mod making;
mod times;
mod verdict;

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use serde::Serialize;

pub use self::cases::{Case, Cases, Stage};
pub use self::contest::{Contest, ContestInput, SizeUnit};
pub use self::times::SizeTime;
use self::times::Times;
pub use self::verdict::{Ending, OUTPUT_LIMIT, Verdict};
use hopcross_core::Path;

const MAX_SHRINKING_RUNS: u32 = 250;

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Failed {
    pub case: Case,
    pub verdict: Verdict,
    pub output: String,
    /// Which call of `record` it came from, counted from 0.
    pub run: u32,
    /// One shortest path; only the start if there is none.
    pub path: Path,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub passed: u32,
    /// The cases in the list, without those of shrinking.
    pub total: u32,
    /// The smallest failure so far.
    pub failed: Option<Failed>,
    /// By rising size. Edge cases are left out, because they are easy at any size.
    pub times: Vec<SizeTime>,
    pub size_unit: SizeUnit,
    /// The factor by which the time grew for each unit of size, if that can be told.
    pub growth: Option<f64>,
}

/// Offers the list's cases until one fails, and then smaller ones.
pub struct Judge {
    list: Cases,
    total: u32,
    current: Option<Case>,
    /// Inputs smaller than the failed one, to be tried in turn.
    smaller: VecDeque<String>,
    tried: FxHashSet<String>,
    passed: u32,
    failed: Option<Failed>,
    times: Times,
}

impl Judge {
    pub fn new(contest: &'static Contest, seed: u64) -> Self {
        let mut list = Cases::new(contest, seed);
        Self {
            total: list.len() as u32,
            current: list.next(),
            list,
            smaller: VecDeque::new(),
            tried: FxHashSet::default(),
            passed: 0,
            failed: None,
            times: Times::default(),
        }
    }

    /// The case to run now, or `None` when the report is final.
    pub fn case(&self) -> Option<&Case> {
        self.current.as_ref()
    }

    /// Takes the outcome of running [`Self::case`], and moves on.
    pub fn record(&mut self, ending: Ending, output: &str, ms: f64) {
        let Some(case) = self.current.take() else { return };
        let run = self.tried.len() as u32;
        self.tried.insert(case.input.clone());
        let ending = if output.len() > OUTPUT_LIMIT { Ending::Flooded } else { ending };
        if ending == Ending::Finished && !matches!(case.stage, Stage::Edge | Stage::Shrinking) {
            self.times.add(case.size, ms);
        }
        // Each further run of such a program might take the whole time limit.
        let is_stopped = matches!(ending, Ending::TimedOut | Ending::Flooded);
        match Verdict::of(ending, output, case.moves) {
            None => self.passed += u32::from(self.failed.is_none()),
            Some(_) if is_stopped && self.failed.is_some() => {}
            Some(verdict) => {
                let path = case.puzzle.path_through(&case.states).expect("it was replayed");
                self.smaller = self.smaller_than(&case);
                self.failed = Some(Failed { case, verdict, output: output.into(), run, path });
            }
        }
        self.current = match self.failed {
            None => self.list.next(),
            Some(_) if is_stopped || run - self.passed >= MAX_SHRINKING_RUNS => None,
            Some(_) => self.next_smaller(),
        };
    }

    pub fn report(&self) -> Report {
        // The slowest run at the size that timed out is unknown.
        let timed_out = self.failed.as_ref().filter(|failed| failed.verdict == Verdict::TimedOut);
        Report {
            passed: self.passed,
            total: self.total,
            failed: self.failed.clone(),
            times: self.times.slowest.clone(),
            size_unit: self.list.contest.size_unit,
            growth: self.times.growth(timed_out.map_or(u32::MAX, |failed| failed.case.size)),
        }
    }

    /// Ends with the small cases that have not been run, as when an edge case fails.
    fn smaller_than(&self, case: &Case) -> VecDeque<String> {
        let small = self.list.inputs.iter().filter(|(stage, _)| *stage == Stage::Small);
        let small = small.map(|(stage, input)| self.list.solved(*stage, input));
        let small = small.take_while(|small| small.rank() < case.rank()).map(|small| small.input);
        (self.list.contest.smaller)(&case.input, &case.states).into_iter().chain(small).collect()
    }

    fn next_smaller(&mut self) -> Option<Case> {
        self.smaller.retain(|input| !self.tried.contains(input));
        self.smaller.pop_front().map(|input| self.list.solved(Stage::Shrinking, &input))
    }
}
