//! The algorithms against the reference tables.

use super::*;
use crate::trace::EventKind;

struct Case {
    name: String,
    puzzle: Puzzle,
    moves: Option<u32>,
    loop_free: Option<u32>,
}

fn cases() -> Vec<Case> {
    let rivers = include_str!("../../../../../reference/river.tsv").lines().skip(1);
    let rows = include_str!("../../../../../reference/frogs.tsv").lines().skip(1);
    let case = |line: &str| {
        let cells: Vec<_> = line.split('\t').collect();
        let number = |index: usize| cells[index].parse().unwrap();
        let (puzzle, results) = match cells[0].parse() {
            Ok(monks) => (Puzzle::river(monks, number(1), number(2), cells[3] == "yes"), 4),
            Err(_) => (Puzzle::frogs(cells[0], cells[1], number(2)), 3),
        };
        Case {
            name: cells[..results].join(" "),
            puzzle: puzzle.unwrap(),
            moves: cells[results].parse().ok(),
            loop_free: cells[results + 2].parse().ok(),
        }
    };
    rivers.chain(rows).map(case).collect()
}

fn is_solution(puzzle: &Puzzle, path: &[String]) -> bool {
    puzzle.path_through(path).is_ok_and(|path| path.at_goal.last() == Some(&true))
}

#[test]
fn depth_first_gives_the_books_solutions_in_order() {
    let events = trace(&river(3, 3, 2), Algorithm::DepthFirst, 1000);
    let found: Vec<_> = events.iter().filter_map(|e| Some(e.path.as_ref()?.join(" "))).collect();
    let book: Vec<_> = include_str!("../../../../../reference/river-3-3-2.txt").lines().collect();
    assert_eq!(found, book);
    assert_eq!(events.last().unwrap().kind, EventKind::Exhausted);
}

#[test]
fn depth_first_finds_every_loop_free_solution() {
    for Case { name, puzzle, moves, loop_free } in cases() {
        let Some(count) = loop_free else { continue };
        let found = run_to_end(search(&puzzle, Algorithm::DepthFirst, u64::MAX)).counters();
        assert_eq!((found.solutions, found.moves), (count, moves), "{name}");
    }
}

#[test]
fn the_others_match_the_tables_wherever_they_finish() {
    let cases = cases();
    for algorithm in ALGORITHMS.into_iter().skip(1) {
        let mut finished = 0;
        for Case { name, puzzle, moves, .. } in &cases {
            let search = run_to_end(search(puzzle, algorithm, 400_000));
            let last = search.event();
            if last.kind == EventKind::OutOfSteps {
                continue;
            }
            finished += 1;
            let found = last.path.as_ref().map(|path| path.len() as u32 - 1);
            assert_eq!(found, search.counters().moves, "{name} {algorithm:?}");
            assert!(
                last.path.is_none_or(|path| is_solution(puzzle, &path)),
                "{name} {algorithm:?}"
            );
            if let (Algorithm::Greedy(_), Some(_)) = (algorithm, moves) {
                assert!(found >= *moves, "{name} {algorithm:?}");
            } else {
                assert_eq!(found, *moves, "{name} {algorithm:?}");
            }
        }
        let expected = if algorithm == Algorithm::IterativeDeepening { 50 } else { 72 };
        assert!(finished >= expected, "{algorithm:?} finished only {finished}");
    }
}
