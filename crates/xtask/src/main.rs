//! `cargo xtask`: sets up, builds, serves and tests Hopcross, given only Rust and Node.

mod apt;
mod bench;
mod browsers;
mod checks;
mod dist;
mod project;
mod shell;
mod toolchain;
mod wasm;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::project::Project;
use crate::shell::Run;

const USAGE: &str = "\
Usage: cargo xtask TASK

  serve [--port N]       build the site and serve it on this machine
  dev [--port N]         the same, but build and reload whenever the source changes
  build                  write the site to www/dist and the command to target/release
  dist [--commands DIR]  write the files of a release to target/dist;
                         --commands packs DIR/TARGET/hopcross instead of this machine's
  wasm                   write only the WebAssembly and its glue, to www/generated
  test [--quick|--all]   run the formatters, linters, type checks and tests;
                         --quick leaves out the browser's,
                         --all adds the slow ones, as CI does
  bench [SECTION…]       measure the solvers, natively and in Chromium";

fn main() -> ExitCode {
    match run(pico_args::Arguments::from_env()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(mut args: pico_args::Arguments) -> Result<()> {
    let help = args.contains(["-h", "--help"]);
    let Some(task) = args.subcommand()?.filter(|task| !help && task != "help") else {
        println!("{USAGE}");
        return Ok(());
    };
    let is_server = task == "serve" || task == "dev";
    let port = if is_server { args.opt_value_from_str("--port")? } else { None };
    let commands: Option<PathBuf> =
        if task == "dist" { args.opt_value_from_str("--commands")? } else { None };
    let is_quick = task == "test" && args.contains("--quick");
    let is_all = task == "test" && !is_quick && args.contains("--all");
    if task == "bench" {
        return bench::run(&Project::locate()?, &args.finish());
    }
    if let Some(extra) = args.finish().first() {
        bail!("unexpected argument {extra:?}\n\n{USAGE}");
    }
    let project = Project::locate()?;
    match task.as_str() {
        "serve" => serve(&project, port),
        "dev" => develop(&project, port),
        "build" => build(&project),
        "dist" => dist::run(&project, commands.as_deref()),
        "wasm" => wasm::build(&project),
        "test" if is_quick => checks::quick(&project),
        "test" if is_all => checks::all(&project),
        "test" => checks::usual(&project),
        _ => bail!("there is no task {task:?}\n\n{USAGE}"),
    }
}

fn build_site(project: &Project) -> Result<()> {
    wasm::build(project)?;
    project.npm()?.args(["run", "build"]).run()
}

fn build(project: &Project) -> Result<()> {
    build_site(project)?;
    project.cargo().args(["build", "--release", "--package", "hopcross-cli"]).run()
}

/// With no port given, takes the first free one from 8080.
fn serve(project: &Project, port: Option<u16>) -> Result<()> {
    build_site(project)?;
    let mut vite = project.node("node_modules/vite/bin/vite.js")?;
    vite.args(["preview", "--configLoader", "native", "--config"])
        .arg(project.root.join("crates/xtask/preview.config.mjs"));
    if let Some(port) = port {
        vite.args(["--strictPort", "--port", &port.to_string()]);
    }
    vite.hand_over()
}

fn develop(project: &Project, port: Option<u16>) -> Result<()> {
    wasm::build(project)?;
    let mut server = project.node("build/dev-server.js")?;
    server.arg(project.target.join("dev-site")).args(port.map(|port| port.to_string())).hand_over()
}
