//! The `hopcross` command.

mod args;
mod batch;
mod cases;
mod check;
mod clock;
mod failure;
mod input;
mod json;
mod judge;
mod memory;
mod report;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use crate::args::Task;
use crate::failure::Failure;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report().into(),
    }
}

fn run() -> Result<(), Failure> {
    let task = args::parse()?;
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = match task {
        Task::Answer(request) => answer(&request, &mut out),
        Task::Judge(request) => judge::run(&request, &mut out),
        Task::Cases(request) => cases::run(&request, &mut out),
    };
    out.flush()?;
    outcome
}

fn answer(request: &args::Request, out: &mut impl Write) -> Result<(), Failure> {
    let memory = memory::budget();
    match &request.question.check {
        Some(path) => check::run(request, path, &memory, out),
        None if request.is_batch => batch::run(request, &memory, out),
        None => report::answer(&input::puzzle(request)?, &request.question, &memory, out),
    }
}
