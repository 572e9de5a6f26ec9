//! River moves in words: "two monsters cross", "1 个和尚和 1 个妖怪返回".

use crate::check::{Item, Meaning};

const NUMERALS: [&str; 9] = [
    "one a an 一",
    "two 两 兩 二",
    "three 三",
    "four 四",
    "five 五",
    "six 六",
    "seven 七",
    "eight 八",
    "nine 九",
];
/// Words that may stand between a number and its noun.
const MEASURES: &str = "个 個 只 名 位";
/// Parts of numbers too large to be read in words.
const TENS: &str = "十 twenty";
const PASSENGERS: [&str; 2] = [
    "monk monks missionary missionaries 和尚 传教士 修道士",
    "monster monsters cannibal cannibals 妖怪 野人",
];
const OUTWARD: &str = "cross crosses across over 过 過 渡";
const BACK: &str = "return returns back 回";

/// The crossings that a line names, or `None` unless each has its numbers and its direction.
pub(super) fn crossings(line: &str) -> Option<Vec<Item>> {
    let (mut items, mut sentence) = (Vec::new(), String::new());
    // "1 monk, 1 monster cross" has a comma too, so only one after a verb ends the crossing.
    for clause in line.split_inclusive([',', ';', '.', '。', '、', '>']) {
        sentence.push_str(clause);
        let clause = clause.to_ascii_lowercase();
        let has = |verbs| words(&clause).any(|word| is_among(word, verbs));
        if has(OUTWARD) || has(BACK) {
            let text = std::mem::take(&mut sentence);
            let [monks, monsters] = load(&text).filter(|&load| load != [0, 0])?;
            let (action, outward) = (format!("{monks},{monsters}"), Some(!has(BACK)));
            items.push(Item {
                text: text.trim().into(),
                meaning: Meaning::Move { action, outward },
            });
        }
    }
    (!items.is_empty() && load(&sentence) == Some([0, 0])).then_some(items)
}

/// Monks and monsters, or `None` if either is named without a readable number.
fn load(text: &str) -> Option<[u32; 2]> {
    let (mut load, mut number) = ([0u32; 2], None);
    let text = text.to_ascii_lowercase();
    for word in words(&text).filter(|word| !is_among(word, MEASURES)) {
        if is_among(word, TENS) {
            return None;
        }
        if let Some(kind) = PASSENGERS.iter().position(|names| is_among(word, names)) {
            load[kind] = load[kind].saturating_add(number?);
        }
        let numeral = NUMERALS.iter().zip(1..).find(|(names, _)| is_among(word, names));
        number = numeral.map(|(_, value)| value).or(word.parse().ok());
    }
    Some(load)
}

/// Runs of letters or of digits, the Chinese nouns above, and any other character on its own.
fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        let first = text.chars().next()?;
        let run = |test: fn(&char) -> bool| text.chars().take_while(test).count();
        let mut nouns = PASSENGERS.iter().flat_map(|names| names.split(' '));
        let length = match first {
            'a'..='z' => run(char::is_ascii_lowercase),
            '0'..='9' => run(char::is_ascii_digit),
            _ => nouns.find(|noun| text.starts_with(noun)).map_or(first.len_utf8(), str::len),
        };
        let word;
        (word, text) = text.split_at(length);
        Some(word)
    })
}

fn is_among(word: &str, names: &str) -> bool {
    names.split(' ').any(|name| name == word)
}
