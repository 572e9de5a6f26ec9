//! Compares any estimate of the moves left with the true distances.
//!
//! An estimate is given as one value for each state of a [`StateSpace`], in that space's order.

#![allow(missing_docs, reason = "only for Hopcross's own page")]

mod assessment;
mod space;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use self::assessment::{Assessment, Example};
pub use self::space::{StateSpace, StateSpaceBuilder};

/// Floating-point noise, as in `0.1 * 3 * 10`, is not an overestimate.
const TOLERANCE: f64 = 1e-9;
/// Stands for every higher value, so that a depth can be added to it.
const MAX_VALUE: f64 = 1e9;

/// Moves are whole, so rounding up keeps an estimate admissible, and consistent, if it was.
fn rounded_up(value: f64) -> u32 {
    (value.min(MAX_VALUE) - TOLERANCE).ceil() as u32
}

/// An estimate as a search uses it: a whole number for each state, by the state's text.
#[derive(Clone)]
pub struct EstimateTable(Arc<FxHashMap<String, u32>>);

impl EstimateTable {
    pub fn new(space: &StateSpace, values: &[f64]) -> Self {
        Self(Arc::new(space.states().zip(values.iter().copied().map(rounded_up)).collect()))
    }

    /// The state must be one that can be reached.
    pub(crate) fn of(&self, state: &str) -> u32 {
        self.0[state]
    }
}
