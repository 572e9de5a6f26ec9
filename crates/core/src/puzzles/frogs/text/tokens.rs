//! Cuts a line of plain text into words, headings and breaks.

use super::words::{CHINESE_SUFFIXES, is_row_like, marks_empty_cup, named_cup};
use crate::puzzles::frogs::symbols::cup;
use crate::text::without_list_number;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token {
    Word(String),
    Heading(Role),
    /// Punctuation that no row continues past.
    Break,
}

/// Which row a heading announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Start,
    Goal,
    Neither,
}

const ENGLISH_HEADINGS: [(Role, &str); 3] = [
    (Role::Start, "start starting initial init begin from source src before"),
    (Role::Goal, "goal target end final finish to dest dst after"),
    (Role::Neither, "input output sample example answer row rows state step case copy array"),
];

/// Chinese has no spaces, so these count anywhere in a word.
const CHINESE_HEADINGS: [(Role, &[&str]); 3] = [
    (Role::Start, &["初始", "起始", "开始", "開始", "起点", "初态", "从", "把", "将"]),
    (
        Role::Goal,
        &["目标", "目標", "结束", "最终", "终止", "终点", "终态", "变成", "变", "到", "至"],
    ),
    (
        Role::Neither,
        &[
            "输入", "輸入", "输出", "輸出", "样例", "樣例", "範例", "示例", "例如", "答案", "状态",
            "狀態", "局面", "复制", "代码", "为", "是", "和", "第", "步",
        ],
    ),
];

pub(super) fn tokens(line: &str) -> Vec<Token> {
    let line = without_decoration(line);
    // One or two of these part rows; more part cups.
    let semicolons_part_cups = line.matches([';', '/']).count() > 2;
    let is_comma =
        |c| matches!(c, ',' | '、' | '|') || semicolons_part_cups && matches!(c, ';' | '/');
    let mut scan = Scan::default();
    let mut rest = line.as_str();
    while let Some(c) = rest.chars().next() {
        if let Some((role, after)) = chinese_heading(rest) {
            scan.push(Token::Heading(role));
            rest = after;
            continue;
        }
        rest = &rest[c.len_utf8()..];
        match c {
            ' ' => scan.end_word(),
            _ if is_comma(c) => scan.comma(),
            '"' => rest = scan.quote(rest),
            '[' | '(' | '{' => scan.bracket(1),
            ']' | ')' | '}' => scan.bracket(-1),
            '>' => scan.arrow(),
            '=' if rest.starts_with(['>', '=']) => scan.push(Token::Break),
            ':' | '=' => scan.end_label(),
            ';' | '/' | '。' | '~' => scan.push(Token::Break),
            _ => {
                scan.word.push(c);
                while !c.is_ascii() && cup(c).is_some() {
                    let after = CHINESE_SUFFIXES.iter().find_map(|word| rest.strip_prefix(word));
                    let Some(after) = after else { break };
                    rest = after;
                }
            }
        }
    }
    scan.end_word();
    scan.tokens
}

pub(super) fn is_single(word: &str) -> bool {
    word.chars().nth(1).is_none()
}

#[derive(Default)]
struct Scan {
    tokens: Vec<Token>,
    word: String,
    /// How many brackets are open.
    depth: isize,
    in_quotes: bool,
    commas_since_word: usize,
}

impl Scan {
    fn push(&mut self, token: Token) {
        self.end_word();
        self.tokens.push(token);
    }

    fn end_word(&mut self) {
        let mut word = std::mem::take(&mut self.word);
        if word.is_empty() {
            return;
        }
        // Numeric libraries print the cup 1 as 1.0, or in a list as "1.".
        let whole = word.strip_suffix(".0").or(word.strip_suffix('.').filter(|_| self.depth > 0));
        word.truncate(whole.filter(|digit| digit.len() == 1).map_or(word.len(), str::len));
        let word = named_cup(&word).map_or(word, String::from);
        let commas = std::mem::take(&mut self.commas_since_word);
        // A blank cell between two cups, as in W,,B, is an empty cup.
        if is_single(&word) && self.follows_single() {
            self.tokens.extend((1..commas).map(|_| Token::Word("*".into())));
        }
        self.tokens.push(english_heading(&word).map_or(Token::Word(word), Token::Heading));
    }

    fn follows_single(&self) -> bool {
        matches!(self.tokens.last(), Some(Token::Word(word)) if is_single(word))
    }

    fn comma(&mut self) {
        self.end_word();
        self.commas_since_word += 1;
    }

    fn bracket(&mut self, change: isize) {
        self.push(Token::Break);
        self.depth = (self.depth + change).max(0);
    }

    fn arrow(&mut self) {
        self.word.truncate(self.word.trim_end_matches('-').len());
        self.push(Token::Break);
    }

    /// Quotes enclose a row, or else one item of a list. Returns the text still to be read.
    fn quote<'a>(&mut self, rest: &'a str) -> &'a str {
        let in_list = self.depth > 0;
        if let Some((item, after)) = rest.split_once('"').filter(|_| !self.in_quotes) {
            let item = if in_list && item.trim().is_empty() { "*" } else { item.trim() };
            if !item.is_empty() && (is_single(item) || in_list && !item.contains([' ', ',', '>'])) {
                self.end_word();
                self.word.push_str(item);
                self.end_word();
                return after;
            }
        }
        self.in_quotes = !self.in_quotes;
        self.push(Token::Break);
        rest
    }

    /// The word before `:` or `=` is a label, unless it is a row or the last cup of one.
    fn end_label(&mut self) {
        self.end_word();
        if let Some(Token::Word(word)) = self.tokens.pop_if(|last| matches!(last, Token::Word(_))) {
            let is_cups = if is_single(&word) { self.follows_single() } else { is_row_like(&word) };
            if is_cups {
                self.tokens.push(Token::Word(word));
            }
        }
        self.tokens.push(Token::Heading(Role::Neither));
    }
}

/// Knows a heading by its first letters, so `goal_row` and `Input1` count.
fn english_heading(word: &str) -> Option<Role> {
    let (name, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_alphabetic).count());
    if name.len() < 2 || rest.contains('*') {
        return None;
    }
    let has_name = |names: &str| names.split(' ').any(|known| known.eq_ignore_ascii_case(name));
    ENGLISH_HEADINGS.iter().find(|(_, names)| has_name(names)).map(|&(role, _)| role)
}

fn chinese_heading(text: &str) -> Option<(Role, &str)> {
    if text.starts_with(|c: char| c.is_ascii()) {
        return None;
    }
    CHINESE_HEADINGS.iter().find_map(|&(role, words)| {
        Some((role, words.iter().find_map(|word| text.strip_prefix(word))?))
    })
}

/// The line without Markdown's fences, rules, bullets, list numbers and bold labels.
fn without_decoration(line: &str) -> String {
    let line = line.trim_start_matches(['>', ' ']).trim_end();
    let fence_language = line.strip_prefix("\"\"\"").or(line.strip_prefix("~~~"));
    let is_fence = fence_language.is_some_and(|name| name.bytes().all(|b| b.is_ascii_lowercase()));
    let is_rule = line.len() >= 3 && line.chars().all(|c| matches!(c, '-' | '=' | '|' | ':' | ' '));
    if is_fence || is_rule {
        return String::new();
    }
    let line = without_list_number(without_bullet(line));
    match line.strip_prefix("**").and_then(|bold| bold.split_once("**")) {
        Some((label, rest)) if is_label(label) => [label, ":", rest].concat(),
        _ => line.into(),
    }
}

/// What stands between two pairs of asterisks may also be the rest of one row and part of the next.
fn is_label(text: &str) -> bool {
    let letters: String = text.matches(char::is_alphabetic).collect();
    !is_row_like(&letters) && !text.starts_with(' ') && !text.ends_with(' ')
}

/// A bullet looks like an empty cup, so it counts as one wherever the row goes on to need it.
fn without_bullet(line: &str) -> &str {
    let Some((bullet, rest)) = line.split_once(' ') else { return line };
    let next = rest.trim_start().split([' ', ',', '|']).next().unwrap_or_default();
    let is_bullet = match bullet {
        "+" => true,
        "*" => {
            !is_single(next) && (next.contains(marks_empty_cup) && named_cup(next).is_none())
                || next.contains(['"', '[', ':'])
        }
        "-" | "#" | "##" | "###" | "####" => !is_single(next) || rest.contains('*'),
        _ => false,
    };
    if is_bullet { rest } else { line }
}
