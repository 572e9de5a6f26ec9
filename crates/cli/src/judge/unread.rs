//! The verdict on a program that ignores its input, from one run.

use std::io::{self, Write};

use hopcross_core::parameters::{Fields, Shape, Value};
use hopcross_core::puzzles::definition;
use hopcross_core::{Puzzle, Status};
use hopcross_judge::{Identified, Missing, Verdict, formats, identify};
use serde_json::json;

use super::process::Run;
use super::wording::{headline, section, shown};
use super::{Request, json, program};
use crate::check::{compare_with_fewest, wording};
use crate::clock::Clock;
use crate::failure::{Failure, NOT_CORRECT};
use crate::{memory, report};

const SOLVING_MS: u64 = 10_000;

pub fn judge(request: &Request, run: &Run, out: &mut impl Write) -> Result<(), Failure> {
    let (kind, source) = (request.list.puzzle, program::source(&request.program));
    let format = &formats(kind)[0];
    let usual = definition(kind).and_then(|it| it.build(&Fields::default()).ok());
    let usual = usual.or_else(|| format.puzzle(&format.sample())).expect("a sample is legal");
    let ended = Verdict::of_ending(run.ending);
    let identified = match ended {
        None => identify(&usual, &run.stdout, &source)?.finish().ok().flatten(),
        Some(_) => None,
    };
    let mut text = Vec::new();
    let (verdict, expected) = match identified {
        Some(identified) => explain_steps(request, run, identified, &mut text)?,
        None => {
            explain_unread(request, run, &source, &mut text)?;
            (ended, None)
        }
    };
    if request.json {
        let kind = verdict.map_or(json!("input-unread"), |verdict| json!(verdict));
        let failure = json::failure(kind, 1, "", &run.stdout, expected);
        writeln!(out, "{}", json::totals(None, 0, 1, &[failure]))?;
    } else {
        out.write_all(&text)?;
        let advice = format!("Read the puzzle from standard input: {}.", format.reads);
        section("To have it tested on every case", &[advice], out)?;
    }
    // Even with right steps it has passed no case: `echo` can print those.
    Err(Failure::Reported(NOT_CORRECT))
}

/// Also gives the right answer, if that is proven.
fn explain_steps(
    request: &Request,
    run: &Run,
    Identified { puzzle, replay, .. }: Identified,
    out: &mut impl Write,
) -> io::Result<(Option<Verdict>, Option<i64>)> {
    let (memory, clock) = (memory::budget(), Clock::start(SOLVING_MS));
    let answer = report::best(&puzzle, &memory, &clock);
    let (verdict, flaw) = Verdict::of_steps(replay.clone(), answer.moves);
    writeln!(
        out,
        "It ignores its input, so it passes no case. The output of one run was checked."
    )?;
    match verdict {
        Some(verdict) => writeln!(out, "{}", headline(request, verdict, run))?,
        None => writeln!(
            out,
            "Right: its steps solve the puzzle below. See that it is the one you meant."
        )?,
    }
    section("The puzzle that its steps fit", &[command_for(&puzzle)], out)?;
    let mut remarks = Vec::new();
    if let Some(flaw) = &flaw {
        writeln!(remarks, "{}", wording::flaw(flaw, &[]))?;
    }
    if verdict.is_none_or(|it| matches!(it, Verdict::NotShortest | Verdict::WrongTotal)) {
        writeln!(remarks, "{}", wording::counted(replay.path.moves.len(), "legal move"))?;
        compare_with_fewest(&replay, &puzzle, &memory, &clock, &mut remarks)?;
    }
    section("Its steps", &shown(&String::from_utf8_lossy(&remarks)), out)?;
    let expected = answer.moves.map_or(-1, i64::from);
    Ok((verdict, (answer.status != Status::Bounded).then_some(expected)))
}

fn explain_unread(
    request: &Request,
    run: &Run,
    source: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let ended = Verdict::of_ending(run.ending);
    let reason = match Missing::of(run.for_judge(), &run.stderr, source) {
        Some(Missing::Caller) => {
            "It only defines a class or functions. Add lines that read the input, call it and print the result."
        }
        Some(Missing::Arguments) => {
            "It wants its puzzle as arguments, but a judge gives that on standard input."
        }
        Some(Missing::File) => {
            "It wants to read a file, but a judge gives the puzzle on standard input."
        }
        None if ended.is_some() => "It had not read its input by then.",
        None if run.stdout.trim().is_empty() => "It read nothing and printed nothing.",
        None => {
            "It never reads its input, and its output does not show which puzzle it solves. It may still be right."
        }
    };
    if let Some(verdict) = ended {
        writeln!(out, "{}", headline(request, verdict, run))?;
    }
    writeln!(out, "{reason}")?;
    section("Your output", &shown(&run.stdout), out)?;
    section("Your standard error", &shown(&run.stderr), out)
}

/// The command that solves it.
fn command_for(puzzle: &Puzzle) -> String {
    let (fields, mut words) =
        (puzzle.needed_fields(), vec!["hopcross".into(), puzzle.kind().into()]);
    let written = |value: &Value| {
        let one = |value: &Value| {
            value.text().map(String::from).or(value.whole().map(|it| it.to_string()))
        };
        one(value).unwrap_or(Vec::from_iter(value.items().iter().filter_map(one)).join(","))
    };
    for parameter in definition(puzzle.kind()).into_iter().flat_map(|it| it.parameters) {
        match (parameter.shape, fields.get(parameter.name)) {
            (_, Value::Missing | Value::Null) => {}
            (Shape::Switch { default, flag }, value) => {
                words
                    .extend((*value != Value::Switch(default)).then(|| format!("--{flag}").into()));
            }
            (Shape::Text { .. }, value) => words.push(written(value).into()),
            (_, value) => {
                words.extend([format!("--{}", parameter.name), written(value)].map(Into::into))
            }
        }
    }
    program::typed(&words)
}
