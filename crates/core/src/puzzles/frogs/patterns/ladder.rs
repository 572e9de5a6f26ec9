//! Which tables to build, and in what order. Every seam weakens the bound, and every cup in a window
//! at least doubles its table.

use super::layout::Layout;
use super::plan::Plan;
use crate::budget::Memory;
use crate::puzzles::frogs::Frogs;
use crate::puzzles::frogs::row::Row;
use crate::puzzles::frogs::symmetry::Symmetry;

const MAX_WINDOWS: u32 = 8;
/// Keeps every place in the tables within an `i32`.
const MAX_ENTRIES: u64 = 1 << 30;
/// Tables that take less work than this are not worth preceding with weaker ones.
const SMALL_WORK: u64 = 300_000;
/// Each rung costs at least this many times the one before.
const STEP: u64 = 3;

/// Ever larger plans, each of which leaves most of the memory to the search. There are none if even
/// short windows are too large, as on a long row of many colours.
pub(in crate::puzzles::frogs) fn ladder(frogs: &Frogs, start: Row, memory: &Memory) -> Vec<Plan> {
    // At reach 1 frogs cannot pass each other, and the gap bound is exact.
    if frogs.reach == 1 {
        return Vec::new();
    }
    let fits =
        |plan: &Plan| plan.entries() <= MAX_ENTRIES && memory.could_hold(plan.bytes() * 5 / 2);
    let plan = |layout| Plan::new(frogs, start, layout).filter(fits);
    let mut plans = Vec::from_iter(Layout::halves(frogs.cups).filter_map(plan));
    // The first leaves a cup out to save time, which a long search would lose again many times over.
    if plans.len() > 1 && plans[0].work() > STEP * SMALL_WORK {
        plans.remove(0);
    }
    plans.dedup_by(|larger, smaller| larger.work() < STEP * smaller.work());
    for windows in 3..=MAX_WINDOWS {
        let least = plans.first().map_or(u64::MAX, Plan::work);
        if least < SMALL_WORK {
            break;
        }
        let smaller = smallest(frogs, start, windows).and_then(plan);
        plans.splice(..0, smaller.filter(|plan| STEP * plan.work() < least));
    }
    plans
}

/// The layout of this many windows that has the smallest tables.
fn smallest(frogs: &Frogs, start: Row, windows: u32) -> Option<Layout> {
    let row = Symmetry::numbering(frogs.cups, start, false).row(start);
    let with_entries = |layout: Layout| {
        let add = |sum: u64, number| {
            Some(sum.saturating_add(layout.window(frogs, row, layout.nearer(number))?.entries()))
        };
        Some(((0..windows).try_fold(0, add)?, layout))
    };
    let sized = Layout::side_by_side(frogs.cups, windows).filter_map(with_entries);
    sized.min_by_key(|&(entries, _)| entries).map(|(_, layout)| layout)
}

/// Of every layout with up to four windows, whether or not a ladder would have it.
#[cfg(test)]
pub(in crate::puzzles::frogs) fn all_plans(frogs: &Frogs, start: Row) -> Vec<Plan> {
    let several = (3..=4).flat_map(|windows| Layout::side_by_side(frogs.cups, windows));
    let plans = Layout::halves(frogs.cups)
        .chain(several)
        .filter_map(|layout| Plan::new(frogs, start, layout));
    plans.filter(|plan| frogs.reach > 1 && plan.entries() < 200_000).collect()
}
