//! The benchmark's tables. Where a cell has two figures, they are native / wasm.

mod limits;
mod resident;
mod river;
mod speed;

use anyhow::Result;

use crate::engines::Engines;

type Section = fn(&mut Engines) -> Result<()>;

pub const SECTIONS: [(&str, Section); 7] = [
    ("random", speed::random),
    ("hard", speed::hard),
    ("proofs", limits::proofs),
    ("counts", limits::counts),
    ("long", limits::long_rows),
    ("river", river::growth),
    ("resident", resident::peaks),
];
