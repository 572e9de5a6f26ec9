//! `cargo xtask test`: every formatter, linter, type check and test.

use std::process::Command;
use std::thread;

use anyhow::{Context, Result, ensure};

use crate::apt::apt_install;
use crate::browsers::Browsers;
use crate::project::Project;
use crate::shell::Run;
use crate::{dist, toolchain};

pub fn all(project: &Project) -> Result<()> {
    if which::which("python3").is_err() {
        apt_install(&["python3"]).context("the judge's tests need python3")?;
    }
    toolchain::install_linters(project)?;
    // Installing waits on the network and the wasm's build uses one core, so both go beside the rest.
    let (command, browsers) = thread::scope(|scope| {
        let site = scope.spawn(|| {
            project.install_npm_packages()?;
            let browsers = Browsers::find_or_install(project)?;
            check_site(project).map(|()| browsers)
        });
        check_rust(project, &[])?;
        let command = dist::build_command(project)?;
        site.join().expect("checking the site does not panic").map(|browsers| (command, browsers))
    })?;
    dist::pack(project, &[command])?;
    project.npm()?.args(["run", "test:browser"]).envs(browsers.settings).run()?;
    match &*browsers.missing.join(" and ") {
        "" => println!("All checks passed."),
        missing => println!("All checks passed, but those that need {missing} did not run."),
    }
    Ok(())
}

/// Needs no browser and no Python.
pub fn quick(project: &Project) -> Result<()> {
    toolchain::install_linters(project)?;
    check_rust(project, &["--", "--skip", "judge::", "--skip", "judge_processes::"])?;
    check_site(project)?;
    println!("The quick checks passed. The judge's tests and the browsers' did not run.");
    Ok(())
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
