//! Each refusal and each error, as the front end receives it.

use hopcross_core::{Error, Memory, Puzzle, PuzzleCache, step};
use serde_json::{Value, json, to_value};

use crate::support::{frogs, river};

fn refusal(puzzle: &Puzzle, state: &str, action: &str) -> Value {
    to_value(step(puzzle, state, action).unwrap().unwrap_err()).unwrap()
}

fn fields<T: std::fmt::Debug>(result: Result<T, Error>) -> Value {
    let error = result.unwrap_err();
    let fields = to_value(&error).unwrap();
    assert_eq!(fields["code"], error.code());
    fields
}

#[test]
fn a_refused_crossing_says_why() {
    let why = |state, load| refusal(&river(3, 3, 3), state, load);
    let at = |code, place, monks, monsters| json!({"code": code, "place": place, "monks": monks, "monsters": monsters});
    assert_eq!(why("3,3,L", "0,0"), json!({"code": "empty-boat"}));
    assert_eq!(why("3,3,L", "2,2"), json!({"code": "boat-overloaded", "limit": 3}));
    assert_eq!(why("3,1,R", "1,0"), at("not-enough-passengers", "right", 0, 2));
    assert_eq!(why("3,3,L", "1,0"), at("monks-outnumbered", "left", 2, 3));
    assert_eq!(why("3,1,L", "1,0"), at("monks-outnumbered", "right", 1, 2));
    assert_eq!(why("3,3,L", "1,2"), at("monks-outnumbered", "boat", 1, 2));
}

#[test]
fn a_refused_jump_says_why() {
    let why = |jump| refusal(&frogs("*W*BBW", "WWBB**"), "*W*BBW", jump);
    assert_eq!(why("7>3"), json!({"code": "no-such-cup", "cup": 7}));
    assert_eq!(why("2>0"), json!({"code": "no-such-cup", "cup": 0}));
    assert_eq!(why("1>3"), json!({"code": "no-frog", "cup": 1}));
    assert_eq!(why("4>5"), json!({"code": "cup-taken", "cup": 5}));
    assert_eq!(why("6>1"), json!({"code": "too-far", "reach": 3}));
    assert_eq!(why("4>1"), json!({"code": "over-empty-cup", "cup": 3}));
}

#[test]
fn a_puzzle_past_a_limit_names_it() {
    let range =
        |field, min, max| json!({"code": "out-of-range", "field": field, "min": min, "max": max});
    assert_eq!(fields(Puzzle::river(1001, 3, 2, true)), range("monks", 0, 1000));
    assert_eq!(fields(Puzzle::river(0, 1001, 2, true)), range("monsters", 0, 1000));
    for (boat, reach) in [(0, 0), (21, 6)] {
        assert_eq!(fields(Puzzle::river(3, 3, boat, true)), range("boat", 1, 20));
        assert_eq!(fields(Puzzle::frogs("*W", "W*", reach)), range("reach", 1, 5));
    }
    assert_eq!(fields(Puzzle::river(0, 0, 2, true)), json!({"code": "nobody-to-carry"}));
    assert_eq!(
        fields(Puzzle::river(2, 3, 2, true)),
        json!({"code": "outnumbered-at-start", "monks": 2, "monsters": 3})
    );
}

#[test]
fn states_and_moves_of_other_puzzles_are_errors() {
    let (river, frogs) = (river(3, 3, 2), frogs("*WWBB", "WWBB*"));
    for state in ["*WWBB", "4,4,L", "1,2,L", "3,3", "-1,0,R", ""] {
        assert_eq!(
            fields(step(&river, state, "1,1")),
            json!({"code": "bad-state", "example": "3,3,L"})
        );
    }
    for state in ["3,3,L", "*WWB", "*WWWB", "WWBB", ""] {
        assert_eq!(
            fields(step(&frogs, state, "2>1")),
            json!({"code": "bad-state", "example": "*WWBB"})
        );
    }
    assert_eq!(fields(step(&river, "3,3,L", "2>1")), json!({"code": "bad-move", "example": "1,1"}));
    assert_eq!(fields(step(&frogs, "*WWBB", "1,1")), json!({"code": "bad-move", "example": "4>1"}));
}

#[test]
fn a_solver_carries_on_only_from_a_solution() {
    let cache = PuzzleCache::new(&frogs("*WB", "WB*"), &Memory::default());
    let solver =
        |path: &str, bound| cache.solver(&Vec::from_iter(path.split(' ').map(String::from)), bound);
    assert_eq!(solver("*WB W*B WB*", 1).unwrap().best().moves, Some(2));
    for (path, bound) in
        [("*WB W*B", 0), ("*WB WB*", 0), ("W*B WB* W*B WB*", 0), ("*WB W*B WB*", 3)]
    {
        assert_eq!(solver(path, bound).unwrap_err().code(), "bad-argument", "{path}");
    }
}
