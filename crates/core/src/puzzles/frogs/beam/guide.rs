//! Rates a row's successors for a beam, by the pattern bound or else by several measures together.

use super::Plan;
use super::score::{Disorder, Scorer, WEIGHTINGS};
use crate::puzzles::frogs::gap_sums::GapSums;
use crate::puzzles::frogs::patterns::{Lookup, Patterns};
use crate::puzzles::frogs::row::Row;
use crate::puzzles::frogs::{Frogs, Jump};

/// The weight of a jump in the pattern bound ahead.
const AHEAD: i32 = 24;
/// The weights of the bound behind. A row that is far from its start has wasted few jumps, which
/// tells the most where the bound is weak.
const BEHIND: [i32; 2] = [0, -16];

/// An index into [`BEHIND`] or into [`WEIGHTINGS`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::puzzles::frogs) enum Weighting {
    Patterns(usize),
    Measures(usize),
}

impl Weighting {
    pub(in crate::puzzles::frogs) fn of_patterns() -> impl Iterator<Item = Self> {
        (0..BEHIND.len()).map(Self::Patterns)
    }

    pub(in crate::puzzles::frogs) fn of_measures() -> impl Iterator<Item = Self> {
        (0..WEIGHTINGS.len()).map(Self::Measures)
    }
}

pub(super) struct Guide<'a> {
    source: Source<'a>,
    /// Which of the source's weightings is in use. It wraps round.
    pub(super) weighting: usize,
}

enum Source<'a> {
    Patterns { lookup: Lookup<&'a Patterns>, unit: u32, backwards: bool },
    Measures { frogs: &'a Frogs, gap_sums: Box<GapSums>, scorer: Box<Scorer> },
}

impl<'a> Guide<'a> {
    /// `goal` is the end that the beam makes for.
    pub(super) fn new(
        frogs: &'a Frogs,
        goal: Row,
        plan: Plan,
        patterns: Option<&'a Patterns>,
    ) -> Self {
        let (Weighting::Patterns(weighting) | Weighting::Measures(weighting)) = plan.weighting;
        let source = match (plan.weighting, patterns) {
            (Weighting::Patterns(_), Some(patterns)) => Source::Patterns {
                lookup: Lookup::new(patterns),
                unit: patterns.unit,
                backwards: plan.backwards,
            },
            _ => {
                let scorer = Box::new(Scorer::new(frogs, goal));
                Source::Measures { frogs, gap_sums: GapSums::new(frogs, goal), scorer }
            }
        };
        Self { source, weighting }
    }

    /// Prepares for the jumps from this row. Returns the work of that, and of each [`Self::rate`].
    pub(super) fn load(&mut self, row: Row) -> (usize, usize) {
        match &mut self.source {
            Source::Measures { gap_sums, .. } => {
                gap_sums.load(row);
                let (load, bound) = gap_sums.costs();
                (load, bound + 4)
            }
            Source::Patterns { lookup, .. } => {
                lookup.load(row);
                let (load, bound) = lookup.costs();
                (load, bound + 2)
            }
        }
    }

    /// The score of the loaded row after a jump, unless that is sure to be `to_beat` or more from the goal.
    pub(super) fn rate(
        &mut self,
        (row, was): (Row, Disorder),
        jump: Jump,
        to_beat: u32,
    ) -> Option<(i32, Disorder)> {
        match &mut self.source {
            Source::Measures { frogs, gap_sums, scorer } => {
                let next = row.jumped(jump.from - 1, jump.to - 1);
                let bound =
                    Some(gap_sums.bound_after(jump, next)).filter(|&bound| bound < to_beat)?;
                let disorder = Disorder {
                    inversions: was.inversions + scorer.change_in_inversions(row, jump),
                    demand: was.demand + gap_sums.change_in_demand(jump),
                };
                let tour = scorer.tour(next, frogs.empty_cups(next));
                Some((
                    WEIGHTINGS[self.weighting % WEIGHTINGS.len()].score(bound, disorder, tour),
                    disorder,
                ))
            }
            Source::Patterns { lookup, unit, backwards } => {
                let bounds = lookup.bounds_after(jump);
                let [ahead, behind] = [*backwards, !*backwards].map(|end| bounds[usize::from(end)]);
                let score =
                    AHEAD * ahead as i32 + BEHIND[self.weighting % BEHIND.len()] * behind as i32;
                (ahead + *unit <= to_beat * *unit).then(|| (score / *unit as i32, was))
            }
        }
    }
}
