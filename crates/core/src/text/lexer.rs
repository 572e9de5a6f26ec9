//! Cuts a line of plain text into numbers, words and punctuation.

use std::ops::Range;

pub(crate) struct Token {
    pub(crate) kind: Kind,
    pub(crate) span: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Numbers too large for any puzzle are all read as one such number.
    Number(i32),
    Word,
    Comma,
    Open,
    Close,
    /// Any other punctuation but spaces and quotes, which are dropped.
    Mark(char),
}

impl Token {
    pub(crate) fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }
}

pub(crate) fn lex(line: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(c) = line[start..].chars().next() {
        let rest = &line[start..];
        let run =
            |text: &str, test: fn(char) -> bool| text.find(|c| !test(c)).unwrap_or(text.len());
        // In 4-1 and in --1,1--> the dash is not a minus.
        let may_be_signed = !line[..start].ends_with(|c: char| c.is_ascii_digit() || c == '-');
        let sign = usize::from(matches!(c, '-' | '+') && may_be_signed);
        let digits = run(&rest[sign..], |c| c.is_ascii_digit());
        let (kind, length) = match c {
            _ if digits > 0 => {
                let size = rest[sign..sign + digits].parse::<u32>().unwrap_or(u32::MAX);
                let size = size.min(u16::MAX.into()) as i32;
                (Kind::Number(if c == '-' { -size } else { size }), sign + digits)
            }
            _ if is_letter(c) => (Kind::Word, run(rest, is_letter)),
            ',' | '、' => (Kind::Comma, c.len_utf8()),
            '[' | '(' | '{' | '<' => (Kind::Open, 1),
            ']' | ')' | '}' => (Kind::Close, 1),
            _ => (Kind::Mark(c), c.len_utf8()),
        };
        if !matches!(kind, Kind::Mark(' ' | '"')) {
            tokens.push(Token { kind, span: start..start + length });
        }
        start += length;
    }
    tokens
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || ('\u{4E00}'..='\u{9FFF}').contains(&c)
}
