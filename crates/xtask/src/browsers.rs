//! Finds or installs the browsers that the tests drive.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::project::Project;
use crate::shell::{Run, tool};

pub const CHROMIUM_SETTING: &str = "HOPCROSS_CHROMIUM";
const CHROMIUM_NAMES: &[&str] =
    &["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const FIREFOX_SETTING: &str = "HOPCROSS_FIREFOX";
const FIREFOX_NAMES: &[&str] = &["firefox", "firefox-esr"];
const CHINESE_FONT: &str = "fonts-wqy-microhei";

pub fn chromium(project: &Project) -> Result<PathBuf> {
    if let Some(path) = find(CHROMIUM_SETTING, CHROMIUM_NAMES)? {
        return Ok(path);
    }
    match apt_install(&["chromium", CHINESE_FONT]) {
        Ok(()) => {
            if let Some(path) = find(CHROMIUM_SETTING, CHROMIUM_NAMES)? {
                return Ok(path);
            }
        }
        Err(error) => eprintln!("{error:#}; asking Playwright for a Chromium"),
    }
    install_with_playwright(project)
        .with_context(|| format!("the tests need Chromium: install it or set {CHROMIUM_SETTING}"))
}

/// The Firefox tests skip themselves where it is missing, which must not go unnoticed in CI.
pub fn require_firefox() -> Result<()> {
    if find(FIREFOX_SETTING, FIREFOX_NAMES)?.is_some() {
        return Ok(());
    }
    apt_install(&["firefox-esr", CHINESE_FONT])
        .with_context(|| format!("CI needs Firefox: install it or set {FIREFOX_SETTING}"))
}

fn find(setting: &str, names: &[&str]) -> Result<Option<PathBuf>> {
    if let Some(chosen) = env::var_os(setting).filter(|chosen| !chosen.is_empty()) {
        let path = which::which(&chosen).ok();
        return path.map(Some).with_context(|| format!("{setting} is {chosen:?}, not a program"));
    }
    // Ubuntu's packages put a script on PATH that only tells you to install a snap.
    let starts = |path: &PathBuf| Command::new(path).arg("--version").read().is_ok();
    Ok(names.iter().filter_map(|name| which::which(name).ok()).find(starts))
}

fn apt_install(packages: &[&str]) -> Result<()> {
    ensure!(tool("id")?.arg("-u").read()? == "0", "apt-get needs root");
    tool("apt-get")?.args(["update", "--quiet"]).run()?;
    tool("apt-get")?
        .env("DEBIAN_FRONTEND", "noninteractive")
        .args(["install", "--quiet", "--yes", "--no-install-recommends"])
        .args(packages)
        .run()
}

fn install_with_playwright(project: &Project) -> Result<PathBuf> {
    project.npm()?.args(["exec", "--", "playwright", "install", "--no-shell", "chromium"]).run()?;
    let script = "require('@playwright/test').chromium.executablePath()";
    Ok(tool("node")?.current_dir(&project.www).args(["--print", script]).read()?.into())
}
