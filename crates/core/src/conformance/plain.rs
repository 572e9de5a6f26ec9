//! Plain breadth-first search over any rules, for testing a puzzle's own solvers on larger cases.

use std::collections::HashSet;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::rules::Rules;

/// Every reachable state with its distance, nearest first.
pub(crate) fn distances<R: Rules>(
    rules: &R,
    origin: R::State,
) -> IndexMap<R::State, u32, FxBuildHasher> {
    let mut found = IndexMap::from_iter([(origin, 0)]);
    let mut expanded = 0;
    while let Some((&state, &distance)) = found.get_index(expanded) {
        for (_, next) in rules.successors(state) {
            found.entry(next).or_insert(distance + 1);
        }
        expanded += 1;
    }
    found
}

/// The fewest moves, or else the number of reachable states, as an answer gives them.
pub(crate) fn answer<R: Rules>(rules: &R, from: R::State) -> (Option<u32>, Option<String>) {
    let found = distances(rules, from);
    let moves = found.iter().find(|&(&state, _)| rules.is_goal(state)).map(|(_, &moves)| moves);
    (moves, moves.is_none().then(|| found.len().to_string()))
}

/// Checks that each result is the states on shortest solutions, for rules that can go backwards.
#[track_caller]
pub(crate) fn assert_shortest_layers<R: Rules>(rules: &R, results: &[Vec<Vec<R::State>>]) {
    let (goal, reversed) = rules.backwards().unwrap();
    let (from_start, to_goal) = (distances(rules, rules.start()), distances(&reversed, goal));
    let mut expected =
        vec![HashSet::new(); from_start.get(&goal).map_or(0, |&moves| moves as usize + 1)];
    for (state, &done) in &from_start {
        if to_goal.get(state).is_some_and(|left| (done + left) as usize + 1 == expected.len()) {
            expected[done as usize].insert(*state);
        }
    }
    for layers in results {
        assert!(layers.iter().map(Vec::len).eq(expected.iter().map(HashSet::len)), "{rules:?}");
        let sets = layers.iter().map(|layer| layer.iter().copied().collect::<HashSet<_>>());
        assert!(Vec::from_iter(sets) == expected, "{rules:?}");
    }
}
