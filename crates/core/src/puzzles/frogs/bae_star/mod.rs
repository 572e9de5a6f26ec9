//! Best-first search from both ends, guided by a lower bound: the method known as BAE*.
//!
//! Each side expands rows by the priority `2 × distance + bound ahead − bound behind`. The bound is
//! consistent, so priorities never fall along a path, and a row is closed at its true distance.
//! For a row on a shortest solution, its two sides' priorities add up to twice the solution's
//! length. So until a solution has been met (one jump joins rows closed by different sides), its
//! length is at least half the sum of the two sides' least waiting priorities. Each side thus has
//! to make up for only half of what the bound misses, where A* makes up for all of it.
//!
//! Where a symmetry exchanges the two ends, each side would be the other's image, so one does for both.

mod any_rows;
mod best;
mod buckets;
mod closed;
mod packing;
mod search;
mod space;
mod usual_rows;

use std::sync::Arc;

use self::any_rows::{AnyRows, Bounds};
use self::packing::{Packing, Planes, Unpacked};
use self::search::{Search, Setting};
use self::usual_rows::UsualRows;
use super::Frogs;
use super::gap_sums::GapSums;
use super::order::{Order, TwoColours};
use super::patterns::{Lookup, Patterns};
use super::row::Row;
use super::symmetry::Symmetries;
use crate::budget::{Meter, OutOfMemory};

#[derive(Clone, Copy)]
pub(super) enum End {
    Start,
    Goal,
}

/// How many shortest solutions a search must meet.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    One,
    All,
}

impl Wanted {
    /// The longest solution still of interest, once one of this length is known.
    fn limit(self, moves: u32) -> u32 {
        match self {
            Self::One => moves - 1,
            Self::All => moves,
        }
    }
}

/// A search under way. It is of no further use after running out of memory.
pub(super) trait BaeStar: Send + Sync {
    /// Does about this much work, and returns how much it was.
    fn advance(&mut self, allowance: usize) -> Result<usize, OutOfMemory>;

    /// Tells it of a solution found elsewhere, so that it can ignore longer ones.
    fn note_solution(&mut self, moves: u32);

    fn is_finished(&self) -> bool;

    fn lower_bound(&self) -> u32;

    /// The length of the shortest solution that it has met.
    fn moves(&self) -> Option<u32>;

    /// The jumps at which it met solutions of that length. Once it has finished with
    /// [`Wanted::All`], every shortest solution has one, with only closed rows on either side.
    fn bridges(&self) -> &[[Row; 2]];

    /// The distance from one end, if that side has closed the row.
    fn distance(&self, end: End, row: Row) -> Option<u32>;
}

/// Begins a search between two different rows, of which one can be reached from the other.
/// Without `patterns` for these two, the gap bound guides it.
pub(super) fn begin(
    frogs: &Frogs,
    start: Row,
    wanted: Wanted,
    patterns: Option<&Arc<Patterns>>,
    meter: &Meter,
) -> Result<Box<dyn BaeStar>, OutOfMemory> {
    let (ends, symmetries) = ([start, frogs.goal], Symmetries::default());
    let (bounds, unit, roots) = match patterns {
        Some(patterns) => {
            let roots = [0, 1].map(|end| patterns.bounds(ends[end])[end]);
            (Bounds::Patterns(Lookup::new(patterns.clone())), patterns.unit, roots)
        }
        None => {
            let roots = [frogs.gap_bound(start, frogs.goal); 2];
            if let Some(rows) = UsualRows::new(frogs, start) {
                return Search::begin(
                    rows,
                    Setting { ends, roots, unit: 1, symmetries, wanted },
                    meter,
                );
            }
            (Bounds::Gaps([frogs.goal, start].map(|to| GapSums::new(frogs, to))), 1, roots)
        }
    };
    let symmetries = Symmetries::of(frogs.cups, start, frogs.goal);
    let setting = Setting { ends, roots, unit, symmetries, wanted };
    match (TwoColours::of(frogs).filter(|row| row.frogs <= Order::MAX_PACKED), Planes::of(frogs)) {
        (Some(colours), _) => begin_packed(frogs, colours, bounds, setting, meter),
        (_, Some(planes)) => begin_packed(frogs, planes, bounds, setting, meter),
        _ => begin_packed(frogs, Unpacked, bounds, setting, meter),
    }
}

fn begin_packed(
    frogs: &Frogs,
    packing: impl Packing,
    bounds: Bounds,
    setting: Setting,
    meter: &Meter,
) -> Result<Box<dyn BaeStar>, OutOfMemory> {
    let rows = AnyRows::new(frogs, packing, bounds, setting.symmetries);
    Search::begin(rows, setting, meter)
}

/// The best solution that the search has met.
pub(super) fn path(search: &dyn BaeStar, frogs: &Frogs) -> Option<Vec<Row>> {
    let &[before, after] = search.bridges().first()?;
    let mut path = Vec::with_capacity(search.moves()? as usize + 1);
    for (end, mut row) in [(End::Start, before), (End::Goal, after)] {
        path.reverse();
        path.push(row);
        for distance in (0..search.distance(end, row)?).rev() {
            row =
                frogs.neighbours(row).find(|&next| search.distance(end, next) == Some(distance))?;
            path.push(row);
        }
    }
    Some(path)
}
