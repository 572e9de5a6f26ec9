//! The reader for frog text.

use super::row::{MAX_CUPS, SYMBOLS};
use crate::Error;

/// The colours in the start row and in the goal row.
pub(super) fn read_rows(start: &str, goal: &str) -> Result<[Vec<u8>; 2], Error> {
    Ok([read_row(start, 1)?, read_row(goal, 2)?])
}

/// The colours in one row, which is row `row` in error messages.
pub(super) fn read_row(text: &str, row: u8) -> Result<Vec<u8>, Error> {
    let colour = |(index, symbol): (usize, char)| {
        let colour = SYMBOLS.iter().position(|&known| known == symbol.to_ascii_uppercase());
        colour.map(|colour| colour as u8).ok_or_else(|| Error::UnknownSymbol {
            row,
            cup: index + 1,
            symbol: symbol.into(),
        })
    };
    let colours: Vec<u8> = text.trim().chars().enumerate().map(colour).collect::<Result<_, _>>()?;
    match colours.len() {
        0 => Err(Error::MissingRow { row }),
        cups if cups > MAX_CUPS => Err(Error::TooManyCups { row, cups, limit: MAX_CUPS }),
        _ if !colours.contains(&0) => Err(Error::NoEmptyCup { row }),
        _ => Ok(colours),
    }
}
