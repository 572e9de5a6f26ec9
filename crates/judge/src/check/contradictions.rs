//! Checks the chosen reading against the rest of the text: the columns that it left out, and the
//! words beside the states. Whatever follows the same path nearly all the way must follow it exactly.

use std::cmp::Reverse;

use super::Check;
use super::choose::{CONVINCING_STEPS, Candidate};
use super::compare::{Baseline, Comparison};
use super::form::Meaning;
use super::reading::Reading;
use super::report::{Flaw, Problem};
use super::sorted::sorted_by;
use super::tokens::Kind;

struct Contradiction {
    solution: usize,
    /// Counted from 1.
    step: usize,
    flaw: Flaw,
}

impl Contradiction {
    fn stop(self, chosen: &mut Candidate) {
        chosen.played.solutions[self.solution].stop(self.step, self.flaw);
    }
}

impl Check<'_> {
    /// Stops the candidate at any contradiction. Marks the tokens that were read and found to agree.
    pub(super) fn find_contradiction<'a>(
        &self,
        chosen: &mut Candidate<'a>,
        readings: &'a [Reading<'a>],
        is_read: &mut [bool],
    ) {
        let played = chosen.played.clone();
        let baseline = Baseline::new(self, chosen.reading, &played);
        for (reading, found) in baseline.disagreements(readings, is_read) {
            if baseline.is_apart(reading) && found.is_close() {
                // It may be another solution, written in another way.
                let own = self.candidate(reading);
                if own.played.is_flawed()
                    && own.is_supported
                    && self.is_allowed(reading, &own.played)
                    && !is_read[reading.tokens(reading.len() / 2)[0]]
                {
                    *chosen = own;
                    return;
                }
            } else if let Some(contradiction) = baseline
                .wrong_column(reading, &found, is_read)
                .or_else(|| baseline.wrong_states(reading, &found, is_read))
                .or_else(|| baseline.unread_sentences(reading, &found, is_read))
            {
                return contradiction.stop(chosen);
            }
        }
        if let Some(contradiction) = baseline.wrong_sentence(readings, is_read) {
            contradiction.stop(chosen);
        }
        self.check_boat(chosen);
    }

    /// Where the boat's side is given apart from each state, it must change with every crossing.
    fn check_boat(&self, chosen: &mut Candidate) {
        let side_after = |boat: usize| {
            let is_within =
                |kind: &Kind| !matches!(kind, Kind::Mark(',' | '|' | ';') | Kind::Number(_));
            let after = self.text.nearby(boat, 1).take_while(is_within);
            after.zip(boat + 1..).find(|(kind, _)| kind.is_side())
        };
        let boats =
            (0..self.text.tokens.len()).filter(|&token| self.text.kind(token) == Kind::Boat);
        let sides = Vec::from_iter(boats.filter_map(side_after));
        if let [solution] = &mut chosen.played.solutions[..]
            && sides.len() == solution.path.states.len()
            && !chosen.reading.is_backwards
            && let Some(step) = (1..sides.len()).find(|&step| sides[step - 1].0 == sides[step].0)
        {
            let action = solution.path.moves[step - 1].clone();
            let expected = solution.path.states[step].clone();
            let line = self.text.line_of(sides[step].1).tokens();
            solution.stop(step, self.flaw(line, Problem::WrongResult { action, expected }));
        }
    }
}

impl Baseline<'_> {
    /// The readings that differ from this one, the closest first. Marks the tokens of those that agree.
    fn disagreements<'a>(
        &self,
        readings: &'a [Reading<'a>],
        is_read: &mut [bool],
    ) -> Vec<(&'a Reading<'a>, Comparison)> {
        let may_follow = |other: &&Reading| {
            (1..=2 * other.len()).contains(&self.steps.len())
                && !other.contradicts_names
                && (other.is_backwards == self.reading.is_backwards || self.is_apart(other))
        };
        let mut differing = Vec::new();
        for other in readings.iter().filter(may_follow) {
            let found = self.compare(other);
            let is_complete = found.agreed == self.steps.len() && other.has_every_column();
            if found.differing.is_empty() && (is_complete || found.is_close()) {
                other.mark(&found.agreeing, is_read);
            }
            if !found.differing.is_empty() || found.has_omission {
                differing.push((other, found));
            }
        }
        sorted_by(differing, |(other, found)| {
            (found.differing.len(), !other.is_usual(), Reverse(other.columns.len()))
        })
    }

    /// A reading that follows the steps, except in a row that nothing else accounts for.
    fn wrong_column(
        &self,
        other: &Reading,
        found: &Comparison,
        is_read: &[bool],
    ) -> Option<Contradiction> {
        let (steps, wrong) = (self.steps.len(), found.differing.len());
        // Cells that belong to two different things make no row.
        let is_real_row = |&(row, _): &(usize, usize)| {
            let read = other.read_in(row, is_read);
            read == 0 || read >= self.reading.tokens(0).len()
        };
        let has_one_row_a_step = other.is_usual()
            && found.agreed + wrong == steps
            && !self.is_apart(other)
            && found.differing.iter().all(is_real_row)
            && (steps <= CONVINCING_STEPS || found.agreed >= wrong);
        if !found.is_close() && !has_one_row_a_step {
            return None;
        }
        // In "a > b" over "b > c", part of a wrong b may look like c, and so count as read.
        let is_chain = found.is_close()
            && other.form.is_state
            && found.agreed == steps
            && found.agreeing.len() + wrong >= 2 * steps;
        let is_suspect =
            |&&(row, _): &&(usize, usize)| is_chain || self.has_unread_cell(other, row, is_read);
        found.differing.iter().find(is_suspect).map(|&(row, step)| self.blame(other, row, step))
    }

    /// A state beside every move: however few of them agree, the moves alone are not the answer.
    fn wrong_states(
        &self,
        other: &Reading,
        found: &Comparison,
        is_read: &[bool],
    ) -> Option<Contradiction> {
        let &(row, step) =
            found.differing.iter().find(|(row, _)| self.has_unread_cell(other, *row, is_read))?;
        let are_states = !self.reading.form.is_state
            && other.form.is_state
            && other.read_in(row, is_read) == 0
            && self.is_beside_every_step(other, self.played.solutions.len());
        are_states.then(|| match found.agreed {
            0 => self.doubt(other, row, step),
            _ => self.blame(other, row, step.min(self.steps.len() - 1)),
        })
    }

    /// A sentence beside every step: whether all are wrong or all misread, the answer is not correct.
    fn unread_sentences(
        &self,
        other: &Reading,
        found: &Comparison,
        is_read: &[bool],
    ) -> Option<Contradiction> {
        let (text, &(row, step)) = (&self.check.text, found.differing.first()?);
        let tokens = || (0..other.len()).flat_map(|row| other.tokens(row));
        let are_unread = other.is_worded()
            && self.is_beside_every_step(other, self.starts.len())
            && tokens().any(|&token| text.kind(token).is_word())
            && tokens().all(|&token| !is_read[token] || text.kind(token).is_side());
        are_unread.then(|| self.doubt(other, row, step))
    }

    /// A sentence between two states, even if it is the only one, must tell of a step beside it.
    fn wrong_sentence(&self, readings: &[Reading], is_read: &[bool]) -> Option<Contradiction> {
        let Self { check, reading: states, played, steps, .. } = self;
        let is_one_path = played.solutions.len() == 1 && played.rows.len() <= steps.len() + 1;
        if !is_one_path || !states.form.is_state || states.is_backwards {
            return None;
        }
        let sentences = readings.iter().find(|one| one.is_of_crossings() && one.is_usual())?;
        (0..sentences.len()).filter(|&row| sentences.read_in(row, is_read) == 0).find_map(|row| {
            let tokens = sentences.tokens(row);
            let states_before =
                played.rows.partition_point(|&at| states.row(at).tokens[0] < tokens[0]);
            let next = states_before.saturating_sub(usize::from(played.has_start));
            let step = steps.get(next).filter(|_| states_before > 0)?;
            let is_wrong = matches!(sentences.meaning(row, step.before), Meaning::Move { .. })
                && tokens.iter().any(|&token| matches!(check.text.kind(token), Kind::Way { .. }))
                && !(next.saturating_sub(1)..=next).any(|step| self.agrees(sentences, row, step));
            is_wrong.then(|| self.blame(sentences, row, next))
        })
    }

    fn is_beside_every_step(&self, other: &Reading, spare_rows: usize) -> bool {
        let steps = self.steps.len();
        other.is_usual()
            && !self.is_apart(other)
            && (steps..=steps + spare_rows).contains(&other.len())
    }

    fn has_unread_cell(&self, other: &Reading, row: usize, is_read: &[bool]) -> bool {
        let mut cells = other.tokens(row).iter().enumerate();
        cells.any(|(column, &token)| !is_read[token] && !other.is_label(&self.check.text, column))
    }

    /// Calls a row unreadable, at this step or else the last.
    fn doubt(&self, other: &Reading, row: usize, step: usize) -> Contradiction {
        let step = &self.steps[step.min(self.steps.len() - 1)];
        let flaw = self.check.flaw_in_row(other, row, Problem::Unreadable);
        Contradiction { solution: step.solution, step: step.number, flaw }
    }

    /// Says how a row differs from a step, or that it comes after the last.
    fn blame(&self, other: &Reading, row: usize, step: usize) -> Contradiction {
        let flaw = |problem| self.check.flaw_in_row(other, row, problem);
        let Some(step) = self.steps.get(step) else {
            let last = &self.steps[self.steps.len() - 1];
            let problem =
                if self.played.is_solved() { Problem::AfterGoal } else { Problem::Unreadable };
            return Contradiction {
                solution: last.solution,
                step: last.number + 1,
                flaw: flaw(problem),
            };
        };
        let meaning = other.meaning(row, step.before);
        let problem = match (self.check.step(step.before, &meaning), &meaning) {
            (Ok((action, expected, _)), Meaning::Move { .. }) => {
                Problem::WrongResult { action, expected }
            }
            (_, Meaning::State(_)) => {
                Problem::WrongResult { action: step.action.into(), expected: step.after.into() }
            }
            (result, _) => result.err().unwrap_or(Problem::Unreadable),
        };
        Contradiction { solution: step.solution, step: step.number, flaw: flaw(problem) }
    }
}
