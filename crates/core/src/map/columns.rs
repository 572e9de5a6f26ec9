//! The columns while they are being laid out, and how tall each is.

use std::ops::Range;

use super::flow::Flow;
use super::{Network, filled};
use crate::budget::{Lease, Meter, OutOfMemory};

/// However few they are, the shortest solutions may spread over this share of a column.
const ROAD_SHARE: f32 = 0.17;

pub(super) struct Columns {
    /// As in the map. Until the land is placed, each column's states on shortest solutions come first.
    pub(super) order: Vec<u32>,
    pub(super) places: Vec<f32>,
    /// For each column, the part of `order` that is on shortest solutions.
    pub(super) roads: Vec<Range<usize>>,
    /// For each column, the height of that part, and of the whole.
    pub(super) road_heights: Vec<f32>,
    pub(super) heights: Vec<f32>,
}

impl Columns {
    pub(super) fn new(
        network: &Network,
        flow: &Flow,
        lease: &mut Lease,
    ) -> Result<Self, OutOfMemory> {
        let (mut order, mut roads) = (lease.vec(network.len())?, Vec::new());
        let all = Vec::from_iter((0..network.column_count()).map(|column| network.column(column)));
        for column in &all {
            let (states, is_land) =
                (column.clone(), |&state: &usize| flow.passing[state].is_zero());
            order.extend(states.clone().filter(|state| !is_land(state)).map(|state| state as u32));
            roads.push(column.start..order.len());
            order.extend(states.filter(is_land).map(|state| state as u32));
        }
        let road_height = |(road, column): (&Range<usize>, &Range<usize>)| {
            let spread = 1.0 - 1.0 / road.len().max(1) as f32;
            height_for(road.len()).max(ROAD_SHARE * spread * height_for(column.len()))
        };
        Ok(Self {
            order,
            places: filled(0.0, network.len(), lease)?,
            road_heights: smoothed(roads.iter().zip(&all).map(road_height).collect()),
            heights: smoothed(all.iter().map(|column| height_for(column.len())).collect()),
            roads,
        })
    }

    /// The order, the places and the slopes, scaled to a height of 1.
    pub(super) fn finish(self, mut slopes: Vec<f32>) -> (Vec<u32>, Vec<f32>, Vec<f32>) {
        let Self { order, mut places, .. } = self;
        let reach = places.iter().fold(f32::MIN_POSITIVE, |most, place| most.max(place.abs()));
        places.iter_mut().chain(&mut slopes).for_each(|value| *value /= 2.0 * reach);
        (order, places, slopes)
    }
}

/// It grows as the square root, so that the few states near the start can still be told apart.
fn height_for(states: usize) -> f32 {
    ((states as f32).sqrt() - 0.8).max(0.0)
}

/// Many puzzles have large and small columns by turns.
fn smoothed(heights: Vec<f32>) -> Vec<f32> {
    let last = heights.len() - 1;
    let around = |at: usize| heights[at.saturating_sub(1)] + heights[last.min(at + 1)];
    (0..=last).map(|at| heights[at] / 2.0 + around(at) / 4.0).collect()
}

/// Those with the same key keep their order.
pub(super) async fn sort(states: &mut [u32], keys: &[f32], meter: &Meter) {
    states.sort_by(|&a, &b| keys[a as usize].total_cmp(&keys[b as usize]));
    meter.spend(1 + 10 * states.len()).await;
}

/// A weighted mean of places.
#[derive(Clone, Copy, Default)]
pub(super) struct Mean {
    sum: f32,
    weight: f32,
}

impl Mean {
    pub(super) fn add(&mut self, place: f32, weight: f32) {
        self.sum += weight * place;
        self.weight += weight;
    }

    /// `instead` is for the mean of nothing.
    pub(super) fn or(self, instead: f32) -> f32 {
        if self.weight > 0.0 { self.sum / self.weight } else { instead }
    }
}
