//! Plays one reading through the rules, and counts how many of its steps are legal.

use std::ops::Range;

use super::Check;
use super::form::Meaning;
use super::reading::Reading;
use super::report::{Flaw, Problem};
use super::tables::Source;
use super::tokens::Kind;
use hopcross_core::Path;

pub(super) const MAX_MOVES: usize = 5000;
/// Enough to show the longest row whole.
const MAX_QUOTED_CHARS: usize = 80;
/// A sentence with so many unknown words may mean more than was read in it, and is not blamed.
const PROSE_WORDS: usize = 14;
/// The most moves that are tried in place of a bad one.
const MAX_REPAIRS: usize = 24;
/// Fewer legal moves after a repair prove nothing, unless they reach the goal.
const MIN_AFTER_REPAIR: usize = 6;
/// A trial ends once its illegal steps outnumber the legal ones by more than this.
const TRIAL_DEFICIT: usize = 3;

#[derive(Clone)]
pub(super) struct Solution {
    pub(super) path: Path,
    /// Where it begins in the text as it was pasted.
    pub(super) line: u32,
    pub(super) flaw: Option<Flaw>,
}

impl Solution {
    pub(super) fn is_solved(&self) -> bool {
        self.flaw.is_none() && self.path.at_goal[self.path.moves.len()]
    }

    /// Ends it before this step.
    pub(super) fn stop(&mut self, step: usize, flaw: Flaw) {
        self.path.moves.truncate(step - 1);
        self.path.states.truncate(step);
        self.path.at_goal.truncate(step);
        self.flaw = Some(Flaw { step: step as u32, ..flaw });
    }
}

#[derive(Clone, Default)]
pub(super) struct Played {
    pub(super) solutions: Vec<Solution>,
    /// The steps that are legal by themselves, before a flaw or after it.
    pub(super) legal: usize,
    pub(super) illegal: usize,
    /// The moves after a bad one of which nothing can be said.
    pub(super) unjudged: isize,
    /// The rows that were taken as part of a solution.
    pub(super) rows: Vec<usize>,
    /// Whether the first solution begins with the start. If so, they all must.
    pub(super) has_start: bool,
}

impl Played {
    pub(super) fn is_solved(&self) -> bool {
        self.solutions.iter().all(Solution::is_solved)
    }

    pub(super) fn is_flawed(&self) -> bool {
        self.solutions.iter().any(|solution| solution.flaw.is_some())
    }
}

/// A move that was made, the state that it led to, and whether that is a goal.
type Made = (String, String, bool);

impl Check<'_> {
    pub(super) fn flaw(&self, tokens: Range<usize>, problem: Problem) -> Flaw {
        let written = self.text.written(tokens.clone());
        let end =
            written.char_indices().nth(MAX_QUOTED_CHARS).map_or(written.len(), |(end, _)| end);
        let words = Vec::from_iter(written[..end].split_whitespace());
        let text = words.join(" ") + if end < written.len() { "…" } else { "" };
        Flaw { step: 0, text, line: Some(self.text.line_of(tokens.start).number), problem }
    }

    /// A sentence, or cells among their names, are quoted whole if they have the line to themselves.
    pub(super) fn flaw_in_row(&self, reading: &Reading, at: usize, problem: Problem) -> Flaw {
        let line_of = |at: usize| {
            (at < reading.len()).then(|| &self.text.line_of(reading.row(at).span().start).tokens)
        };
        let has_words =
            reading.is_worded() || reading.table.source == Source::Cells && !reading.table.is_list;
        let is_alone = line_of(at.wrapping_sub(1)) != line_of(at) && line_of(at + 1) != line_of(at);
        let line = line_of(at).filter(|_| has_words && is_alone);
        let words = self.text.line_of(reading.tokens(at)[0]).unknown_words;
        let prose_words = if line.is_some() { PROSE_WORDS } else { PROSE_WORDS / 2 };
        let is_prose =
            reading.gap(at).next.is_in_prose || reading.is_worded() && words >= prose_words;
        let tokens = line.cloned().unwrap_or(reading.row(at).span());
        self.flaw(tokens, if is_prose { Problem::Unreadable } else { problem })
    }

    pub(super) fn apply(&self, state: &str, action: &str) -> Result<Made, Problem> {
        match self.puzzle.play(state, action) {
            Ok(Ok(mut made)) => Ok((made.moves.remove(0), made.states.remove(1), made.at_goal[1])),
            Ok(Err(reason)) => Err(Problem::Refused { action: action.into(), reason }),
            Err(_) => Err(Problem::Unreadable),
        }
    }

    pub(super) fn step(&self, state: &str, meaning: &Meaning) -> Result<Made, Problem> {
        match meaning {
            Meaning::State(next) => {
                match self.apply(state, &self.notation.move_between(state, next)?)? {
                    (action, expected, _) if expected != *next => {
                        Err(Problem::WrongResult { action, expected })
                    }
                    made => Ok(made),
                }
            }
            Meaning::Move { outward: Some(said), .. } if *said != self.notation.goes_out(state) => {
                Err(Problem::WrongDirection { outward: !said })
            }
            Meaning::Move { action, .. } => self.apply(state, action),
            Meaning::Misreported(action) => {
                let (action, expected, _) = self.apply(state, action)?;
                Err(Problem::WrongResult { action, expected })
            }
            Meaning::Impossible => Err(Problem::NoSuchMove),
            Meaning::ForeignState => Err(Problem::NotAState),
            Meaning::Unreadable | Meaning::Remark => Err(Problem::Unreadable),
        }
    }

    /// Plays at most `limit` rows. With a limit, it also gives up on a reading that goes badly.
    pub(super) fn play(&self, reading: &Reading, limit: Option<usize>) -> Played {
        let mut player = Player {
            check: self,
            reading,
            played: Played::default(),
            state: String::new(),
            is_at_goal: false,
            has_begun: false,
            is_lost: false,
            may_repair: limit.is_none(),
        };
        player.begin();
        for at in 0..limit.unwrap_or(usize::MAX).min(reading.len()) {
            player.read(at);
            let Played { legal, illegal, .. } = player.played;
            if limit.is_some() && illegal > legal + TRIAL_DEFICIT
                || player.solution().path.moves.len() > MAX_MOVES
            {
                return player.played;
            }
        }
        player.end()
    }
}

struct Player<'a> {
    check: &'a Check<'a>,
    reading: &'a Reading<'a>,
    played: Played,
    /// The last that was written, which after a flaw is not the path's.
    state: String,
    is_at_goal: bool,
    /// Whether any row of the current solution has been read.
    has_begun: bool,
    /// After a bad move, with no states written, there is no telling where the rest would lead.
    is_lost: bool,
    may_repair: bool,
}

impl Player<'_> {
    fn solution(&mut self) -> &mut Solution {
        self.played.solutions.last_mut().expect("one is begun first")
    }

    fn begin(&mut self) {
        let path = self.check.no_moves.clone();
        (self.state, self.is_at_goal) = (path.states[0].clone(), path.at_goal[0]);
        (self.has_begun, self.is_lost) = (false, false);
        self.played.solutions.push(Solution { path, line: u32::MAX, flaw: None });
    }

    fn has_steps(&self) -> bool {
        self.played
            .solutions
            .last()
            .is_some_and(|last| last.flaw.is_some() || !last.path.moves.is_empty())
    }

    fn is_start(&self, at: usize) -> bool {
        at < self.reading.len() && self.reading.repeats(at, self.check.start())
    }

    fn read(&mut self, at: usize) {
        if self.is_banner(at) {
            return;
        }
        if self.begins_another(at) {
            self.begin();
        }
        let (meaning, gap) = (self.reading.meaning(at, &self.state), self.reading.gap(at));
        let stray = gap.stray_list.or(gap.stray_line.filter(|_| !self.reading.form.is_state));
        if let Some(token) = stray.filter(|_| self.has_begun && !self.is_at_goal) {
            self.fail_to_read(token);
        }
        self.played.rows.push(at);
        let line = self.check.text.line_of(self.reading.tokens(at)[0]).number;
        self.solution().line = line.min(self.solution().line);
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        // A state may be written twice, as in "a > b" over "b > c".
        if self.is_lost || matches!(&meaning, Meaning::State(state) if *state == self.state) {
            self.played.has_start |= is_first && self.played.solutions.len() == 1;
            self.played.unjudged += isize::from(self.is_lost);
            return;
        }
        let is_over = self.is_at_goal && !self.solution().path.moves.is_empty();
        match self.check.step(&self.state, &meaning) {
            Ok((action, state, is_goal)) if !is_over => {
                self.played.legal += 1;
                (self.state, self.is_at_goal) = (state.clone(), is_goal);
                if self.solution().flaw.is_none() {
                    self.solution().path.push(Some(action), state, is_goal);
                }
            }
            Ok(_) => self.fail(at, meaning, Problem::AfterGoal),
            Err(Problem::Unreadable) => self.fail(at, meaning, Problem::Unreadable),
            Err(_) if is_over => self.fail(at, meaning, Problem::AfterGoal),
            Err(problem) => {
                // The missing step may be one that was written in some other way.
                if !is_first
                    && problem == Problem::NotOneMove
                    && let Some(token) = gap.stray_list.or(gap.stray_line)
                {
                    self.fail_to_read(token);
                }
                let is_no_step =
                    !matches!(problem, Problem::Refused { .. }) || self.is_goal(&meaning);
                let problem = match is_first && self.reading.form.is_state && is_no_step {
                    true => Problem::WrongStart { start: self.check.start().into() },
                    false => problem,
                };
                self.fail(at, meaning, problem);
            }
        }
    }

    fn is_goal(&self, meaning: &Meaning) -> bool {
        matches!(meaning, Meaning::State(state) if self.check.is_goal(state))
    }

    /// Whether a row stands outside any solution, and tells of the puzzle or of something else.
    fn is_banner(&self, at: usize) -> bool {
        let is_before = !self.has_steps();
        if !is_before && !self.is_at_goal {
            return false;
        }
        let Self { check, reading, .. } = *self;
        let (gap, following) = (reading.gap(at), reading.gap(at + 1));
        let (is_labelled, is_last) = (gap.next.is_labelled(), at + 1 == reading.len());
        let meaning = reading.meaning(at, &self.state);
        let is_step_from = |state: &str| check.step(state, &reading.meaning(at, state)).is_ok();
        let is_set_apart = if is_before {
            following.is_break && !is_step_from(check.start())
        } else {
            gap.is_break
        };
        let is_paragraph = gap.next.is_in_prose && is_set_apart && (is_last || !gap.has_heading);
        if meaning == Meaning::Remark || is_paragraph {
            return true;
        }
        match (is_before, self.is_start(at)) {
            (true, true) => false,
            // As "Goal: …" above the start.
            (true, false) => {
                let is_own_solution = reading.gap(0).has_heading
                    && following.has_heading
                    && !following.has_new_heading;
                let precedes_start = self.is_start(at + 1)
                    && !is_own_solution
                    && (is_labelled || self.is_goal(&meaning) || following.is_break);
                let is_title =
                    gap.next.has_setting_label || gap.next.has_odd_label && !self.has_begun;
                !is_last && (precedes_start || is_title && !is_step_from(check.start()))
            }
            // A footer may repeat the start, and then the goal.
            (false, true) => {
                let only_goal_follows = at + 2 == reading.len()
                    && self.is_goal(&reading.meaning(at + 1, check.start()));
                is_labelled && (is_last || only_goal_follows)
            }
            (false, false) => {
                is_labelled && !is_step_from(&self.state) && !is_step_from(check.start())
            }
        }
    }

    fn begins_another(&self, at: usize) -> bool {
        let gap = self.reading.gap(at);
        let is_parted = gap.is_break && (self.is_at_goal || self.is_lost) || gap.has_heading;
        match self.reading.form.is_state {
            _ if !self.has_steps() => false,
            true if self.played.has_start => {
                (self.is_at_goal || gap.has_heading) && self.is_start(at)
            }
            true => {
                is_parted && !self.reading.repeats(at, &self.state)
                    || self.is_at_goal && self.is_start(at)
            }
            false => is_parted,
        }
    }

    fn blame(&mut self, flaw: impl FnOnce(&Self) -> Flaw) {
        if self.solution().flaw.is_none() {
            let (step, flaw) = (self.solution().path.states.len(), flaw(self));
            self.solution().stop(step, flaw);
        }
    }

    fn fail_to_read(&mut self, token: usize) {
        let end = self.check.text.line_of(token).tokens.end;
        self.blame(|player| player.check.flaw(token..end, Problem::Unreadable));
    }

    fn fail(&mut self, at: usize, meaning: Meaning, problem: Problem) {
        let is_after_goal = problem == Problem::AfterGoal;
        // The rules cannot judge a step from a state that they forbid, and that one is already counted.
        let is_unjudged = problem == Problem::Unreadable && matches!(meaning, Meaning::State(_));
        self.played.illegal += usize::from(!is_unjudged);
        self.blame(|player| player.check.flaw_in_row(player.reading, at, problem));
        self.is_at_goal = self.is_goal(&meaning);
        match meaning {
            Meaning::State(state) => self.state = state,
            _ if self.reading.form.is_state => {}
            _ => {
                self.is_lost = true;
                if std::mem::take(&mut self.may_repair) && !is_after_goal {
                    let legal = self.legal_after_repair(at);
                    self.played.legal += legal;
                    self.played.unjudged -= legal as isize;
                }
            }
        }
    }

    /// How many moves after a bad one are legal, if it is dropped, replaced, or put off by one.
    fn legal_after_repair(&self, bad: usize) -> usize {
        let run = |mut state: String, first: usize| {
            for at in first..self.reading.len() {
                match self.check.step(&state, &self.reading.meaning(at, &state)) {
                    Ok((_, _, true)) => return at + 1 - first,
                    Ok((_, next, _)) if at - first < MAX_MOVES => state = next,
                    _ => return if at - first >= MIN_AFTER_REPAIR { at - first } else { 0 },
                }
            }
            0
        };
        let others = self.check.puzzle.legal_moves(&self.state).unwrap_or_default();
        let repairs = others
            .into_iter()
            .take(MAX_REPAIRS)
            .flat_map(|(_, state)| [(state.clone(), bad), (state, bad + 1)]);
        let repairs = repairs.chain([(self.state.clone(), bad + 1)]);
        // One less, so that a reading which needs no repair comes first.
        repairs.map(|(state, first)| run(state, first)).max().unwrap_or(0).saturating_sub(1)
    }

    /// The rest of an unfinished solution may have been written in some other way.
    fn end(mut self) -> Played {
        let (check, reading) = (self.check, self.reading);
        if self.is_at_goal || self.solution().flaw.is_some() {
            return self.played;
        }
        let gap = reading.gap(reading.len());
        let is_step = |&token: &usize| {
            !reading.form.is_state && check.text.may_be_step(check.text.line_of(token))
        };
        if let Some(token) = gap.stray_list.or(gap.stray_line.filter(is_step)) {
            self.fail_to_read(token);
        }
        let (end, line) = (reading.span().end, &check.text.line_of(reading.span().end - 1).tokens);
        let goes_on = check.text.kinds(end..line.end).any(Kind::is_noun);
        if goes_on && !reading.form.is_state && !reading.is_backwards {
            let in_line = (0..reading.len())
                .rev()
                .take_while(|&at| line.contains(&reading.row(at).span().start))
                .count();
            let step = self.solution().path.states.len().saturating_sub(in_line).max(1);
            self.solution().stop(step, check.flaw(line.clone(), Problem::Unreadable));
        }
        self.played
    }
}
