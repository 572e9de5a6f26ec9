//! Grades a heuristic: compares any estimate of the moves left with the true distances.
//!
//! An estimate is given as one value for each state of a [`StateSpace`], in that space's order.

mod assessment;

use std::sync::Arc;

use hopcross_core::explore::StateSpace;
use hopcross_core::recording::Guide;
use rustc_hash::FxHashMap;

pub use self::assessment::{Assessment, Dot, Example, assess, example};

/// Floating-point noise, as in `0.1 * 3 * 10`, is not an overestimate.
const TOLERANCE: f64 = 1e-9;
/// Stands for every higher value, so that a depth can be added to it.
const MAX_VALUE: f64 = 1e9;

/// Moves are whole, so rounding up keeps an estimate admissible, and consistent, if it was.
fn rounded_up(value: f64) -> u32 {
    (value.min(MAX_VALUE) - TOLERANCE).ceil() as u32
}

/// The estimate as a search uses it: a whole number for each state that can be reached.
pub fn guide(space: &StateSpace, values: &[f64]) -> Guide {
    let table = FxHashMap::from_iter(space.states().zip(values.iter().copied().map(rounded_up)));
    Arc::new(move |state| table[state])
}
