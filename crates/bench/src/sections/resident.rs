//! The command's memory as the system counts it, which includes what the allocator holds on to.

use std::env::consts::EXE_SUFFIX;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use crate::engines::Engines;
use crate::{cases, report};

/// The command's budget, and what it may use beside it.
const LIMIT_MIB: u64 = 256 + 16;
const QUESTIONS: [&[&str]; 3] = [&[], &["--count", "shortest"], &["--count", "loop-free"]];

pub fn peaks(_: &mut Engines) -> Result<()> {
    let command = std::env::current_exe()?.with_file_name(format!("hopcross{EXE_SUFFIX}"));
    let columns = ["Row", "Fewest moves, MiB", "Shortest count, MiB", "Loop-free count, MiB"];
    report::heading("Resident memory of the command", &columns);
    let mut most = 0;
    for case in cases::read("crates/bench/cases/resident.tsv")? {
        let mut cells = Vec::new();
        for question in QUESTIONS {
            let mut run = Command::new(&command);
            run.args(["frogs", &case.start, &case.goal]).args(question);
            let child = run.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
            let ended = child.context("the command is not built")?.wait4()?;
            ensure!(matches!(ended.status.code(), Some(0 | 3)), "{run:?}: {}", ended.status);
            most = most.max(ended.rusage.maxrss);
            cells.push(report::mib(ended.rusage.maxrss as usize));
        }
        report::row(&[&case.set, &cells.join(" | ")]);
    }
    ensure!(most <= LIMIT_MIB << 20, "the command took more than {LIMIT_MIB} MiB");
    Ok(())
}
