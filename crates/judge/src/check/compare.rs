//! Lines up the rows of another reading with the steps of the chosen one.

use rustc_hash::FxHashMap;

use super::Check;
use super::choose::CONVINCING_STEPS;
use super::form::Meaning;
use super::play::Played;
use super::reading::Reading;

/// The rows after a mismatch that show how to line the rest up again.
const LOOKAHEAD: usize = 3;
/// Readings are close if so many rows agree for each that differs.
const AGREED_PER_DIFFERENCE: usize = 3;
/// So many more differences than that end a comparison.
const SPARE_DIFFERENCES: usize = 3;

pub(super) struct Step<'a> {
    pub(super) solution: usize,
    /// Counted from 1.
    pub(super) number: usize,
    pub(super) before: &'a str,
    pub(super) action: &'a str,
    pub(super) after: &'a str,
}

/// The chosen reading, which has no flaw of its own.
pub(super) struct Baseline<'a> {
    pub(super) check: &'a Check<'a>,
    pub(super) reading: &'a Reading<'a>,
    pub(super) played: &'a Played,
    /// Of all its solutions.
    pub(super) steps: Vec<Step<'a>>,
    /// The first token of each start state, by its line.
    pub(super) starts: FxHashMap<usize, usize>,
}

#[derive(Default)]
pub(super) struct Comparison {
    /// How many rows say the same as a step.
    pub(super) agreed: usize,
    /// Those rows, and any that repeat a state or say nothing.
    pub(super) agreeing: Vec<usize>,
    /// Each other row, with the step that it should be.
    pub(super) differing: Vec<(usize, usize)>,
    pub(super) has_omission: bool,
}

impl Comparison {
    pub(super) fn is_close(&self) -> bool {
        self.agreed >= CONVINCING_STEPS.max(AGREED_PER_DIFFERENCE * self.differing.len())
    }
}

impl<'a> Baseline<'a> {
    pub(super) fn new(check: &'a Check<'a>, reading: &'a Reading<'a>, played: &'a Played) -> Self {
        let mut steps = Vec::new();
        for (solution, one) in played.solutions.iter().enumerate() {
            for ((states, action), number) in
                one.path.states.windows(2).zip(&one.path.moves).zip(1..)
            {
                steps.push(Step {
                    solution,
                    number,
                    before: &states[0],
                    action,
                    after: &states[1],
                });
            }
        }
        let starts = played.rows.iter().filter(|&&at| reading.repeats(at, check.start()));
        let starts = starts.map(|&at| reading.tokens(at)[0]);
        let starts = starts.map(|token| (check.text.tokens[token].line, token)).collect();
        Self { check, reading, played, steps, starts }
    }

    /// Whether a row says the same as a step, if there are both.
    pub(super) fn agrees(&self, other: &Reading, row: usize, step: usize) -> bool {
        let Some(step) = self.steps.get(step).filter(|_| row < other.len()) else { return false };
        match other.meaning(row, step.before) {
            Meaning::State(state) => state == step.after,
            Meaning::Move { action, outward } => {
                action == step.action
                    && outward.is_none_or(|said| said == self.check.notation.goes_out(step.before))
            }
            _ => false,
        }
    }

    /// Whether a reading lies wholly before the chosen one or after it.
    pub(super) fn is_apart(&self, other: &Reading) -> bool {
        let (span, other) = (self.reading.span(), other.span());
        other.end <= span.start || span.end <= other.start
    }

    /// Walks along the rows and the steps together, and gives up where they have little in common.
    pub(super) fn compare(&self, other: &Reading) -> Comparison {
        let Self { check, steps, starts, .. } = self;
        let (mut found, mut next) = (Comparison::default(), 0);
        // A state written twice may stand where the next should be.
        let mut repeat = None;
        let (line, chosen) = (|token: usize| check.text.tokens[token].line, self.reading.span());
        for row in 0..other.len() {
            if self.agrees(other, row, next) {
                (found.agreed, next, repeat) = (found.agreed + 1, next + 1, None);
                found.agreeing.push(row);
                continue;
            }
            let is_between_solutions = steps.get(next).is_none_or(|step| step.number == 1);
            let state = steps.get(next).map_or(steps[steps.len() - 1].after, |step| step.before);
            let (gap, token) = (other.gap(row), other.tokens(row)[0]);
            // Programs that print a move before each state make one up for the start.
            let is_dummy_move = !other.form.is_state
                && starts.get(&line(token)).is_some_and(|&start| token < start);
            let is_banner = gap.next.is_labelled() || gap.next.is_in_prose && gap.is_break;
            let is_end = |state: &str| state == check.start() || check.is_goal(state);
            match other.meaning(row, state) {
                Meaning::State(said) if said == state || is_between_solutions && is_end(&said) => {
                    repeat = (!is_between_solutions).then_some((row, next));
                    found.agreeing.push(row);
                }
                Meaning::Remark => found.agreeing.push(row),
                _ if is_between_solutions && is_dummy_move => found.agreeing.push(row),
                _ if is_between_solutions && is_banner => {}
                _ => {
                    let covered = self.steps_covered(other, row, next);
                    let is_title = (next, covered) == (0, 0)
                        && line(token) < line(chosen.start)
                        && chosen.start < other.span().end;
                    let is_footnote = next >= steps.len()
                        && other.is_worded()
                        && line(token) > line(chosen.end - 1) + 2
                        && other.span().start < chosen.end;
                    if covered == 2 && self.agrees(other, row, next + 1) {
                        found.has_omission = true;
                        found.differing.extend(repeat.take());
                    } else if !is_title && !is_footnote {
                        found.differing.push((row, next));
                    }
                    next += covered;
                }
            }
            if found.differing.len() > SPARE_DIFFERENCES + found.agreed / AGREED_PER_DIFFERENCE {
                break;
            }
        }
        let has_one_row_a_state = other.len() == steps.len() + starts.len().max(1);
        found.differing.extend(repeat.filter(|_| has_one_row_a_state));
        found
    }

    /// For a row that is not the step due: 0 if it is an extra, 1 if it stands in that step's place,
    /// and 2 if it stands in the next one's. Of equal fits, the last in the list wins.
    fn steps_covered(&self, other: &Reading, row: usize, step: usize) -> usize {
        let fit = |&covered: &usize| {
            (0..LOOKAHEAD)
                .filter(|on| self.agrees(other, row + 1 + on, step + covered + on))
                .count()
        };
        [2, 0, 1].into_iter().max_by_key(fit).unwrap_or(1)
    }
}
