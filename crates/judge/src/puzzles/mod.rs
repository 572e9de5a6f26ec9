//! What the judge knows of each puzzle: how its answers are written, and any contest on it.

mod boat_words;
mod ferry;
mod frogs;
mod jugs;
mod river;
mod tiles;

use hopcross_core::Puzzle;

use crate::check::Notation;
use crate::programs::Contest;

/// The puzzles on which programs can be judged.
pub static CONTESTS: [&Contest; 3] = [&frogs::CONTEST, &river::CONTEST, &tiles::CONTEST];

/// The contest on this kind of puzzle, if there is one.
pub fn contest(kind: &str) -> Option<&'static Contest> {
    CONTESTS.into_iter().find(|contest| contest.kind == kind)
}

pub(crate) fn notation(puzzle: &Puzzle) -> Option<Box<dyn Notation>> {
    Some(match puzzle.kind() {
        "frogs" => Box::new(frogs::FrogNotation::of(puzzle)),
        "river" => Box::new(river::RiverNotation::of(puzzle)),
        "jugs" => Box::new(jugs::JugNotation::of(puzzle)),
        "tiles" => Box::new(tiles::TileNotation::of(puzzle)),
        "ferry" => Box::new(ferry::FerryNotation::of(puzzle)),
        _ => return None,
    })
}
