//! A pasted text as lines and tokens.

use std::ops::Range;

use super::words::Topics;
use hopcross_core::text::is_among;

/// How many tokens away a label may be from what it labels.
const NEARBY: isize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Number(i32),
    /// A cell that is no number: one letter of a row, or a word in a list.
    Symbol(char),
    Side {
        is_left: bool,
    },
    /// The number of a step, which is no part of it.
    StepNumber(i32),
    /// A number in words.
    Numeral(i32),
    /// One of the things that a puzzle counts.
    Noun {
        index: usize,
        count: Count,
    },
    Boat,
    /// What parts the banks in a drawing.
    Water,
    /// The rower, with nobody else.
    Alone,
    /// A verb or an arrow that says which way the boat goes.
    Way {
        is_outward: bool,
    },
    /// A word that only one puzzle's own sentences use.
    Own(i32),
    /// The nouns after it stay behind.
    Leave,
    From,
    To,
    And,
    /// May stand between a number and its noun, or a bank and its colon.
    Filler,
    Word,
    Mark(char),
}

/// How many a noun stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Count {
    /// One, unless a number beside it says otherwise.
    Singular,
    /// It needs a number.
    Plural,
    /// One, always.
    Name,
}

/// Numbers are cut down to this, and the values of other cells lie above it.
pub(crate) const MAX_NUMBER: i32 = 1 << 30;
/// The values of the cells that name a bank.
pub(super) const LEFT: i32 = MAX_NUMBER + 1;
pub(super) const RIGHT: i32 = MAX_NUMBER + 2;

impl Kind {
    /// What it puts in a table's cell.
    pub(crate) fn value(self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Side { is_left } => Some(if is_left { LEFT } else { RIGHT }),
            Self::Symbol(symbol) => Some(MAX_NUMBER + symbol as i32),
            _ => None,
        }
    }

    pub(crate) fn number(self) -> Option<i32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub(super) fn step_number(self) -> Option<i32> {
        if let Self::StepNumber(number) = self { Some(number) } else { None }
    }

    pub(super) fn noun(self) -> Option<usize> {
        if let Self::Noun { index, .. } = self { Some(index) } else { None }
    }

    pub(super) fn is_cell(self) -> bool {
        self.value().is_some()
    }

    pub(super) fn is_noun(self) -> bool {
        self.noun().is_some()
    }

    pub(super) fn is_side(self) -> bool {
        matches!(self, Self::Side { .. })
    }

    /// In digits or in words.
    pub(super) fn is_quantity(self) -> bool {
        matches!(self, Self::Number(_) | Self::Numeral(_))
    }

    pub(crate) fn is_word(self) -> bool {
        !self.is_cell() && !matches!(self, Self::Mark(_) | Self::StepNumber(_))
    }
}

/// The character of a cell that holds a [`Kind::Symbol`].
pub(crate) fn symbol(value: i32) -> Option<char> {
    char::from_u32(value.checked_sub(MAX_NUMBER)?.try_into().ok()?)
}

pub(crate) struct Token {
    pub(crate) kind: Kind,
    pub(crate) line: usize,
    pub(crate) span: Range<usize>,
}

pub(crate) struct Line {
    pub(crate) tokens: Range<usize>,
    /// Counted from 0 in the text as it was pasted, where markup may hold several lines in one.
    pub(super) number: u32,
    /// Its first byte in the plain text.
    pub(super) start: usize,
    /// With two Chinese characters as one.
    pub(super) unknown_words: usize,
    pub(super) topics: Topics,
}

impl Line {
    pub(crate) fn tokens(&self) -> Range<usize> {
        self.tokens.clone()
    }
}

#[derive(Default)]
pub(crate) struct Text {
    pub(super) plain: String,
    pub(crate) tokens: Vec<Token>,
    pub(crate) lines: Vec<Line>,
    /// Without one, `>` only leads from one thing to the next.
    pub(super) has_left_arrow: bool,
    /// Beside lines that begin `(1,3)`, a `(1)` numbers no line.
    pub(super) has_leading_lists: bool,
}

impl Text {
    pub(crate) fn kind(&self, token: usize) -> Kind {
        self.tokens[token].kind
    }

    pub(super) fn kinds(&self, tokens: Range<usize>) -> impl DoubleEndedIterator<Item = Kind> {
        tokens.map(|token| self.kind(token))
    }

    /// The first of these tokens whose kind passes a test.
    pub(crate) fn find(
        &self,
        mut tokens: Range<usize>,
        test: impl Fn(Kind) -> bool,
    ) -> Option<usize> {
        tokens.find(|&token| test(self.kind(token)))
    }

    pub(super) fn cells(&self, line: &Line) -> impl Iterator<Item = usize> {
        line.tokens().filter(|&token| self.kind(token).is_cell())
    }

    pub(super) fn has_word(&self, mut tokens: impl Iterator<Item = usize>, words: &str) -> bool {
        tokens.any(|token| is_among(self.word(token), words))
    }

    pub(crate) fn written(&self, tokens: Range<usize>) -> &str {
        &self.plain[self.tokens[tokens.start].span.start..self.tokens[tokens.end - 1].span.end]
    }

    pub(crate) fn word(&self, token: usize) -> &str {
        self.written(token..token + 1)
    }

    pub(super) fn line_of(&self, token: usize) -> &Line {
        &self.lines[self.tokens[token].line]
    }

    /// The kind of the token so many places along, if it is on the same line.
    pub(crate) fn beside(&self, token: usize, places: isize) -> Option<Kind> {
        let other = self.tokens.get(token.checked_add_signed(places)?)?;
        (other.line == self.tokens[token].line).then_some(other.kind)
    }

    /// Likewise its word, or else "".
    pub(super) fn word_beside(&self, token: usize, places: isize) -> &str {
        self.beside(token, places).map_or("", |_| self.word(token.wrapping_add_signed(places)))
    }

    /// The kinds of the next few tokens on the same line: after this one if `way` is 1, before it if -1.
    pub(super) fn nearby(&self, token: usize, way: isize) -> impl Iterator<Item = Kind> {
        (1..=NEARBY).map_while(move |places| self.beside(token, way * places))
    }

    /// The lines that may hold steps: not those that begin by saying what a search or a console does.
    pub(crate) fn step_lines(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| !line.tokens.is_empty() && !self.is_log(line))
    }

    fn is_log(&self, line: &Line) -> bool {
        let opening =
            |cell: usize| Topics::of(&self.plain[line.start..self.tokens[cell].span.start]);
        line.topics.is_log() && self.cells(line).next().is_none_or(|cell| opening(cell).is_log())
    }

    /// Whether a line has what a step is made of.
    pub(super) fn may_be_step(&self, line: &Line) -> bool {
        use Kind::{Noun, Own, Side, StepNumber, Symbol, Way};
        self.kinds(line.tokens()).any(|kind| {
            matches!(
                kind,
                Noun { .. } | Way { .. } | Own(_) | Symbol(_) | Side { .. } | StepNumber(_)
            )
        })
    }
}
