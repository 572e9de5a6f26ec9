//! Reads and replays a pasted answer.
//!
//! Each puzzle has a [`Notation`], which turns text into states and moves. Playing them is the
//! same for every puzzle, and asks the rules about each move.

mod replay;

pub(crate) use self::replay::replay;
pub use self::replay::{Flaw, Problem, Replay};
use crate::Error;
use crate::text::lexer;
use crate::text::plain::plain;

/// The states and moves in a text.
pub(crate) fn items(notation: &dyn Notation, text: &str) -> Result<Vec<Item>, Error> {
    let text = plain(text)?;
    let items = notation.read(json_path(&text).unwrap_or(&table_rows(&text)));
    let has_none = items.iter().all(|item| matches!(item.meaning, Meaning::Remark));
    Ok(if has_none { notation.read(&text) } else { items })
}

/// Of an answer in JSON, only the first path is steps: the rest has numbers of other kinds.
fn json_path(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once("\"path\"")?;
    let mut depth = 0;
    let ends_list = |c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        c == ']' && depth == 0
    };
    rest.split_once(ends_list).map(|(path, _)| path)
}

/// Likewise the tables of a Markdown document, whose prose may say "1,997 crossings".
fn table_rows(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| line.trim_start().starts_with('|')).collect()
}

/// The ways in which people write one puzzle's solutions.
pub(crate) trait Notation {
    /// The items in a plain text, in order.
    fn read(&self, text: &str) -> Vec<Item>;

    /// Where moves go out and back in turn: whether the one from this state goes out.
    fn goes_out(&self, _state: &str) -> bool {
        true
    }

    /// The move that someone meant between two states that no legal move joins, so that the rules
    /// can say what is wrong with it.
    fn move_between(&self, _from: &str, _to: &str) -> Result<String, Problem> {
        Err(Problem::NotOneMove)
    }
}

/// One thing that was pasted.
pub(crate) struct Item {
    /// As it was written, to show with a flaw.
    pub(crate) text: String,
    pub(crate) meaning: Meaning,
}

/// States and moves are in the text form of the rules.
pub(crate) enum Meaning {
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
    pub(crate) fn remark(line: &str) -> Option<Self> {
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
