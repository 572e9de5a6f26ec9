//! The `hopcross` command.

mod args;
mod clock;
mod failure;
mod input;
mod memory;
mod report;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use crate::clock::Clock;
use crate::failure::Failure;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run() -> Result<(), Failure> {
    let request = args::parse()?;
    let (puzzle, question) = (input::puzzle(&request)?, request.question);
    let clock = Clock::start(question.time_ms);
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = match (question.count, question.list) {
        (Some(set), _) => report::count(&puzzle, set.into(), &clock, &mut out),
        (_, Some(set)) => report::list(&puzzle, set.into(), question.limit, &clock, &mut out),
        (None, None) => report::solve(&puzzle, question.json, &clock, &mut out),
    };
    out.flush()?;
    outcome
}
