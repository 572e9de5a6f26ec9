//! Every row of reference/more-puzzles.jsonl.

use hopcross_core::{Algorithm, Budget, Puzzle, Search, SolutionSet, solve};
use serde_json::Value;

use crate::map::mapped_states;
use crate::support::{assert_is_solution, solutions};

fn names(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().map(|name| name.as_str().unwrap()).collect()
}

fn build(given: &Value) -> Puzzle {
    let text = |name| given[name].as_str().unwrap();
    let whole = |value: &Value| value.as_u64().unwrap() as u32;
    match text("kind") {
        "tiles" => Puzzle::tiles(text("start"), text("goal")),
        "frogs" => Puzzle::one_way_frogs(text("start"), text("goal"), whole(&given["reach"])),
        _ => {
            let rules = given["rules"].as_array().into_iter().flatten();
            let rules = Vec::from_iter(rules.map(|rule| {
                (rule["who"].as_str().unwrap(), names(&rule["harms"]), names(&rule["unless"]))
            }));
            let rules = Vec::from_iter(
                rules.iter().map(|(who, harms, unless)| (*who, &harms[..], &unless[..])),
            );
            let weights =
                given["weights"].as_array().map(|list| Vec::from_iter(list.iter().map(whole)));
            let weights = weights.as_ref().map(|weights| (&weights[..], whole(&given["load"])));
            Puzzle::ferry(
                &names(&given["passengers"]),
                whole(&given["boat"]),
                &names(&given["rowers"]),
                &rules,
                weights,
            )
        }
    }
    .unwrap()
}

fn check(puzzle: &Puzzle, row: &Value) {
    let answer = solve(puzzle, &Budget::default());
    assert_eq!(answer.moves.map(u64::from), row["moves"].as_u64(), "{row}");
    match answer.moves {
        Some(_) => assert_is_solution(puzzle, &answer.path),
        None => assert_eq!(answer.reachable.as_deref(), row["reachable"].as_str(), "{row}"),
    }
    for (set, name) in [(SolutionSet::Shortest, "shortest"), (SolutionSet::LoopFree, "loopFree")] {
        if let Some(expected) = row[name].as_str() {
            let count = solutions(puzzle, set).count(u64::MAX);
            assert_eq!((&*count.count, count.exact), (expected, true), "{name} of {row}");
        }
    }
}

fn rows() -> Vec<Value> {
    let lines = include_str!("../../../../reference/more-puzzles.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn moves_counts_and_reachable_states() {
    assert_eq!(rows().len(), 23);
    for row in rows() {
        let puzzle = build(&row["puzzle"]);
        check(&puzzle, &row);
        assert_eq!(mapped_states(&puzzle).to_string(), row["reachable"], "{row}");
    }
}

#[test]
fn the_stories_are_these_puzzles() {
    for (story, case) in [
        ("wolf-goat-cabbage", "wolf, goat and cabbage"),
        ("Jealous couples", "three jealous couples"),
        (" FAMILY ", "the IQ test family"),
        ("heavy_parents", "two adults, two children"),
    ] {
        let row = rows().into_iter().find(|row| row["case"] == case).unwrap();
        let [told, given] = [Puzzle::ferry_story(story).unwrap(), build(&row["puzzle"])];
        check(&told, &row);
        let events =
            |puzzle| Search::new(puzzle, Algorithm::BreadthFirst, &Budget::default()).step(5000);
        assert_eq!(events(&told), events(&given));
    }
}
