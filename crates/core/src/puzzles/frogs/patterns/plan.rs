//! The tables that one layout needs, and what they cost.

use super::layout::Layout;
use super::table::Table;
use crate::puzzles::frogs::Frogs;
use crate::puzzles::frogs::row::Row;
use crate::puzzles::frogs::symmetry::Symmetry;

/// How one window reads its table towards one end.
pub(super) struct View {
    pub(super) table: usize,
    /// Takes a row to the one that the table knows.
    pub(super) symmetry: Symmetry,
}

pub(in crate::puzzles::frogs) struct Plan {
    pub(super) tables: Vec<Table>,
    /// For each window: towards the goal, then the start. A symmetric puzzle's views share tables.
    pub(super) views: Vec<View>,
}

impl Plan {
    /// `None` if the layout does not suit this puzzle.
    pub(super) fn new(frogs: &Frogs, start: Row, layout: Layout) -> Option<Self> {
        let Frogs { cups, goal, .. } = *frogs;
        let (mut tables, mut views) = (Vec::new(), Vec::new());
        for number in 0..layout.windows {
            let nearer = layout.nearer(number);
            for [target, other_end] in [[goal, start], [start, goal]] {
                let symmetry = Symmetry::numbering(cups, target, nearer != number);
                let [target, other_end] = [target, other_end].map(|row| symmetry.row(row));
                let table =
                    Table { window: layout.window(frogs, target, nearer)?, target, other_end };
                let known = tables.iter().position(|known| *known == table);
                views.push(View { table: known.unwrap_or(tables.len()), symmetry });
                tables.extend(known.is_none().then_some(table));
            }
        }
        Some(Self { tables, views })
    }

    pub(in crate::puzzles::frogs) fn windows(&self) -> usize {
        self.views.len() / 2
    }

    pub(super) fn entries(&self) -> u64 {
        self.tables.iter().map(|table| table.window.entries()).fold(0, u64::saturating_add)
    }

    pub(in crate::puzzles::frogs) fn bytes(&self) -> u64 {
        self.entries().saturating_mul(size_of::<i16>() as u64)
    }

    /// Roughly the work of filling the tables, as measured.
    pub(in crate::puzzles::frogs) fn work(&self) -> u64 {
        let work = |Table { window, .. }: &Table| {
            let entries = window.entries() * u64::from(window.reach);
            // A lone empty cup's own digit is always 0, so most entries are never used.
            let filling = match window.has_one_empty() {
                true => entries / u64::from(window.contents()),
                false => 4 * entries,
            };
            filling + 3_000
        };
        self.tables.iter().map(work).sum()
    }
}
