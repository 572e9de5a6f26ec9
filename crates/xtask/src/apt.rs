//! Installs Debian packages that the tests need.

use anyhow::{Result, ensure};

use crate::shell::{Run, tool};

pub fn apt_install(packages: &[&str]) -> Result<()> {
    ensure!(tool("id")?.arg("-u").read()? == "0", "apt-get needs root");
    let apt_get = |args: &[&str]| {
        let patient = ["-o", "Acquire::Retries=3", "-o", "DPkg::Lock::Timeout=120"];
        tool("apt-get")?.env("DEBIAN_FRONTEND", "noninteractive").args(patient).args(args).read()
    };
    eprintln!("Installing {} with apt-get", packages.join(", "));
    // One dead source fails the update, yet the others may have the packages.
    if let Err(error) = apt_get(&["update"]) {
        eprintln!("{error:#}");
    }
    apt_get(&[&["install", "--yes", "--no-install-recommends"], packages].concat()).map(drop)
}
