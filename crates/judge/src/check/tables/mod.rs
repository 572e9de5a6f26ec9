//! Gathers the rows of a text that have the same shape into tables, in every way that may be meant.

mod gaps;
mod grids;
mod lines;
mod lists;
mod nouns;

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

pub(super) use self::gaps::Gap;
pub(crate) use self::lists::{Separator, lists};
pub(crate) use self::nouns::Direction;
use super::form::Form;
use super::tokens::{Kind, Text};

/// The longest tables are tried, and no more, so that time stays linear.
const MAX_TABLES: usize = 48;
/// The longest state, and a few columns beside it.
const MAX_WIDTH: usize = 72;
/// The most tables that one way of dividing a table gives.
const MAX_PARTS: usize = 8;
/// With more rows in a line, their places in it mean nothing.
const MAX_PLACES: usize = 4;
/// The tokens of a line in which its label is looked for.
const LABEL_TOKENS: usize = 8;

/// How the rows of a table were found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    /// Cells side by side, those of a whole line, or those with names: `(3, 1, R)`, `a=3 b=1`.
    Cells,
    /// Lists on consecutive lines, joined.
    Grid { rows: usize, columns: usize },
    /// Two numbers and what leads from one to the other: `3>1`, `cup 3 to cup 1`.
    Arrow,
    /// So many nouns, counted in a sentence, and then its [`Direction`].
    Crossing { nouns: usize, heads: i32, seats: i32 },
    /// So many nouns, counted on one bank, of so many `heads` in all.
    Bank { nouns: usize, heads: i32 },
    /// The puzzle's own [`rows`](super::Notation::rows).
    Own,
}

#[derive(Clone, Default)]
pub(crate) struct Row {
    pub(crate) values: Vec<i32>,
    /// The tokens that the values come from, in order: for cells, one each.
    pub(crate) tokens: Vec<usize>,
}

impl Row {
    fn line(&self, text: &Text) -> usize {
        text.tokens[self.tokens[0]].line
    }

    fn of_cells(text: &Text, tokens: Vec<usize>) -> Self {
        Self {
            values: tokens.iter().filter_map(|&token| text.kind(token).value()).collect(),
            tokens,
        }
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.tokens[0]..self.tokens[self.tokens.len() - 1] + 1
    }
}

pub(super) struct Table {
    pub(super) source: Source,
    pub(super) rows: Vec<Row>,
    /// Whether each row is one list, so that its columns belong together.
    pub(super) is_list: bool,
    /// Before each row, and after the last.
    pub(super) gaps: Vec<Gap>,
}

/// The tables that these forms may be laid over, longest first. `own` has the puzzle's own rows.
pub(super) fn tables(text: &Text, forms: &[Form], own: Vec<Row>) -> Vec<Table> {
    let mut found = Found { text, tables: Vec::new(), seen: FxHashSet::default() };
    let lists = Separator::SETS.map(|separators| lists(text, separators));
    let by_width =
        |lists: &Vec<Row>| grouped(lists.iter().map(|row| ((0, row.values.len()), row.clone())));
    let listed = lists.iter().flat_map(by_width).map(|rows| (rows, true));
    let worded = [lines::by_line(text), lines::by_name(text, false), lines::by_name(text, true)];
    for (rows, is_list) in listed.chain(worded.into_iter().flatten().map(|rows| (rows, false))) {
        if (2..=MAX_WIDTH).contains(&rows[0].values.len()) {
            found.add_with_parts(rows, is_list);
        }
    }
    let mut done = Vec::new();
    for &Form { source, ref fields, .. } in forms {
        let width = if source == Source::Cells { fields.len() } else { 0 };
        if done.contains(&(source, width)) {
            continue;
        }
        done.push((source, width));
        let alternatives = match source {
            Source::Cells if width == 1 => lists::singles(text, &lists[lists.len() - 1]),
            Source::Cells => Vec::from_iter(lists.iter().map(|level| lists::chunked(level, width))),
            Source::Grid { rows, columns } => {
                Vec::from_iter(lists.iter().map(|level| grids::grids(text, level, rows, columns)))
            }
            Source::Arrow => lists::arrows(text),
            Source::Crossing { nouns, heads, seats } => {
                nouns::crossings(text, nouns, (heads > seats).then_some(heads))
            }
            Source::Bank { nouns, heads } => nouns::banks(text, nouns, heads),
            Source::Own => vec![own.clone()],
        };
        for rows in alternatives {
            match source {
                Source::Cells => found.add_with_parts(rows, true),
                _ => found.add(source, rows, false),
            }
        }
    }
    for table in &mut found.tables {
        table.gaps = gaps::gaps(text, table);
    }
    found.tables
}

struct Found<'a> {
    text: &'a Text,
    tables: Vec<Table>,
    seen: FxHashSet<u64>,
}

impl Found<'_> {
    fn add(&mut self, source: Source, rows: Vec<Row>, is_list: bool) {
        let tokens = Vec::from_iter(rows.iter().map(|row| &row.tokens));
        if !rows.is_empty() && self.seen.insert(hash((source, tokens))) {
            // Few tables are of other sources, and short ones of those matter.
            let size = |source, rows: &[Row]| {
                (source != Source::Cells, rows.len() * rows[0].values.len().min(3))
            };
            let place = self
                .tables
                .partition_point(|one| size(one.source, &one.rows) >= size(source, &rows));
            self.tables.insert(place, Table { source, rows, is_list, gaps: Vec::new() });
            self.tables.truncate(MAX_TABLES);
        }
    }

    /// Adds a table of cells, and each of its parts.
    fn add_with_parts(&mut self, rows: Vec<Row>, is_list: bool) {
        let parts = parts(self.text, &rows);
        for rows in [rows].into_iter().chain(parts) {
            let varying = if is_list { Vec::new() } else { lines::without_constants(&rows) };
            self.add(Source::Cells, rows, is_list);
            self.add(Source::Cells, varying, is_list);
        }
    }
}

/// Rows of one width may be several things in turn, such as two banks, told apart by their labels or
/// their places in the line.
fn parts(text: &Text, rows: &[Row]) -> Vec<Vec<Row>> {
    const WAYS: usize = 5;
    let mut keys = Vec::<[u64; WAYS]>::new();
    for in_line in rows.chunk_by(|one, next| one.line(text) == next.line(text)) {
        let (line_label, bank) = (line_label(text, &in_line[0]), bank(text, &in_line[0]));
        let mut label = 0;
        for (place, row) in in_line.iter().enumerate() {
            label = own_label(text, row).unwrap_or(label);
            let places =
                if in_line.len() > MAX_PLACES { [0, 0] } else { [place, in_line.len() - place] };
            keys.push([label, line_label, bank, places[0] as u64, places[1] as u64]);
        }
    }
    // A few rows among the others, or many beside them, are not to be dropped.
    let stands_alone = |part: &Vec<usize>| {
        let among = part[part.len() - 1] - part[0] + 1 - part.len();
        let beside = rows.len() - part.len() - among;
        match among {
            _ if part.len() < 2 => false,
            0 => beside <= 2.max(part.len() / 4),
            1 => part.len() == 2 && beside == 1,
            _ => 4 * among >= part.len(),
        }
    };
    let parts = (0..WAYS).flat_map(|way| {
        let groups = grouped(keys.iter().enumerate().map(|(row, keys)| ((keys[way], 0), row)));
        groups.into_iter().filter(stands_alone).take(MAX_PARTS)
    });
    let parts = parts.filter(|part| part.len() < rows.len());
    parts.map(|part| part.iter().map(|&row| rows[row].clone()).collect()).collect()
}

/// The items that share a key, in the order in which each key first appears. A key is a hash and a
/// width, so that rows of different widths never share a table.
fn grouped<T>(items: impl IntoIterator<Item = ((u64, usize), T)>) -> Vec<Vec<T>> {
    let (mut places, mut groups) = (FxHashMap::default(), Vec::<Vec<T>>::new());
    for (key, item) in items {
        let place = *places.entry(key).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(item);
    }
    groups
}

fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

/// The word just before a row.
fn own_label(text: &Text, row: &Row) -> Option<u64> {
    let first = row.tokens[0];
    let mut before = text.nearby(first, -1).zip((0..first).rev());
    let (kind, token) = before.find(|(kind, _)| !matches!(kind, Kind::Mark(_) | Kind::Filler))?;
    let is_label = !matches!(kind, Kind::Number(_) | Kind::Symbol(_) | Kind::StepNumber(_));
    is_label.then(|| hash(text.word(token)))
}

/// The first bank that a row's line names outside any list, or the number that labels it: `Bank 2:`.
fn bank(text: &Text, row: &Row) -> u64 {
    if text.beside(row.tokens[0], 1) == Some(Kind::Mark(':')) {
        return hash((1, row.values[0]));
    }
    let is_named =
        |&token: &usize| text.kind(token).is_side() && text.beside(token, 1) == Some(Kind::Filler);
    let named = text.line_of(row.tokens[0]).tokens().take(MAX_WIDTH).find(is_named);
    named.map_or(0, |token| hash(text.kind(token)))
}

/// The first two words of a row's line, if they come before it; else 0.
fn line_label(text: &Text, row: &Row) -> u64 {
    let before = (text.line_of(row.tokens[0]).tokens.start..row.tokens[0]).take(LABEL_TOKENS);
    let words = before.filter(|&token| text.kind(token).is_word() || text.kind(token).is_side());
    words.take(2).fold(0, |label, token| hash((label, text.word(token))))
}
