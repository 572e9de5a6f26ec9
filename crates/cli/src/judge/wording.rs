//! The judge's report, for people.

use std::io::{self, Write};

use hopcross_core::Path;
use hopcross_judge::{Failed, OUTPUT_LIMIT, Report, SizeUnit, Stage, Verdict};

use super::process::Run;
use super::{Request, program};

const WIDTH: usize = 100;
const BAR_WIDTH: f64 = 40.0;
const LINES_SHOWN: usize = 10;
const TIMES_SHOWN: usize = 8;
/// A longer path would push the input off the screen if each state had a line.
const MOVES_IN_A_COLUMN: usize = 20;
const ENDLESS: [&str; 2] = [
    "This input has few states, so the program probably never ends. Does it keep the states that",
    "it has visited, stop when none is left, and wait for no more input?",
];
const SLOW: [&str; 3] = [
    "The visited states are in a list, where a set would be far quicker to look in.",
    "A state is marked as visited when it leaves the queue, and so can join it many times.",
    "The visited states are not kept at all.",
];

/// `run` is the one that failed.
pub fn write(
    request: &Request,
    report: &Report,
    run: Option<&Run>,
    out: &mut impl Write,
) -> io::Result<()> {
    let (Report { passed, total, .. }, seed) = (report, request.list.seed);
    let (Some(failed), Some(run)) = (&report.failed, run) else {
        let slowest = report.times.iter().map(|time| time.ms).fold(0.0, f64::max);
        return writeln!(
            out,
            "Passed all {total} cases (seed {seed}). The slowest took {slowest:.0} ms."
        );
    };
    let Failed { case, verdict, path, .. } = failed;
    writeln!(out, "{}", headline(request, failed, run))?;
    writeln!(out, "It passed {passed} of {total} cases before one failed (seed {seed}).")?;

    let mut section = |title: &str, lines: Vec<String>| {
        if lines.is_empty() {
            return Ok(());
        }
        writeln!(out, "\n{title}:\n  {}", lines.join("\n  "))
    };
    let is_stopped = matches!(verdict, Verdict::TimedOut | Verdict::Flooded);
    section(if is_stopped { "Input" } else { "Smallest failing input" }, shown(&case.input))?;
    section("Your output", shown(&failed.output))?;
    if matches!(verdict, Verdict::Crashed | Verdict::NoOutput) {
        section("Your standard error", shown(&run.stderr))?;
    }
    let answer = case.moves.map_or("-1 (there is no solution)".into(), |moves| moves.to_string());
    section("Right answer", vec![answer])?;
    match verdict {
        Verdict::TimedOut if case.stage <= Stage::Small => {
            section("Likely cause", ENDLESS.map(String::from).into())?;
        }
        Verdict::TimedOut => {
            section("How the time grew", times(request, report, case.size))?;
            section("Usual causes", SLOW.map(String::from).into())?;
        }
        _ if case.moves.is_some() => section("One shortest path", steps(path))?,
        _ => {}
    }
    section("To run this case again", vec![again(request, &case.input)])
}

fn headline(request: &Request, failed: &Failed, run: &Run) -> String {
    let wrong = match failed.verdict {
        Verdict::TooHigh => "too high; there is a shorter solution",
        Verdict::TooLow => "too low; no legal solution is that short",
        Verdict::Solvable => "-1, but there is a solution",
        Verdict::Unsolvable => "there is no solution, so the answer is -1",
        Verdict::NoOutput => "nothing was printed",
        Verdict::NotANumber => {
            "print one integer and nothing else; standard error is free for notes"
        }
        Verdict::Crashed => return format!("Crashed ({}).", run.status),
        Verdict::TimedOut => {
            return format!("Timed out: no answer in {} ms.", request.time_limit_ms);
        }
        Verdict::Flooded => return format!("Too much output: over {} KiB.", OUTPUT_LIMIT / 1024),
    };
    format!("Wrong answer: {wrong}.")
}

/// The last lines of a text, each cut short, and with nothing that a terminal would act on.
fn shown(text: &str) -> Vec<String> {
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

/// Ends on the size that timed out.
fn times(request: &Request, report: &Report, size: u32) -> Vec<String> {
    let (unit, limit) = (report.size_unit, request.time_limit_ms);
    let unit = match unit {
        SizeUnit::Cups => "cup",
        SizeUnit::Moves => "move",
        SizeUnit::Passengers => "passenger",
    };
    let times = Vec::from_iter(report.times.iter().filter(|time| time.size < size));
    let line = |size: u32, time: String, ms: f64| {
        let bar = "#".repeat((BAR_WIDTH * ms / limit as f64).ceil().min(BAR_WIDTH) as usize);
        format!("{size:3} {unit}s  {time:>12} ms  {bar}")
    };
    let last = times[times.len().saturating_sub(TIMES_SHOWN)..].iter();
    let mut lines = Vec::from_iter(last.map(|it| line(it.size, format!("{:.0}", it.ms), it.ms)));
    lines.push(line(size, format!("over {limit}"), limit as f64));
    lines.extend(report.growth.map(|factor| {
        let digits = if factor < 1.5 { 2 } else { 1 };
        format!("Each further {unit} made it about {factor:.digits$} times slower.")
    }));
    lines
}

fn again(request: &Request, input: &str) -> String {
    let program = program::typed(&request.program);
    if cfg!(windows) {
        format!("(echo {}) | {program}", input.trim_end().replace('\n', "& echo "))
    } else {
        format!("printf '{}' | {program}", input.replace('\n', "\\n"))
    }
}
