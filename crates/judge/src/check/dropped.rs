//! Keeps a fault from being blamed on sentences when others like them were not understood.

use super::Check;
use super::choose::Candidate;
use super::report::Problem;
use super::tokens::{Kind, Line};

impl Check<'_> {
    /// Without the dropped sentences a right answer would look wrong or unfinished, so it becomes unreadable.
    pub(super) fn excuse_dropped_sentences(&self, chosen: &mut Candidate, is_read: &[bool]) {
        let Candidate { reading, played, .. } = chosen;
        if played.is_solved() || reading.form.is_state || !reading.is_worded() {
            return;
        }
        let (text, span) = (&self.text, reading.span());
        let is_numbered = |line: &Line| text.kind(line.tokens.start).step_number().is_some();
        let are_numbered = is_numbered(text.line_of(span.start));
        let is_dropped = |line: &&Line| {
            let has_noun = text.kinds(line.tokens()).any(Kind::is_noun);
            line.unknown_words >= 2
                && !line.tokens().any(|token| is_read[token])
                && text.kinds(line.tokens()).filter_map(Kind::number).count() < 2
                && (has_noun || are_numbered && is_numbered(line))
        };
        let (first, last) = (text.tokens[span.start].line, text.tokens[span.end - 1].line);
        let around = &text.lines[first.saturating_sub(1)..text.lines.len().min(last + 2)];
        let dropped = Vec::from_iter(around.iter().filter(is_dropped));
        if 2 * dropped.len() >= reading.len() {
            played.solutions.truncate(1);
            played.solutions[0].stop(1, self.flaw(dropped[0].tokens(), Problem::Unreadable));
        }
    }
}
