//! The rows that lie on shortest solutions.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::meeting::{self, End, Meeting, Wanted};
use super::memo::Memo;
use super::row::Row;
use super::solve::{INSTALMENT, patience};
use super::table::Table;
use super::{Frogs, sorting};
use crate::findings::Findings;
use crate::work::{Lease, Meter, OutOfMemory};

type Layers = Vec<Vec<Row>>;

pub(super) async fn shortest_layers(
    frogs: &Frogs,
    memo: &Memo,
    known: &Findings<Row>,
    meter: &Meter,
) -> Result<Layers, OutOfMemory> {
    if frogs.start == frogs.goal {
        return Ok(vec![vec![frogs.goal]]);
    }
    let Some(some_path) = sorting::path(frogs, frogs.start) else { return Ok(Vec::new()) };
    known.offer(some_path);
    memo.recall(frogs, frogs.start, known);
    let at_most = known.moves().unwrap_or(u32::MAX);

    let mut cached = memo.table.check_out(meter.memory());
    if cached.value.is_none()
        && let Some(cost) = Table::cost(frogs, meter.memory())
    {
        let patience = patience(frogs, frogs.gap_bound(frogs.start, frogs.goal), cost);
        let room = Table::set_aside(frogs, meter);
        if let Ok(Some(layers)) = by_meeting(frogs, at_most, patience, meter).await {
            return Ok(layers);
        }
        drop(room);
        cached.value = Table::new(frogs, meter).await.ok();
    }
    match &mut cached.value {
        Some(table) => by_table(frogs, table, meter).await,
        None => by_meeting(frogs, at_most, u64::MAX, meter).await?.ok_or(OutOfMemory),
    }
}

pub(super) async fn by_table(
    frogs: &Frogs,
    table: &mut Table,
    meter: &Meter,
) -> Result<Layers, OutOfMemory> {
    let moves = loop {
        match table.path(frogs, frogs.start) {
            Some(path) => break path.len() - 1,
            None => table.deepen(meter).await,
        }
    };
    let mut found = Found::new(frogs, moves, meter);
    found.add(0, frogs.start)?;
    for layer in 0..moves {
        let phase = Some((moves - layer - 1) as u32 % 3);
        found.spread(layer, layer + 1, &|row| table.phase(row) == phase).await?;
    }
    Ok(found.layers)
}

/// `None` if it would take more work than the allowance.
pub(super) async fn by_meeting(
    frogs: &Frogs,
    at_most: u32,
    mut allowance: u64,
    meter: &Meter,
) -> Result<Option<Layers>, OutOfMemory> {
    let mut search = meeting::begin(frogs, frogs.start, Wanted::All, meter)?;
    search.know_of(at_most);
    while !search.is_finished() {
        if allowance == 0 {
            return Ok(None);
        }
        let work = search.advance(allowance.min(INSTALMENT) as usize)?;
        allowance = allowance.saturating_sub(work as u64);
        meter.spend(work).await;
    }
    let search: &dyn Meeting = &*search;
    let moves = search.lower_bound() as usize;
    let mut found = Found::new(frogs, moves, meter);
    for &[before, after] in search.bridges() {
        let layer = search.distance(End::Start, before).unwrap_or_default() as usize;
        found.add(layer, before)?;
        found.add(layer + 1, after)?;
        meter.spend(8).await;
    }
    let is_at =
        |end, distance: usize| move |row| search.distance(end, row) == Some(distance as u32);
    for layer in (0..moves).rev() {
        found.spread(layer + 1, layer, &is_at(End::Start, layer)).await?;
    }
    for layer in 1..=moves {
        found.spread(layer - 1, layer, &is_at(End::Goal, moves - layer)).await?;
    }
    Ok(Some(found.layers))
}

/// Rows known to lie on shortest solutions.
struct Found<'a> {
    frogs: &'a Frogs,
    meter: &'a Meter,
    layers: Layers,
    /// The same rows by layer, to tell the new from the known.
    known: Vec<IndexMap<Row, u32, FxBuildHasher>>,
    lease: Lease,
}

impl<'a> Found<'a> {
    fn new(frogs: &'a Frogs, moves: usize, meter: &'a Meter) -> Self {
        let known = (0..=moves).map(|_| IndexMap::default()).collect();
        Self { frogs, meter, layers: vec![Vec::new(); moves + 1], known, lease: meter.lease() }
    }

    fn add(&mut self, layer: usize, row: Row) -> Result<(), OutOfMemory> {
        self.lease.room_in_map(&mut self.known[layer])?;
        if self.known[layer].insert(row, 0).is_none() {
            self.lease.room_in_vec(&mut self.layers[layer])?;
            self.layers[layer].push(row);
        }
        Ok(())
    }

    /// Adds to layer `to` those neighbours of layer `from` that belong there.
    async fn spread(
        &mut self,
        from: usize,
        to: usize,
        belongs: &(dyn Fn(Row) -> bool + Sync),
    ) -> Result<(), OutOfMemory> {
        for index in 0..self.layers[from].len() {
            let mut work = 0;
            for next in self.frogs.neighbours(self.layers[from][index]) {
                work += 3;
                if belongs(next) {
                    self.add(to, next)?;
                }
            }
            self.meter.spend(work).await;
        }
        Ok(())
    }
}
