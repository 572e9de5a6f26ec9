//! Gets the frog rows from the arguments, a pipe or the keyboard.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;

use hopcross_core::page::has_row;
use hopcross_core::{Error, Puzzle};

use crate::failure::Failure;

/// More than the core accepts, so that an endless stream ends in its error for too much text.
const READ_LIMIT: u64 = 1 << 21;
/// Words that may stand between the two rows.
const CONNECTORS: [&str; 7] = ["to", "=>", ">", "→", "⇒", "到", "变成"];

pub fn frogs(mut rows: Vec<String>, reach: u32) -> Result<Puzzle, Failure> {
    if rows.len() == 3 && CONNECTORS.contains(&rows[1].as_str()) {
        rows.remove(1);
    }
    match &rows[..] {
        [start, others @ ..] if rows != ["-"] => from_arguments(start, others, reach),
        _ if io::stdin().is_terminal() => typed(reach),
        _ => piped(reach),
    }
}

/// The reader skips whatever is not a row. In an argument of its own, that is a mistyped option.
fn from_arguments(start: &str, others: &[String], reach: u32) -> Result<Puzzle, Failure> {
    let puzzle = Puzzle::frogs(start, &others.join("\n"), reach);
    let holds_both = Puzzle::frogs(start, "", 1).is_ok();
    let given: Vec<_> = others.iter().filter(|other| !other.trim().is_empty()).collect();
    let surplus = given.get(usize::from(!holds_both));
    let stray = given.iter().find(|other| !has_row(other) || other.parse::<u8>().is_ok());
    if let Some(surplus) = surplus
        && (stray.is_some() || !matches!(puzzle, Err(Error::ExtraRow { .. })))
    {
        let message = format!(
            "unexpected argument {:?}; quote each row, and begin an option with two plain hyphens, \
             as in --reach 2",
            stray.unwrap_or(surplus)
        );
        return Err(Failure::Input { code: "usage", message });
    }
    puzzle.map_err(|error| {
        let is_file = !has_row(start) && Path::new(start).extension().is_some();
        let hint = format!("to read a file, use: hopcross frogs < {start:?}");
        with_hint(error, (is_file || Path::new(start).is_file()).then_some(&hint))
    })
}

fn piped(reach: u32) -> Result<Puzzle, Failure> {
    let mut bytes = Vec::new();
    io::stdin().take(READ_LIMIT).read_to_end(&mut bytes)?;
    from_bytes(&bytes, reach)
}

/// Answers after the second row, as a contest program does, without waiting for Ctrl-D.
fn typed(reach: u32) -> Result<Puzzle, Failure> {
    writeln!(io::stderr(), "Type the start row, then the goal row (such as *WWBB and WWBB*):")?;
    let mut bytes = Vec::new();
    loop {
        let has_ended = io::stdin().lock().read_until(b'\n', &mut bytes)? == 0;
        match from_bytes(&bytes, reach) {
            Err(Failure::Input { code: "missing-row", .. }) if !has_ended => {}
            result => return result,
        }
    }
}

fn from_bytes(bytes: &[u8], reach: u32) -> Result<Puzzle, Failure> {
    // This honours a byte order mark, such as PowerShell writes before UTF-16.
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    let hint = "the input is not UTF-8 text; save it as UTF-8";
    let puzzle = Puzzle::frogs(&text, "", reach)
        .map_err(|error| with_hint(error, (is_garbled || text.contains('\0')).then_some(hint)))?;
    if is_garbled {
        // A label that was lost may have said which row is which.
        let (start, goal) = (puzzle.start(), puzzle.goal());
        _ = writeln!(
            io::stderr(),
            "warning: some of the input is not UTF-8 and was skipped; read {start} as the start \
             and {goal} as the goal"
        );
    }
    Ok(puzzle)
}

fn with_hint(error: Error, hint: Option<&str>) -> Failure {
    let hint = hint.map(|hint| format!(" ({hint})")).unwrap_or_default();
    Failure::Input { code: error.code(), message: format!("{error}{hint}") }
}
