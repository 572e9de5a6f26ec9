//! `hopcross judge`: runs a program on the judge's cases. Doc comments on fields are `--help`.

#[cfg(target_os = "linux")]
mod orphans;
mod process;
mod program;
mod wording;

use std::ffi::OsString;
use std::io::Write;
use std::time::Duration;

use clap::{Args, value_parser};
use hopcross_judge::{Case, Ending, Judge, Report, Stage};
use indicatif::ProgressBar;

use self::process::Runner;
use crate::cases::List;
use crate::clock;
use crate::failure::{Failure, NOT_CORRECT, tell};

/// As a shell reports Ctrl-C.
const INTERRUPTED: u8 = 130;

#[derive(Args)]
#[group(skip)]
pub struct Request {
    #[command(flatten)]
    list: List,
    /// The time for each case, in milliseconds
    #[arg(long, value_name = "N", default_value = "5000", value_parser = value_parser!(u64).range(1..=3_600_000))]
    time_limit_ms: u64,
    /// A program given without `--`.
    #[arg(hide = true)]
    stray: Vec<OsString>,
    /// The command that runs your program, such as: python3 main.py
    #[arg(last = true, required_unless_present = "stray")]
    program: Vec<OsString>,
}

pub fn run(request: &Request, out: &mut impl Write) -> Result<(), Failure> {
    let Request { list: List { puzzle, seed }, stray, program, .. } = request;
    if !stray.is_empty() {
        let line = program::typed(&[&stray[..], program].concat());
        let name = puzzle.kind;
        return Err(Failure::usage(format!(
            "put -- before the program: hopcross judge {name} -- {line}"
        )));
    }
    let runner = Runner::new(program, Duration::from_millis(request.time_limit_ms))?;
    let mut judge = Judge::new(puzzle, *seed);
    let bar = clock::bar(judge.report().total.into());
    let (mut runs, mut failed_run) = (0, None);
    while let Some(case) = judge.case() {
        show_progress(&bar, &judge.report(), case);
        let run =
            runner.run(&case.input).map_err(|error| program::cannot_start(program, &error))?;
        let Some(run) = run else {
            bar.finish_and_clear();
            tell("interrupted");
            // What has failed so far is still worth knowing.
            if failed_run.is_some() {
                wording::write(request, &judge.report(), failed_run.as_ref(), out)?;
            }
            return Err(Failure::Reported(INTERRUPTED));
        };
        if (runs, run.ending) == (0, Ending::Crashed)
            && let Some(failure) = program::missing_script(program, &run.stderr)
        {
            return Err(failure);
        }
        judge.record(run.ending, &run.stdout, run.ms);
        if judge.report().failed.is_some_and(|failed| failed.run == runs) {
            failed_run = Some(run);
        }
        runs += 1;
    }
    bar.finish_and_clear();
    wording::write(request, &judge.report(), failed_run.as_ref(), out)?;
    if failed_run.is_some() { Err(Failure::Reported(NOT_CORRECT)) } else { Ok(()) }
}

fn show_progress(bar: &ProgressBar, report: &Report, case: &Case) {
    bar.set_position(report.passed.into());
    bar.set_prefix(format!("{} of {}", report.passed, report.total));
    bar.set_message(match case.stage {
        Stage::Edge => "edge cases",
        Stage::Small => "small cases",
        Stage::Random => "random cases",
        Stage::Hardest => "the hardest cases",
        Stage::Shrinking => "one failed; looking for a smaller one",
    });
}
