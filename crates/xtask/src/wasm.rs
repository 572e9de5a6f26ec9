//! Compiles the wasm crate and writes it, with its JavaScript glue and types, to www/generated.
//! There are two modules for one glue: with SIMD, and without for browsers that would reject it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::project::Project;
use crate::shell::{Run, tool};
use crate::toolchain::{Toolchain, WASM_TARGET};

const MODULE: &str = "hopcross_wasm_bg.wasm";
const SCALAR_MODULE: &str = "hopcross_wasm_scalar.wasm";
const GLUE: &str = "hopcross_wasm.js";
const OUTPUTS: [&str; 4] = [MODULE, SCALAR_MODULE, GLUE, "hopcross_wasm.d.ts"];

struct Variant {
    profile: &'static str,
    rustc: &'static str,
    wasm_opt: &'static str,
}

const SIMD: Variant =
    Variant { profile: "wasm", rustc: "-Ctarget-feature=+simd128", wasm_opt: "--enable-simd" };
const SCALAR: Variant = Variant {
    profile: "wasm-scalar",
    rustc: "-Ctarget-feature=-simd128",
    wasm_opt: "--disable-simd",
};

/// Optimising for size leaves even `Vec`'s indexing as a call. Inlining such small functions
/// about halves the solvers' time, and adds 3% to the download.
const INLINING: &str = "-Cllvm-args=-inline-threshold=20";

/// All that Safari 15 has. wasm-opt rejects a module that uses anything else.
const FEATURES: [&str; 8] = [
    "--mvp-features",
    "--enable-bulk-memory",
    "--enable-bulk-memory-opt",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];
/// The lowest addresses are the far end of the stack, so an addition may become a load's offset.
const PASSES: [&str; 5] =
    ["-O3", "--low-memory-unused", "--strip-debug", "--strip-producers", "--strip-target-features"];

pub fn build(project: &Project) -> Result<()> {
    project.install_npm_packages()?;
    let compiled = [compile(project, &SIMD)?, compile(project, &SCALAR)?];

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
    let [simd, scalar] = &compiled;
    let aside = scalar.with_file_name("bound");
    bind(simd, &generated)?;
    bind(scalar, &aside)?;
    let same_glue = fs::read(generated.join(GLUE))? == fs::read(aside.join(GLUE))?;
    ensure!(same_glue, "the modules with and without SIMD need different glue");
    fs::copy(aside.join(MODULE), generated.join(SCALAR_MODULE))?;
    optimise(project, &SIMD, &generated.join(MODULE))?;
    optimise(project, &SCALAR, &generated.join(SCALAR_MODULE))?;
    Ok(fs::write(stamp, inputs)?)
}

fn compile(project: &Project, variant: &Variant) -> Result<PathBuf> {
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
        .chain([variant.rustc.into()])
        .collect();
    project
        .cargo()
        .args(["rustc", "--package", "hopcross-wasm", "--profile", variant.profile])
        .args(["--target", WASM_TARGET, "--", INLINING])
        .env("RUSTC", &toolchain.rustc)
        .env("CARGO_TARGET_DIR", &toolchain.target)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .run()?;
    Ok(toolchain.target.join(WASM_TARGET).join(variant.profile).join("hopcross_wasm.wasm"))
}

/// Changes with the modules, with the tools' versions and with the steps in this file.
fn fingerprint(project: &Project, compiled: &[PathBuf]) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    let locks = [project.root.join("Cargo.lock"), project.www.join("package-lock.json")];
    for file in compiled.iter().chain(&locks) {
        fs::read(file)?.hash(&mut hasher);
    }
    include_str!("wasm.rs").hash(&mut hasher);
    Ok(hasher.finish().to_string())
}

fn bind(compiled: &Path, generated: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).web(true)?.typescript(true);
    bindgen.generate(generated).context("wasm-bindgen failed")
}

fn optimise(project: &Project, variant: &Variant, module: &Path) -> Result<()> {
    tool("node")?
        .current_dir(&project.www)
        .arg("node_modules/binaryen/bin/wasm-opt")
        .args(FEATURES)
        .arg(variant.wasm_opt)
        .args(PASSES)
        .arg(module)
        .arg("--output")
        .arg(module)
        .run()
}
