//! Runs crates/bench, natively and on the built site in Chromium.

use std::ffi::OsString;

use anyhow::Result;

use crate::browsers;
use crate::project::Project;
use crate::shell::Run;

/// With no sections named, runs them all.
pub fn run(project: &Project, sections: &[OsString]) -> Result<()> {
    crate::build(project)?;
    project
        .cargo()
        .args(["run", "--release", "--package", "hopcross-bench", "--"])
        .args(["--wasm", "www/bench/chromium.js"])
        .args(sections)
        .env(browsers::CHROMIUM_SETTING, browsers::chromium(project)?)
        .run()
}
