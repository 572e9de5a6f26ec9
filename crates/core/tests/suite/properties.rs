//! The core against `pathfinding` and brute force, on rules that the tests wrote for themselves.

use std::collections::HashMap;

use hopcross_core::{Budget, SolutionSet, Status, solve, step};
use pathfinding::prelude::{bfs, bfs_reach, count_paths, dijkstra_all};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::oracle::{Oracle, small_puzzles};
use crate::support::{assert_is_solution, list, seeded, solutions};

type Graph = HashMap<String, Vec<String>>;

const LISTED: usize = 200;

fn graph(oracle: &Oracle) -> Graph {
    let states = bfs_reach(oracle.ends().0, |state| oracle.next(state));
    states.map(|state| (state.clone(), oracle.next(&state))).collect()
}

/// Only the moves that lead nearer the goal.
fn downhill(graph: &Graph, goal: &String) -> Graph {
    let next = |state: &String| graph.get(state).into_iter().flatten().map(|n| (n.clone(), 1));
    let distances = dijkstra_all(goal, next);
    let distance = |state: &String| distances.get(state).map_or(0, |&(_, moves)| moves);
    let nearer = |(state, next): (&String, &Vec<String>)| {
        (state.clone(), next.iter().filter(|n| distance(n) < distance(state)).cloned().collect())
    };
    graph.iter().map(nearer).collect()
}

/// The first paths that repeat no state, by depth-first search.
fn simple_paths(graph: &Graph, path: &mut Vec<String>, goal: &str, found: &mut Vec<Vec<String>>) {
    let here = path.last().unwrap().clone();
    if here == goal {
        return found.push(path.clone());
    }
    for next in &graph[&here] {
        let open = |&state: &&String| graph[state].iter().filter(|n| !path.contains(n));
        if found.len() < LISTED
            && !path.contains(next)
            && bfs_reach(next, open).any(|state| state == goal)
        {
            path.push(next.clone());
            simple_paths(graph, path, goal, found);
            path.pop();
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn step_allows_exactly_the_legal_moves(oracle in small_puzzles(), pick: Index) {
        let states: Vec<_> = bfs_reach(oracle.ends().0, |state| oracle.next(state)).collect();
        let (puzzle, state) = (oracle.puzzle(), pick.get(&states));
        for action in oracle.moves() {
            let ours = step(&puzzle, state, &oracle.write_move(action)).unwrap();
            prop_assert_eq!(ours.ok(), oracle.after(state, action), "{:?} in {}", action, state);
        }
    }

    #[test]
    fn solve_agrees_with_breadth_first_search(oracle in small_puzzles()) {
        let (puzzle, (start, goal)) = (oracle.puzzle(), oracle.ends());
        let answer = solve(&puzzle, &Budget::default());
        if let Some(path) = bfs(&start, |state| oracle.next(state), |state| *state == goal) {
            prop_assert_eq!((answer.status, answer.path.len()), (Status::Solved, path.len()));
            assert_is_solution(&puzzle, &answer.path);
        } else {
            prop_assert_eq!(answer.status, Status::Unsolvable);
            prop_assert_eq!(answer.reachable, Some(graph(&oracle).len().to_string()));
        }
    }

    #[test]
    fn shortest_solutions_are_counted_and_ordered(oracle in small_puzzles()) {
        let (puzzle, (start, goal)) = (oracle.puzzle(), oracle.ends());
        let graph = downhill(&graph(&oracle), &goal);
        let count = count_paths(&start, |&state| &graph[state], |&state| *state == goal);
        let ours = solutions(&puzzle, SolutionSet::Shortest).count(u64::MAX);
        prop_assert_eq!((ours.count, ours.exact), (count.to_string(), true));

        let mut expected = Vec::new();
        simple_paths(&graph, &mut vec![start], &goal, &mut expected);
        prop_assert_eq!(list(&puzzle, SolutionSet::Shortest, LISTED), expected);
    }

    #[test]
    fn loop_free_solutions_are_counted_and_ordered(oracle in small_puzzles()) {
        let (puzzle, (start, goal), graph) = (oracle.puzzle(), oracle.ends(), graph(&oracle));
        if graph.len() > 70 {
            return Ok(());
        }
        let mut expected = Vec::new();
        simple_paths(&graph, &mut vec![start], &goal, &mut expected);
        if expected.len() < LISTED {
            let ours = solutions(&puzzle, SolutionSet::LoopFree).count(u64::MAX);
            prop_assert_eq!((ours.count, ours.exact), (expected.len().to_string(), true));
        }
        prop_assert_eq!(list(&puzzle, SolutionSet::LoopFree, LISTED), expected);
    }
}
