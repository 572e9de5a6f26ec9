//! The many ways to write one cup of a row of frogs.

/// What a cup can hold; the index is its colour, and colour 0 is an empty cup.
pub const SYMBOLS: [char; 7] = ['*', 'W', 'B', 'R', 'G', 'Y', 'P'];

/// English words for a cup, each with its symbol.
pub const NAMES: [(&str, char); 10] = [
    ("empty", '*'),
    ("blank", '*'),
    ("none", '*'),
    ("null", '*'),
    ("white", 'W'),
    ("black", 'B'),
    ("red", 'R'),
    ("green", 'G'),
    ("yellow", 'Y'),
    ("purple", 'P'),
];

/// The symbol for a character that can only be a cup.
pub fn cup(c: char) -> Option<char> {
    Some(match c.to_ascii_uppercase() {
        '*' | '_' | '空' | '□' | '␣' => '*',
        'W' | '白' | '○' | '⚪' => 'W',
        'B' | '黑' | '●' | '⚫' => 'B',
        'R' | '红' | '紅' | '🔴' => 'R',
        'G' | '绿' | '綠' | '🟢' => 'G',
        'Y' | '黄' | '黃' | '🟡' => 'Y',
        'P' | '紫' | '🟣' => 'P',
        _ => return None,
    })
}

/// Whether it is one of the marks that have other uses, such as `0`. It means an empty cup only in a
/// row with no other mark for that.
pub fn is_weak_mark(c: char) -> bool {
    ['0', '.', '-', '#', 'O', 'o', '·', '〇', '口'].contains(&c)
}
