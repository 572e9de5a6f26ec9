//! The benchmark's tables. Where a cell has two figures, they are native / wasm.

mod hunt;
mod limits;
mod ordinary;
mod page;
mod resident;
mod river;
mod speed;
mod tables;
mod tiles;

use anyhow::Result;

use crate::engines::Engines;

type Section = fn(&mut Engines) -> Result<()>;

/// In the order that they run. `resident` is first because Linux starts a child's peak memory at
/// its parent's, which the baselines take far past the command's.
pub const SECTIONS: [(&str, Section); 16] = [
    ("resident", resident::peaks),
    ("random", speed::random),
    ("hard", speed::hard),
    ("proofs", limits::proofs),
    ("longest", limits::longest),
    ("blocks", hunt::blocks),
    ("counts", limits::counts),
    ("long", limits::long_rows),
    ("shuffles", hunt::shuffles),
    ("river", river::growth),
    ("ordinary", ordinary::large),
    ("tiles", tiles::random),
    ("tables", tables::large),
    ("load", page::load),
    ("frames", page::frames),
    ("maps", page::maps),
];
