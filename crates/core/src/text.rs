//! Text as people type and paste it: undoes what keyboards, word processors and markup do to it.
//!
//! Unicode normalisation would do part of this, but its tables outweigh the whole solver.

use crate::Error;

/// The most text that a reader accepts, in bytes of UTF-8.
pub const MAX_TEXT: usize = 500_000;

/// Markup and what it stands for. Where one begins like another, the longer comes first.
const MARKUP: &[(&str, &str)] = &[
    // Copying a rendered formula gives its MathML, its source and its picture in turn.
    ("∗ * ∗", "*"),
    ("∗ \\ast ∗", "*"),
    ("∗*∗", "*"),
    ("{\\ast}", "*"),
    ("\\ast", "*"),
    ("\\star", "*"),
    ("\\*", "*"),
    ("\\_", "_"),
    ("\\[", "["),
    ("\\]", "]"),
    ("\\(", ""),
    ("\\)", ""),
    ("\\\"", "\""),
    ("\\\\", "\n"),
    ("\\rightarrow", ">"),
    ("\\Rightarrow", ">"),
    ("\\to", ">"),
    ("\\texttt", ""),
    ("\\text", ""),
    ("\\mathtt", ""),
    ("\\mathrm", ""),
    ("\\r", "\n"),
    ("\\n", "\n"),
    ("%2A", "*"),
    ("&#42;", "*"),
    ("&ast;", "*"),
    ("&nbsp;", " "),
    ("&quot;", "\""),
    ("&gt;", ">"),
    ("<br>", "\n"),
    ("<br/>", "\n"),
    ("<br />", "\n"),
    ("<pre>", "\n"),
    ("</pre>", "\n"),
    ("<p>", "\n"),
    ("</p>", "\n"),
    ("<code>", ""),
    ("</code>", ""),
];

/// The text in ASCII where it has an equivalent, with one kind each of space, line end and quote
/// (`"`), and `>` for a rightward arrow.
///
/// # Errors
/// If it is longer than [`MAX_TEXT`].
pub fn plain(text: &str) -> Result<String, Error> {
    if text.len() > MAX_TEXT {
        return Err(Error::TooMuchText { limit: MAX_TEXT });
    }
    let mut result = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let may_be_markup = matches!(first, '∗' | '{' | '\\' | '%' | '&' | '<');
        let markup = may_be_markup.then(|| MARKUP.iter().find(|(from, _)| rest.starts_with(from)));
        if let Some((from, to)) = markup.flatten() {
            result.push_str(to);
            rest = &rest[from.len()..];
        } else {
            result.extend(plain_char(first));
            rest = &rest[first.len_utf8()..];
        }
    }
    Ok(result)
}

/// The line without a list number in front: `1.`, `1)`, `(1)`, `1:` or `1、`.
pub fn without_list_number(line: &str) -> &str {
    let line = line.trim_start();
    let digits = line.strip_prefix(['(', '[']).unwrap_or(line);
    let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let Some(rest) = after.strip_prefix(['.', ')', ']', ':', '、']) else { return line };
    let is_list_number = match after.chars().next() {
        _ if !(1..=4).contains(&(digits.len() - after.len())) => false,
        Some('.' | ':' | '、') if digits.len() < line.len() => false,
        // These two also occur inside data: 11.22 is a row, and 3、3、L a state.
        Some('.') => {
            !rest.is_empty() && !rest.starts_with(|c: char| c.is_ascii_digit() || c == '.')
        }
        Some('、') => !rest.contains('、') && !rest.trim().bytes().all(|b| b.is_ascii_digit()),
        _ => true,
    };
    if is_list_number { rest.trim_start() } else { line }
}

/// A whole number as people type it: `３`, `003`, `3.0` or `1,000`.
pub(crate) fn read_whole(text: &str) -> Option<u32> {
    let text = String::from_iter(text.chars().filter_map(plain_char));
    let whole = text.trim().strip_suffix(".0").unwrap_or(text.trim());
    match whole.split_once(',') {
        Some((thousands, rest)) if rest.len() == 3 => [thousands, rest].concat().parse().ok(),
        _ => whole.parse().ok(),
    }
}

/// Such as `4>1`. Several times quicker than `format!`, which would take longer than some solves.
pub(crate) fn joined(numbers: impl IntoIterator<Item = u32>, separator: char) -> String {
    fn push_digits(text: &mut String, number: u32) {
        if number > 9 {
            push_digits(text, number / 10);
        }
        text.push(char::from(b'0' + (number % 10) as u8));
    }
    let mut text = String::with_capacity(12);
    for number in numbers {
        push_digits(&mut text, number);
        text.push(separator);
    }
    text.pop();
    text
}

/// Whether a word, in either case, is in a list that spaces separate.
pub fn is_among(word: &str, words: &str) -> bool {
    words
        .as_bytes()
        .split(|&byte| byte == b' ')
        .any(|one| one.eq_ignore_ascii_case(word.as_bytes()))
}

pub(crate) fn has_markup(text: &str) -> bool {
    MARKUP.iter().any(|(markup, _)| text.contains(markup))
}

/// `None` for a character that is left out.
pub(crate) fn plain_char(c: char) -> Option<char> {
    let offset = |first: char| c as u32 - first as u32;
    let ascii = |first: u8, offset: u32| char::from(first + offset as u8);
    let c = match c {
        '！'..='～' => ascii(b'!', offset('！')),
        // Mathematical letters come in alphabets of 52, and digits in sets of 10.
        '\u{1D400}'..='\u{1D6A3}' => match offset('\u{1D400}') % 52 {
            capital @ ..26 => ascii(b'A', capital),
            small => ascii(b'a', small - 26),
        },
        '\u{1D7CE}'..='\u{1D7FF}' => ascii(b'0', offset('\u{1D7CE}') % 10),
        _ => c,
    };
    Some(match c {
        // Invisible: soft hyphens, joiners, direction marks, variation selectors, the byte order
        // mark and an old end-of-file mark.
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => {
            return None;
        }
        '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{20E3}' | '\u{1A}' | '$' => return None,
        '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '•' | '◦' | '▪' | '①'..='⑳' => ' ',
        _ if c.is_whitespace() => ' ',
        // Error messages quote symbols, and must not carry control codes to a terminal.
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        '∗' | '⁎' | '﹡' | '⋆' | '✱' | '✲' | '✳' | '★' | '☆' | '※' => '*',
        '\'' | '`' | '‘' | '’' | '“' | '”' | '「' | '」' | '『' | '』' => '"',
        '【' | '〔' | '⟨' | '〈' | '《' => '[',
        '】' | '〕' | '⟩' | '〉' | '》' => ']',
        '‐'..='―' | '−' | '﹣' => '-',
        '→' | '⇒' | '⟶' | '⟹' | '➔' | '➜' | '➡' | '⮕' | '↓' | '⬇' => '>',
        'ℬ' => 'B',
        'ℛ' | 'ℜ' | 'ℝ' => 'R',
        'ℙ' => 'P',
        _ => c,
    })
}
