//! The teaching algorithms, for JavaScript.
