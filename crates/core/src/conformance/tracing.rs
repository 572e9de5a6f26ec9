//! The teaching searches, and the states that they can reach.

use super::model::LISTED;
use super::models;
use crate::Algorithm::{
    AStar, Bidirectional, BreadthFirst, DepthFirst, Greedy, IterativeDeepening, UniformCost,
};
use crate::Estimate::{Simple, Strong};
use crate::explore::Reachable;
use crate::{Algorithm, Budget, Event, EventKind, Memory, Puzzle, Search};

fn trace(puzzle: &Puzzle, algorithm: Algorithm) -> Vec<Event> {
    Search::new(puzzle, algorithm, &Budget::default().with_work(5000)).step(usize::MAX)
}

#[test]
fn each_search_ends_with_a_solution_as_short_as_it_promises_or_proves_that_there_is_none() {
    let [simple, strong] = [Simple, Strong].map(|estimate| [Greedy(estimate), AStar(estimate)]);
    for algorithm in
        [&[BreadthFirst, Bidirectional, IterativeDeepening][..], &simple, &strong].concat()
    {
        let (mut finished, mut unfinished) = (0, 0);
        for model in models() {
            let puzzle = &model.puzzle;
            let last = trace(puzzle, algorithm).pop().unwrap();
            if let Some(moves) = &last.actions {
                assert_eq!(
                    Some(puzzle.replay(moves).states),
                    last.path,
                    "{algorithm:?} {puzzle:?}"
                );
            }
            let found = last.path.map(|path| model.moves_in(&path, 0));
            let cannot_run =
                algorithm == Bidirectional && !puzzle.is_reversible() && !model.is_goal[0];
            match last.kind {
                _ if cannot_run => assert_eq!(last.kind, EventKind::NotReversible),
                EventKind::OutOfSteps if algorithm == IterativeDeepening => unfinished += 1,
                EventKind::Solution if matches!(algorithm, Greedy(_)) => {
                    assert!(found >= model.fewest())
                }
                EventKind::Solution | EventKind::Exhausted => {
                    assert_eq!(found, model.fewest(), "{algorithm:?} {puzzle:?}");
                }
                kind => panic!("{algorithm:?} ended with {kind:?} on {puzzle:?}"),
            }
            finished += 1;
        }
        assert!(unfinished * 5 < finished, "{algorithm:?}");
    }
}

#[test]
fn where_every_move_costs_1_uniform_cost_search_is_breadth_first_search() {
    for model in models() {
        let events = trace(&model.puzzle, UniformCost);
        assert_eq!(events, trace(&model.puzzle, BreadthFirst), "{:?}", model.puzzle);
        assert!(events.iter().all(|event| event.cost == event.depth.into()));
    }
}

#[test]
fn depth_first_search_finds_the_loop_free_solutions_in_order() {
    for model in models() {
        let events = trace(&model.puzzle, DepthFirst);
        let found =
            Vec::from_iter(events.iter().filter_map(|event| event.path.clone()).take(LISTED));
        let mut expected =
            Vec::from_iter(model.loop_free(LISTED).into_iter().map(|path| path.states));
        if events[events.len() - 1].kind == EventKind::OutOfSteps {
            expected.truncate(found.len());
        }
        assert_eq!(found, expected, "{:?}", model.puzzle);
    }
}

#[test]
fn every_move_in_a_trace_is_as_the_rules_have_it() {
    for model in models() {
        for event in trace(&model.puzzle, BreadthFirst) {
            let (Some(from), Some(action)) = (event.from, event.action) else { continue };
            let told = event.state.ok_or_else(|| event.reason.unwrap());
            assert_eq!(crate::step(&model.puzzle, &from, &action), Ok(told));
        }
    }
}

#[test]
fn the_reachable_states_come_a_whole_layer_at_a_time() {
    for model in models() {
        let mut reachable = Reachable::new(&model.puzzle, &Memory::default());
        while !reachable.advance(1).unwrap() {}
        let layers = (0..).zip(reachable.layers());
        let found = layers.flat_map(|(depth, layer)| layer.clone().map(move |at| (at, depth)));
        let expected = model.states.iter().cloned().zip(model.from_start.iter().copied());
        assert!(found.map(|(at, depth)| (reachable.state(at), depth)).eq(expected));
    }
}
