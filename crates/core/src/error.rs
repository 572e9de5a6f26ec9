use serde::Serialize;

/// Why some input was not accepted.
///
/// Serialises as its [`code`](Self::code) and its fields, so that a front end can word it in any
/// language. Rows (1 is the start, 2 the goal), cups and jugs are counted from 1.
/// Tile 0 is the gap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("the {} row is missing", row_name(*.row))]
    MissingRow { row: u8 },
    #[error("found {rows} rows; give one start row and one goal row")]
    ExtraRow { rows: usize },
    #[error("cup {cup} of the {} row holds \"{symbol}\"; use W, B, R, G, Y or P for a frog and * for an empty cup", row_name(*.row))]
    UnknownSymbol { row: u8, cup: usize, symbol: String },
    #[error("the {} row has {cups} cups; the limit is {limit}", row_name(*.row))]
    TooManyCups { row: u8, cups: usize, limit: usize },
    #[error("the {} row has no empty cup; write one as * (Markdown may have swallowed it)", row_name(*.row))]
    NoEmptyCup { row: u8 },
    #[error("the start row has {start} cups and the goal row has {goal}")]
    LengthMismatch { start: usize, goal: usize },
    #[error("the start row has {start} of {symbol} and the goal row has {goal}")]
    FrogMismatch { symbol: char, start: u32, goal: u32 },
    #[error("the text is too long; the limit is {limit} bytes")]
    TooMuchText { limit: usize },
    #[error("the answer is too long; the limit is {limit} moves")]
    TooManyMoves { limit: usize },
    #[error("{field} must be a whole number from {min} to {max}")]
    OutOfRange { field: &'static str, min: u32, max: u32 },
    #[error("there is nobody to carry")]
    NobodyToCarry,
    #[error("{monsters} monsters outnumber {monks} monks before anyone has crossed")]
    OutnumberedAtStart { monks: u32, monsters: u32 },
    #[error("that is not a state of this puzzle; states look like {example}")]
    BadState { example: String },
    #[error("that is not a move; moves look like {example}")]
    BadMove { example: &'static str },
    #[error("{field} must be {expected}")]
    BadArgument { field: &'static str, expected: &'static str },
    #[error("the work needs more memory than its budget allows")]
    OutOfMemory,
    #[error("there must be {min} to {max} jugs; found {jugs}")]
    JugCount { jugs: usize, min: usize, max: usize },
    #[error("{field} needs an amount for each of the {jugs} jugs; found {amounts}")]
    AmountCount { field: &'static str, amounts: usize, jugs: usize },
    /// `text` is empty where a list has a comma too many.
    #[error("{field} has \"{text}\" where a whole number should be")]
    BadAmount { field: &'static str, text: String },
    #[error("{field} mixes two units; give every amount in one")]
    MixedUnits { field: &'static str },
    /// With no `jug`, the amount fits none, and `size` is the largest.
    #[error("{field} has {amount}, but {} holds only {size}", jug_name(*.jug))]
    DoesNotFit { field: &'static str, jug: Option<usize>, amount: u32, size: u32 },
    #[error(
        "only white and black frogs can jump one way; cup {cup} of the start row holds {symbol}"
    )]
    OneWayColour { cup: u32, symbol: char },
    #[error("the {field} board is missing")]
    MissingBoard { field: &'static str },
    #[error("{field} has \"{text}\" where a tile's number should be")]
    BadTile { field: &'static str, text: String },
    /// `rows` is 1 for a flat list.
    #[error(
        "{field} has {cells} cells in {rows} line(s); a board has 2 to 4 equal rows of 2 to 4, and a flat list must be a square"
    )]
    BoardShape { field: &'static str, cells: usize, rows: usize },
    #[error("{field} has {} twice", tile_name(*.tile))]
    RepeatedTile { field: &'static str, tile: u32 },
    #[error("{field} lacks {}", tile_name(*.tile))]
    MissingTile { field: &'static str, tile: u32 },
    #[error("the goal must have {rows} rows of {columns}, as the start has")]
    BoardMismatch { rows: usize, columns: usize },
    #[error("{field} has {count}; it needs {}", span(*.min, *.max))]
    ListLength { field: &'static str, count: usize, min: usize, max: usize },
    #[error("the name {name:?} must have 1 to {limit} characters, on one line")]
    BadName { field: &'static str, name: String, limit: usize },
    #[error("two passengers are named {name:?}")]
    RepeatedName { field: &'static str, name: String },
    #[error("{field} names {name:?}, who is not a passenger")]
    UnknownPassenger { field: &'static str, name: String },
    #[error("{who:?} would harm {harms:?} before anyone has crossed")]
    UnsafeStart { field: &'static str, who: String, harms: String },
    /// A name that the puzzle or the options do not have. Its code is `bad-argument`.
    #[error("{field:?} is not understood; the nearest name is {nearest:?}, out of {expected}")]
    #[serde(rename = "bad-argument")]
    UnknownField { field: String, nearest: &'static str, expected: String },
    #[error("{field} is given twice, with different values: in the text and beside it")]
    GivenTwice { field: &'static str },
    #[error("weights are given, but {field} is missing: the most weight that the boat carries")]
    MissingLoad { field: &'static str },
    #[error("{field} is missing")]
    MissingField { field: &'static str },
    /// `line` is counted from 1. Where `is_json`, it counts the items of the list or the object.
    #[error("{}: {text:?} is not {}", place(field, *.line, *.is_json), form(field, *.is_json))]
    BadLine { field: &'static str, line: usize, text: String, is_json: bool },
    #[error("{}: {text:?} is not {}", place(field, *.line, *.is_json), amount(field))]
    BadCost { field: &'static str, line: usize, text: String, is_json: bool },
    #[error(
        "line {line} of edges: it is not clear where the names in {text:?} end; write it as S - A 3, with quotes around a name that has a space"
    )]
    UnclearCost { line: usize, text: String },
    #[error(
        "line {line} of edges: {text:?} may be an edge, or a contest's counts of states and edges; put a - between its names, or delete it and any line of a start and a goal"
    )]
    UnclearHeader { line: usize, text: String },
    #[error("{}: {text:?} was given before, with another value", place(field, *.line, *.is_json))]
    TwoValues { field: &'static str, line: usize, text: String, is_json: bool },
    #[error("{field} names {name:?}, which is in no edge; the nearest name is {nearest:?}")]
    UnknownState { field: &'static str, name: String, nearest: String },
    /// `field` is `states` or `edges`.
    #[error("there are too many {field}; the limit is {limit}")]
    TableTooLarge { field: &'static str, limit: usize },
    #[error("{field} is not the JSON that was expected, at line {line}, column {column}")]
    BadJson { field: &'static str, line: usize, column: usize },
}

impl Error {
    /// A name for this kind of error that stays the same in every release.
    pub fn code(&self) -> &'static str {
        match self {
            Self::MissingRow { .. } => "missing-row",
            Self::ExtraRow { .. } => "extra-row",
            Self::UnknownSymbol { .. } => "unknown-symbol",
            Self::TooManyCups { .. } => "too-many-cups",
            Self::NoEmptyCup { .. } => "no-empty-cup",
            Self::LengthMismatch { .. } => "length-mismatch",
            Self::FrogMismatch { .. } => "frog-mismatch",
            Self::TooMuchText { .. } => "too-much-text",
            Self::TooManyMoves { .. } => "too-many-moves",
            Self::OutOfRange { .. } => "out-of-range",
            Self::NobodyToCarry => "nobody-to-carry",
            Self::OutnumberedAtStart { .. } => "outnumbered-at-start",
            Self::BadState { .. } => "bad-state",
            Self::BadMove { .. } => "bad-move",
            Self::BadArgument { .. } | Self::UnknownField { .. } => "bad-argument",
            Self::GivenTwice { .. } => "given-twice",
            Self::OutOfMemory => "out-of-memory",
            Self::JugCount { .. } => "jug-count",
            Self::AmountCount { .. } => "amount-count",
            Self::BadAmount { .. } => "bad-amount",
            Self::MixedUnits { .. } => "mixed-units",
            Self::DoesNotFit { .. } => "does-not-fit",
            Self::OneWayColour { .. } => "one-way-colour",
            Self::MissingBoard { .. } => "missing-board",
            Self::BadTile { .. } => "bad-tile",
            Self::BoardShape { .. } => "board-shape",
            Self::RepeatedTile { .. } => "repeated-tile",
            Self::MissingTile { .. } => "missing-tile",
            Self::BoardMismatch { .. } => "board-mismatch",
            Self::ListLength { .. } => "list-length",
            Self::MissingLoad { .. } => "missing-load",
            Self::MissingField { .. } => "missing-field",
            Self::BadLine { .. } => "bad-line",
            Self::BadCost { .. } => "bad-cost",
            Self::UnclearCost { .. } => "unclear-cost",
            Self::UnclearHeader { .. } => "unclear-header",
            Self::TwoValues { .. } => "two-values",
            Self::UnknownState { .. } => "unknown-state",
            Self::TableTooLarge { .. } => "table-too-large",
            Self::BadJson { .. } => "bad-json",
            Self::BadName { .. } => "bad-name",
            Self::RepeatedName { .. } => "repeated-name",
            Self::UnknownPassenger { .. } => "unknown-passenger",
            Self::UnsafeStart { .. } => "unsafe-start",
        }
    }
}

fn row_name(row: u8) -> &'static str {
    if row == 1 { "start" } else { "goal" }
}

fn place(field: &str, line: usize, is_json: bool) -> String {
    format!("{} {line} of {field}", if is_json { "item" } else { "line" })
}

fn form(field: &str, is_json: bool) -> &'static str {
    match (field, is_json) {
        ("edges", false) => "an edge, such as S - A 3, S -> A 3 or S,A,3",
        ("edges", true) => "an edge, with from, to, and at most a cost and a label besides",
        ("h", _) => "a name and a number, such as S 7",
        _ => "a list of lines without control codes",
    }
}

fn amount(field: &str) -> &'static str {
    match field {
        "h" => "a number from 0",
        _ => "a cost: a number above 0 and up to 1000000, with at most three decimals",
    }
}

fn span(min: usize, max: usize) -> String {
    if min == max { min.to_string() } else { format!("{min} to {max}") }
}

fn jug_name(jug: Option<usize>) -> String {
    jug.map_or("the largest jug".into(), |jug| format!("jug {jug}"))
}

fn tile_name(tile: u32) -> String {
    if tile == 0 { "the gap".into() } else { format!("tile {tile}") }
}
