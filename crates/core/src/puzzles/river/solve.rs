//! Shortest solutions from tables of distances.

use super::distances::DistanceTable;
use super::{Banks, River};
use crate::budget::{Evictable, Meter, OutOfMemory};
use crate::rules::{Estimate, Rules};
use crate::solve::{Findings, Method};

/// Keeps the distances to the goal.
#[derive(Default)]
pub(super) struct ByTables(Evictable<DistanceTable>);

impl Method<River> for ByTables {
    async fn solve(
        &self,
        river: &River,
        from: Banks,
        findings: &Findings<Banks>,
        meter: &Meter,
    ) -> Result<(), OutOfMemory> {
        findings.prove_at_least(river.estimate(from, Estimate::Strong));
        let mut cached = self.0.check_out(meter.memory());
        let table = to_goal(river, &mut cached.value, meter).await?;
        let Some(moves) = table.distance(from) else {
            findings
                .prove_unsolvable(Some(DistanceTable::measure(river, from, meter).await?.reached));
            return Ok(());
        };
        let mut path = vec![from];
        for left in (0..moves).rev() {
            let mut neighbours = river.successors(path[path.len() - 1]).map(|(_, next)| next);
            path.extend(neighbours.find(|&next| table.distance(next) == Some(left)));
            meter.spend(1 + river.loads.len() / 8).await;
        }
        findings.prove_at_least(moves.into());
        findings.offer(path);
        Ok(())
    }

    async fn shortest_layers(
        &self,
        river: &River,
        findings: &Findings<Banks>,
        meter: &Meter,
    ) -> Result<Vec<Vec<Banks>>, OutOfMemory> {
        self.solve(river, river.start(), findings, meter).await?;
        let mut cached = self.0.check_out(meter.memory());
        let to_goal = to_goal(river, &mut cached.value, meter).await?;
        let Some(moves) = to_goal.distance(river.start()) else { return Ok(Vec::new()) };
        let from_start = DistanceTable::measure(river, river.start(), meter).await?;
        let mut lease = meter.lease();
        let mut layers = vec![Vec::new(); usize::from(moves) + 1];
        for line in from_start.states() {
            let work = 1 + line.len() / 2;
            for banks in line {
                if let (Some(done), Some(left)) =
                    (from_start.distance(banks), to_goal.distance(banks))
                    && done + left == moves
                {
                    lease.room_in_vec(&mut layers[usize::from(done)])?;
                    layers[usize::from(done)].push(banks);
                }
            }
            meter.spend(work).await;
        }
        Ok(layers)
    }
}

async fn to_goal<'a>(
    river: &River,
    cached: &'a mut Option<DistanceTable>,
    meter: &Meter,
) -> Result<&'a DistanceTable, OutOfMemory> {
    match cached {
        Some(table) => Ok(table),
        None => Ok(cached.insert(DistanceTable::measure(river, river.goal(), meter).await?)),
    }
}
