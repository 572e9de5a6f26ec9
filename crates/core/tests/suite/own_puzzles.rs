//! A user's own puzzle, at its limits. The conformance suite checks its answers on random graphs.

use std::collections::HashSet;

use hopcross_core::{Algorithm, Budget, Cost, Error, Memory, SearchProblem, SolutionSet, Status};
use serde_json::json;

/// From 0 to `goal`. A move's label is the last five digits of where it leads.
#[derive(Clone)]
struct Numbers {
    /// Where each leads, and its cost in thousandths.
    moves: fn(u32) -> Vec<(u32, u64)>,
    goal: u32,
}

impl SearchProblem for Numbers {
    type State = u32;
    type Move = u32;

    fn start(&self) -> u32 {
        0
    }

    fn moves(&self, &at: &u32) -> Vec<(u32, u32, Cost)> {
        (self.moves)(at)
            .into_iter()
            .map(|(to, cost)| (to % 100_000, to, Cost::from_thousandths(cost)))
            .collect()
    }

    fn is_goal(&self, &at: &u32) -> bool {
        at == self.goal
    }
}

fn shortest_count(puzzle: &Numbers) -> String {
    let count = puzzle.solutions(SolutionSet::Shortest, &Memory::default()).count(u64::MAX);
    assert!(count.exact);
    count.count
}

#[test]
fn endless_states_end_bounded_by_either_budget() {
    let endless = Numbers { moves: |at| vec![(at + 2, 1500)], goal: 1 };
    let small = Budget::default().with_memory(Memory::mib(1));
    for budget in [&small, &Budget::default().with_work(10_000)] {
        let answer = endless.solve(budget);
        assert_eq!((answer.status, answer.cost, answer.reachable), (Status::Bounded, None, None));
        assert!(answer.lower_bound > Some(100));
        assert_eq!(
            answer.lower_bound,
            answer.cost_bound.map(|it| (it.thousandths() / 1000) as u32)
        );
    }
    for set in [SolutionSet::Shortest, SolutionSet::LoopFree] {
        let count = endless.solutions(set, &small.memory).count(u64::MAX);
        assert_eq!((&*count.count, count.exact, count.done), ("0", false, true));
        assert_eq!(
            Vec::from_iter(endless.solutions(set, &small.memory)),
            [Err(Error::OutOfMemory)]
        );
    }
}

#[test]
fn a_dear_solution_is_shown_but_not_called_the_cheapest() {
    let puzzle =
        Numbers { moves: |at| vec![(1, 1_000_000_000 - u64::from(at)), (at + 2, 1)], goal: 1 };
    let answer = puzzle.solve(&Budget::default().with_memory(Memory::mib(1)));
    assert_eq!((answer.status, answer.path.last()), (Status::Bounded, Some(&1)));
    assert!(answer.cost_bound < answer.cost && answer.cost < Some(Cost::MOST_FOR_A_MOVE));
}

/// To write out each of its 200,000 better paths would not end in any reasonable time.
#[test]
fn a_solution_that_improves_at_every_step_takes_linear_work() {
    const GOAL: u32 = 200_000;
    let moves = |at| vec![(GOAL, 3 * u64::from(GOAL - at)), (at + 1, 1)];
    let answer = Numbers { moves, goal: GOAL }.solve(&Budget::default().with_work(10_000_000));
    assert_eq!(
        (answer.status, answer.moves, answer.cost),
        (Status::Solved, Some(GOAL), Some(200.into()))
    );
}

#[test]
fn a_state_may_have_any_number_of_moves() {
    let star = Numbers {
        moves: |at| if at == 0 { (1..=70_000).map(|to| (to, 1000)).collect() } else { Vec::new() },
        goal: 70_000,
    };
    assert_eq!(star.solve(&Budget::default()).actions, [70_000]);
    for set in [SolutionSet::Shortest, SolutionSet::LoopFree] {
        assert_eq!(
            star.solutions(set, &Memory::default()).get(1).unwrap().unwrap().moves,
            [70_000]
        );
    }
    let mut search = star.search(Algorithm::UniformCost, &Budget::default());
    assert_eq!(search.events().find_map(|event| event.actions), Some(vec![70_000]));
}

#[test]
fn counts_are_exact_past_any_integer_and_the_last_solution_is_found_directly() {
    // One step costs 0.1 and two at once 0.2, so the solutions are the Fibonacci numbers.
    let stairs = Numbers { moves: |at| vec![(at + 1, 100), (at + 2, 200)], goal: 300 };
    let count = shortest_count(&stairs);
    assert_eq!(count, "359579325206583560961765665172189099052367214309267232255589801");
    let last = stairs.solutions(SolutionSet::Shortest, &Memory::default()).get(count).unwrap();
    assert!(last.unwrap().moves.into_iter().eq((2..=300).step_by(2)));
}

#[test]
fn a_count_of_any_length_is_the_number_of_the_last_solution() {
    let chain = Numbers { moves: |at| vec![(at + 1, 1); 10], goal: 10_001 };
    let mut solutions = chain.solutions(SolutionSet::Shortest, &Memory::default());
    let count = solutions.count(u64::MAX).count;
    assert_eq!(count.len(), 10_002);
    assert_eq!(solutions.get(count).unwrap().unwrap().cost().to_string(), "10.001");
}

#[test]
fn a_solution_is_located_although_two_moves_have_one_label() {
    let moves = |at| if at == 0 { vec![(1, 1), (100_001, 1)] } else { vec![(2, 1)] };
    let mut solutions =
        Numbers { moves, goal: 2 }.solutions(SolutionSet::Shortest, &Memory::default());
    let second = solutions.get(2).unwrap().unwrap();
    let graph = solutions.graph().unwrap();
    assert_eq!(graph.locate(&second.states, &second.moves).unwrap().1, "2");
    assert_eq!(graph.locate(&second.states[..2], &second.moves[..1]), None);
    assert_eq!(graph.locate(&[], &[]), None);
}

#[test]
fn moves_may_come_in_a_new_order_every_time() {
    let moves =
        |at| HashSet::<_>::from_iter((1..=3).map(|by| (at + by, 1000))).into_iter().collect();
    let puzzle = Numbers { moves, goal: 20 };
    let paths = puzzle.solutions(SolutionSet::Shortest, &Memory::default()).into_iter().flatten();
    let paths = HashSet::<_>::from_iter(paths.map(|path| (path.states, path.moves)));
    assert_eq!(paths.len(), 7);
    assert!(paths.iter().all(|(states, moves)| states[1..] == *moves));
}

#[test]
#[should_panic = "a move costs 0, but a cost must be above 0 and at most 1000000"]
fn a_free_move_is_refused() {
    Numbers { moves: |at| vec![(at + 1, 0)], goal: 1 }.solve(&Budget::default());
}

#[test]
#[should_panic = "a move costs 1000000.001, but"]
fn a_move_past_the_limit_is_refused() {
    shortest_count(&Numbers { moves: |at| vec![(at + 1, 1_000_000_001)], goal: 1 });
}

#[test]
fn in_json_the_lower_bound_is_a_cost() {
    let answer = Numbers { moves: |at| vec![(at + 1, 100 * u64::from(at + 1))], goal: 2 }
        .solve(&Budget::default());
    let expected =
        json!({"status": "solved", "moves": 2, "cost": 0.3, "lowerBound": 0.3, "path": [0, 1, 2]});
    assert_eq!(json!(answer), expected);
}
