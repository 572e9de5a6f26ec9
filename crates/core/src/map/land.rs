//! Places the states that are on no shortest solution, above and below those that are.
//!
//! The further a state is from a goal, the further out it lies in its column. So a search that is
//! well guided keeps to the middle, and one from the goal spreads like a wedge.

use super::columns::{Columns, Mean, sort};
use super::{Network, filled};
use crate::budget::{Lease, Meter, OutOfMemory};

/// The mean gap on a side is at least this share of an even one.
const LEAST_GAP: f32 = 0.7;
/// From 0, for a side that is evenly spaced, to 1.
const GRADING: f32 = 0.85;

pub(super) async fn place(
    network: &Network,
    columns: &mut Columns,
    meter: &Meter,
) -> Result<(), OutOfMemory> {
    if columns.roads.iter().map(|road| road.len()).sum::<usize>() == network.len() {
        return Ok(());
    }
    let mut lease = meter.lease();
    let distances = distances_to_goal(network, meter, &mut lease).await?;
    // A state leans as its parents do, so that a move seldom leads from one side to the other.
    let mut parents = filled(Mean::default(), network.len(), &mut lease)?;
    let mut leans = filled(0.0, network.len(), &mut lease)?;
    let Columns { order, places, roads, road_heights, heights } = columns;
    for (index, road) in roads.iter().enumerate() {
        let column = network.column(index);
        column.clone().for_each(|state| leans[state] = parents[state].or(0.0));
        let (on_road, land) = order[column.clone()].split_at_mut(road.len());
        sort(land, &leans, meter).await;

        // An odd one out goes to the side that it leans to, or else to each side by turns.
        let middle = land.get(land.len() / 2).map_or(0.0, |&state| parents[state as usize].or(0.0));
        let is_odd_one_above = middle < 0.0 || (middle == 0.0 && index % 2 == 0);
        let (count, above_count) = (land.len(), (land.len() + usize::from(is_odd_one_above)) / 2);
        spread(land, above_count as f32, &mut leans);
        spread(on_road, road.len() as f32 / 2.0, &mut leans);
        let (above, below) = land.split_at_mut(above_count);
        above.reverse();
        sort(above, &distances, meter).await;
        above.reverse();
        sort(below, &distances, meter).await;

        let road_height = if road.is_empty() { 0.0 } else { road_heights[index] };
        let even_gap = heights[index] / column.len() as f32;
        let gap = ((heights[index] - road_height) / count as f32).max(LEAST_GAP * even_gap);
        // With no road between them, the two sides are centred as one.
        let shift =
            if road.is_empty() { (above_count as f32 - count as f32 / 2.0) * gap } else { 0.0 };
        let side =
            Side { gap, head_start: road.len() as f32 / 2.0, is_graded: !network.goals.is_empty() };
        for (rank, &state) in above.iter().rev().enumerate() {
            places[state as usize] = shift - road_height / 2.0 - side.depth(rank, above_count);
        }
        for (rank, &state) in below.iter().enumerate() {
            places[state as usize] =
                shift + road_height / 2.0 + side.depth(rank, count - above_count);
        }
        order[column.start..road.end + above_count].rotate_left(road.len());

        for state in column.clone() {
            let further = network.next(state).filter(|&to| to >= column.end);
            further.for_each(|to| parents[to].add(leans[state], 1.0));
            meter.spend(2 + network.moves(state).len()).await;
        }
    }
    Ok(())
}

/// Evenly over a length of 1, with this many below 0.
fn spread(states: &[u32], negative: f32, leans: &mut [f32]) {
    for (rank, &state) in states.iter().enumerate() {
        leans[state as usize] = (rank as f32 + 0.5 - negative) / states.len() as f32;
    }
}

/// How the states on one side of the road are spaced.
struct Side {
    /// On average.
    gap: f32,
    /// How many of the road's own states are on this side.
    head_start: f32,
    /// Whether those nearer the road are nearer a goal.
    is_graded: bool,
}

impl Side {
    /// The states nearest a goal take a height that grows as a square root, as a column's does. So
    /// the two halves of a bidirectional search look alike.
    fn depth(&self, rank: usize, count: usize) -> f32 {
        let (rank, count) = (rank as f32 + 0.5, count as f32);
        let root = |states: f32| (states + self.head_start).sqrt() - self.head_start.sqrt();
        let grading = if self.is_graded { GRADING } else { 0.0 };
        self.gap * (rank + grading * (count * root(rank) / root(count) - rank))
    }
}

/// Breadth-first from every goal, against the moves. Infinite where no goal can be reached.
async fn distances_to_goal(
    network: &Network,
    meter: &Meter,
    lease: &mut Lease,
) -> Result<Vec<f32>, OutOfMemory> {
    let mut distances = filled(f32::INFINITY, network.len(), lease)?;
    if network.goals.is_empty() {
        return Ok(distances);
    }
    // A counting sort of the moves by where they lead.
    let mut firsts = filled(0, network.len() + 1, lease)?;
    let mut sources = filled(0, network.targets.len(), lease)?;
    for state in 0..network.len() {
        network.next(state).for_each(|to| firsts[to] += 1);
        meter.spend(1 + network.moves(state).len()).await;
    }
    (0..network.len()).for_each(|state| firsts[state + 1] += firsts[state]);
    for state in 0..network.len() {
        for to in network.next(state) {
            firsts[to] -= 1;
            sources[firsts[to]] = state as u32;
        }
        meter.spend(1 + network.moves(state).len()).await;
    }
    let mut queue = lease.vec(network.len())?;
    queue.extend(&network.goals);
    network.goals.iter().for_each(|&goal| distances[goal as usize] = 0.0);
    let mut taken = 0;
    while let Some(state) = queue.get(taken).map(|&state: &u32| state as usize) {
        let sources = &sources[firsts[state]..firsts[state + 1]];
        for &from in sources {
            if distances[from as usize].is_infinite() {
                distances[from as usize] = distances[state] + 1.0;
                queue.push(from);
            }
        }
        taken += 1;
        meter.spend(1 + sources.len()).await;
    }
    Ok(distances)
}
