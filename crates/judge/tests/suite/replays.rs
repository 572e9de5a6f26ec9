//! What the tests ask of a pasted answer.

use hopcross_core::Puzzle;
use hopcross_judge::{Problem, Replay, check_answer};

/// Every text must be read as this path, with nothing left over.
#[track_caller]
pub fn assert_all_read_as(puzzle: &Puzzle, path: &[&str], texts: &[impl AsRef<str>]) {
    let is_right =
        |replay: &Replay| replay.path.states == path && replay.solved && replay.flaw.is_none();
    let misread: Vec<_> = texts
        .iter()
        .map(|text| (text.as_ref(), check_answer(puzzle, text.as_ref()).unwrap()))
        .filter(|(_, replay)| !is_right(replay))
        .map(|(text, replay)| format!("{text:?}\n  => {:?} {:?}", replay.path.moves, replay.flaw))
        .collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

/// The step at which a pasted answer goes wrong, and how.
#[track_caller]
pub fn flaw(puzzle: &Puzzle, text: &str) -> (u32, Problem) {
    let replay = check_answer(puzzle, text).unwrap();
    let flaw = replay.flaw.unwrap_or_else(|| panic!("no flaw in {text:?}"));
    assert_eq!(flaw.step as usize, replay.path.states.len());
    assert!(!replay.solved);
    (flaw.step, flaw.problem)
}
