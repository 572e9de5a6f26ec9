//! Ends the judged program's children that left its process group. Only Linux can find them.

use std::{fs, process};

use nix::sys::signal::{Signal, kill};
use nix::sys::{prctl, wait};
use nix::unistd::Pid;

pub struct Orphans {
    /// Children from before any run, such as a shell leaves for `> >(tee log)`.
    spared: Vec<Pid>,
}

impl Orphans {
    /// From now on, a descendant whose parent ends becomes a child of this process.
    pub fn adopt() -> Self {
        _ = prctl::set_child_subreaper(true);
        Self { spared: children() }
    }

    /// Ending one may leave its own children, so this looks again each time.
    pub fn end(&self) {
        let is_killed =
            |&pid: &Pid| !self.spared.contains(&pid) && kill(pid, Signal::SIGKILL).is_ok();
        while let Some(pid) = children().into_iter().find(is_killed) {
            _ = wait::waitpid(pid, None);
        }
    }
}

fn children() -> Vec<Pid> {
    let listed = fs::read_to_string(format!("/proc/self/task/{}/children", process::id()));
    listed.unwrap_or_default().split_whitespace().flat_map(str::parse).map(Pid::from_raw).collect()
}
