//! What is particular to the jugs: their lists, refusals, arguments and pasted answers.

use hopcross_core::{Budget, Error, Memory, Puzzle, Refusal, SolutionSet, Status, solve, step};

use crate::support::{assert_is_solution, jugs, legal_moves, solutions};

#[test]
fn amounts_are_read_as_people_type_them() {
    for (sizes, start, goal, expected) in [
        ("8,5,3,", " ", "4,4,0。", ["8,0,0", "4,4,0"]),
        ("\u{FEFF}８，５，３\r\n", "【3、5、0】", "（4，？，＊）", ["3,5,0", "4,?,?"]),
        ("8, 5, and 3 litres", "[\"08\", \"00\", \"00\"]", "[None, NULL, 0]", ["8,0,0", "?,?,0"]),
        ("| 8 | 5 | 3 |", "8\t0\t0", "4升", ["8,0,0", "4"]),
        ("1,000 997", "1,000, 0", "1,000", ["1000,0", "1000"]),
        ("1,100", "", "1,0", ["1,0", "1,0"]),
        ("008,005,003", "001,000,000", "004,004,000", ["1,0,0", "4,4,0"]),
        ("4,3", "", "A=2", ["4,0", "2,?"]),
        ("4,3", "", "x == 2", ["4,0", "2,?"]),
        ("4,3", "", "乙：2升", ["4,0", "?,2"]),
        ("4,3", "", "2,", ["4,0", "2,?"]),
        ("4,3", "", "目标：2", ["4,0", "2"]),
        ("8,5,3", "", "c = 0, A = 4 L", ["8,0,0", "4,?,0"]),
        ("8,5,3", "", r#"{"x": 4, "y": 4}"#, ["8,0,0", "4,4,?"]),
    ] {
        let puzzle = Puzzle::jugs(sizes, start, goal, false).unwrap();
        assert_eq!([puzzle.start(), puzzle.goal()], expected, "{sizes}");
    }
    assert_eq!(jugs("3,5", "4", true).start(), "0,0");
    assert_eq!(Puzzle::jugs("5L, 3 gal", "", "4", true).unwrap_err().code(), "mixed-units");
}

#[test]
fn a_doubtful_amount_is_named_and_never_guessed() {
    for (goal, named) in [
        ("4,,0", ""),
        (",4,0", ""),
        ("4.5,3.5,0", "4.5"),
        ("4,-4,0", "-4"),
        ("4,4,O", "O"),
        ("4x4", "4x4"),
        ("4:4:0", "4:4:0"),
        ("4-4-0", "4-4-0"),
        ("4L,400ml,0", "400ml"),
        ("2,000,0", "000"),
        ("99999999999", "99999999999"),
        ("四", "四"),
        ("4,004,0", "004"),
        ("big = 4", "big"),
        ("D=4", "D"),
        ("A=4, A=3", "A"),
        ("A=4, q=3", "q"),
    ] {
        let expected = Error::BadAmount { field: "goal", text: named.into() };
        assert_eq!(Puzzle::jugs("8,5,3", "", goal, false).unwrap_err(), expected, "{goal}");
    }
}

#[test]
fn limits_and_lengths() {
    let count = |jugs| Error::JugCount { jugs, min: 2, max: 5 };
    let amounts = |field, amounts| Error::AmountCount { field, amounts, jugs: 2 };
    let too_much = |field, jug, size| Error::DoesNotFit { field, jug, amount: 6, size };
    let size = Error::OutOfRange { field: "sizes", min: 1, max: 1000 };
    for (sizes, start, goal, expected) in [
        ("", "", "1", count(0)),
        ("853", "", "1", count(1)),
        ("1,2,3,4,5,6", "", "1", count(6)),
        ("0,5", "", "1", size.clone()),
        ("1001,5", "", "1", size.clone()),
        ("?,5", "", "1", size),
        ("3,5", "3", "1", amounts("start", 1)),
        ("3,5", "", "", amounts("goal", 0)),
        ("3,5", "", "?", amounts("goal", 1)),
        ("3,5", "", "1,1,1", amounts("goal", 3)),
        ("8,5,3", "", "4,", Error::AmountCount { field: "goal", amounts: 1, jugs: 3 }),
        ("3,5", "3,?", "1", Error::BadAmount { field: "start", text: "?".into() }),
        ("3,5", "6,0", "1", too_much("start", Some(1), 3)),
        ("3,5", "", "?,6", too_much("goal", Some(2), 5)),
        ("3,5", "", "6", too_much("goal", None, 5)),
    ] {
        assert_eq!(Puzzle::jugs(sizes, start, goal, false).unwrap_err(), expected);
    }
    assert_eq!(jugs("1000,1000,1000,1000,1000", "1000", true).start(), "0,0,0,0,0");
}

#[test]
fn moves_are_tried_by_source_then_target_and_refused_with_a_reason() {
    let (book, tap) = (jugs("8,5,3", "4,4,0", false), jugs("3,5", "4", true));
    assert_eq!(legal_moves(&tap, "1,1"), ["0>1", "0>2", "1>0", "1>2", "2>0", "2>1"]);
    for (puzzle, state, action, expected) in [
        (&book, "8,0,0", "1>2", Ok("3,5,0")),
        (&book, "3,2,3", "2>1", Ok("5,0,3")),
        (&tap, "1,1", "0>2", Ok("1,5")),
        (&tap, "1,1", "1>0", Ok("0,1")),
        (&book, "8,0,0", "1>4", Err(Refusal::NoSuchJug { jug: 4 })),
        (&book, "8,0,0", "1>0", Err(Refusal::NoTap)),
        (&book, "8,0,0", "1>1", Err(Refusal::SameJug)),
        (&tap, "0,0", "0>0", Err(Refusal::SameJug)),
        (&book, "8,0,0", "2>3", Err(Refusal::JugEmpty { jug: 2 })),
        (&tap, "0,0", "2>0", Err(Refusal::JugEmpty { jug: 2 })),
        (&tap, "3,0", "0>1", Err(Refusal::JugFull { jug: 1 })),
    ] {
        assert_eq!(step(puzzle, state, action), Ok(expected.map(String::from)), "{action}");
    }
    for state in ["8,0", "9,0,0", "8,0,?", "8,0,0,0,0,0"] {
        assert_eq!(step(&book, state, "1>2").unwrap_err().code(), "bad-state");
    }
    assert_eq!(step(&book, "8,0,0", "1,2").unwrap_err().code(), "bad-move");
}

#[test]
fn an_argument_proves_large_jugs_unsolvable_with_little_work() {
    let budget = Budget::default().with_work(30_000_000);
    for (sizes, goal, tap, expected) in [
        ("1000,499,313,211,101", "300,300,300,200,0", false, ("total", 1000)),
        ("1000,499,313,211,101", "0,0,?,?,?", false, ("total", 1000)),
        ("1000,998,612,400,210", "501", true, ("multiples", 2)),
        ("1000,997,613,401,211", "1,2,3,4,5", true, ("empty-or-full", 0)),
    ] {
        let puzzle = jugs(sizes, goal, tap);
        let argument = puzzle.argument_against().unwrap();
        assert_eq!((argument.code, argument.figure), expected);
        let answer = solve(&puzzle, &budget);
        assert_eq!((answer.status, answer.reachable), (Status::Unsolvable, None));
    }
}

/// The values are those of the benchmark's plain breadth-first search.
#[test]
fn large_jugs_are_solved_and_counted() {
    for (sizes, goal, moves, digits, first_digits) in [
        ("31,29,23,19,17", "15,15,15,15,0", 16, 3, "510"),
        ("1000,999,998", "500,500,0", 1995, 302, "647688343429182784329260110557"),
    ] {
        let puzzle = jugs(sizes, goal, true);
        let answer = solve(&puzzle, &Budget::default().with_work(100_000_000));
        assert_eq!((answer.status, answer.moves), (Status::Solved, Some(moves)));
        let mut solutions = solutions(&puzzle, SolutionSet::Shortest);
        let count = solutions.count(300_000_000).count;
        assert!(count.len() == digits && count.starts_with(first_digits), "{count}");
        assert_is_solution(&puzzle, &solutions.get(count).unwrap().unwrap().states);
    }
}

#[test]
fn jugs_that_are_too_large_for_a_proof_get_some_solution() {
    for (sizes, goal, tap) in [
        ("972,776,710,657,470", "846,16,710,248,8", true),
        ("753,750,749,748,745", "564,750,6,726,509", true),
        ("890,888,884,882,881", "?,825,572,6,76", true),
        ("810,809,808,805", "392", true),
        ("976,637,531,415,158", "71,282,411,54,?", false),
    ] {
        let puzzle = jugs(sizes, goal, tap);
        assert_is_solution(&puzzle, &solve(&puzzle, &Budget::default().with_work(10_000_000)).path);
    }
}

#[test]
fn a_search_that_runs_out_of_memory_keeps_its_solution_and_bound() {
    let puzzle = jugs("1000,999,998", "500,500,0", true);
    let answer = solve(&puzzle, &Budget::default().with_memory(Memory::mib(4)));
    assert_eq!(answer.status, Status::Bounded);
    assert!((Some(100)..=Some(1995)).contains(&answer.lower_bound));
    assert_is_solution(&puzzle, &answer.path);
}
