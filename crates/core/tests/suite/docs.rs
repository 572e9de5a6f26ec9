//! The examples in the tables of docs/input.md.

use hopcross_core::Puzzle;

use crate::support::examples;

const PAGE: &str = include_str!("../../../../docs/input.md");

#[test]
fn frog_rows() {
    for (_, text) in examples(PAGE, "Frog rows") {
        let rows = Puzzle::frogs(&text, "", 3).map(|puzzle| [puzzle.start(), puzzle.goal()]);
        assert_eq!(rows, Ok(["*WWBB".into(), "WWBB*".into()]), "{text}");
    }
}

#[test]
fn jug_amounts() {
    for (_, text) in examples(PAGE, "Jug amounts") {
        assert_eq!(Puzzle::jugs("9,9,9", &text, "0", false).unwrap().start(), "8,5,3", "{text}");
    }
}

#[test]
fn boards() {
    for (_, text) in examples(PAGE, "Boards") {
        let start = Puzzle::tiles(&text, "").map(|puzzle| puzzle.start());
        assert_eq!(start, Ok("2,8,3/1,6,4/7,0,5".into()), "{text}");
    }
}

#[test]
fn errors() {
    for (code, text) in examples(PAGE, "Errors") {
        assert_eq!(Puzzle::frogs(&text, "", 3).unwrap_err().code(), code);
    }
}
