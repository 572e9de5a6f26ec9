//! Compiles the wasm crate and writes it, with its JavaScript glue and types, to www/generated.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::project::Project;
use crate::shell::{Run, tool};
use crate::toolchain::{Toolchain, WASM_TARGET};

const OUTPUTS: [&str; 3] = ["hopcross_wasm_bg.wasm", "hopcross_wasm.js", "hopcross_wasm.d.ts"];

/// All that Safari 16.4 has. wasm-opt rejects a module that uses anything else.
const FEATURES: [&str; 9] = [
    "--mvp-features",
    "--enable-bulk-memory",
    "--enable-bulk-memory-opt",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
    "--enable-simd",
];
const PASSES: [&str; 4] = ["-O3", "--strip-debug", "--strip-producers", "--strip-target-features"];

pub fn build(project: &Project) -> Result<()> {
    project.install_npm_packages()?;
    let compiled = compile(project)?;

    let generated = project.www.join("generated");
    let stamp = generated.join(".made-from");
    let inputs = fingerprint(project, &compiled)?;
    let complete = OUTPUTS.iter().all(|name| generated.join(name).exists());
    if complete && fs::read_to_string(&stamp).is_ok_and(|last| last == inputs) {
        return Ok(());
    }
    // An interrupted run must not pass for a finished one.
    fs::create_dir_all(&generated)?;
    fs::write(&stamp, "")?;
    bind(&compiled, &generated).context("wasm-bindgen failed")?;
    optimise(project, &generated.join(OUTPUTS[0]))?;
    Ok(fs::write(stamp, inputs)?)
}

fn compile(project: &Project) -> Result<PathBuf> {
    let toolchain = Toolchain::for_wasm(project)?;
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    // Panic messages name source files, which must not show the builder's folders.
    let private = [
        (Some(project.root.clone()), "hopcross"),
        (cargo_home, "cargo"),
        (Some(toolchain.path("sysroot")?), "rust"),
    ];
    let flags: Vec<String> = private
        .into_iter()
        .filter_map(|(path, name)| Some(format!("--remap-path-prefix={}={name}", path?.display())))
        .chain(["-Ctarget-feature=+simd128".into()])
        .collect();
    project
        .cargo()
        .args(["build", "--package", "hopcross-wasm", "--profile", "wasm", "--target", WASM_TARGET])
        .env("RUSTC", &toolchain.rustc)
        .env("CARGO_TARGET_DIR", &toolchain.target)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .run()?;
    Ok(toolchain.target.join(WASM_TARGET).join("wasm/hopcross_wasm.wasm"))
}

/// Changes with the module, with the tools' versions and with the steps in this file.
fn fingerprint(project: &Project, compiled: &Path) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    for file in [compiled, &project.root.join("Cargo.lock"), &project.www.join("package-lock.json")]
    {
        fs::read(file)?.hash(&mut hasher);
    }
    include_str!("wasm.rs").hash(&mut hasher);
    Ok(hasher.finish().to_string())
}

fn bind(compiled: &Path, generated: &Path) -> Result<()> {
    Bindgen::new().input_path(compiled).web(true)?.typescript(true).generate(generated)
}

fn optimise(project: &Project, module: &Path) -> Result<()> {
    tool("node")?
        .current_dir(&project.www)
        .arg("node_modules/binaryen/bin/wasm-opt")
        .args(FEATURES)
        .args(PASSES)
        .arg(module)
        .arg("--output")
        .arg(module)
        .run()
}
