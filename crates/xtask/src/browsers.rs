//! Finds or installs the browsers that the tests drive.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::apt::apt_install;
use crate::project::Project;
use crate::shell::{Run, tool};

pub const CHROMIUM_SETTING: &str = "HOPCROSS_CHROMIUM";
const CHROMIUM: Browser = Browser {
    setting: CHROMIUM_SETTING,
    // The headless shell builds no browser window for each test, and so is much quicker.
    programs: &[
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
    ],
    debian_package: "chromium-headless-shell",
};
const FIREFOX: Browser = Browser {
    setting: "HOPCROSS_FIREFOX",
    programs: &["firefox", "firefox-esr"],
    debian_package: "firefox-esr",
};
const CHINESE_FONT: &str = "fonts-wqy-microhei";

pub struct Browsers {
    chromium: PathBuf,
    pub firefox: Option<PathBuf>,
}

impl Browsers {
    /// Firefox is installed only in CI: elsewhere its tests run if it happens to be there.
    pub fn find_or_install(project: &Project) -> Result<Self> {
        let chromium = chromium(project)?;
        let firefox = match env::var_os("CI") {
            Some(_) => FIREFOX.find_or_install()?,
            None => FIREFOX.find()?,
        };
        Ok(Self { chromium, firefox })
    }

    /// The environment variables that tell the tests where the browsers are.
    pub fn settings(&self) -> impl Iterator<Item = (&str, &PathBuf)> {
        let firefox = self.firefox.iter().map(|path| (FIREFOX.setting, path));
        firefox.chain([(CHROMIUM.setting, &self.chromium)])
    }
}

pub fn chromium(project: &Project) -> Result<PathBuf> {
    match CHROMIUM.find_or_install()? {
        Some(path) => Ok(path),
        None => install_with_playwright(project).with_context(|| {
            format!("the tests need Chromium: install it or set {CHROMIUM_SETTING}")
        }),
    }
}

struct Browser {
    setting: &'static str,
    programs: &'static [&'static str],
    debian_package: &'static str,
}

impl Browser {
    fn find(&self) -> Result<Option<PathBuf>> {
        let setting = self.setting;
        if let Some(chosen) = env::var_os(setting).filter(|chosen| !chosen.is_empty()) {
            let path = which::which(&chosen).ok();
            return path
                .map(Some)
                .with_context(|| format!("{setting} is {chosen:?}, not a program"));
        }
        // Ubuntu's packages put a script on PATH that only tells you to install a snap.
        let starts = |path: &PathBuf| Command::new(path).arg("--version").read().is_ok();
        Ok(self.programs.iter().filter_map(|name| which::which(name).ok()).find(starts))
    }

    fn find_or_install(&self) -> Result<Option<PathBuf>> {
        if let Some(path) = self.find()? {
            return Ok(Some(path));
        }
        if let Err(error) = apt_install(&[self.debian_package, CHINESE_FONT]) {
            eprintln!("could not install {}: {error:#}", self.debian_package);
        }
        self.find()
    }
}

fn install_with_playwright(project: &Project) -> Result<PathBuf> {
    project.npm()?.args(["exec", "--", "playwright", "install", "--no-shell", "chromium"]).run()?;
    let script = "require('@playwright/test').chromium.executablePath()";
    Ok(tool("node")?.current_dir(&project.www).args(["--print", script]).read()?.into())
}
