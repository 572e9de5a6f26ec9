//! One state, legal or not, and the moves from it.

use hopcross_core::{Breach, Error, Place, Puzzle, Refusal};

fn river() -> Puzzle {
    Puzzle::river(3, 3, 2, true).unwrap()
}

/// Each move with its result, or with `x`.
fn attempts(puzzle: &Puzzle, state: &str, most: usize) -> Vec<String> {
    let attempts = puzzle.inspect(state, most).unwrap().attempts.into_iter();
    attempts.map(|one| format!("{} {}", one.action, one.result.unwrap_or("x".into()))).collect()
}

#[test]
fn an_unsafe_state_is_read_in_any_form_and_has_its_reason_and_no_moves() {
    let eaten = Refusal::MonksOutnumbered { place: Place::Left, monks: 1, monsters: 3 };
    for text in ["1,3,R", "(1， 3， 右)", "[1, 3, 2, 0, 1]"] {
        let seen = river().inspect(text, 9).unwrap();
        assert_eq!(
            (&*seen.state, seen.breach, seen.tried),
            ("1,3,R", Some(Breach::Unsafe(eaten)), 0)
        );
    }
    let ferry = Puzzle::ferry_story("wolf-goat-cabbage").unwrap();
    let harmed = Refusal::Harmed { who: 2, harms: 3, place: Place::Left };
    assert_eq!(ferry.inspect("rllr r", 9).unwrap().breach, Some(Breach::Unsafe(harmed)));
}

#[test]
fn a_state_that_does_not_fit_the_puzzle_says_how() {
    let jugs = Puzzle::jugs("8,5,3", "", "4,4,0", false).unwrap();
    let overfull = Error::DoesNotFit { field: "at", jug: Some(3), amount: 4, size: 3 };
    assert_eq!(jugs.inspect("4 0 4", 9).unwrap().breach, Some(Breach::Invalid(overfull)));
    assert_eq!(jugs.inspect("4,3,0", 9).unwrap().argument.map(|it| it.code), Some("total"));
    assert_eq!(jugs.inspect("4,4", 9).unwrap_err().code(), "amount-count");
    assert_eq!(jugs.inspect("70000,0,0", 9).unwrap_err().code(), "out-of-range");

    let frogs = Puzzle::frogs("*WWBB", "WWBB*", 3).unwrap();
    let extra = Error::FrogMismatch { symbol: 'W', start: 3, goal: 2 };
    assert_eq!(frogs.inspect("www*b", 9).unwrap().breach, Some(Breach::Invalid(extra)));
    assert_eq!(frogs.inspect("W*B", 9).unwrap_err().code(), "length-mismatch");

    let tiles = Puzzle::tiles("123456708", "").unwrap();
    assert_eq!(tiles.inspect("123456870", 9).unwrap().argument.map(|it| it.code), Some("parity"));
    assert_eq!(tiles.inspect("123456770", 9).unwrap_err().code(), "repeated-tile");
    assert_eq!(river().inspect("4,0,L", 9).unwrap_err().code(), "bad-state");
}

#[test]
fn every_move_has_its_result_or_its_reason() {
    let all = ["0,1 3,2,R", "0,2 3,1,R", "1,0 x", "2,0 x", "1,1 2,2,R"];
    assert_eq!(attempts(&river(), "3,3,L", 9), all);
    let jugs = Puzzle::jugs("8,5,3", "", "4,4,0", false).unwrap();
    assert_eq!(
        attempts(&jugs, "8,0,0", 9),
        ["1>2 3,5,0", "1>3 5,0,3", "2>1 x", "2>3 x", "3>1 x", "3>2 x"]
    );
    let one_way = Puzzle::one_way_frogs("WW*BB", "BB*WW", 2).unwrap();
    assert_eq!(attempts(&one_way, "W*WBB", 9), ["1>2 *WWBB", "3>2 x", "4>2 WBW*B"]);
}

#[test]
fn of_too_many_moves_the_legal_ones_are_kept() {
    assert_eq!(attempts(&river(), "3,3,L", 4), ["0,1 3,2,R", "0,2 3,1,R", "1,0 x", "1,1 2,2,R"]);
    assert_eq!(attempts(&river(), "3,3,L", 2), ["0,1 3,2,R", "0,2 3,1,R"]);
    let seen = river().inspect("3,3,L", 2).unwrap();
    assert_eq!((seen.tried, seen.legal), (5, 3));
}
