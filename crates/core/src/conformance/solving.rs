//! Fewest moves, both sets of solutions, and their graph.

use super::model::{LISTED, Model};
use super::models;
use crate::{Estimate, Memory, PuzzleCache, SolutionSet, Solutions, Status};

fn counted(model: &Model, set: SolutionSet) -> Solutions {
    let mut solutions = Solutions::new(&model.puzzle, set, &Memory::default());
    solutions.count(2_000_000);
    solutions
}

#[test]
fn the_fewest_moves_from_every_state_with_bounds_that_only_close() {
    for model in models() {
        let (puzzle, cache) = (&model.puzzle, PuzzleCache::new(&model.puzzle, &Memory::default()));
        for (from, &fewest) in model.to_goal.iter().enumerate() {
            let mut solver = cache.solver(&model.states[from..=from], 0).unwrap();
            let mut bound = Some(0);
            while !solver.advance(10) {
                assert!(solver.best().lower_bound >= bound || fewest.is_none(), "{puzzle:?}");
                bound = solver.best().lower_bound;
                assert!(bound <= fewest.or(Some(u32::MAX)), "{puzzle:?}");
            }
            let answer = solver.best();
            let status = if fewest.is_some() { Status::Solved } else { Status::Unsolvable };
            assert_eq!(
                (answer.status, answer.moves, answer.lower_bound),
                (status, fewest, fewest),
                "{puzzle:?}"
            );
            if fewest.is_some() {
                assert_eq!(Some(model.moves_in(&answer.path, from)), fewest);
                assert_eq!(Some(answer.actions.len() as u32), fewest);
                for (states, action) in answer.path.windows(2).zip(&answer.actions) {
                    assert_eq!(crate::step(puzzle, &states[0], action), Ok(Ok(states[1].clone())));
                }
            } else if from == 0 {
                assert_eq!(answer.reachable, Some(model.states.len().to_string()), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn both_sets_are_counted_listed_in_order_and_found_by_number() {
    for model in models() {
        let puzzle = &model.puzzle;
        let sets = [
            (SolutionSet::Shortest, model.shortest()),
            (SolutionSet::LoopFree, model.loop_free(LISTED)),
        ];
        for (set, expected) in sets {
            let mut solutions = counted(&model, set);
            let count = solutions.count(0);
            if expected.len() < LISTED {
                assert_eq!(
                    (count.count, count.exact),
                    (expected.len().to_string(), true),
                    "{puzzle:?}"
                );
            }
            assert_eq!(
                solutions.paths("1", LISTED, u64::MAX).unwrap().paths,
                expected,
                "{set:?} {puzzle:?}"
            );
            for (index, path) in expected.iter().enumerate().rev().step_by(7) {
                let number = (index + 1).to_string();
                assert_eq!(
                    solutions.page(&number, 1, u64::MAX).unwrap().paths,
                    std::slice::from_ref(&path.states)
                );
                if set == SolutionSet::Shortest {
                    assert_eq!(
                        solutions.graph().unwrap().locate(&path.states, &path.moves).unwrap().1,
                        number
                    );
                }
            }
        }
    }
}

#[test]
fn small_instalments_list_the_same() {
    for (model, work) in models().zip((1..60).cycle()) {
        for set in [SolutionSet::Shortest, SolutionSet::LoopFree] {
            let fresh = || Solutions::new(&model.puzzle, set, &Memory::default());
            let mut solutions = fresh();
            let (mut paths, mut next) = (Vec::new(), Some("1".to_owned()));
            while let Some(first) = next.filter(|_| paths.len() < 10) {
                let page = solutions.page(&first, 10 - paths.len(), work).unwrap();
                paths.extend(page.paths);
                next = page.next;
            }
            assert_eq!(paths, fresh().page("1", 10, u64::MAX).unwrap().paths);
        }
    }
}

#[test]
fn the_layered_graph_has_exactly_the_moves_of_shortest_solutions() {
    for model in models() {
        let (solutions, puzzle) = (counted(&model, SolutionSet::Shortest), &model.puzzle);
        let layers = solutions.graph().map(|graph| graph.layers().len() as u32);
        assert_eq!(layers, model.fewest().map(|moves| moves + 1));
        let Some(graph) = solutions.graph() else { continue };
        let index = |state| model.index(&graph.state(state));
        for (depth, layer) in (0..).zip(graph.layers()) {
            let is_at = |depth, at| model.is_on_shortest(at) && model.from_start[at] == depth;
            let mut found = Vec::from_iter(layer.clone().map(index));
            found.sort();
            assert!((0..model.states.len()).filter(|&at| is_at(depth, at)).eq(found), "{puzzle:?}");
            for state in layer.clone() {
                let moves =
                    graph.moves(state).into_iter().zip(graph.next(state).into_iter().map(index));
                let expected =
                    model.edges[index(state)].iter().filter(|edge| is_at(depth + 1, edge.1));
                assert!(moves.eq(expected.cloned()), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn estimates_and_dead_ends_never_claim_too_much() {
    for model in models() {
        let mut graph = model.puzzle.graph(&Memory::default());
        for (state, edges) in (0..).zip(&model.edges) {
            graph.expand(state, None, &mut Vec::new()).unwrap();
            assert_eq!(graph.label(state), model.states[state as usize]);
            let fewest = model.to_goal[state as usize];
            assert!(!graph.is_dead_end(state) || fewest.is_none(), "{:?}", model.puzzle);
            for kind in [Estimate::Simple, Estimate::Strong] {
                let estimate = graph.estimate(state, kind);
                let falls_slowly =
                    edges.iter().all(|edge| estimate <= 1 + graph.estimate(edge.1 as u32, kind));
                assert!(
                    falls_slowly && estimate <= fewest.unwrap_or(u32::MAX),
                    "{kind:?} {:?}",
                    model.puzzle
                );
            }
        }
    }
}
