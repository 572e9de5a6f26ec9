//! Running other programs.

use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;

/// A program on `PATH`. Unlike `Command::new`, this also finds Windows scripts such as `npm.cmd`.
pub fn tool(name: &str) -> Result<Command> {
    let path = which::which(name).ok().with_context(|| format!("`{name}` is not on PATH"))?;
    Ok(Command::new(path))
}

/// Ways to run a command, each of which turns failure into an error that names it.
pub trait Run {
    fn run(&mut self) -> Result<()>;
    fn run_within(&mut self, limit: Duration) -> Result<()>;
    /// Runs quietly, and returns the trimmed output.
    fn read(&mut self) -> Result<String>;
    /// Becomes the program where the system allows it, so that stopping xtask stops it too.
    fn hand_over(&mut self) -> Result<()>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let line = announce(self);
        let status = self.status().with_context(|| format!("could not start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn run_within(&mut self, limit: Duration) -> Result<()> {
        let line = announce(self);
        let mut child = self.spawn().with_context(|| format!("could not start `{line}`"))?;
        let Some(status) = child.wait_timeout(limit)? else {
            child.kill()?;
            child.wait()?;
            bail!("`{line}` took more than {} seconds", limit.as_secs());
        };
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let line = describe(self);
        let output = self.stdin(Stdio::null()).output();
        let output = output.with_context(|| format!("could not start `{line}`"))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`{line}` failed: {}", complaint.trim());
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }

    #[cfg(unix)]
    fn hand_over(&mut self) -> Result<()> {
        let error = std::os::unix::process::CommandExt::exec(self);
        Err(error).with_context(|| format!("could not start `{}`", describe(self)))
    }

    #[cfg(not(unix))]
    fn hand_over(&mut self) -> Result<()> {
        self.run()
    }
}

fn announce(command: &Command) -> String {
    let line = describe(command);
    eprintln!("$ {line}");
    line
}

fn describe(command: &Command) -> String {
    let program = std::path::Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words = std::iter::once(program).chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
