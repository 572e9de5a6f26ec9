//! Cheapest solutions, their counts and their graph, and the teaching searches, where moves have costs.

use std::collections::{BTreeSet, HashMap};

use pathfinding::prelude::{astar_bag_collect, bfs, bfs_reach};

use super::costed::{Costed, Solution};
use crate::Algorithm::{
    AStar, Bidirectional, BreadthFirst, DepthFirst, Greedy, IterativeDeepening, UniformCost,
};
use crate::Estimate::Simple;
use crate::EventKind::{Exhausted, Expanded, Generated, Improved, NotReversible, Repeat, Started};
use crate::{Algorithm, Budget, Cost, Event, Memory, SearchProblem, SolutionSet, Status};

const GRAPHS: usize = 3000;

fn graphs() -> impl Iterator<Item = Costed> {
    let mut random = fastrand::Rng::with_seed(1959);
    (0..GRAPHS).map(move |_| Costed::random(&mut random))
}

fn trace(graph: &Costed, algorithm: Algorithm) -> Vec<Event<usize, usize>> {
    graph.search(algorithm, &Budget::default()).into_iter().collect()
}

/// The moves and the cost of the solution that a search ends with, which its counters must give too.
fn ending(graph: &Costed, algorithm: Algorithm) -> Option<(usize, Cost)> {
    let mut search = graph.search(algorithm, &Budget::default());
    let last = search.events().last().unwrap();
    let Some((states, moves)) = last.path.zip(last.actions) else {
        assert_eq!(last.kind, Exhausted);
        return None;
    };
    let (cost, counters) = (graph.cost_of(&states, &moves), search.counters());
    assert_eq!((last.cost, counters.cost), (cost, Some(cost)), "{algorithm:?} {graph:?}");
    assert_eq!(counters.moves, Some(moves.len() as u32), "{algorithm:?} {graph:?}");
    Some((moves.len(), cost))
}

fn cost_by(graph: &Costed, algorithm: Algorithm) -> Option<Cost> {
    ending(graph, algorithm).map(|(_, cost)| cost)
}

#[test]
fn the_graphs_include_what_goes_wrong_with_costs() {
    let some = |has: fn(&Costed) -> bool| graphs().filter(has).count() >= 10;
    let any_two = |graph: &Costed, differ: fn(&Solution, &Solution) -> bool| {
        graph.shortest().windows(2).any(|two| differ(&two[0], &two[1]))
    };
    let some_tie = |differ| graphs().filter(|graph| any_two(graph, differ)).count() >= 10;
    assert!(some(|graph| graph.cheapest().is_none()));
    assert!(some(|graph| graph.cheapest() == Some(Cost::ZERO)));
    assert!(some(|graph| graph.cheapest() > Some(Cost::from_thousandths(u32::MAX.into()))));
    assert!(some(|graph| cost_by(graph, BreadthFirst) > graph.cheapest()));
    assert!(some(|graph| cost_by(graph, AStar(Simple)) > graph.cheapest()));
    assert!(some(|graph| {
        let expanded =
            trace(graph, AStar(Simple)).into_iter().filter(|event| event.kind == Expanded);
        let states = Vec::from_iter(expanded.map(|event| event.state));
        graph.is_admissible() && BTreeSet::from_iter(&states).len() < states.len()
    }));
    assert!(some_tie(|one, other| one.moves.len() != other.moves.len()));
    assert!(some_tie(|one, other| one.states == other.states));
    assert!(some_tie(|one, other| one.states.last() != other.states.last()));
}

#[test]
fn the_least_cost_whatever_the_estimate_with_bounds_that_only_close() {
    for graph in graphs() {
        let (cheapest, mut solver) = (graph.cheapest(), graph.solver(&Memory::default()));
        let (mut last, mut is_finished) = (solver.best(), false);
        while !is_finished {
            is_finished = solver.advance(1);
            let answer = solver.best();
            if let Some(cost) = answer.cost {
                assert_eq!(graph.cost_of(&answer.path, &answer.actions), cost);
                assert_eq!(answer.moves, Some(answer.actions.len() as u32));
                assert!(last.cost.is_none_or(|earlier| cost <= earlier), "{graph:?}");
            }
            if cheapest.is_some() {
                assert!((last.cost_bound..=cheapest).contains(&answer.cost_bound), "{graph:?}");
            }
            assert!(answer.status == Status::Bounded || answer.cost == cheapest, "{graph:?}");
            last = answer;
        }
        let status = if cheapest.is_some() { Status::Solved } else { Status::Unsolvable };
        assert_eq!((last.status, last.cost, last.cost_bound), (status, cheapest, cheapest));
        let reachable = bfs_reach(0, |&at| graph.edges[at].iter().map(|edge| edge.0)).count();
        assert_eq!(last.reachable, cheapest.is_none().then(|| reachable.to_string()));
    }
}

#[test]
fn both_sets_are_counted_listed_in_order_and_found_by_number() {
    for graph in graphs() {
        for (set, expected) in
            [(SolutionSet::Shortest, graph.shortest()), (SolutionSet::LoopFree, graph.loop_free())]
        {
            let mut solutions = graph.solutions(set, &Memory::default());
            let mut counts = std::iter::repeat_with(|| solutions.count(25));
            let is_done = |count: &crate::Count| {
                assert!(count.count.parse::<usize>().unwrap() <= expected.len(), "{graph:?}");
                count.done
            };
            let count = counts.find(is_done).unwrap();
            assert_eq!((count.count, count.exact), (expected.len().to_string(), true), "{graph:?}");
            assert_eq!(Result::from_iter(solutions.iter()), Ok(expected.clone()), "{graph:?}");
            for number in [expected.len() + 1, expected.len() / 2 + 1, 1] {
                assert_eq!(solutions.get(number).unwrap().as_ref(), expected.get(number - 1));
            }
        }
    }
}

#[test]
fn the_graph_has_exactly_the_moves_of_cheapest_solutions() {
    for graph in graphs() {
        let mut solutions = graph.solutions(SolutionSet::Shortest, &Memory::default());
        solutions.count(u64::MAX);
        let next = |&at: &usize| graph.edges[at].clone();
        let bag = astar_bag_collect(&0, next, |_| 0, |at| graph.is_goal(at));
        assert_eq!(solutions.graph().is_some(), bag.is_some());
        let Some((found, (bag, _))) = solutions.graph().zip(bag) else { continue };

        let all = found.layers().iter().flat_map(|layer| layer.clone());
        let mut states = Vec::from_iter(all.clone().map(|state| found.state(state)));
        states.sort();
        assert!(BTreeSet::from_iter(bag.concat()).into_iter().eq(states), "{graph:?}");
        let mut moves = BTreeSet::new();
        for from in all {
            let cost = |action: usize| graph.moves(&found.state(from))[action].2;
            assert!(found.moves(from).into_iter().map(cost).eq(found.costs(from)), "{graph:?}");
            for (action, to) in found.moves(from).into_iter().zip(found.next(from)) {
                assert!(moves.insert((found.state(from), action, found.state(to))));
            }
        }
        let mut expected = BTreeSet::new();
        for (number, path) in (1..).zip(graph.shortest()) {
            let steps = path.states.windows(2).zip(&path.moves);
            expected.extend(steps.map(|(ends, &action)| (ends[0], action, ends[1])));
            let (states, place) = found.locate(&path.states, &path.moves).unwrap();
            assert!(states.into_iter().map(|state| found.state(state)).eq(path.states));
            assert_eq!(place, format!("{number}"));
        }
        assert_eq!(moves, expected, "{graph:?}");
    }
}

#[test]
fn each_search_ends_as_it_promises() {
    for graph in graphs() {
        let cheapest = graph.cheapest();
        assert_eq!(cost_by(&graph, UniformCost), cheapest, "{graph:?}");
        for algorithm in [AStar(Simple), Greedy(Simple)] {
            let cost = cost_by(&graph, algorithm);
            let may_err = algorithm == Greedy(Simple) || !graph.is_admissible();
            assert!(cost == cheapest || may_err && cost > cheapest, "{algorithm:?} {graph:?}");
        }
        let next = |&at: &usize| graph.edges[at].iter().map(|edge| edge.0);
        let fewest = bfs(&0, next, |at| graph.is_goal(at)).map(|path| path.len() - 1);
        for algorithm in [BreadthFirst, IterativeDeepening] {
            assert_eq!(ending(&graph, algorithm).map(|(moves, _)| moves), fewest, "{graph:?}");
        }
        let last = trace(&graph, Bidirectional).pop().unwrap();
        assert_eq!(last.kind == NotReversible, fewest != Some(0));

        let mut search = graph.search(DepthFirst, &Budget::default());
        let found = search.events().filter_map(|event| event.actions);
        assert!(found.eq(graph.loop_free().into_iter().map(|path| path.moves)), "{graph:?}");
        assert_eq!(search.counters().cost, cheapest);
    }
}

#[test]
fn each_event_has_the_cost_of_its_way_and_queues_keep_their_order() {
    for graph in graphs().step_by(3) {
        for algorithm in [DepthFirst, BreadthFirst, UniformCost, AStar(Simple), Greedy(Simple)] {
            let (mut costs, mut waiting) = (HashMap::new(), HashMap::new());
            for event in trace(&graph, algorithm) {
                let Some(state) = event.state else { continue };
                let is_informed = matches!(algorithm, AStar(_) | Greedy(_));
                assert_eq!(event.estimated_cost, is_informed.then(|| graph.estimate(&state)));
                let expected = match (event.kind, event.from.zip(event.action)) {
                    (Generated | Improved | Repeat, Some((from, action))) => {
                        costs[&from] + graph.moves(&from)[action].2
                    }
                    (Started, _) => Cost::ZERO,
                    _ => costs[&state],
                };
                assert_eq!(event.cost, expected, "{algorithm:?} {graph:?}");
                if matches!(event.kind, Started | Generated | Improved) {
                    costs.insert(state, event.cost);
                    waiting.insert(state, event.cost + event.estimated_cost.unwrap_or_default());
                } else if event.kind == Expanded && matches!(algorithm, UniformCost | AStar(_)) {
                    assert_eq!(
                        waiting.values().min().copied(),
                        waiting.remove(&state),
                        "{graph:?}"
                    );
                }
            }
        }
    }
}
