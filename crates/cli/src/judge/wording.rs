//! The judge's report, for people.

use std::collections::HashMap;
use std::io::{self, Write};

use hopcross_core::Path;
use hopcross_judge::{
    Failure, Growth, Habit, OUTPUT_LIMIT, Report, Sample, SizeTime, SizeUnit, Stage, Verdict,
    formats,
};

use super::process::Run;
use super::{Request, program};
use crate::check::wording::{counted, flaw};

const WIDTH: usize = 100;
const BAR_WIDTH: f64 = 40.0;
const LINES_SHOWN: usize = 10;
const TIMES_SHOWN: usize = 8;
/// A longer path would push the input off the screen if each state had a line.
const MOVES_IN_A_COLUMN: usize = 20;
const LEFT_IN: &str = "A print was left in the search. Remove it, or send it to standard error.";
const ENDLESS: [&str; 2] = [
    "This input has few states, so the program probably never ends. Does it keep the states that",
    "it has visited, and stop when none is left?",
];

/// `runs` has that of each failure, by its number.
pub fn report(
    request: &Request,
    report: &Report,
    runs: &HashMap<u32, Run>,
    out: &mut impl Write,
) -> io::Result<()> {
    summary(request, report, out)?;
    for one in &report.failures {
        failure(request, one, &runs[&one.sample.run], out)?;
    }
    if let Some(growth) = &report.growth {
        section("How the time grows on like inputs", &times(request, growth), out)?;
    }
    if let Some(Sample { count, case, flaw: Some(doubt), .. }) = &report.doubted {
        let cases = counted(*count as usize, "case");
        writeln!(out, "\nIn {cases} that passed, something beside the solution may disagree.")?;
        section("Input", &shown(&case.input), out)?;
        section("Your output", &shown(&flaw(doubt, &[])), out)?;
    }
    Ok(())
}

fn summary(request: &Request, report: &Report, out: &mut impl Write) -> io::Result<()> {
    let (Report { passed, judged, total, .. }, seed) = (report, request.list.seed);
    let all = formats(request.list.puzzle);
    let format =
        all.iter().find(|it| Some(it.name) == report.format).expect("it has had its trial");
    if report.is_format_doubtful {
        writeln!(out, "It may read another format: it was right on none of the easy cases.")?;
    }
    if report.failures.is_empty() {
        let slowest = report.slowest_ms;
        writeln!(out, "Passed all {total} cases (seed {seed}). The slowest took {slowest:.0} ms.")?;
    } else {
        writeln!(out, "{passed} of {total} cases pass (seed {seed}).")?;
    }
    if let Some(miss) = report.off_by {
        let (size, way) = (miss.unsigned_abs(), if miss > 0 { "high" } else { "low" });
        writeln!(
            out,
            "Every answer is {size} too {way}. Count moves, not states, and begin at 0."
        )?;
    }
    if judged < total {
        writeln!(out, "{} not run, to save time.", counted((total - judged) as usize, "case"))?;
    }
    writeln!(out, "Format {}: {}.", format.name, format.reads)?;
    let others = Vec::from_iter(all.iter().map(|it| it.name).filter(|&name| name != format.name));
    if !others.is_empty() && !report.failures.is_empty() {
        writeln!(out, "--format chooses another: {}.", others.join(", "))?;
    }
    if report.habit == Some(Habit::PrintsEverySolution) {
        writeln!(out, "It prints every solution, so it was given only cases that have few.")?;
    }
    if report.fails_only_unsolvable {
        writeln!(out, "It fails only where there is no solution, which some judges never ask.")?;
    }
    Ok(())
}

fn failure(request: &Request, one: &Failure, run: &Run, out: &mut impl Write) -> io::Result<()> {
    let Failure { verdict, sample: Sample { count, case, output, said, path, .. } } = one;
    let cases = counted(*count as usize, "case");
    writeln!(out, "\n== {cases}. {}", headline(request, *verdict, run))?;
    section("Input", &shown(&case.input), out)?;
    section("Your output", &shown(output), out)?;
    if matches!(verdict, Verdict::Crashed | Verdict::NoOutput) {
        section("Your standard error", &shown(&run.stderr), out)?;
    }
    let read = match (&one.sample.flaw, said) {
        (Some(found), _) if *verdict != Verdict::NotShortest => flaw(found, &[]),
        (_, Some(said)) if said.to_string() == output.trim() => String::new(),
        (_, Some(-1.0)) => "no solution".into(),
        (_, said) => said.map_or(String::new(), |said| format!("{said} moves")),
    };
    section("Read as", &shown(&read), out)?;
    let answer = case.moves.map_or("-1 (there is no solution)".into(), |moves| moves.to_string());
    section("Right answer", &[answer], out)?;
    match verdict {
        Verdict::TimedOut if case.stage <= Stage::Small && !run.was_waiting => {
            section("Likely cause", &ENDLESS.map(String::from), out)?;
        }
        Verdict::SearchOrder => section("Likely cause", &[LEFT_IN.into()], out)?,
        _ if case.moves > Some(0) && said.is_some() => {
            section("One shortest path", &steps(path), out)?;
        }
        _ => {}
    }
    section("To run this case again", &[again(request, &case.input)], out)
}

pub fn section(title: &str, lines: &[String], out: &mut impl Write) -> io::Result<()> {
    if lines.is_empty() { Ok(()) } else { writeln!(out, "\n{title}:\n  {}", lines.join("\n  ")) }
}

pub fn headline(request: &Request, verdict: Verdict, run: &Run) -> String {
    let limit = request.time_limit_ms;
    let wrong = match verdict {
        Verdict::TooHigh => "too high; there is a shorter solution",
        Verdict::TooLow => "too low; no legal solution is that short",
        Verdict::Solvable => "it finds no solution, but there is one",
        Verdict::Unsolvable => "there is no solution",
        Verdict::IllegalStep => "a step is against the rules",
        Verdict::Unfinished => "the steps stop short of the goal",
        Verdict::WrongTotal => "the solution is right, but its total is not",
        Verdict::SearchOrder => "these are the states in the order of the search, not a path",
        Verdict::SeveralNumbers => "several numbers were printed, where one is wanted",
        Verdict::NoOutput => "nothing was printed",
        Verdict::NotShortest => {
            return "Not shortest: the solution is legal, but there is a shorter one.".into();
        }
        Verdict::Unreadable => {
            return "Not understood: no number of moves or solution could be read in the output. It may still be right.".into();
        }
        Verdict::Crashed => return format!("Crashed ({}).", run.status),
        Verdict::TimedOut if run.was_waiting => {
            return format!("Timed out: it waited for {limit} ms without working.");
        }
        Verdict::TimedOut => return format!("Timed out: no answer in {limit} ms."),
        Verdict::Flooded => return format!("Too much output: over {} KiB.", OUTPUT_LIMIT / 1024),
        Verdict::OutOfMemory => {
            return format!("Too much memory: over {} MiB.", request.memory_mib);
        }
    };
    format!("Wrong answer: {wrong}.")
}

/// The last lines of a text, each cut short, and with nothing that a terminal would act on.
pub fn shown(text: &str) -> Vec<String> {
    let harmless = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let lines = Vec::from_iter(text.trim_end().lines());
    let skipped = lines.len().saturating_sub(LINES_SHOWN);
    let last = lines[skipped..].iter().map(|line| {
        let cut = line.chars().nth(2 * WIDTH).map(|_| "…".into());
        line.chars().take(2 * WIDTH).map(harmless).chain(cut).collect()
    });
    (skipped > 0).then(|| "…".into()).into_iter().chain(last).collect()
}

fn steps(Path { states, moves, .. }: &Path) -> Vec<String> {
    if moves.len() > MOVES_IN_A_COLUMN {
        let widest = states.iter().map(String::len).max().unwrap_or(0);
        return states.chunks(WIDTH / (widest + 5)).map(|line| line.join("  ")).collect();
    }
    let moves = ["start".into()].into_iter().chain(moves.iter().map(|made| format!("move {made}")));
    let lines = states.iter().zip(moves).enumerate();
    lines.map(|(step, (state, made))| format!("{step:2}  {state}  {made}")).collect()
}

fn times(request: &Request, Growth { unit, times, factor }: &Growth) -> Vec<String> {
    let limit = request.time_limit_ms;
    let unit = match unit {
        SizeUnit::Cups => "cup",
        SizeUnit::Moves => "move",
        SizeUnit::Passengers => "passenger",
        SizeUnit::Litres => "litre",
    };
    let line = |&SizeTime { size, ms, is_over }: &SizeTime| {
        let bar = "#".repeat((BAR_WIDTH * ms / limit as f64).ceil().min(BAR_WIDTH) as usize);
        let time = if is_over { format!("over {limit}") } else { format!("{ms:.0}") };
        format!("{size:3} {unit}s  {time:>12} ms  {bar}")
    };
    let factor = factor.map(|factor| {
        let digits = if factor < 1.5 { 2 } else { 1 };
        format!("Each further {unit} made it about {factor:.digits$} times slower.")
    });
    times[times.len().saturating_sub(TIMES_SHOWN)..].iter().map(line).chain(factor).collect()
}

fn again(request: &Request, input: &str) -> String {
    let program = program::typed(&request.program);
    if cfg!(windows) {
        format!("(echo {}) | {program}", input.trim_end().replace('\n', "& echo "))
    } else {
        format!("printf '{}' | {program}", input.replace('\n', "\\n"))
    }
}
