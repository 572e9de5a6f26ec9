//! The benchmark behind docs/performance.md. Run it as `cargo xtask bench`.
//!
//! It prints Markdown tables, and fails on any wrong answer. Times never make it fail.

mod baselines;
mod cases;
mod engines;
mod job;
mod native;
mod report;
mod sections;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::engines::Engines;
use crate::sections::SECTIONS;

fn main() -> Result<()> {
    let mut args = pico_args::Arguments::from_env();
    let wasm_runner: Option<PathBuf> = args.opt_value_from_str("--wasm")?;
    let names = SECTIONS.map(|(name, _)| name);
    let mut chosen = Vec::new();
    while let Some(name) = args.opt_free_from_str::<String>()? {
        ensure!(names.contains(&&*name), "no section {name:?}: there are {}", names.join(", "));
        chosen.push(name);
    }
    let mut engines = Engines::start(wasm_runner.as_deref())?;
    SECTIONS
        .into_iter()
        .filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|chosen| chosen == name))
        .try_for_each(|(_, section)| section(&mut engines))?;
    engines.print_wasm_factors();
    Ok(())
}
