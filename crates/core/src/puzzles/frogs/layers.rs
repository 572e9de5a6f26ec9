//! The rows that lie on shortest solutions.

use super::bae_star::{self, BaeStar, End, Wanted};
use super::bitset_bfs::BitsetTable;
use super::memo::Memo;
use super::row::Row;
use super::solve::{INSTALMENT, work_before_table};
use super::{Frogs, sorting};
use crate::budget::{Meter, OutOfMemory};
use crate::solve::{Findings, ShortestLayers};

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
        && let Some(cost) = BitsetTable::cost(frogs, meter.memory())
    {
        let allowance = work_before_table(frogs, frogs.gap_bound(frogs.start, frogs.goal), cost);
        let room = BitsetTable::set_aside(frogs, meter);
        if let Ok(Some(layers)) = by_bae_star(frogs, at_most, allowance, meter).await {
            return Ok(layers);
        }
        drop(room);
        cached.value = BitsetTable::new(frogs, meter).await.ok();
    }
    match &mut cached.value {
        Some(table) => by_table(frogs, table, meter).await,
        None => by_bae_star(frogs, at_most, u64::MAX, meter).await?.ok_or(OutOfMemory),
    }
}

pub(super) async fn by_table(
    frogs: &Frogs,
    table: &mut BitsetTable,
    meter: &Meter,
) -> Result<Layers, OutOfMemory> {
    let moves = loop {
        match table.path(frogs, frogs.start) {
            Some(path) => break path.len() - 1,
            None => table.deepen(meter).await,
        }
    };
    let mut found = ShortestLayers::new(meter);
    found.set_moves(moves);
    found.add(0, frogs.start)?;
    for layer in 0..moves {
        let is_next = |row| table.distance_mod_3(row) == Some((moves - layer - 1) as u32 % 3);
        spread(frogs, &mut found, [layer, layer + 1], &is_next, meter).await?;
    }
    Ok(found.states)
}

/// `None` if it would take more work than the allowance.
pub(super) async fn by_bae_star(
    frogs: &Frogs,
    at_most: u32,
    mut allowance: u64,
    meter: &Meter,
) -> Result<Option<Layers>, OutOfMemory> {
    let mut search = bae_star::begin(frogs, frogs.start, Wanted::All, meter)?;
    search.note_solution(at_most);
    while !search.is_finished() {
        if allowance == 0 {
            return Ok(None);
        }
        let work = search.advance(allowance.min(INSTALMENT) as usize)?;
        allowance = allowance.saturating_sub(work as u64);
        meter.spend(work).await;
    }
    let search: &dyn BaeStar = &*search;
    let moves = search.lower_bound() as usize;
    let mut found = ShortestLayers::new(meter);
    found.set_moves(moves);
    for &[before, after] in search.bridges() {
        let layer = search.distance(End::Start, before).unwrap_or_default() as usize;
        found.add(layer, before)?;
        found.add(layer + 1, after)?;
        meter.spend(8).await;
    }
    let is_at =
        |end, distance: usize| move |row| search.distance(end, row) == Some(distance as u32);
    for layer in (0..moves).rev() {
        spread(frogs, &mut found, [layer + 1, layer], &is_at(End::Start, layer), meter).await?;
    }
    for layer in 1..=moves {
        spread(frogs, &mut found, [layer - 1, layer], &is_at(End::Goal, moves - layer), meter)
            .await?;
    }
    Ok(Some(found.states))
}

/// Adds to layer `to` those neighbours of layer `from` that belong there.
async fn spread(
    frogs: &Frogs,
    found: &mut ShortestLayers<Row>,
    [from, to]: [usize; 2],
    belongs: &(dyn Fn(Row) -> bool + Sync),
    meter: &Meter,
) -> Result<(), OutOfMemory> {
    for index in 0..found.states[from].len() {
        let mut work = 0;
        for next in frogs.neighbours(found.states[from][index]) {
            work += 3;
            if belongs(next) {
                found.add(to, next)?;
            }
        }
        meter.spend(work).await;
    }
    Ok(())
}
