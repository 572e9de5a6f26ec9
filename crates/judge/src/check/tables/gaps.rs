//! What stands between the rows of a table, compared with what usually does.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{Row, Separator, Source, Table, grouped, line_label};
use crate::check::sorted::sorted;
use crate::check::tokens::{Kind, Text};
use crate::check::words::Topic;
use hopcross_core::text::is_among;

/// A row with so many more unknown words than most may still only have a label.
const LABEL_WORDS: usize = 4;
/// How many lines above its row a label may stand.
const LABEL_LINES: usize = 3;

/// The text before a row, or after the last.
#[derive(Clone, Copy, Default)]
pub(crate) struct Gap {
    /// More lines than usual, as between two solutions.
    pub(crate) is_break: bool,
    /// It announces a solution.
    pub(crate) has_heading: bool,
    /// It does so in words that no gap before has used.
    pub(crate) has_new_heading: bool,
    /// The first token of a list that the table lacks, and that other gaps do not have.
    pub(crate) stray_list: Option<usize>,
    /// Likewise of a line of words.
    pub(crate) stray_line: Option<usize>,
    /// Of the row after it.
    pub(crate) next: Surroundings,
}

/// The signs that a row may be no step.
#[derive(Clone, Copy, Default)]
pub(crate) struct Surroundings {
    /// It is labelled unlike the rest, as a banner or a footer is.
    pub(crate) has_odd_label: bool,
    /// It is labelled as the goal, or another part of the puzzle.
    pub(crate) has_setting_label: bool,
    /// It stands among many more unknown words than the rest do.
    pub(crate) is_in_prose: bool,
}

impl Surroundings {
    pub(crate) fn is_labelled(self) -> bool {
        self.has_odd_label || self.has_setting_label
    }
}

/// What one gap holds.
struct Contents {
    /// The lines that it has to itself.
    lines: Range<usize>,
    line_ends: usize,
    /// Its cells that are in lists.
    listed: Vec<usize>,
    /// The first token of each of its lines of words.
    prose: Vec<usize>,
}

impl Contents {
    fn between(text: &Text, before: Option<&Row>, after: Option<&Row>) -> Self {
        let start = before.map_or(0, |row| row.span().end);
        let end = after.map_or(text.tokens.len(), |row| row.span().start);
        let first_line = before.map_or(0, |_| text.tokens[start - 1].line + 1);
        let lines =
            first_line..after.map_or(text.lines.len(), |row| row.line(text)).max(first_line);
        let is_same_line =
            before.zip(after).is_some_and(|(one, next)| one.line(text) == next.line(text));
        let prose = lines.clone().filter(|&line| is_prose(text, line));
        Self {
            line_ends: lines.len() + usize::from(!is_same_line),
            listed: (start..end).filter(|&token| is_listed(text, token)).collect(),
            prose: prose.map(|line| text.lines[line].tokens.start).collect(),
            lines,
        }
    }
}

/// One for each row, and one for the end of the text.
pub(crate) fn gaps(text: &Text, table: &Table) -> Vec<Gap> {
    let rows = &table.rows;
    let before = |at: usize| rows.get(at.wrapping_sub(1));
    let contents = Vec::from_iter(
        (0..=rows.len()).map(|at| Contents::between(text, before(at), rows.get(at))),
    );
    // Above the median, because some programs print more after every second step.
    let percentile = |percent: usize, size: fn(&Contents) -> usize| {
        let sizes = sorted(contents[1..rows.len()].iter().map(size));
        match sizes.len() {
            0..4 => sizes.first().copied().unwrap_or(0),
            count => sizes[(count * percent / 100).min(count - 2)],
        }
    };
    let usual_line_ends = percentile(60, |gap| gap.line_ends);
    let usual_listed = percentile(80, |gap| gap.listed.len());
    let usual_prose = if rows.len() < 3 { 0 } else { percentile(60, |gap| gap.prose.len()) };

    let labels = Vec::from_iter(rows.iter().map(|row| line_label(text, row)));
    let commonest =
        grouped(labels.iter().map(|&label| ((label, 0), label))).into_iter().max_by_key(Vec::len);
    let usual_label = commonest.filter(|same| 2 * same.len() >= rows.len()).map(|same| same[0]);
    let words = |row: &Row| text.line_of(row.tokens[0]).unknown_words;
    let usual_words = sorted(rows.iter().map(words))[(rows.len() - 1) / 2];

    let is_cells = matches!(table.source, Source::Cells | Source::Grid { .. });
    let is_about = |line: usize, topic| text.lines[line].topics.has(topic);
    let mut headings = FxHashSet::default();
    let gap = |(at, gap): (usize, &Contents)| {
        let line = |row: Option<&Row>| row.map(|row| row.line(text));
        let own_line = line(rows.get(at));
        let is_alone = line(before(at)) != own_line && line(rows.get(at + 1)) != own_line;
        let is_break = gap.line_ends > usual_line_ends;

        let may_head_its_line = gap.line_ends > 0 && (is_break || !is_alone);
        let mut around = gap.lines.clone().chain(own_line.filter(|_| may_head_its_line));
        let heading = around.rfind(|&line| is_about(line, Topic::Solution));
        let heading = heading.filter(|_| at == 0 || is_break || gap.prose.len() > usual_prose);

        let label = labels.get(at).filter(|&&label| label != 0);
        let is_label = |&line: &usize| is_prose(text, line) || is_about(line, Topic::Setting);
        let label_line =
            label.and(own_line).or(gap.lines.clone().rev().take(LABEL_LINES).find(is_label));
        let is_odd = label.zip(usual_label).is_some_and(|(&label, usual)| label != usual);
        Gap {
            is_break,
            has_heading: heading.is_some(),
            has_new_heading: heading.is_some_and(|line| headings.insert(first_word(text, line))),
            stray_list: (gap.listed.len() > usual_listed + 1).then(|| gap.listed[0]),
            stray_line: gap.prose.get(usual_prose).copied(),
            next: Surroundings {
                has_odd_label: is_cells && is_alone && is_odd,
                has_setting_label: is_cells
                    && label_line.is_some_and(|line| is_about(line, Topic::Setting)),
                is_in_prose: rows.get(at).is_some_and(|row| words(row) > usual_words + LABEL_WORDS),
            },
        }
    };
    contents.iter().enumerate().map(gap).collect()
}

fn first_word(text: &Text, line: usize) -> &str {
    let line = &text.lines[line];
    text.word(text.find(line.tokens(), Kind::is_word).unwrap_or(line.tokens.start))
}

/// Whether a token is a cell with another beside it.
fn is_listed(text: &Text, token: usize) -> bool {
    let is_joined = |places: isize| {
        let other = token.wrapping_add_signed(places);
        text.beside(token, places).is_some_and(Kind::is_cell)
            && (places.abs() == 1 || text.beside(token, places / 2) == Some(Kind::Mark(',')))
            && Separator::between(text, token.min(other), token.max(other)).is_some()
    };
    text.kind(token).is_cell()
        && [-2, -1, 1, 2].into_iter().any(is_joined)
        && !text.line_of(token).topics.has(Topic::Search)
}

/// Whether a line says more than the number of a step.
fn is_prose(text: &Text, line: usize) -> bool {
    let says_more = |token| text.kind(token).is_word() && !is_among(text.word(token), "step move");
    text.lines[line].tokens().any(says_more) && !text.lines[line].topics.has(Topic::Search)
}
