//! Which case to run next: easy ones to find the format, the list, a family of inputs after a
//! time-out, and smaller inputs for each kind of failure.

use std::collections::VecDeque;
use std::slice;

use hopcross_core::Budget;
use rustc_hash::FxHashSet;

use super::trial::{Trial, count_solutions};
use super::verdict::{Judgement, Style};
use super::{
    Case, Cases, Failure, Format, Growth, Habit, Report, Run, Sample, SizeTime, Stage, Verdict,
};

/// The program's time, from the first failure, after which the list is left, and then shrinking.
const LIST_MS: f64 = 45_000.0;
const SHRINKING_MS: f64 = 15_000.0;
const SHRINKING_RUNS: u32 = 250;
/// After so many runs were cut short, cases as large as those are not run.
const MAX_CUT_SHORT: usize = 2;
/// A family is left at a run that takes this share of the time limit: the next would pass it.
const LAST_SHARE: f64 = 0.4;
/// The most solutions in a case for a program that prints them all.
const FEW_SOLUTIONS: usize = 50;

pub struct Judge {
    seed: u64,
    is_format_given: bool,
    trial: Trial,
    format: &'static Format,
    style: Style,
    current: Option<Case>,
    list: Box<dyn ExactSizeIterator<Item = Case>>,
    /// Plain inputs of the family, and then those smaller than a failure's.
    family: VecDeque<String>,
    smaller: VecDeque<String>,
    /// How many of the failures have been made smaller, or are being.
    shrunk: usize,
    shrinking_runs: u32,
    tried: FxHashSet<String>,
    /// The size of each case whose run was cut short, and whether it has a solution.
    cut_short: Vec<(u32, bool)>,
    /// The right answers so far, and by how much the program has missed them.
    answers: FxHashSet<u32>,
    misses: FxHashSet<Option<i64>>,
    timed_out_ms: Option<f64>,
    times: Vec<SizeTime>,
    ms_left: f64,
    runs: u32,
    budget: Budget,
    report: Report,
}

impl Judge {
    /// For a program that reads one of these formats, or none.
    pub fn new(formats: &'static [Format], seed: u64) -> Self {
        let (trial, budget) = (Trial::new(formats), Budget::default());
        Self {
            seed,
            is_format_given: false,
            format: trial.format(),
            style: Style::default(),
            current: trial.case(&budget),
            trial,
            list: Box::new([].into_iter()),
            family: VecDeque::new(),
            smaller: VecDeque::new(),
            shrunk: 0,
            shrinking_runs: 0,
            tried: FxHashSet::default(),
            cut_short: Vec::new(),
            answers: FxHashSet::default(),
            misses: FxHashSet::default(),
            timed_out_ms: None,
            times: Vec::new(),
            ms_left: LIST_MS,
            runs: 0,
            budget,
            report: Report::default(),
        }
    }

    /// For a program that must read this format.
    pub fn in_format(format: &'static Format, seed: u64) -> Self {
        Self { is_format_given: true, ..Self::new(slice::from_ref(format), seed) }
    }

    /// The case to run now, or `None` when the report is final.
    pub fn case(&self) -> Option<&Case> {
        self.current.as_ref()
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Takes the outcome of running [`Self::case`], and moves on.
    pub fn record(&mut self, run: Run) {
        let Some(case) = self.current.take() else { return };
        if self.runs == 0 && !run.has_read && !self.is_format_given {
            self.report.habit = Some(Habit::IgnoresInput);
            return;
        }
        let judgement = Judgement::of(run, self.format, &case, self.style);
        let stage = case.stage;
        match stage {
            Stage::Trial => self.record_trial(&case, run, &judgement),
            Stage::Growth => self.record_growth(&case, run, &judgement),
            Stage::Shrinking => self.record_smaller(case, run, judgement),
            _ => self.record_listed(case, run, judgement),
        }
        if self.report.habit == Some(Habit::IgnoresInput) {
            return;
        }
        self.runs += 1;
        if stage != Stage::Growth && !self.report.failures.is_empty() {
            self.ms_left -= run.ms;
        }
        self.current = (self.trial.case(&self.budget))
            .or_else(|| self.next_listed())
            .or_else(|| self.next_of_family())
            .or_else(|| self.next_smaller());
    }

    fn record_trial(&mut self, case: &Case, run: Run, judgement: &Judgement) {
        self.trial.record(case, run, judgement);
        self.format = self.trial.format();
        if !self.trial.is_over() {
            return;
        }
        if !self.is_format_given && self.trial.solves_its_own(case) {
            self.report.habit = Some(Habit::IgnoresInput);
            return;
        }
        let (format, score) = self.trial.best();
        let cases = Cases::new(format, self.seed);
        self.list = match score.prints_all {
            None => Box::new(cases),
            Some(set) => {
                let has_few = |case: &Case| {
                    count_solutions(case, set).is_some_and(|count| count <= FEW_SOLUTIONS)
                };
                let small = cases.take_while(|case| case.stage <= Stage::Small);
                Box::new(Vec::from_iter(small.filter(has_few)).into_iter())
            }
        };
        (self.format, self.style) = (format, score.style());
        self.report = Report {
            format: Some(format.name),
            is_format_doubtful: score.understood == 0,
            habit: (score.prints_all.map(|_| Habit::PrintsEverySolution))
                .or(score.logs_search.then_some(Habit::LogsSearch)),
            total: self.list.len() as u32,
            ..Report::default()
        };
    }

    fn sample(&self, count: u32, case: Case, run: Run, judgement: Judgement) -> Sample {
        let path = case.puzzle.path_through(&case.states).expect("it was replayed");
        let (said, flaw) = (judgement.said.map(|said| said as f64), judgement.flaw);
        Sample { count, case, output: run.output.into(), said, flaw, run: self.runs, path }
    }

    fn record_listed(&mut self, case: Case, run: Run, judgement: Judgement) {
        self.tried.insert(case.plain.clone());
        self.report.judged += 1;
        if let Some(moves) = case.moves {
            self.note_miss(moves, judgement.said);
        }
        let (verdict, is_solvable) = (judgement.verdict, case.moves.is_some());
        if verdict.is_some_and(Verdict::is_cut_short) {
            self.cut_short.push((case.size, is_solvable));
        }
        // A small case has too few states to be slow: there the program never ends.
        if verdict == Some(Verdict::TimedOut)
            && case.stage > Stage::Small
            && self.timed_out_ms.replace(run.ms).is_none()
        {
            self.family = (self.format.contest.family)().into();
        }
        let is_doubted = judgement.flaw.is_some();
        let (sample, report) = (self.sample(1, case, run, judgement), &mut self.report);
        let kept = match verdict {
            None => {
                report.passed += 1;
                report.slowest_ms = report.slowest_ms.max(run.ms);
                match &mut report.doubted {
                    _ if !is_doubted => return,
                    None => return report.doubted = Some(sample),
                    Some(kept) => kept,
                }
            }
            Some(verdict) => {
                report.fails_only_unsolvable =
                    !is_solvable && (report.fails_only_unsolvable || report.failures.is_empty());
                match report.failures.iter_mut().find(|failure| failure.verdict == verdict) {
                    None => return report.failures.push(Failure { verdict, sample }),
                    Some(failure) => &mut failure.sample,
                }
            }
        };
        kept.count += 1;
        if sample.case.rank() < kept.case.rank() {
            *kept = Sample { count: kept.count, ..sample };
        }
    }

    fn note_miss(&mut self, moves: u32, said: Option<i64>) {
        self.answers.insert(moves);
        self.misses.insert(said.map(|said| said.saturating_sub(moves.into())));
        let is_steady = self.misses.len() == 1 && self.answers.len() > 1;
        let miss = self.misses.iter().flatten().next().filter(|&&miss| is_steady && miss != 0);
        self.report.off_by = miss.and_then(|&miss| miss.try_into().ok());
        // Answers that follow the right ones show that it reads its input.
        self.report.is_format_doubtful =
            self.trial.best().1.understood == 0 && self.report.off_by.is_none();
    }

    /// A program that never ends where there is no solution may be quick elsewhere, so those cases
    /// are counted apart.
    fn next_listed(&mut self) -> Option<Case> {
        let is_hopeless = |case: &Case| {
            let is_alike = |&&(_, is_solvable): &&(u32, bool)| is_solvable == case.moves.is_some();
            let sizes = || self.cut_short.iter().filter(is_alike).map(|&(size, _)| size);
            sizes().count() >= MAX_CUT_SHORT && sizes().any(|size| size <= case.size)
        };
        if self.ms_left <= 0.0 {
            self.list = Box::new([].into_iter());
        }
        self.list.find(|case| !is_hopeless(case))
    }

    fn next_of_family(&mut self) -> Option<Case> {
        Some(Case::solved(self.format, Stage::Growth, &self.family.pop_front()?, &self.budget))
    }

    fn record_growth(&mut self, case: &Case, run: Run, judgement: &Judgement) {
        let is_over = judgement.verdict == Some(Verdict::TimedOut);
        let has_answer = judgement.said.is_some();
        let is_slow =
            is_over || self.timed_out_ms.is_some_and(|limit| run.ms >= LAST_SHARE * limit);
        if is_over || has_answer {
            self.times.push(SizeTime { size: case.size, ms: run.ms, is_over });
            self.report.growth = Growth::of(self.format.contest.size_unit, &self.times, is_slow);
        }
        if is_slow || !has_answer {
            self.family.clear();
        }
    }

    fn next_smaller(&mut self) -> Option<Case> {
        if self.shrunk == 0 {
            self.ms_left = SHRINKING_MS;
        }
        while self.ms_left > 0.0 && self.shrinking_runs < SHRINKING_RUNS {
            match self.smaller.pop_front() {
                Some(plain) if self.tried.insert(plain.clone()) => {
                    self.shrinking_runs += 1;
                    return Some(Case::solved(self.format, Stage::Shrinking, &plain, &self.budget));
                }
                Some(_) => {}
                None => {
                    self.report.failures.get(self.shrunk)?;
                    self.shrunk += 1;
                    self.queue_smaller();
                }
            }
        }
        None
    }

    /// Each try at a run that was cut short could take the whole time limit.
    fn queue_smaller(&mut self) {
        let Failure { verdict, sample: Sample { case, .. } } =
            &self.report.failures[self.shrunk - 1];
        if !verdict.is_cut_short() {
            self.smaller = (self.format.contest.smaller)(&case.plain, &case.states).into();
        }
    }

    fn record_smaller(&mut self, case: Case, run: Run, judgement: Judgement) {
        let Failure { verdict, sample } = &self.report.failures[self.shrunk - 1];
        if judgement.verdict == Some(*verdict) {
            let sample = self.sample(sample.count, case, run, judgement);
            self.report.failures[self.shrunk - 1].sample = sample;
            self.queue_smaller();
        }
    }
}
