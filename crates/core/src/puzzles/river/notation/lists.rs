//! Finds the short lists of numbers in a line, whatever brackets and separators they have.

use std::ops::Range;

use crate::Place;
use crate::text::lexer::{Kind, lex};

const LEFT: [&str; 6] = ["l", "left", "local", "左", "左岸", "此岸"];
const RIGHT: [&str; 6] = ["r", "right", "remote", "右", "右岸", "对岸"];

pub(super) struct List {
    pub(super) numbers: Vec<i32>,
    /// The bank named in the list, if one is.
    pub(super) side: Option<Place>,
    /// Whether the list also holds something else.
    pub(super) is_garbled: bool,
    pub(super) span: Range<usize>,
}

struct Entry {
    value: Value,
    /// What parts this entry from the one before.
    gap: Gap,
    span: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Value {
    Number(i32),
    Side(Place),
    Other,
}

/// From the tightest to the widest: in `1 0,2, 0,1` only the bare commas bind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    Comma,
    CommaAndSpace,
    Space,
}

/// The lists with two numbers or more; a number on its own counts steps or solutions.
pub(super) fn lists(line: &str) -> Vec<List> {
    let (mut lists, mut run) = (Vec::new(), Vec::<Entry>::new());
    let (mut in_brackets, mut after_comma) = (false, false);
    for token in lex(line) {
        let is_spaced = line[..token.span.start].ends_with(' ');
        let gap = match (after_comma, is_spaced && !in_brackets) {
            (true, false) => Gap::Comma,
            (true, true) => Gap::CommaAndSpace,
            (false, _) => Gap::Space,
        };
        let value = match token.kind {
            Kind::Comma => {
                after_comma = true;
                continue;
            }
            Kind::Number(number) => Some(Value::Number(number)),
            Kind::Word => {
                word_value(&line[token.span.clone()], !run.is_empty() && gap == Gap::Comma)
            }
            Kind::Mark('?' | '_' | '*' | '.') if in_brackets && !run.is_empty() => {
                Some(Value::Other)
            }
            Kind::Open | Kind::Close => {
                in_brackets = token.kind == Kind::Open;
                None
            }
            Kind::Mark(_) => None,
        };
        after_comma = false;
        match value {
            Some(value) => run.push(Entry { value, gap, span: token.span }),
            None => split(&std::mem::take(&mut run), &mut lists),
        }
    }
    split(&run, &mut lists);
    lists
}

fn word_value(word: &str, is_in_list: bool) -> Option<Value> {
    let is_among = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    Some(match () {
        () if is_among(&LEFT) => Value::Side(Place::Left),
        () if is_among(&RIGHT) => Value::Side(Place::Right),
        () if !is_in_list => return None,
        () if is_among(&["true"]) => Value::Number(1),
        () if is_among(&["false"]) => Value::Number(0),
        () => Value::Other,
    })
}

/// Parts a run of entries into lists at its widest gaps.
fn split(run: &[Entry], lists: &mut Vec<List>) {
    let is_side = |entry: &Entry| matches!(entry.value, Value::Side(_));
    // A side ends a state, unless there is just one, which may stand anywhere.
    if run.iter().filter(|entry| is_side(entry)).count() > 1 {
        return run.split_inclusive(is_side).for_each(|state| split(state, lists));
    }
    let gaps = || run.iter().skip(1).filter(|entry| !is_side(entry)).map(|entry| entry.gap);
    if let Some(widest) = gaps().max().filter(|&widest| Some(widest) != gaps().min()) {
        let parts = || run.chunk_by(|_, next| is_side(next) || next.gap != widest);
        // Uneven spacing after commas, as in "3,3, 0", is only untidy.
        if widest == Gap::Space || parts().all(|part| part.len() > 1) && run.len() != 5 {
            return parts().for_each(|part| split(part, lists));
        }
    }
    let [first, .., last] = run else { return };
    let span = first.span.start..last.span.end;
    let mut list = List { numbers: Vec::new(), side: None, is_garbled: false, span };
    for entry in run {
        match entry.value {
            Value::Number(number) => list.numbers.push(number),
            Value::Side(side) => list.side = Some(side),
            Value::Other => list.is_garbled = true,
        }
    }
    if list.numbers.len() > 1 || gaps().chain([last.gap]).any(|gap| gap == Gap::Comma) {
        lists.push(list);
    }
}
