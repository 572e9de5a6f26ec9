//! Every estimate against exact distances, on every small instance.

use std::collections::BTreeMap;

use pathfinding::prelude::dijkstra_all;

use super::*;
use crate::puzzles::frogs::Frogs;
use crate::puzzles::river::River;
use crate::rules::Rules;

/// Checks each state that can reach the goal or be reached from the start. Returns how many can
/// reach the goal.
fn check<R: Rules>(rules: &R) -> usize {
    let (goal, _) = rules.backwards().unwrap();
    let around = |state: R::State| {
        let found = dijkstra_all(&state, |&s| rules.successors(s).map(|(_, next)| (next, 1u32)));
        found.into_iter().map(|(state, (_, moves))| (state, moves)).chain([(state, 0)]).collect()
    };
    let to_goal: Vec<_> = around(goal);
    let is_solvable = to_goal.iter().any(|&(state, _)| state == rules.start());
    let stranded: Vec<_> = if is_solvable { Vec::new() } else { around(rules.start()) };
    for estimate in [Estimate::Simple, Estimate::Strong] {
        let h = |state| rules.estimate(state, estimate);
        let name = |state| {
            let [state, goal] = [state, goal].map(|state| rules.write_state(state));
            format!("{estimate:?} from {state} to {goal}")
        };
        for &(state, moves) in &to_goal {
            assert!(h(state) <= moves, "too high: {}", name(state));
        }
        for &(state, _) in to_goal.iter().chain(&stranded) {
            let steady = rules.successors(state).all(|(_, next)| h(state).abs_diff(h(next)) <= 1);
            assert!(steady, "inconsistent: {}", name(state));
        }
    }
    to_goal.len()
}

#[test]
fn the_rivers_estimate_is_admissible_and_consistent() {
    let mut checked = 0;
    for (monks, monsters) in (0..=12).flat_map(|monks| (0..=12).map(move |other| (monks, other))) {
        for (boat, check_boat) in (1..=7).flat_map(|boat| [(boat, true), (boat, false)]) {
            if let Ok(rules) = River::new(monks, monsters, boat, check_boat) {
                checked += check(&rules);
            }
        }
    }
    assert!(checked > 50_000, "{checked}");
}

#[test]
fn the_frogs_estimates_are_admissible_and_consistent() {
    let mut checked = 0;
    for (symbols, longest) in [("*WB", 7), ("*WBR", 6), ("*WBRGYP", 4)] {
        let mut rows = vec![String::new()];
        for _ in 0..longest {
            rows = rows
                .iter()
                .flat_map(|row| symbols.chars().map(move |c| format!("{row}{c}")))
                .collect();
            // Renaming colours changes nothing, so most goals need not be tried again.
            for goal in rows.iter().filter(|row| row.contains('*') && is_first_naming(row, symbols))
            {
                for reach in 1..=5 {
                    let start: String = goal.chars().rev().collect();
                    let rules = Frogs::from_rows(&start, goal, reach).unwrap();
                    checked += check(&rules);
                }
            }
        }
    }
    assert!(checked > 500_000, "{checked}");
}

/// Whether the row's colours first appear in the order of `symbols`.
fn is_first_naming(row: &str, symbols: &str) -> bool {
    let firsts: BTreeMap<_, _> =
        symbols[1..].chars().filter_map(|c| Some((row.find(c)?, c))).collect();
    symbols[1..].starts_with(&firsts.into_values().collect::<String>())
}

#[test]
fn the_empty_cup_is_not_a_misplaced_frog() {
    let first = &trace(&frogs("W*", "*W"), Algorithm::AStar(Estimate::Simple), 9)[0];
    assert_eq!(first.estimate, Some(1));
}
