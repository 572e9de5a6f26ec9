//! A reading is a form laid over some columns of a table, from the top or from the bottom.

use std::ops::Range;

use super::column_names::{contradicts_names, header};
use super::form::{Cells, Field, Form, Meaning};
use super::sorted::sorted;
use super::tables::{Direction, Gap, Row, Source, Table};
use super::tokens::{Kind, LEFT, MAX_NUMBER, RIGHT, Text};

/// The rows that tell what a column holds.
const SAMPLE: usize = 32;
const MAX_OTHER_COLUMNS: usize = 10;
/// Fewer moves than this may solve a puzzle backwards by chance.
const MIN_BACKWARD_MOVES: usize = 5;

#[derive(Clone)]
pub(super) struct Reading<'a> {
    pub(super) table: &'a Table,
    pub(super) form: &'a Form,
    pub(super) columns: Range<usize>,
    /// Those of the table that are read.
    pub(super) rows: Range<usize>,
    pub(super) is_backwards: bool,
    /// The text names its columns in another order.
    pub(super) contradicts_names: bool,
    /// It leaves out a column that looks like the boat, so it serves only to compare with another.
    pub(super) is_partial: bool,
    /// What a flag's 0 and 1 are written as.
    flags: [i32; 2],
    first: Vec<i32>,
}

/// Every reading of one table.
pub(super) fn readings<'a>(text: &Text, table: &'a Table, forms: &'a [Form]) -> Vec<Reading<'a>> {
    let (sample, width) = (&table.rows[..table.rows.len().min(SAMPLE)], table.rows[0].values.len());
    let is_cells = table.source == Source::Cells;
    let column = |at: usize| sample.iter().map(move |row| row.values[at]);
    let is_mostly = |at: usize, test: fn(i32) -> bool| {
        2 * column(at).filter(|&value| test(value)).count() >= sample.len()
    };
    let is_side = |at: usize| is_mostly(at, |value| value == LEFT || value == RIGHT);
    let is_flag_like = |at| is_side(at) || column(at).all(|value| (-1..=1).contains(&value));
    let is_counter = |at: usize| {
        sample.len() > 2 && column(at).zip(column(at).skip(1)).all(|(one, next)| next - 1 == one)
    };
    let header = if is_cells { header(text, table) } else { Vec::new() };
    // A search may print the states that it tries, and then the answer under a heading.
    let answer = (1..table.rows.len() - 1).rfind(|&row| table.gaps[row].has_new_heading);

    let mut readings = Vec::new();
    for form in forms.iter().filter(|form| form.source == table.source) {
        let fields = if form.fields.is_empty() { width } else { form.fields.len() };
        let Some(spare) = width.checked_sub(fields).filter(|&spare| spare <= MAX_OTHER_COLUMNS)
        else {
            continue;
        };
        for columns in (0..=spare).map(|first| first..first + fields) {
            let mut others = (0..width).filter(|at| !columns.contains(at) && !is_counter(*at));
            let fields = || form.fields.iter().zip(columns.clone());
            let lacks_numbers = fields().any(|(field, at)| {
                field.is_number() && !is_mostly(at, |value| value <= MAX_NUMBER)
            });
            if lacks_numbers || form.needs_every_column && others.clone().next().is_some() {
                continue;
            }
            let flag_columns = || fields().filter(|(field, _)| field.is_flag()).map(|(_, at)| at);
            let flags = two_commonest(flag_columns().flat_map(column));
            let precedes_flag = |row: &Row| precedes_last_flag(text, row.tokens[columns.end - 1]);
            let is_partial = is_cells
                && flag_columns().next().is_none()
                && (table.is_list && others.any(is_flag_like) || sample.iter().all(precedes_flag));
            let contradicts_names =
                is_cells && contradicts_names(text, table, form, &columns, &header);
            let all = 0..table.rows.len();
            let whole = Reading {
                table,
                form,
                columns,
                rows: all.clone(),
                is_backwards: false,
                contradicts_names,
                is_partial,
                flags,
                first: Vec::new(),
            };
            for rows in [all.clone()].into_iter().chain(answer.map(|first| first..all.end)) {
                readings.push(whole.over(rows.clone(), false));
                if rows.len() >= if form.is_state { 2 } else { MIN_BACKWARD_MOVES } {
                    readings.push(whole.over(rows, true));
                }
            }
        }
    }
    readings
}

impl Reading<'_> {
    pub(super) fn over(&self, rows: Range<usize>, is_backwards: bool) -> Self {
        let mut reading = Self { rows, is_backwards, ..self.clone() };
        reading.first = reading.values(0);
        reading
    }

    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    fn place(&self, at: usize) -> usize {
        if self.is_backwards { self.rows.end - 1 - at } else { self.rows.start + at }
    }

    pub(super) fn row(&self, at: usize) -> &Row {
        &self.table.rows[self.place(at)]
    }

    /// The tokens that it reads in a row.
    pub(super) fn tokens(&self, at: usize) -> &[usize] {
        let tokens = &self.row(at).tokens;
        if self.table.source == Source::Cells { &tokens[self.columns.clone()] } else { tokens }
    }

    pub(super) fn mark(&self, rows: &[usize], is_read: &mut [bool]) {
        rows.iter().flat_map(|&at| self.tokens(at)).for_each(|&token| is_read[token] = true);
    }

    /// How many of a row's tokens are marked.
    pub(super) fn read_in(&self, at: usize, is_read: &[bool]) -> usize {
        self.tokens(at).iter().filter(|&&token| is_read[token]).count()
    }

    /// Whether one of its columns, in a line with words, never changes: the 7 of "7 L jug: 3".
    pub(super) fn is_label(&self, text: &Text, column: usize) -> bool {
        let values = || {
            self.table.rows.iter().take(SAMPLE).map(|row| row.values[self.columns.start + column])
        };
        let has_unit = || text.beside(self.tokens(0)[column], 1).is_some_and(Kind::is_word);
        self.table.source == Source::Cells
            && (!self.table.is_list || has_unit())
            && values().min() == values().max()
    }

    /// From its first row to its last, in the order of the text.
    pub(super) fn span(&self) -> Range<usize> {
        self.table.rows[self.rows.start].span().start..self.table.rows[self.rows.end - 1].span().end
    }

    /// What comes before a row as it is read, or after the last.
    pub(super) fn gap(&self, at: usize) -> Gap {
        if !self.is_backwards {
            return self.table.gaps[self.rows.start + at];
        }
        let gaps = &self.table.gaps;
        let next = if at < self.len() { gaps[self.place(at)].next } else { Default::default() };
        Gap { next, ..gaps[self.rows.end - at] }
    }

    fn values(&self, at: usize) -> Vec<i32> {
        let mut values = self.row(at).values[self.columns.clone()].to_vec();
        for (value, field) in values.iter_mut().zip(&self.form.fields) {
            if field.is_flag() {
                *value = self.flags.iter().position(|flag| flag == value).unwrap_or(2) as i32;
            }
        }
        values
    }

    pub(super) fn meaning(&self, at: usize, state: &str) -> Meaning {
        let values = self.values(at);
        let is_garbled = |(&value, field): (&i32, &Field)| field.is_number() && value >= MAX_NUMBER;
        if values.iter().zip(&self.form.fields).any(is_garbled) {
            return Meaning::Unreadable;
        }
        (self.form.meaning)(&Cells { values: &values, first: &self.first, state })
    }

    /// Whether a row, read after this state, is the same state again.
    pub(super) fn repeats(&self, at: usize, state: &str) -> bool {
        matches!(self.meaning(at, state), Meaning::State(said) if said == state)
    }

    pub(super) fn has_every_column(&self) -> bool {
        self.columns.len() == self.table.rows[0].values.len()
    }

    pub(super) fn is_of_crossings(&self) -> bool {
        matches!(self.table.source, Source::Crossing { .. })
    }

    pub(super) fn is_worded(&self) -> bool {
        matches!(self.table.source, Source::Crossing { .. } | Source::Arrow | Source::Own)
    }

    /// Whether it takes the text as the puzzle or the book would write it.
    pub(super) fn is_usual(&self) -> bool {
        let says_where = |row: &Row| match self.table.source {
            Source::Crossing { nouns, .. } => Direction::of(row.values[nouns]) != Direction::Unsaid,
            _ => true,
        };
        self.form.is_usual
            && !self.is_backwards
            && self.has_every_column()
            && (self.table.is_list || self.table.source != Source::Cells)
            && self.table.rows.iter().take(SAMPLE).all(says_where)
    }

    pub(super) fn name(&self) -> Vec<String> {
        let what = if self.form.is_state { "states" } else { "moves" };
        let order = self.is_backwards.then(|| "backwards".into());
        [what.into()].into_iter().chain(self.form.name.clone()).chain(order).collect()
    }
}

/// Whether a cell is followed by just one more in its list, which may be a bank.
fn precedes_last_flag(text: &Text, cell: usize) -> bool {
    matches!(
        [1, 2, 3].map(|places| text.beside(cell, places)),
        [
            Some(Kind::Mark(',')),
            Some(Kind::Side { .. } | Kind::Number(-1..=1)),
            None | Some(Kind::Mark(')' | ']'))
        ]
    )
}

/// The lower first. A column that never changes is taken as `L`, `R`, 0 or 1 would be.
fn two_commonest(values: impl Iterator<Item = i32>) -> [i32; 2] {
    let values = sorted(values);
    let runs = sorted(values.chunk_by(|one, next| one == next).map(|run| (!run.len(), run[0])));
    match runs[..] {
        [(_, one), (_, other), ..] => [one.min(other), one.max(other)],
        [(_, only)] if only == 1 || only == RIGHT => [only - 1, only],
        [(_, only)] => [only, only + 1],
        [] => [0, 1],
    }
}
