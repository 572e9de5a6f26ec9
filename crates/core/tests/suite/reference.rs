//! Every expected value in reference/.

use hopcross_core::{Budget, Puzzle, SolutionSet, Status, solve};
use serde_json::Value;

use crate::map::mapped_states;
use crate::support::{assert_is_solution, list, river, solutions};

fn table(text: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = text.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() > 20);
    rows
}

fn check(puzzle: &Puzzle, row: &[&str], [moves, shortest, loop_free]: [&str; 3]) {
    let answer = solve(puzzle, &Budget::default());
    if moves == "-" {
        assert_eq!((answer.status, answer.moves), (Status::Unsolvable, None), "{row:?}");
        assert!(answer.path.is_empty());
    } else {
        let moves = moves.parse().ok();
        let found = (answer.status, answer.moves, answer.lower_bound);
        assert_eq!(found, (Status::Solved, moves, moves), "{row:?}");
        assert_eq!(moves, Some(answer.path.len() as u32 - 1));
        assert_is_solution(puzzle, &answer.path);
    }
    for (set, expected) in [(SolutionSet::Shortest, shortest), (SolutionSet::LoopFree, loop_free)] {
        if expected != "?" {
            let count = solutions(puzzle, set).count(u64::MAX);
            assert_eq!((&*count.count, count.exact), (expected, true), "{set:?} of {row:?}");
        }
    }
}

#[test]
fn river_moves_and_counts() {
    for row in table(include_str!("../../../../reference/river.tsv")) {
        let [monks, monsters, boat] = [0, 1, 2].map(|column| row[column].parse().unwrap());
        let puzzle = Puzzle::river(monks, monsters, boat, row[3] == "yes").unwrap();
        check(&puzzle, &row, [row[4], row[5], row[6]]);
    }
}

#[test]
fn long_frog_rows_are_proven_on_the_default_budget() {
    let rows = Vec::from_iter(include_str!("../../../../reference/frogs-long.tsv").lines().skip(1));
    assert!(rows.len() > 5);
    for row in rows.iter().map(|line| Vec::from_iter(line.split('\t'))) {
        check(&Puzzle::frogs(row[0], row[1], 3).unwrap(), &row, [row[2], row[3], "?"]);
    }
}

#[test]
fn frog_moves_and_counts() {
    for row in table(include_str!("../../../../reference/frogs.tsv")) {
        let puzzle = Puzzle::frogs(row[0], row[1], row[2].parse().unwrap()).unwrap();
        check(&puzzle, &row, [row[3], row[4], row[5]]);
    }
}

#[test]
fn jug_moves_counts_and_states() {
    for line in include_str!("../../../../reference/jugs.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [sizes, start, goal] =
            ["sizes", "start", "goal"].map(|name| case["puzzle"][name].to_string());
        let puzzle = Puzzle::jugs(&sizes, &start, &goal, case["puzzle"]["tap"] == true).unwrap();
        let moves = case["moves"].as_u64().map_or("-".into(), |moves| moves.to_string());
        let [shortest, loop_free, reachable] =
            ["shortest", "loopFree", "reachable"].map(|name| case[name].as_str().unwrap_or("?"));
        check(&puzzle, &[line], [&moves, shortest, loop_free]);
        assert_eq!(mapped_states(&puzzle).to_string(), reachable, "{line}");
        let counted = solve(&puzzle, &Budget::default()).reachable;
        assert_eq!(counted.as_deref(), (moves == "-").then_some(reachable), "{line}");
    }
}

#[test]
fn the_books_four_solutions_in_its_order() {
    let book: Vec<_> = include_str!("../../../../reference/river-3-3-2.txt").lines().collect();
    for set in [SolutionSet::Shortest, SolutionSet::LoopFree] {
        let ours: Vec<_> =
            list(&river(3, 3, 2), set, 9).iter().map(|path| path.join(" ")).collect();
        assert_eq!(ours, book);
    }
}

#[test]
fn frog_inputs() {
    for line in include_str!("../../../../reference/frog-inputs.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        match Puzzle::frogs(case["text"].as_str().unwrap(), "", 3) {
            Ok(puzzle) => {
                let moves = solve(&puzzle, &Budget::default()).moves.unwrap();
                assert_eq!(case["moves"], moves, "{line}");
            }
            Err(error) => assert_eq!(case["error"], error.code(), "{line}"),
        }
    }
}
