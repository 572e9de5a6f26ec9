//! `cargo xtask test`: the formatters, linters, type checks and tests.

use std::process::Command;
use std::thread;

use anyhow::{Context, Result, ensure};

use crate::apt::apt_install;
use crate::browsers::{self, Browsers};
use crate::project::Project;
use crate::shell::Run;
use crate::{dist, toolchain};

/// The Rust tests that take minutes: the judge on real programs, the making of its cases, and fuzzing.
const WITHOUT_SLOW: [&str; 5] =
    ["--", "--skip=judge::", "--skip=judge_processes::", "--skip=cases::", "--skip=fuzz::"];

/// Needs no browser and no Python.
pub fn quick(project: &Project) -> Result<()> {
    without_browsers(project, &WITHOUT_SLOW, || Ok(()))?;
    println!("The quick checks passed. The slow tests and the browser's did not run.");
    Ok(())
}

pub fn usual(project: &Project) -> Result<()> {
    let chromium = without_browsers(project, &WITHOUT_SLOW, || browsers::chromium(project))?;
    let mut tests = project.npm()?;
    tests.args(["run", "test:browser", "--", "--project=core"]);
    tests.env(browsers::CHROMIUM_SETTING, chromium).run()?;
    println!("The checks passed. `cargo xtask test --all` adds the slow tests.");
    Ok(())
}

pub fn all(project: &Project) -> Result<()> {
    if which::which("python3").is_err() {
        apt_install(&["python3"]).context("the judge's tests need python3")?;
    }
    let browsers = without_browsers(project, &[], || Browsers::find_or_install(project))?;
    dist::pack(project, &[dist::build_command(project)?])?;
    project.npm()?.args(["run", "test:browser"]).envs(browsers.settings).run()?;
    match &*browsers.missing.join(" and ") {
        "" => println!("All checks passed."),
        missing => println!("All checks passed, but those that need {missing} did not run."),
    }
    Ok(())
}

/// Installing waits on the network and the wasm's build uses one core, so both go beside the Rust's checks.
fn without_browsers<T: Send>(
    project: &Project,
    filter: &[&str],
    install: impl FnOnce() -> Result<T> + Send,
) -> Result<T> {
    toolchain::install_linters(project)?;
    thread::scope(|scope| {
        let site = scope.spawn(|| {
            project.install_npm_packages()?;
            let installed = install()?;
            check_site(project).map(|()| installed)
        });
        check_rust(project, filter)?;
        site.join().expect("checking the site does not panic")
    })
}

fn check_rust(project: &Project, filter: &[&str]) -> Result<()> {
    project.cargo().args(["fmt", "--all", "--check"]).run()?;
    let everything = ["--workspace", "--all-targets", "--locked"];
    project.cargo().arg("clippy").args(everything).args(["--", "--deny", "warnings"]).run()?;
    let small = ["--package", "hopcross-wasm", "--no-default-features", "--locked"];
    project.cargo().arg("clippy").args(small).args(["--", "--deny", "warnings"]).run()?;
    // The other crates have no Rust tests, and their dependencies take minutes to optimise.
    let tested = ["--package=hopcross-core", "--package=hopcross-judge", "--package=hopcross-cli"];
    project.cargo().arg("test").args(tested).args(filter).run()?;
    // Testing has built it.
    let printed = Command::new(project.target.join("debug/examples/hanoi")).read()?;
    ensure!(printed.trim() == "7", "the Hanoi example prints {printed:?}");
    Ok(())
}

fn check_site(project: &Project) -> Result<()> {
    crate::build_site(project)?;
    project.npm()?.args(["run", "check"]).run()?;
    project.npm()?.args(["run", "test:node"]).run()
}
