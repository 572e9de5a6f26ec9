//! Lets the rules choose among the readings.

use std::cmp::Reverse;

use super::Check;
use super::form::Meaning;
use super::play::Played;
use super::reading::Reading;
use super::report::Problem;
use super::sorted::sorted_by;
use super::tokens::Kind;

/// So many legal steps are seldom an accident.
pub(super) const CONVINCING_STEPS: usize = 3;
/// Every reading is tried on so many rows, and only the best few on all.
const TRIAL_ROWS: usize = 24;
const MAX_PLAYED: usize = 10;
/// The rows that are played to tell a search's log from a solution.
const LOG_ROWS: usize = 240;
/// A bad first step, read from the other end, would be a bad last one after many good ones.
const BACKWARDS_PENALTY: isize = 5;
/// An answer this short may have no legal step to speak for it.
const SHORT_ROWS: usize = 4;

pub(super) struct Candidate<'a> {
    pub(super) reading: &'a Reading<'a>,
    pub(super) played: Played,
    /// Whether a verdict may rest on it.
    pub(super) is_supported: bool,
}

/// Lower is better.
fn rank(reading: &Reading, played: &Played) -> impl Ord + Copy + use<> {
    let score = 2 * played.legal as isize - 2 * played.illegal as isize - played.unjudged.max(0);
    let penalty = if reading.is_backwards { BACKWARDS_PENALTY } else { 0 };
    Reverse((
        if played.is_solved() { 2 * score } else { score - penalty },
        played.is_solved(),
        !reading.contradicts_names,
        reading.is_usual(),
        !reading.is_backwards,
        reading.form.is_state,
        reading.columns.len() * reading.len(),
    ))
}

/// A narrow form may find many legal steps in cells that a wider one reads as a short solution.
fn solves_with_wider_rows(other: &Candidate, best: &Candidate) -> bool {
    let cells = |one: &Candidate| one.played.rows.len() * one.reading.tokens(0).len();
    !best.played.is_solved()
        && other.is_supported
        && other.played.is_solved()
        && other.reading.columns.len() > best.reading.columns.len()
        && cells(other) >= cells(best)
}

/// The best reading may be right only because it leaves out a solution.
fn has_more_solutions(other: &Candidate, best: &Candidate) -> bool {
    let has_headings = || (1..other.reading.len()).any(|at| other.reading.gap(at).has_heading);
    best.played.is_solved()
        && best.reading.rows.start == 0
        && std::ptr::eq(other.reading.form, best.reading.form)
        && other.is_supported
        && other.played.solutions.len() > best.played.solutions.len()
        && other.played.legal + usize::from(has_headings()) > best.played.legal
}

/// Cells gathered from a line may include labels, as in "Jug1: 0", and so look like a wrong start.
fn finds_the_start(other: &Candidate, best: &Candidate) -> bool {
    let flaw = best.played.solutions[0].flaw.as_ref();
    flaw.is_some_and(|flaw| matches!(flaw.problem, Problem::WrongStart { .. }))
        && !best.reading.table.is_list
        && other.played.has_start
        && other.played.legal >= 2
        && !other.reading.is_backwards
}

impl Check<'_> {
    /// The best readings, with the one to use first if any is supported.
    pub(super) fn candidates<'a>(&self, readings: &'a [Reading<'a>]) -> Vec<Candidate<'a>> {
        let tried = readings.iter().filter(|reading| !reading.is_partial).filter_map(|reading| {
            let played = self.play(reading, Some(TRIAL_ROWS));
            self.is_allowed(reading, &played).then(|| (rank(reading, &played), reading))
        });
        let tried = sorted_by(tried, |&(rank, _)| rank);
        let (best, rest) = tried.split_at(tried.len().min(MAX_PLAYED));
        // A bad first move puts a reading last, so the usual ones and the sentences are played anyway.
        let rest = rest.iter().filter(|(_, reading)| reading.is_usual() || reading.is_worded());
        let played = best.iter().chain(rest.take(MAX_PLAYED)).map(|(_, one)| self.candidate(one));
        let mut candidates =
            sorted_by(played, |one| (!one.is_supported, rank(one.reading, &one.played)));

        for overrules in [solves_with_wider_rows, has_more_solutions, finds_the_start] {
            if let Some(at) = candidates.iter().position(|other| overrules(other, &candidates[0])) {
                candidates[..=at].rotate_right(1);
            }
        }
        let Some(best) = candidates.first_mut() else { return candidates };
        best.is_supported &= !self.may_be_unfinished_backwards(best, readings);
        // The columns are as the text names them, even if the steps are legal only the other way round.
        if best.is_supported && best.reading.contradicts_names {
            match self.as_named(best.reading, readings) {
                Some(named) => candidates.insert(0, Candidate { is_supported: true, ..named }),
                None => best.is_supported = false,
            }
        }
        candidates
    }

    /// The best reading of the same cells that agrees with the names in the text.
    fn as_named<'a>(&self, best: &Reading, readings: &'a [Reading<'a>]) -> Option<Candidate<'a>> {
        let is_named = |other: &&Reading| {
            std::ptr::eq(other.table, best.table)
                && (&other.columns, &other.rows) == (&best.columns, &best.rows)
                && other.is_backwards == best.is_backwards
                && other.form.is_state == best.form.is_state
                && !other.contradicts_names
        };
        let named = readings.iter().filter(is_named).map(|other| self.candidate(other));
        named
            .filter(|one| {
                one.played.has_start || one.reading.form.needs_start == best.form.needs_start
            })
            .min_by_key(|one| (!one.played.has_start, rank(one.reading, &one.played)))
    }

    /// The far bank of a path that lacks its goal, printed backwards, looks like a solution that
    /// lacks its start. It is the far bank if another comes before it.
    fn may_be_unfinished_backwards(&self, best: &Candidate, readings: &[Reading]) -> bool {
        let comes_before = |other: &&Reading| {
            other.is_backwards
                && other.form.is_state
                && !other.form.needs_start
                && !other.is_partial
                && other.len() == best.reading.len()
                && other.tokens(other.len() - 1)[0] < best.reading.tokens(0)[0]
        };
        let is_unfinished = |other: &Reading| {
            let played = self.play(other, Some(TRIAL_ROWS));
            played.has_start && played.legal > 2 * played.illegal.max(1)
        };
        best.reading.form.is_state
            && !best.played.has_start
            && best.played.legal >= CONVINCING_STEPS
            && readings.iter().filter(comes_before).any(is_unfinished)
    }

    pub(super) fn candidate<'a>(&self, reading: &'a Reading<'a>) -> Candidate<'a> {
        let played = self.play(reading, None);
        Candidate { reading, is_supported: self.is_supported(reading, &played), played }
    }

    pub(super) fn is_allowed(&self, reading: &Reading, played: &Played) -> bool {
        let needs_start = reading.form.needs_start || reading.form.is_state && reading.is_backwards;
        (played.has_start || !needs_start)
            && !played.rows.is_empty()
            && (reading.rows.start == 0
                || played.legal > played.illegal && self.skips_only_a_log(reading))
    }

    /// Whether the rows before a reading are plainly no solution.
    fn skips_only_a_log(&self, reading: &Reading) -> bool {
        let skipped = reading.over(0..reading.rows.start, reading.is_backwards);
        let Played { legal, illegal, .. } = self.play(&skipped, Some(LOG_ROWS));
        let jumps_about = illegal >= 3 && 6 * illegal >= legal;
        let is_banner = skipped.len() <= 2 && legal == 0;
        jumps_about || is_banner
    }

    /// Whether its crossings go out and back in turn.
    fn goes_out_and_back(&self, reading: &Reading) -> bool {
        let first = self.notation.goes_out(self.start());
        (0..reading.len().min(TRIAL_ROWS)).all(|at| {
            let due = Some(first == at.is_multiple_of(2));
            matches!(reading.meaning(at, self.start()), Meaning::Move { outward, .. } if outward == due)
        })
    }

    /// The fewer legal steps a reading has, the more of the text it must account for.
    fn is_supported(&self, reading: &Reading, played: &Played) -> bool {
        let &Played { legal, illegal, has_start, .. } = played;
        let (rows, is_usual) = (played.rows.len(), reading.is_usual());
        let count =
            |test: fn(Kind) -> bool| self.text.tokens.iter().filter(|one| test(one.kind)).count();
        let read: usize = played.rows.iter().map(|&at| reading.tokens(at).len()).sum();
        let readable = count(|kind| kind.is_cell() || kind.is_noun());
        let [reads_half, reads_a_third, reads_a_quarter] =
            [2, 3, 4].map(|parts| parts * read > readable);

        if played.is_solved() {
            return legal >= CONVINCING_STEPS
                || reads_a_quarter
                || legal > 0 && (has_start || is_usual);
        }
        // Moves in the wrong order are believed only if they are a solution.
        if reading.is_backwards && !reading.form.is_state {
            return false;
        }
        let is_mostly_legal = legal >= CONVINCING_STEPS
            && (legal >= 2 * illegal || has_start && legal > illegal)
            && 5 * legal >= 2 * rows;
        let is_half_legal = legal >= illegal.max(2)
            && reads_a_third
            && (reading.form.is_state || 3 * legal >= rows);
        let is_legal_beginning = illegal == 0
            && legal > 0
            && rows <= legal + 1
            && (has_start || reading.is_worded() && !reading.is_of_crossings())
            && reads_a_third;
        let is_short_and_alone = rows <= SHORT_ROWS
            && legal + illegal > 0
            && reads_half
            && (reading.is_worded()
                || reading.columns.len() > 3
                || count(|kind| kind == Kind::Word) <= rows);
        // Sentences that each say who goes where leave nothing to choose.
        let is_explicit =
            reading.is_of_crossings() && reads_half && self.goes_out_and_back(reading);
        is_mostly_legal
            || is_legal_beginning
            || is_usual && (is_half_legal || is_short_and_alone || is_explicit)
    }
}
