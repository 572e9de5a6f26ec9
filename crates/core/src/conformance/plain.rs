//! Plain breadth-first search over any rules, for testing a puzzle's own solvers on larger cases.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use num_bigint::BigUint;
use rustc_hash::FxBuildHasher;

use crate::puzzle::BuiltIn;
use crate::rules::Rules;
use crate::solve::AnySolver;
use crate::{Memory, Puzzle, PuzzleCache, SolutionSet, Solutions, Status};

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

/// The states on shortest solutions, each with the number of those from it. Empty if there is none.
fn ways_on<R: Rules>(rules: &R) -> HashMap<R::State, BigUint> {
    let (found, mut ways) = (distances(rules, rules.start()), HashMap::new());
    let Some((_, &fewest)) = found.iter().find(|&(&state, _)| rules.is_goal(state)) else {
        return ways;
    };
    for (&state, &done) in found.iter().rev().filter(|&(_, &done)| done <= fewest) {
        let onward = rules.successors(state).filter(|(_, next)| found[next] == done + 1);
        let sum: BigUint = onward.filter_map(|(_, next)| ways.get(&next)).sum();
        if rules.is_goal(state) || sum != BigUint::ZERO {
            ways.insert(state, sum + u32::from(rules.is_goal(state)));
        }
    }
    ways
}

/// Checks a solver, whichever the puzzle would choose: its answers from the start and from some other
/// states, its count, and some solutions by their numbers. Returns the fewest moves.
#[track_caller]
pub(crate) fn assert_solver<R: BuiltIn>(
    rules: &R,
    solver_for: fn(&R) -> Box<dyn AnySolver>,
) -> Option<u32> {
    let (puzzle, solver) = (Puzzle::new(rules.clone()), solver_for(rules));
    let cache = PuzzleCache { puzzle, solver, memory: Memory::default() };
    let states = distances(rules, rules.start());
    let mut fewest = None;
    for at in [states.len() - 1, states.len() / 2, 0] {
        let from = *states.get_index(at).unwrap().0;
        let (moves, reachable) = answer(rules, from);
        let mut solver = cache.solver(&[rules.write_state(from)], 0).unwrap();
        while !solver.advance(5000) {
            assert!(moves.is_none() || solver.best().lower_bound <= moves, "{rules:?} {from:?}");
        }
        let status = if moves.is_some() { Status::Solved } else { Status::Unsolvable };
        let best = solver.best();
        let expected = (status, moves, reachable);
        assert_eq!((best.status, best.moves, best.reachable), expected, "{rules:?} {from:?}");
        fewest = moves;
    }

    let (ways, mut solutions) =
        (ways_on(rules), Solutions::with_cache(&cache, SolutionSet::Shortest));
    let total = ways.get(&rules.start()).cloned().unwrap_or_default();
    let count = solutions.count(u64::MAX);
    assert_eq!((count.count, count.exact), (total.to_string(), true), "{rules:?}");
    let on_solutions = solutions.graph().map_or(0, |graph| graph.layers().last().unwrap().end);
    assert_eq!(on_solutions as usize, ways.len(), "{rules:?}");
    for number in [&total / 3u32 + 1u32, total.clone()].into_iter().filter(|_| fewest.is_some()) {
        let path = solutions.get(&number).unwrap().unwrap();
        // Its number is one more than the solutions that leave it by an earlier move.
        let mut before = BigUint::ZERO;
        for pair in rules.read_states(&path.states).unwrap().windows(2) {
            let next = rules.successors(pair[0]).map(|(_, next)| next);
            let earlier = next.take_while(|&next| next != pair[1]);
            let onward = earlier.filter(|next| states[next] == states[&pair[1]]);
            before += onward.filter_map(|next| ways.get(&next)).sum::<BigUint>();
        }
        assert_eq!((before + 1u32, Some(path.moves.len() as u32)), (number, fewest), "{rules:?}");
    }
    fewest
}
