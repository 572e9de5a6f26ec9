//! Reads and replays a pasted answer. The rules choose how it is read:
//!
//! 1. [`lexer`] cuts the text, and [`tables`] gathers the rows that have the same shape.
//! 2. Each [`Form`] that the puzzle declares is laid over each table, as a [`reading`].
//! 3. [`play`] counts each reading's legal steps, and [`choose`] keeps the best, if it is well supported.
//! 4. [`contradictions`] and [`totals`] check it against the rest of the text.
//!
//! A text with no steps may instead be a [`claim`]: only the number of moves.

mod choose;
mod claim;
mod column_names;
mod compare;
mod contradictions;
mod dropped;
mod form;
mod lexer;
mod play;
mod reading;
mod report;
mod sorted;
mod tables;
mod tokens;
mod totals;
mod words;

use self::choose::Candidate;
pub use self::claim::judge_claim;
pub(crate) use self::form::{Cells, Field, Form, Meaning};
use self::play::{MAX_MOVES, Solution};
use self::reading::Reading;
pub use self::report::{Attempt, Flaw, Problem, Replay};
pub(crate) use self::sorted::sorted;
pub(crate) use self::tables::{Direction, Row, Separator, Source, lists};
pub(crate) use self::tokens::{Count, Kind, Line, Text, symbol};
pub(crate) use self::words::{UNKNOWN, Words, entries};
use hopcross_core::Path;
use hopcross_core::{Error, Puzzle};

const MAX_READINGS: usize = 8;
const EXAMPLE_STATES: usize = 3;
/// The moves from each state that are tried for the example.
const EXAMPLE_BRANCHES: usize = 4;

/// The ways in which people write one puzzle's solutions.
pub(crate) trait Notation {
    /// The words that mean something in this puzzle, in a text such as this.
    fn vocabulary(&self, text: &str) -> Vec<(String, Kind)>;

    /// A token for each character, if a piece of text is spelled in cells or nouns: `WW*BB`, `MMC`.
    fn spelled(&self, _piece: &str) -> Option<Vec<Kind>> {
        None
    }

    /// The likeliest first.
    fn forms(&self) -> Vec<Form>;

    /// The rows for its forms of [`Source::Own`], all of one width.
    fn rows(&self, _text: &Text) -> Vec<Row> {
        Vec::new()
    }

    /// Where moves go out and back in turn: whether the one from this state goes out.
    fn goes_out(&self, _state: &str) -> bool {
        true
    }

    /// The move that someone meant between two states, legal or not, so that the rules can judge it.
    fn move_between(&self, from: &str, to: &str) -> Result<String, Problem>;
}

/// One text, being checked against one puzzle.
struct Check<'a> {
    puzzle: &'a Puzzle,
    notation: &'a dyn Notation,
    text: Text,
    no_moves: Path,
}

/// `choice` is an index into the readings of an earlier check of the same text.
pub(crate) fn check(
    puzzle: &Puzzle,
    notation: &dyn Notation,
    text: &str,
    choice: Option<u32>,
) -> Result<Replay, Error> {
    let no_moves = puzzle.replay(&[]);
    let check = Check { puzzle, notation, text: Text::new(text, notation)?, no_moves };
    let (text, forms) = (&check.text, notation.forms());
    let mut replay =
        Replay { path: check.no_moves.clone(), example: check.example(), ..Replay::default() };
    if text.tokens.is_empty() {
        return Ok(replay);
    }

    let tables = tables::tables(text, &forms, notation.rows(text));
    let readings =
        Vec::from_iter(tables.iter().flat_map(|table| reading::readings(text, table, &forms)));
    replay.claim = check.claim(&readings);
    if replay.claim.is_some() {
        return Ok(replay);
    }

    let mut offered = Vec::new();
    for candidate in check.candidates(&readings) {
        let name = candidate.reading.name();
        let is_plausible =
            candidate.is_supported || candidate.played.legal > 0 || candidate.played.has_start;
        if is_plausible && offered.len() < MAX_READINGS && !replay.readings.contains(&name) {
            replay.readings.push(name);
            offered.push(candidate);
        }
    }
    let choice = choice.filter(|&index| (index as usize) < offered.len());
    replay.reading = choice.or(offered.first().filter(|best| best.is_supported).map(|_| 0));
    match replay.reading {
        Some(index) => check.judge(offered.swap_remove(index as usize), &readings, replay),
        None => {
            let first = check.flaw(text.line_of(0).tokens(), Problem::Unreadable);
            Ok(Replay { flaw: Some(Flaw { step: 1, line: None, ..first }), ..replay })
        }
    }
}

impl Check<'_> {
    fn start(&self) -> &str {
        &self.no_moves.states[0]
    }

    fn is_goal(&self, state: &str) -> bool {
        self.puzzle.is_goal(state)
    }

    fn judge<'a>(
        &self,
        mut chosen: Candidate<'a>,
        readings: &'a [Reading<'a>],
        mut replay: Replay,
    ) -> Result<Replay, Error> {
        if chosen.played.solutions.iter().any(|one| one.path.moves.len() > MAX_MOVES) {
            return Err(Error::TooManyMoves { limit: MAX_MOVES });
        }
        let mut is_read = vec![false; self.text.tokens.len()];
        chosen.reading.mark(&chosen.played.rows, &mut is_read);
        if !chosen.played.is_flawed() {
            self.find_contradiction(&mut chosen, readings, &mut is_read);
        }
        self.excuse_dropped_sentences(&mut chosen, &is_read);
        let Candidate { reading, mut played, .. } = chosen;
        // A contradiction may have put another reading in its place.
        reading.mark(&played.rows, &mut is_read);
        if reading.is_backwards {
            played.solutions.reverse();
        }
        if played.is_solved() {
            played.solutions[0].flaw = self.wrong_total(&played, &is_read);
        }
        let read = is_read.iter().enumerate().filter(|(_, is_read)| **is_read);
        replay.lines = read.map(|(token, _)| self.text.line_of(token).number).collect();
        replay.lines.dedup();

        let solutions = &played.solutions;
        let is_wrong = |one: &&Solution| {
            one.flaw.as_ref().is_some_and(|flaw| flaw.problem != Problem::Unreadable)
        };
        let shown = solutions
            .iter()
            .find(is_wrong)
            .or(solutions.iter().find(|one| !one.is_solved()))
            .unwrap_or(&solutions[0]);
        let attempt = |one: &Solution| Attempt {
            moves: one.path.moves.clone(),
            line: one.line,
            solved: one.is_solved(),
            flaw: one.flaw.clone(),
        };
        Ok(Replay {
            path: shown.path.clone(),
            solved: played.is_solved(),
            flaw: shown.flaw.clone(),
            solutions: solutions.iter().map(attempt).collect(),
            ..replay
        })
    }

    /// It takes the first moves that the rules allow, so it tells nothing of the solution.
    fn example(&self) -> Vec<String> {
        let mut paths = vec![self.no_moves.states.clone()];
        for last in 0..EXAMPLE_STATES - 1 {
            let mut longer = Vec::new();
            for states in paths.iter().filter(|states| !self.is_goal(&states[last])) {
                let legal = self.puzzle.legal_moves(&states[last]).unwrap_or_default();
                let new =
                    legal.into_iter().map(|(_, next)| next).filter(|next| !states.contains(next));
                longer
                    .extend(new.take(EXAMPLE_BRANCHES).map(|next| [&states[..], &[next]].concat()));
            }
            if longer.is_empty() {
                break;
            }
            paths = longer;
        }
        paths.swap_remove(0)
    }
}
