//! Seeded lists of cases. Each is solved only when it is asked for.

use std::collections::VecDeque;
use std::iter::repeat_with;

use fastrand::Rng;
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::Contest;
use super::making::distinct;
use hopcross_core::{Budget, Puzzle, Status, solve};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Edge,
    Small,
    Random,
    Hardest,
    Shrinking,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Case {
    /// What the program reads.
    pub input: String,
    #[cfg_attr(feature = "typescript", tsify(type = "Puzzle"))]
    pub(super) puzzle: Puzzle,
    /// The right answer. With none, the program must print -1.
    pub moves: Option<u32>,
    pub size: u32,
    pub stage: Stage,
    /// Of one shortest path; only the start if there is none.
    #[serde(skip)]
    pub(super) states: Vec<String>,
}

impl Case {
    /// Orders cases from the smallest. An unsolvable one comes after the others of its size.
    pub(super) fn rank(&self) -> (u32, u32) {
        (self.size, self.moves.unwrap_or(u32::MAX))
    }
}

pub struct Cases {
    pub(super) contest: &'static Contest,
    pub(super) inputs: VecDeque<(Stage, String)>,
    random: Rng,
    /// One for all cases, so that the solver's tables are built once.
    budget: Budget,
}

impl Cases {
    /// The judge's list.
    pub fn new(contest: &'static Contest, seed: u64) -> Self {
        let mut cases = Self::empty(contest, seed);
        let (mut list, mut seen) = ((contest.list)(&mut cases.random), FxHashSet::default());
        list.retain(|(_, input)| seen.insert(input.clone()));
        list.sort_by_cached_key(|(stage, input)| {
            (*stage, (*stage == Stage::Small).then(|| cases.solved(*stage, input).rank()))
        });
        cases.inputs = list.into();
        cases
    }

    /// An even spread over the judge's list that ends on its last case, or all of it and more
    /// random ones. The contest must allow that many inputs.
    pub fn counted(contest: &'static Contest, seed: u64, count: usize) -> Self {
        let mut cases = Self::new(contest, seed);
        let (list, random) = (&mut cases.inputs, &mut cases.random);
        if count < list.len() {
            *list = (1..=count).map(|nth| list[nth * list.len() / count - 1].clone()).collect();
        }
        let listed = Vec::from_iter(list.iter().map(|(_, input)| input.clone()));
        let all = listed.into_iter().chain(repeat_with(|| (contest.random)(random)));
        list.extend(distinct(all).take(count).skip(list.len()).map(|more| (Stage::Random, more)));
        cases
    }

    /// `count` cases with this answer, or fewer if no more can be found.
    pub fn with_moves(
        contest: &'static Contest,
        seed: u64,
        moves: Option<u32>,
        count: usize,
    ) -> Self {
        let mut cases = Self::empty(contest, seed);
        let inputs = (contest.with_moves)(moves, count, &mut cases.random);
        cases.inputs.extend(inputs.into_iter().map(|input| (Stage::Random, input)));
        cases
    }

    fn empty(contest: &'static Contest, seed: u64) -> Self {
        let (random, budget) = (Rng::with_seed(seed), Budget::default());
        Self { contest, inputs: [].into(), random, budget }
    }

    pub(super) fn solved(&self, stage: Stage, input: &str) -> Case {
        let puzzle = (self.contest.read)(input).expect("only legal inputs are made");
        let answer = solve(&puzzle, &self.budget);
        assert!(answer.status != Status::Bounded, "the contest's limits are within the budget");
        Case {
            input: input.into(),
            moves: answer.moves,
            size: (self.contest.size)(input, answer.moves),
            stage,
            states: if answer.path.is_empty() { vec![puzzle.start()] } else { answer.path },
            puzzle,
        }
    }
}

impl Iterator for Cases {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        self.inputs.pop_front().map(|(stage, input)| self.solved(stage, &input))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.inputs.len(), Some(self.inputs.len()))
    }
}

impl ExactSizeIterator for Cases {}
