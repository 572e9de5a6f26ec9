//! Reads what people paste into the page.
//!
//! Each puzzle has a [`Notation`], which turns text into states and moves. Playing them is the
//! same for every puzzle, and asks the rules about each move.

mod frogs;
mod lexer;
mod lists;
mod replay;
mod river;

pub use self::replay::{Flaw, Problem, Replay};
use crate::frogs::text::{find_rows, plain::plain};
use crate::puzzle::Kind;
use crate::{Error, Puzzle};

/// The rows of cups in the text, in our symbols as far as they are readable, and not checked.
/// Text past the size limit has none.
pub fn read_rows(text: &str) -> Vec<String> {
    find_rows(text).unwrap_or_default()
}

/// Plays a pasted sequence of states, moves or both, as far as it is legal.
///
/// It is an [`Error`] only if the text is too long; anything else is a [`Flaw`] of the replay.
pub fn check_answer(puzzle: &Puzzle, text: &str) -> Result<Replay, Error> {
    let start = puzzle.start();
    let notation: &dyn Notation = match puzzle.0 {
        Kind::River(_) => &river::RiverNotation::new(&start),
        Kind::Frogs(_) => &frogs::FrogNotation { start: &start },
    };
    let text = plain(text)?;
    // Of an answer in JSON, only the path is moves.
    let path = text.split_once("\"path\"").and_then(|(_, rest)| rest.split_once('}'));
    replay::replay(puzzle, notation, &notation.read(path.map_or(&text, |(path, _)| path)))
}

/// The ways in which people write one puzzle's solutions.
trait Notation {
    /// The items in a plain text, in order.
    fn read(&self, text: &str) -> Vec<Item>;

    /// The move, legal or not, that would lead from one state to another.
    fn move_between(&self, from: &str, to: &str) -> Result<String, Problem>;
}

/// One thing that was pasted.
struct Item {
    /// As it was written, to show with a flaw.
    text: String,
    meaning: Meaning,
}

/// States and moves are in the text form of the rules.
enum Meaning {
    /// Perhaps one that the rules forbid, so that the move to it can be refused with a reason.
    State(String),
    /// Where moves go out and back in turn, a notation may say which this one does.
    Move {
        action: String,
        outward: Option<bool>,
    },
    /// Written like a state, but of another puzzle.
    ForeignState,
    Unreadable,
    /// A line of words: a remark, or else a move that we cannot read.
    Remark,
}

impl Item {
    /// For a line with no other item. Headings, rules and bare numbers are not even remarks.
    fn remark(line: &str) -> Option<Self> {
        let text = line.trim();
        let words = lexer::lex(text).into_iter().filter(|token| token.is_word());
        let is_heading = |word: &str| {
            ["step", "move", "第", "步"].iter().any(|heading| word.eq_ignore_ascii_case(heading))
        };
        let has_prose = words.map(|token| &text[token.span]).any(|word| !is_heading(word));
        let is_markup = text.ends_with([':', '[', '(']) || text.starts_with("\"\"\"");
        (has_prose && !is_markup).then(|| Self { text: text.into(), meaning: Meaning::Remark })
    }
}
