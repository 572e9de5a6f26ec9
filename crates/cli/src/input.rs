//! Builds the puzzle, with any free text from the arguments, a pipe or the keyboard.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;

use hopcross_core::parameters::{Fields, MAX_TABLE_TEXT, Shape, Value};
use hopcross_core::puzzles::TextInput;
use hopcross_core::{Error, Puzzle};

use crate::args::{Request, table_of};
use crate::failure::{Failure, tell};
use crate::json;

/// More than the core accepts, so that an endless stream ends in its error for too much text.
pub const READ_LIMIT: u64 = 1 << 21;
const NOT_UTF_8: &str = "the input is not UTF-8 text; save it as UTF-8";
/// Words that may stand between the start and the goal.
const CONNECTORS: [&str; 7] = ["to", "=>", ">", "→", "⇒", "到", "变成"];

pub fn puzzle(request: &Request) -> Result<Puzzle, Failure> {
    if let Some(path) = &request.file {
        return from_file(request, path);
    }
    let Some(reader) = &request.definition.text else { return from_options(request) };
    let mut texts = request.texts.clone();
    if texts.len() == 3 && CONNECTORS.contains(&texts[1].as_str()) {
        texts.remove(1);
    }
    match &texts[..] {
        [start, others @ ..] if texts != ["-"] => from_arguments(request, reader, start, others),
        _ if io::stdin().is_terminal() => typed(request, reader),
        _ => {
            let mut bytes = Vec::new();
            io::stdin().take(READ_LIMIT).read_to_end(&mut bytes)?;
            from_bytes(request, &bytes)
        }
    }
}

/// Notes on standard error what the user cannot tell from their own options.
fn from_options(request: &Request) -> Result<Puzzle, Failure> {
    let Request { definition, fields, .. } = request;
    let lacks_goal = definition.parameters.iter().any(|one| one.name == "goal")
        && *fields.get("goal") == Value::Missing
        && fields.iter().next().is_some();
    let puzzle = build(request, ["", ""]).map_err(|error| {
        let is_of_goal = matches!(
            error,
            Error::AmountCount { field: "goal", .. } | Error::DoesNotFit { field: "goal", .. }
        );
        with_hint(error, (lacks_goal && is_of_goal).then_some("that is the default; give --goal"))
    })?;
    note_doubts(&puzzle);
    if lacks_goal {
        tell(&format!("note: no --goal was given, so the goal is {}", puzzle.goal()));
    }
    // "Salt and Pepper" may have been meant as one name.
    let understood = puzzle.fields();
    let names = Vec::from_iter(understood.get("passengers").items().iter().filter_map(Value::text));
    if let Some(typed) = fields.get("passengers").text()
        && typed.split([',', '，', '、']).count() < names.len()
    {
        tell(&format!("note: the passengers are {names:?}"));
    }
    Ok(puzzle)
}

pub fn build(
    Request { definition, fields, .. }: &Request,
    texts: [&str; 2],
) -> Result<Puzzle, Error> {
    let mut fields = fields.clone();
    let of_text =
        definition.parameters.iter().filter(|one| matches!(one.shape, Shape::Text { .. }));
    for (parameter, text) in of_text.zip(texts) {
        fields.set(parameter.name, Value::of_text(text));
    }
    definition.build(&fields)
}

pub fn needs_standard_input(Request { definition, texts, file, .. }: &Request) -> bool {
    file.as_deref() == Some("-")
        || definition.text.is_some() && (texts.is_empty() || *texts == ["-"])
}

/// `-` is standard input.
pub fn read_file(path: &str, limit: u64) -> io::Result<Vec<u8>> {
    let named = |error: io::Error| io::Error::new(error.kind(), format!("{path:?}: {error}"));
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(named)?)
    };
    let mut bytes = Vec::new();
    source.take(limit).read_to_end(&mut bytes).map_err(named)?;
    Ok(bytes)
}

/// The text, and whether some bytes were not UTF-8. It honours a byte order mark, such as PowerShell
/// writes before UTF-16.
pub fn decode(bytes: &[u8]) -> (String, bool) {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    (text.into(), is_garbled)
}

fn from_file(request: &Request, path: &str) -> Result<Puzzle, Failure> {
    let table = table_of(request.definition);
    let limit = if table.is_some() { MAX_TABLE_TEXT as u64 + 1 } else { READ_LIMIT };
    let bytes = read_file(path, limit)?;
    if bytes.len() as u64 == limit {
        return Err(Error::TooMuchText { limit: bytes.len() - 1 }.into());
    }
    let (text, is_garbled) = decode(&bytes);
    let bad = |message| Failure::Input { code: "bad-json", message };
    let table = table.filter(|_| !json::is_object(&text));
    if is_garbled {
        let code = if table.is_some() { "bad-text" } else { "bad-json" };
        return Err(Failure::Input { code, message: NOT_UTF_8.into() });
    }
    let mut fields = match table {
        Some(table) if *request.fields.get(table.name) != Value::Missing => {
            return Err(Failure::usage(format!(
                "give the {0} in a file or with --{0}, not both",
                table.name
            )));
        }
        Some(table) => Fields::default().with(table.name, Value::Text(text)),
        None => json::fields(&text, request.definition)
            .map_err(|error| bad(format!("the puzzle is not a JSON object: {error}")))?,
    };
    request.fields.iter().for_each(|(name, option)| fields.set(name, option.clone()));
    let puzzle = request.definition.build(&fields).map_err(|error| match error {
        Error::UnknownField { .. } | Error::BadArgument { field: "kind", .. } => {
            bad(error.to_string())
        }
        _ => error.into(),
    })?;
    note_doubts(&puzzle);
    Ok(puzzle)
}

fn note_doubts(puzzle: &Puzzle) {
    if let Some(header) = puzzle.skipped_header() {
        tell(&format!("note: the first row, {header:?}, was skipped as a header"));
    }
    if let Some([one, other]) = puzzle.twin_names() {
        tell(&format!("note: {one:?} and {other:?} are two states"));
    }
}

/// A reader skips what it has no use for. In an argument of its own, that is a mistyped option.
fn from_arguments(
    request: &Request,
    reader: &TextInput,
    start: &str,
    others: &[String],
) -> Result<Puzzle, Failure> {
    let puzzle = build(request, [start, &others.join("\n")]);
    let given: Vec<_> = others.iter().filter(|other| !other.trim().is_empty()).collect();
    let surplus = given.get(usize::from((reader.split)(start).is_none()));
    let stray = given.iter().find(|other| !(reader.is_meant)(other) || other.parse::<u8>().is_ok());
    if let Some(surplus) = surplus
        && (stray.is_some() || !matches!(puzzle, Err(Error::ExtraRow { .. })))
    {
        let message = format!(
            "unexpected argument {:?}; quote the start and the goal, and begin an option with two \
             plain hyphens, as in --count shortest",
            stray.unwrap_or(surplus)
        );
        return Err(Failure::usage(message));
    }
    puzzle.map_err(|error| {
        let is_file = !(reader.is_meant)(start) && Path::new(start).extension().is_some();
        let hint = format!("to read a file, use: hopcross {} < {start:?}", request.definition.name);
        with_hint(error, (is_file || Path::new(start).is_file()).then_some(&hint))
    })
}

/// Answers once the text is complete, as a contest program does, without waiting for Ctrl-D.
fn typed(request: &Request, reader: &TextInput) -> Result<Puzzle, Failure> {
    writeln!(io::stderr(), "{}", reader.prompt)?;
    let mut bytes = Vec::new();
    loop {
        let has_ended = io::stdin().lock().read_until(b'\n', &mut bytes)? == 0;
        if has_ended || !(reader.is_unfinished)(&String::from_utf8_lossy(&bytes)) {
            return from_bytes(request, &bytes);
        }
    }
}

fn from_bytes(request: &Request, bytes: &[u8]) -> Result<Puzzle, Failure> {
    let (text, is_garbled) = decode(bytes);
    let puzzle = build(request, [&text, ""]).map_err(|error| {
        with_hint(error, (is_garbled || text.contains('\0')).then_some(NOT_UTF_8))
    })?;
    if is_garbled {
        // A label that was lost may have said which is the start.
        let (start, goal) = (puzzle.start(), puzzle.goal());
        tell(&format!(
            "warning: some of the input is not UTF-8 and was skipped; read {start} as the start \
             and {goal} as the goal"
        ));
    }
    Ok(puzzle)
}

fn with_hint(error: Error, hint: Option<&str>) -> Failure {
    let hint = hint.map(|hint| format!(" ({hint})")).unwrap_or_default();
    Failure::Input { code: error.code(), message: format!("{error}{hint}") }
}
