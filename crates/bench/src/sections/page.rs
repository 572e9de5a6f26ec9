//! The built page in Chromium. Each script prints its own table.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::engines::Engines;

pub fn load(_: &mut Engines) -> Result<()> {
    run("www/bench/load.js")
}

pub fn frames(_: &mut Engines) -> Result<()> {
    run("www/bench/frames.js")
}

pub fn maps(_: &mut Engines) -> Result<()> {
    run("www/bench/maps.js")
}

fn run(script: &str) -> Result<()> {
    ensure!(Command::new("node").arg(script).status()?.success(), "{script} failed");
    Ok(())
}
