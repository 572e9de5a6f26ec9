//! Additive pattern databases.
//!
//! The tiles are split into groups, and each group's [`table`] counts only the slides of its own
//! tiles, so the sum of the groups' distances is a lower bound. The estimate is the larger of two
//! such sums, for different splits.

mod additive;
mod index;
mod partition;
mod table;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use self::additive::Additive;
use self::index::Index;
use self::partition::Frame;
use self::table::GroupTable;
use crate::budget::{Lease, Memory, Meter, OutOfMemory, SharedWork};
use crate::puzzles::tiles::{Board, Tiles};

/// On 4×4, groups of 5, 5 and 5 tiles, or of 6, 6 and 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    Small,
    Large,
}

impl Size {
    pub(super) fn next(self) -> Option<Self> {
        (self == Self::Small).then_some(Self::Large)
    }
}

pub(super) struct Tables {
    pub(super) size: Size,
    index: Index,
    /// In the order of [`Frame::groups`].
    groups: Vec<GroupTable>,
    _lease: Lease,
}

impl Tables {
    async fn build(frame: Frame, size: Size, meter: Meter) -> Result<Self, OutOfMemory> {
        let (homes, mut lease, mut groups) = (frame.groups(size), meter.lease(), Vec::new());
        let sizes = Vec::from_iter(homes.iter().map(|home| home.count_ones() as usize));
        let index = Index::new(frame.shape, &sizes, &mut lease, &meter).await?;
        for home in homes {
            groups.push(GroupTable::build(&index, home, frame.gap, &mut lease, &meter).await?);
        }
        Ok(Self { size, index, groups, _lease: lease })
    }
}

/// What a memory budget keeps for all the goals of one frame.
#[derive(Default)]
struct Shared {
    /// By size.
    tables: [SharedWork<Tables>; 2],
    /// The work of every search on the small tables.
    searched: AtomicUsize,
}

/// One goal's access to the shared tables, which are not evicted while it lasts.
pub(super) struct Store {
    frame: Frame,
    goal: Board,
    shared: Arc<Shared>,
}

impl Store {
    pub(super) fn of(tiles: &Tiles, memory: &Memory) -> Self {
        let frame = Frame::of(tiles);
        let shared = memory.shared(frame.shape.cells() << 4 | frame.gap);
        Self { frame, goal: tiles.goal, shared }
    }

    /// The largest tables that are ready.
    pub(super) fn best(&self) -> Option<Arc<Tables>> {
        self.shared.tables.iter().rev().find_map(SharedWork::get)
    }

    /// Adds to the work of all the searches on the small tables, and returns the total.
    pub(super) fn note_search(&self, work: usize) -> usize {
        self.shared.searched.fetch_add(work, Relaxed)
    }

    pub(super) async fn build(
        &self,
        size: Size,
        meter: &Meter,
    ) -> Result<Arc<Tables>, OutOfMemory> {
        let build = |meter| Tables::build(self.frame, size, meter);
        self.shared.tables[size as usize].finish(meter, build).await
    }

    pub(super) fn heuristic<'a>(&self, tables: &'a Tables) -> Additive<'a> {
        Additive::new(tables, self.frame, self.goal)
    }
}
