//! Other ways to write two colours, the first of each pair for white.

use crate::puzzles::frogs::symbols::cup;
use crate::text::plain;

/// Each is read after those before it, so that `-1` is not taken for `1`.
const PAIRS: [[(&str, &str); 2]; 5] = [
    [(">", "W"), ("<", "B")],
    [("L", "W"), ("R", "B")],
    [("T", "W"), ("F", "B")],
    [("X", "W"), ("O", "B")],
    [("-1", "B"), ("1", "W")],
];

/// The text in our own letters, if its frogs are one pair and it has no other letters.
pub(super) fn translated(text: &str) -> Option<String> {
    let text = plain(&text.replace('←', "<")).ok()?.to_ascii_uppercase();
    // Between two rows of arrows, this one is no frog.
    let text = text.replace(" -> ", "\n");
    let unlabelled = |line: &str| {
        let (label, row) = line
            .rsplit_once([':', '='])
            .filter(|(_, row)| !row.starts_with('>'))
            .unwrap_or(("", line));
        (label.to_owned(), row.to_owned())
    };
    let lines = Vec::from_iter(text.split('\n').map(unlabelled));
    let has = |symbol| lines.iter().any(|(_, row)| row.contains(symbol));
    let is_no_frog = |c: char| cup(c) == Some('*') || " ,、|;/.-#0\"[](){}>=".contains(c);
    PAIRS.iter().filter(|pair| pair.iter().all(|(symbol, _)| has(symbol))).find_map(|pair| {
        let mut result = String::new();
        for (label, row) in &lines {
            let replaced = |with: &dyn Fn(&'static str) -> &'static str| {
                pair.iter()
                    .fold(row.clone(), |row, (symbol, colour)| row.replace(symbol, with(colour)))
            };
            if !replaced(&|_| "").chars().all(is_no_frog) {
                return None;
            }
            result.extend([
                label.as_str(),
                if label.is_empty() { "" } else { ":" },
                &replaced(&|colour| colour),
                "\n",
            ]);
        }
        Some(result)
    })
}
