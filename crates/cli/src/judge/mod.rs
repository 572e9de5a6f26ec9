//! `hopcross judge`: runs a program on the judge's cases. Doc comments on fields are `--help`.

mod json;
#[cfg(target_os = "linux")]
mod orphans;
mod process;
mod program;
mod unread;
mod usage;
mod wording;

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::Write;
use std::time::Duration;

use clap::{Args, value_parser};
use hopcross_core::text::MAX_TEXT;
use hopcross_judge::{Case, Ending, Habit, Judge, OUTPUT_LIMIT, Report, Stage, formats};
use indicatif::ProgressBar;

use self::process::{Limits, Runner};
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
    /// The processor's time for each case, in milliseconds; a run may also wait for as long
    #[arg(long, value_name = "N", default_value = "5000", value_parser = value_parser!(u64).range(1..=3_600_000))]
    time_limit_ms: u64,
    /// The memory for each case, in MiB
    #[arg(long, value_name = "N", default_value = "1024", value_parser = value_parser!(u64).range(1..=1 << 24))]
    memory_mib: u64,
    /// Print the format, the numbers of cases and one failure of each kind as JSON
    #[arg(long)]
    json: bool,
    /// A program given without `--`.
    #[arg(hide = true)]
    stray: Vec<OsString>,
    /// The command that runs your program, such as: python3 main.py
    #[arg(last = true, required_unless_present = "stray")]
    program: Vec<OsString>,
}

pub fn run(request: &Request, out: &mut impl Write) -> Result<(), Failure> {
    let Request { list: list @ List { puzzle, seed, .. }, stray, program, .. } = request;
    if let [word] = &stray[..]
        && let Some(format) = formats(puzzle).iter().find(|format| word == format.name)
    {
        return Err(Failure::usage(format!(
            "to choose that format, write --format {}",
            format.name
        )));
    }
    if !stray.is_empty() {
        let line = program::typed(&[&stray[..], program].concat());
        return Err(Failure::usage(format!(
            "put -- before the program: hopcross judge {puzzle} -- {line}"
        )));
    }
    let mut judge = match list.format()? {
        Some(format) => Judge::in_format(format, *seed),
        None => Judge::new(formats(puzzle), *seed),
    };
    let time = Duration::from_millis(request.time_limit_ms);
    let runner = Runner::new(program, Limits { time, memory_bytes: request.memory_mib << 20 })?;
    // The runs that the report shows, by their numbers.
    let (bar, mut shown, mut number) = (clock::bar(1), HashMap::new(), 0);
    while let Some(case) = judge.case() {
        show_progress(&bar, judge.report(), case);
        // The first run may be the only one, and then all that the checker can read is wanted.
        let run = runner.run(&case.input, if number == 0 { MAX_TEXT } else { OUTPUT_LIMIT });
        let Some(run) = run.map_err(|error| program::cannot_start(program, &error))? else { break };
        if (number, run.ending) == (0, Ending::Crashed)
            && let Some(failure) = program::missing_script(program, &run.stderr)
        {
            return Err(failure);
        }
        judge.record(run.for_judge());
        if judge.report().habit == Some(Habit::IgnoresInput) {
            bar.finish_and_clear();
            return unread::judge(request, &run, out);
        }
        shown.insert(number, run);
        shown.retain(|&kept, _| judge.report().failures.iter().any(|it| it.sample.run == kept));
        number += 1;
    }
    bar.finish_and_clear();
    let (report, is_interrupted) = (judge.report(), judge.case().is_some());
    if is_interrupted {
        tell("interrupted");
    }
    // After Ctrl-C, what has failed so far is still worth knowing.
    match () {
        () if is_interrupted && report.failures.is_empty() => {}
        () if request.json => writeln!(out, "{}", json::report(report))?,
        () => wording::report(request, report, &shown, out)?,
    }
    match () {
        () if is_interrupted => Err(Failure::Reported(INTERRUPTED)),
        () if report.failures.is_empty() => Ok(()),
        () => Err(Failure::Reported(NOT_CORRECT)),
    }
}

fn show_progress(bar: &ProgressBar, report: &Report, case: &Case) {
    bar.set_length(report.total.max(1).into());
    bar.set_position(report.judged.into());
    bar.set_prefix(format!("{} pass, {} fail", report.passed, report.judged - report.passed));
    bar.set_message(match case.stage {
        Stage::Trial => "finding its format",
        Stage::Edge => "edge cases",
        Stage::Small => "small cases",
        Stage::Random => "random cases",
        Stage::Hardest => "the hardest cases",
        Stage::Growth => "timing it on growing inputs",
        Stage::Shrinking => "looking for a smaller failing input",
    });
}
