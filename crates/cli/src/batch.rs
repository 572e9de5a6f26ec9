//! One puzzle on each line of standard input, and one answer on each line of standard output.

use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;
use hopcross_core::Memory;

use crate::args::Request;
use crate::failure::Failure;
use crate::input::{self, READ_LIMIT};
use crate::report;

/// A line that has no answer gets a word in its place, so that the others keep their numbers.
pub fn run(request: &Request, memory: &Memory, out: &mut impl Write) -> Result<(), Failure> {
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(io::stdin());
    let (mut input, mut worst) = (BufReader::new(decoder), None::<u8>);
    for number in 1.. {
        let mut line = String::new();
        match input.by_ref().take(READ_LIMIT).read_line(&mut line)? as u64 {
            0 => break,
            READ_LIMIT => _ = input.skip_until(b'\n')?,
            _ if line.trim().is_empty() => continue,
            _ => {}
        }
        let mut printed = Vec::new();
        let outcome = input::build(request, [&line, ""])
            .map_err(Failure::from)
            .and_then(|puzzle| report::answer(&puzzle, &request.question, memory, &mut printed));
        if let Err(failure) = outcome {
            if printed.is_empty() {
                let word = if matches!(failure, Failure::Bounded(_)) { "bounded" } else { "error" };
                writeln!(printed, "{word}")?;
            }
            let status = failure.on_line(number).report();
            worst = Some(worst.map_or(status, |worst| worst.min(status)));
        }
        out.write_all(&printed)?;
        out.flush()?;
    }
    worst.map_or(Ok(()), |status| Err(Failure::Reported(status)))
}
