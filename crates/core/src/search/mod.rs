//! The teaching algorithms.
