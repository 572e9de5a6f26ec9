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
    debian_packages: &["chromium-headless-shell"],
    may_be_stub: true,
};
const FIREFOX: Browser = Browser {
    setting: "HOPCROSS_FIREFOX",
    programs: &["firefox", "firefox-esr"],
    debian_packages: &["firefox-esr"],
    may_be_stub: true,
};
const WEBKIT: Browser = Browser {
    setting: "HOPCROSS_WEBKIT",
    programs: &["WebKitWebDriver"],
    debian_packages: &["webkit2gtk-driver", "xvfb", "xauth"],
    may_be_stub: false,
};
const CHINESE_FONT: &str = "fonts-wqy-microhei";

pub struct Browsers {
    /// The environment variables that tell the tests where the browsers are.
    pub settings: Vec<(&'static str, PathBuf)>,
    pub missing: Vec<&'static str>,
}

impl Browsers {
    /// Firefox and WebKit are installed only in CI: elsewhere their tests run if they happen to be there.
    pub fn find_or_install(project: &Project) -> Result<Self> {
        let (mut settings, mut missing) =
            (vec![(CHROMIUM.setting, chromium(project)?)], Vec::new());
        for browser in [FIREFOX, WEBKIT] {
            let found = if env::var_os("CI").is_some() {
                browser.find_or_install()
            } else {
                browser.find()
            };
            match found? {
                Some(path) => settings.push((browser.setting, path)),
                None => missing.push(browser.programs[0]),
            }
        }
        Ok(Self { settings, missing })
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
    debian_packages: &'static [&'static str],
    /// Ubuntu's packages put a script on PATH that only tells you to install a snap.
    may_be_stub: bool,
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
        let starts = |path: &PathBuf| {
            !self.may_be_stub || Command::new(path).arg("--version").read().is_ok()
        };
        Ok(self.programs.iter().filter_map(|name| which::which(name).ok()).find(starts))
    }

    fn find_or_install(&self) -> Result<Option<PathBuf>> {
        if let Some(path) = self.find()? {
            return Ok(Some(path));
        }
        if let Err(error) = apt_install(&[self.debian_packages, &[CHINESE_FONT]].concat()) {
            eprintln!("could not install {}: {error:#}", self.debian_packages[0]);
        }
        self.find()
    }
}

fn install_with_playwright(project: &Project) -> Result<PathBuf> {
    project.npm()?.args(["exec", "--", "playwright", "install", "--no-shell", "chromium"]).run()?;
    let script = "require('@playwright/test').chromium.executablePath()";
    Ok(tool("node")?.current_dir(&project.www).args(["--print", script]).read()?.into())
}
