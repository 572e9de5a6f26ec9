//! Solving and counting a large ferry, from tables with a place for every state.

mod counting;
mod crossings;
mod distances;
#[cfg(test)]
mod tests;

use self::crossings::Crossings;
use self::distances::Distances;
use super::{Banks, Ferry};
use crate::budget::{Evictable, Meter, OutOfMemory};
use crate::rules::{Estimate, Rules};
use crate::solve::{Findings, Method};

/// With no more, the general solver tries at most 13,000 crossings and needs no tables.
pub(super) const FEW_PASSENGERS: usize = 8;

/// Keeps the distances to the goal, for hints.
#[derive(Default)]
pub(super) struct ByTables(Evictable<(Crossings, Distances)>);

impl Method<Ferry> for ByTables {
    async fn solve(
        &self,
        ferry: &Ferry,
        from: Banks,
        findings: &Findings<Banks>,
        meter: &Meter,
    ) -> Result<(), OutOfMemory> {
        findings.prove_at_least(ferry.estimate(from, Estimate::Strong));
        findings.offer(path_by_estimate(ferry, from, meter).await);
        if findings.is_solved() {
            return Ok(());
        }
        let mut cached = self.0.check_out(meter.memory());
        let (crossings, to_goal) = tables(ferry, &mut cached.value, meter).await?;
        let mut place = crossings.place(from);
        let Some(moves) = to_goal.measure(place, crossings, meter).await else {
            let mut reachable = Distances::new(crossings, place, meter)?;
            reachable.measure(crossings.place(ferry.goal()), crossings, meter).await;
            findings.prove_unsolvable(Some(reachable.reached() as u64));
            return Ok(());
        };
        let mut path = vec![from];
        for left in (0..moves).rev() {
            let work =
                crossings.each_next(place, |next| to_goal.is_at(next, left), |next| place = next);
            path.push(crossings.banks(place));
            meter.spend(work).await;
        }
        findings.prove_at_least(moves);
        findings.offer(path);
        Ok(())
    }

    async fn shortest_layers(
        &self,
        ferry: &Ferry,
        findings: &Findings<Banks>,
        meter: &Meter,
    ) -> Result<Vec<Vec<Banks>>, OutOfMemory> {
        self.solve(ferry, ferry.start, findings, meter).await?;
        let Some(moves) = findings.moves() else { return Ok(Vec::new()) };
        let mut cached = self.0.check_out(meter.memory());
        let (crossings, to_goal) = tables(ferry, &mut cached.value, meter).await?;
        to_goal.measure(crossings.place(ferry.start), crossings, meter).await;
        let (mut layers, mut lease) = (vec![vec![ferry.start]], meter.lease());
        let (mut is_taken, mut found) = (lease.vec(crossings.places())?, Vec::new());
        is_taken.resize(crossings.places(), false);
        lease.room_for(&mut found, crossings.places())?;
        for left in (0..moves).rev() {
            for &banks in &layers[layers.len() - 1] {
                let known = found.len();
                let is_wanted = |next| to_goal.is_at(next, left) & !is_taken[next as usize];
                let work =
                    crossings.each_next(crossings.place(banks), is_wanted, |next| found.push(next));
                found[known..].iter().for_each(|&next| is_taken[next as usize] = true);
                meter.spend(work).await;
            }
            let mut layer = lease.vec(found.len())?;
            layer.extend(found.drain(..).map(|place| crossings.banks(place)));
            layers.push(layer);
        }
        Ok(layers)
    }
}

/// A solution that lowers the estimate with every crossing, as most do when the rules are mild.
/// Empty if the first such crossings lead to none.
async fn path_by_estimate(ferry: &Ferry, from: Banks, meter: &Meter) -> Vec<Banks> {
    let (mut path, mut banks) = (vec![from], from);
    'crossings: for left in (0..ferry.estimate(from, Estimate::Strong)).rev() {
        for load in ferry.moves(banks) {
            meter.spend(2 + ferry.rules.len() / 4).await;
            if let Ok(next) = ferry.apply(banks, load)
                && ferry.estimate(next, Estimate::Strong) == left
            {
                path.push(next);
                banks = next;
                continue 'crossings;
            }
        }
        return Vec::new();
    }
    path
}

async fn tables<'a>(
    ferry: &Ferry,
    cached: &'a mut Option<(Crossings, Distances)>,
    meter: &Meter,
) -> Result<&'a mut (Crossings, Distances), OutOfMemory> {
    match cached {
        Some(tables) => Ok(tables),
        None => {
            let crossings = Crossings::of(ferry, meter).await?;
            let to_goal = Distances::new(&crossings, crossings.place(ferry.goal()), meter)?;
            Ok(cached.insert((crossings, to_goal)))
        }
    }
}
