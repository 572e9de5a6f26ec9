//! Places the states on shortest solutions, so that their moves cross little and bend gently.

use super::columns::{Columns, Mean, sort};
use super::flow::Flow;
use super::{Network, filled};
use crate::budget::{Lease, Meter, OutOfMemory};

/// Each of a column's states has at least this share of an even gap, so that a card can be drawn for it.
const LEAST_GAP: f32 = 0.58;
/// How strongly straightening holds a state to the place that sorting gave it.
const ANCHOR: f32 = 0.16;
/// So that the rarest moves still count.
const LEAST_PULL: f32 = 1e-3;

/// What one sweep over the columns does to each.
#[derive(Clone, Copy, PartialEq)]
enum Sweep {
    /// Spaces it out, in the order that it has.
    Spread,
    /// Sorts it by where its neighbours are in the column just swept: the barycentre heuristic.
    Follow,
    /// Sorts it by its neighbours on both sides.
    Settle,
    /// Keeps its order, and moves each state towards the line between its neighbours.
    Straighten,
}

/// They go to the right and to the left by turns.
const SWEEPS: [(Sweep, usize); 4] =
    [(Sweep::Spread, 1), (Sweep::Follow, 7), (Sweep::Settle, 8), (Sweep::Straighten, 12)];

struct Placer<'a> {
    network: &'a Network,
    flow: &'a Flow,
    columns: &'a mut Columns,
    /// For each state of the column in hand, where its moves come from and where they lead.
    before: Vec<Mean>,
    after: Vec<Mean>,
    /// Where each state would like to be, and where sorting last put it.
    wishes: Vec<f32>,
    anchors: Vec<f32>,
}

/// Returns the slopes.
pub(super) async fn place(
    network: &Network,
    flow: &Flow,
    columns: &mut Columns,
    meter: &Meter,
    lease: &mut Lease,
) -> Result<Vec<f32>, OutOfMemory> {
    let count = columns.roads.iter().take_while(|road| !road.is_empty()).count();
    let (len, mut scratch) = (network.columns[count] as usize, meter.lease());
    let mut placer = Placer {
        network,
        flow,
        columns,
        before: filled(Mean::default(), len, &mut scratch)?,
        after: filled(Mean::default(), len, &mut scratch)?,
        wishes: filled(0.0, len, &mut scratch)?,
        anchors: filled(0.0, len, &mut scratch)?,
    };
    let sweeps = SWEEPS.into_iter().flat_map(|(sweep, times)| std::iter::repeat_n(sweep, times));
    for (round, sweep) in Vec::from_iter(sweeps).into_iter().enumerate() {
        let is_rightwards = round % 2 == 0;
        for step in 0..count {
            let column = if is_rightwards { step } else { count - 1 - step };
            placer.sweep(column, sweep, is_rightwards, meter).await;
        }
    }
    let mut slopes = filled(0.0, network.len(), lease)?;
    for column in 0..count {
        meter.spend(placer.find_neighbours(column)).await;
        for state in placer.states(column) {
            let (before, after) = placer.neighbours(state);
            slopes[state] = (after - before) / 2.0;
        }
    }
    Ok(slopes)
}

impl Placer<'_> {
    fn states(&self, column: usize) -> Vec<usize> {
        let Columns { order, roads, .. } = &*self.columns;
        order[roads[column].clone()].iter().map(|&state| state as usize).collect()
    }

    /// A move pulls as hard as its ribbon is wide. Returns the work done.
    fn find_neighbours(&mut self, column: usize) -> usize {
        let Self { network, flow, .. } = *self;
        let (states, mut work) = (self.states(column), 1);
        for &state in &states {
            (self.before[state], self.after[state]) = Default::default();
        }
        let earlier = column.checked_sub(1).map(|earlier| self.states(earlier)).unwrap_or_default();
        for from in earlier.into_iter().chain(states) {
            let is_in_hand = network.column(column).contains(&from);
            for (to, &share) in network.next(from).zip(&flow.shares[network.moves(from)]) {
                if share > 0.0 {
                    let (mean, other) = if is_in_hand {
                        (&mut self.after[from], to)
                    } else {
                        (&mut self.before[to], from)
                    };
                    mean.add(self.columns.places[other], share.sqrt() + LEAST_PULL);
                }
            }
            work += 2 + network.moves(from).len() / 2;
        }
        work
    }

    fn neighbours(&self, state: usize) -> (f32, f32) {
        let own = self.columns.places[state];
        (self.before[state].or(own), self.after[state].or(own))
    }

    async fn sweep(&mut self, column: usize, sweep: Sweep, is_rightwards: bool, meter: &Meter) {
        meter.spend(self.find_neighbours(column)).await;
        for state in self.states(column) {
            let (before, after) = self.neighbours(state);
            let between = (before + after) / 2.0;
            self.wishes[state] = match sweep {
                Sweep::Spread => 0.0,
                Sweep::Follow if is_rightwards => before,
                Sweep::Follow => after,
                Sweep::Settle => between,
                Sweep::Straighten => between + ANCHOR * (self.anchors[state] - between),
            };
        }
        if sweep == Sweep::Straighten {
            return self.keep_apart(column);
        }
        let Columns { order, roads, .. } = &mut *self.columns;
        sort(&mut order[roads[column].clone()], &self.wishes, meter).await;
        self.spread(column);
    }

    /// A state that more solutions pass through gets more room.
    fn spread(&mut self, column: usize) {
        let (states, passing) = (self.states(column), &self.flow.passing);
        let room =
            |state: usize| 1.0 + (passing[state].share_of(passing[0]) * states.len() as f32).sqrt();
        let total: f32 = states.iter().map(|&state| room(state)).sum();
        let mut edge = -total / 2.0;
        for &state in &states {
            let place = (edge + room(state) / 2.0) / total * self.columns.road_heights[column];
            (self.columns.places[state], self.anchors[state]) = (place, place);
            edge += room(state);
        }
    }

    /// Puts the states as near to their wishes as their order and the least gap allow. Neighbours
    /// that would overlap move as one block, to the mean of their wishes.
    fn keep_apart(&mut self, column: usize) {
        let (states, height) = (self.states(column), self.columns.road_heights[column]);
        // A few states keep nearly their even gap, or the forks of a small puzzle would close up.
        let count = states.len() as f32;
        let gap = (LEAST_GAP + 2.0 * (1.0 - LEAST_GAP) / count).min(1.0) * height / count;
        // With the gaps above it taken away, no state's place may be less than the one before.
        let mut blocks: Vec<(f32, usize)> = Vec::new();
        for (rank, &state) in states.iter().enumerate() {
            let (mut sum, mut count) = (self.wishes[state] - rank as f32 * gap, 1);
            while let Some(above) =
                blocks.pop_if(|above| above.0 / above.1 as f32 > sum / count as f32)
            {
                (sum, count) = (sum + above.0, count + above.1);
            }
            blocks.push((sum, count));
        }
        let top = (gap - height) / 2.0;
        let bottom = -top - (states.len() - 1) as f32 * gap;
        let means =
            blocks.iter().flat_map(|&(sum, count)| std::iter::repeat_n(sum / count as f32, count));
        for (rank, (state, mean)) in states.into_iter().zip(means).enumerate() {
            self.columns.places[state] = mean.max(top).min(bottom) + rank as f32 * gap;
        }
    }
}
