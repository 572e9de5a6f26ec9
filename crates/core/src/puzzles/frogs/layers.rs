//! The rows that lie on shortest solutions.

use super::Frogs;
use super::bae_star::{BaeStar, End};
use super::row::Row;
use crate::budget::{Meter, OutOfMemory};
use crate::solve::ShortestLayers;

/// By jumps from the start, from a search that has met every shortest solution.
pub(super) async fn gather(
    frogs: &Frogs,
    search: &dyn BaeStar,
    meter: &Meter,
) -> Result<Vec<Vec<Row>>, OutOfMemory> {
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
    Ok(found.states)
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
