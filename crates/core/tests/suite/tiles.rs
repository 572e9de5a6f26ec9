//! What is particular to the tiles: their boards, refusals and pasted answers.

use hopcross_core::{Budget, Error, Puzzle, Refusal, Status, solve, step};

use crate::support::legal_moves;

const SOLVED: &str = "1,2,3/4,5,6/7,8,0";

fn ends(start: &str, goal: &str) -> Result<[String; 2], Error> {
    Puzzle::tiles(start, goal).map(|puzzle| [puzzle.start(), puzzle.goal()])
}

#[test]
fn one_text_may_hold_both_boards() {
    for text in [
        "12345678.\n123.46758",
        "\u{FEFF}12345678.\r\n123.46758\r\n",
        "样例输入1\n12345678.\n123.46758\n样例输出\n3",
        "Sample Input 1:\n12345678.\n123.46758\nSample Output 1:\n22",
        "12345678. 123.46758",
        "123456780 -> 123046758",
        "1,2,3/4,5,6/7,8,0 1,2,3/0,4,6/7,5,8",
        "1 2 3 4 5 6 7 8 0 1 2 3 0 4 6 7 5 8",
        "1 2 3\n4 5 6\n7 8 0\n\n1 2 3\n0 4 6\n7 5 8",
        "1\t2\t3\n4\t5\t6\n7\t8\t_\n1\t2\t3\n_\t4\t6\n7\t5\t8",
        "goal: 123046758\nstart: 123456780",
        "目标状态123046758，初始状态123456780。",
        r#"{"kind": "tiles", "start": "1,2,3/4,5,6/7,8,0", "goal": "1,2,3/0,4,6/7,5,8"}"#,
        "s1 = [[1,2,3],[4,5,6],[7,8,'x']]\ns2 = [[1,2,3],['x',4,6],[7,5,8]]",
        "| 1 | 2 | 3 |\n|---|---|---|\n| 4 | 5 | 6 |\n| 7 | 8 | \\* |\n\n+-+\n|1|2|3|\n|*|4|6|\n|7|5|8|",
        "1. 12345678.\n2. 123.46758",
        "3 3\n1 2 3\n4 5 6\n7 8 0\n1 2 3\n0 4 6\n7 5 8",
    ] {
        assert_eq!(ends(text, ""), Ok([SOLVED.into(), "1,2,3/0,4,6/7,5,8".into()]), "{text}");
    }
}

#[test]
fn other_shapes() {
    let fifteen = "1,2,3,4/5,6,7,8/9,10,11,12/13,14,15,0";
    for (start, goal, expected) in [
        ("03/21", "", ["0,3/2,1", "1,2/3,0"]),
        ("12\n30", "2 1 3 0", ["1,2/3,0", "2,1/3,0"]),
        ("450\n123", "123450", ["4,5,0/1,2,3", "1,2,3/4,5,0"]),
        ("0 7\n6 5\n4 3\n2 1", "", ["0,7/6,5/4,3/2,1", "1,2/3,4/5,6/7,0"]),
        ("01 02 03 04\n05 06 07 08\n09 10 11 12\n13 14 15 __", "", [fifteen; 2]),
        ("123456789ABCDEF0", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 x", [fifteen; 2]),
        ("1\n2\n3\n4\n5\n6\n7\n8\n0", "1 2 3 4 5 6 7 8 0.", [SOLVED; 2]),
        ("\t3\r\n2\t1\r\n", "1\t2\n3\t", ["0,3/2,1", "1,2/3,0"]),
        ("1\t2\t3\n4\t\t6\n7\t5\t8", "", ["1,2,3/4,0,6/7,5,8", SOLVED]),
        ("32-1", "-1,1,2,3", ["3,2/0,1", "0,1/2,3"]),
        ("3 2 - 1 -> - 1 2 3", "", ["3,2/0,1", "0,1/2,3"]),
        ("goal: 1 2 3 #\nstart: # 3 2 1", "", ["0,3/2,1", "1,2/3,0"]),
        ("3 3\n123\n456\n780", "3 3\n1 2 3\n4 5 6\n7 8 0", [SOLVED; 2]),
        ("3 2\n1 2\n3 4\n0 5", "", ["1,2/3,4/0,5", "1,2/3,4/5,0"]),
        ("2 3\n1 2 3 4 0 5", "", ["1,2,3/4,0,5", "1,2,3/4,5,0"]),
        ("3 2\n1 4\n5 6\n7 0", "", ["3,2/1,4/5,6/7,0", "1,2/3,4/5,6/7,0"]),
        ("1234\n5678\n9ABC\nDEF0", "1 2 3 4\n5 6 7 8\n9 a b c\nd e f 0", [fifteen; 2]),
        ("1234\n5678\nabcd\n9ef0", "", ["1,2,3,4/5,6,7,8/10,11,12,13/9,14,15,0", fifteen]),
        ("# 0-3-2-1\n-1", "", ["0,3/2,1", "1,2/3,0"]),
    ] {
        assert_eq!(ends(start, goal), Ok(expected.map(String::from)), "{start}");
    }
}

#[test]
fn a_fault_is_named_and_never_guessed_away() {
    let field = "start";
    let shape = |cells, rows| Error::BoardShape { field, cells, rows };
    for (start, goal, expected) in [
        (" ", "", Error::MissingBoard { field }),
        (SOLVED, "goal", Error::MissingBoard { field: "goal" }),
        ("1,2,3/4,S,6/7,8,0", "", Error::BadTile { field, text: "S".into() }),
        ("1234?6780", "", Error::BadTile { field, text: "?".into() }),
        ("1,2,3/4,5,6/7,8,8", "", Error::RepeatedTile { field, tile: 8 }),
        ("1,2,3/4,0,6/7,8,0", "", Error::RepeatedTile { field, tile: 0 }),
        ("1,2,3/4,5,6/7,9,0", "", Error::MissingTile { field, tile: 8 }),
        ("123456789", "", Error::MissingTile { field, tile: 0 }),
        ("1-2-3/4-5-6/7-8", "", Error::MissingTile { field, tile: 0 }),
        ("1 2 3\n4   6\n7 5 8", "", Error::MissingTile { field, tile: 0 }),
        ("12345678.\n123.46755", "", Error::RepeatedTile { field: "goal", tile: 5 }),
        ("12345678.\n123.4675", "", Error::BoardShape { field: "goal", cells: 8, rows: 1 }),
        ("283164705 1238O4765", "", Error::BadTile { field: "goal", text: "O".into() }),
        ("goal 123804766 start 283164705", "", Error::RepeatedTile { field: "goal", tile: 6 }),
        ("3 3\n1 2 3\n4 5 6\n7 7 0", "", Error::RepeatedTile { field, tile: 7 }),
        ("1234\n5678\n9ABC\nDEOF", "", Error::BadTile { field, text: "O".into() }),
        ("1234B6780", "", Error::BadTile { field, text: "B".into() }),
        ("1,2,3,4,5,0", "", shape(6, 1)),
        ("1,2,3/4,56/7,8,0", "", shape(8, 3)),
        ("1,2,3,4,5/6,7,8,9,0", "", shape(10, 2)),
        (SOLVED, "1,2/3,0", Error::BoardMismatch { rows: 3, columns: 3 }),
        ("1,2,3/4,5,0", "1,2/3,4/5,0", Error::BoardMismatch { rows: 2, columns: 3 }),
    ] {
        assert_eq!(ends(start, goal), Err(expected), "{start}");
    }
}

#[test]
fn moves_go_as_the_gap_does_and_others_are_refused() {
    let puzzle = Puzzle::tiles("283104765", "").unwrap();
    let start = puzzle.start();
    assert_eq!(legal_moves(&puzzle, &start), ["8", "6", "1", "4"]);
    assert_eq!(step(&puzzle, &start, "1"), Ok(Ok("2,8,3/0,1,4/7,6,5".into())));
    assert_eq!(step(&puzzle, &start, "2"), Ok(Err(Refusal::NotBesideGap { tile: 2 })));
    // The end of one row is not beside the start of the next.
    assert_eq!(step(&puzzle, "123045678", "3"), Ok(Err(Refusal::NotBesideGap { tile: 3 })));
    for tile in [0, 9] {
        assert_eq!(step(&puzzle, &start, &tile.to_string()), Ok(Err(Refusal::NoSuchTile { tile })));
    }
    assert_eq!(step(&puzzle, "1,2/3,0", "1").unwrap_err().code(), "bad-state");
}

#[test]
fn loyds_fifteen_puzzle_is_unsolvable_with_no_search() {
    let puzzle = Puzzle::tiles("1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0", "").unwrap();
    let answer = solve(&puzzle, &Budget::default().with_work(1));
    assert_eq!(
        (answer.status, answer.reachable.as_deref()),
        (Status::Unsolvable, Some("10461394944000"))
    );
}
