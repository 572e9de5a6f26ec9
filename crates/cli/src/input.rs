//! Gets the frog rows from the arguments, a pipe or the keyboard.

use std::io::{self, IsTerminal, Read, Write};

use hopcross_core::{Error, Puzzle};

use crate::failure::Failure;

/// More than the core accepts, so that an endless stream ends in its error for too much text.
const READ_LIMIT: u64 = 1 << 20;

/// Surplus arguments go to the reader too, which reports them as extra rows.
pub fn frogs(start: Option<String>, goal: &[String], reach: u32) -> Result<Puzzle, Failure> {
    match start {
        Some(start) => Ok(Puzzle::frogs(&start, &goal.join("\n"), reach)?),
        None if io::stdin().is_terminal() => typed(reach),
        None => piped(reach),
    }
}

fn piped(reach: u32) -> Result<Puzzle, Failure> {
    let mut bytes = Vec::new();
    io::stdin().take(READ_LIMIT).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    Puzzle::frogs(&text, "", reach).map_err(|error| {
        let is_garbled = text.contains([char::REPLACEMENT_CHARACTER, '\0']);
        let hint = if is_garbled { " (the input is not UTF-8 text; save it as UTF-8)" } else { "" };
        Failure::Input { code: error.code(), message: format!("{error}{hint}") }
    })
}

/// Answers after the second row, as a contest program does, without waiting for Ctrl-D.
fn typed(reach: u32) -> Result<Puzzle, Failure> {
    writeln!(io::stderr(), "Type the start row, then the goal row (such as *WWBB and WWBB*):")?;
    let mut text = String::new();
    loop {
        let has_ended = io::stdin().read_line(&mut text)? == 0;
        match Puzzle::frogs(&text, "", reach) {
            Err(Error::MissingRow { .. }) if !has_ended => {}
            result => return Ok(result?),
        }
    }
}
