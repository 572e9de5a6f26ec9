//! What the solution sets cost, measured in moves tried and not by a clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Solutions;
use crate::parameters::Fields;
use crate::puzzle::BuiltIn;
use crate::puzzles::frogs::Frogs;
use crate::puzzles::river::River;
use crate::rules::{Estimate, Rules};
use crate::{Error, Memory, Puzzle, Refusal, SolutionSet};

/// A puzzle that counts the moves tried on it.
#[derive(Clone, Debug)]
struct Watched<R>(R, Arc<AtomicUsize>);

impl<R: Rules> Watched<R> {
    fn new(rules: Result<R, Error>) -> Self {
        Self(rules.unwrap(), Arc::default())
    }

    fn shortest(&self) -> Solutions {
        Solutions::new(&Puzzle::new(self.clone()), SolutionSet::Shortest, &Memory::default())
    }

    fn loop_free(&self) -> Solutions {
        Solutions::new(&Puzzle::new(self.clone()), SolutionSet::LoopFree, &Memory::default())
    }

    /// Since the last call.
    fn moves_tried(&self) -> usize {
        self.1.swap(0, Relaxed)
    }
}

impl<R: Rules> BuiltIn for Watched<R> {
    const KIND: &'static str = "watched";

    fn add_fields(&self, fields: Fields) -> Fields {
        fields
    }
}

impl<R: Rules> Rules for Watched<R> {
    type State = R::State;
    type Move = R::Move;

    fn start(&self) -> R::State {
        self.0.start()
    }
    fn is_goal(&self, state: R::State) -> bool {
        self.0.is_goal(state)
    }
    fn write_goal(&self) -> String {
        self.0.write_goal()
    }
    fn moves(&self, state: R::State) -> impl Iterator<Item = R::Move> + Send {
        self.0.moves(state)
    }
    fn apply(&self, state: R::State, action: R::Move) -> Result<R::State, Refusal> {
        self.1.fetch_add(1, Relaxed);
        self.0.apply(state, action)
    }
    fn estimate(&self, state: R::State, estimate: Estimate) -> u32 {
        self.0.estimate(state, estimate)
    }
    fn write_state(&self, state: R::State) -> String {
        self.0.write_state(state)
    }
    fn write_move(&self, action: R::Move) -> String {
        self.0.write_move(action)
    }
    fn read_state(&self, text: &str) -> Result<R::State, Error> {
        self.0.read_state(text)
    }
    fn read_move(&self, text: &str) -> Result<R::Move, Error> {
        self.0.read_move(text)
    }
}

#[test]
fn any_shortest_solution_costs_at_most_one_look_at_each_of_its_states() {
    let river = Watched::new(River::new(30, 20, 3, true));
    let (crossings, loads) = (49, 9);
    let mut shortest = river.shortest();
    let last = shortest.count(u64::MAX).count;
    river.moves_tried();
    for number in ["1", "70000000000000000", &last] {
        assert_eq!(shortest.page(number, 1, u64::MAX).unwrap().paths.len(), 1);
        assert!((crossings..=crossings * loads).contains(&river.moves_tried()));
    }
}

#[test]
fn the_first_loop_free_solution_tries_each_move_at_most_once() {
    let frogs = Watched::new(Frogs::from_rows("WWWWWWW*BBBBBBB", "BBBBBBB*WWWWWWW", 3));
    let (rows, jumps) = (15 * 3432, 6);
    let first = frogs.loop_free().page("1", 1, u64::MAX).unwrap();
    assert_eq!(first.paths[0].len() - 1, 17_299);
    assert!(frogs.moves_tried() <= rows * jumps);
}

/// Without pruning, the search would wander for ever in rows cut off from the goal.
#[test]
fn loop_free_solutions_keep_coming() {
    let frogs = Watched::new(Frogs::from_rows("WWWW*BBBB", "BBBB*WWWW", 3));
    let (rows, jumps) = (9 * 70, 6);
    let page = frogs.loop_free().page("1", 1000, 100_000_000).unwrap();
    assert_eq!(page.paths.len(), 1000);
    assert!(frogs.moves_tried() <= 1000 * rows * jumps);
}

#[test]
fn a_count_stops_near_its_budget() {
    let river = Watched::new(River::new(300, 200, 5, true));
    for mut solutions in [river.shortest(), river.loop_free()] {
        assert!(!solutions.count(10_000).done);
        assert!((1000..40_000).contains(&river.moves_tried()));
    }
}

#[test]
fn the_books_graph_forks_twice() {
    let river = Puzzle::river(3, 3, 2, true).unwrap();
    let mut shortest = Solutions::new(&river, SolutionSet::Shortest, &Memory::default());
    shortest.count(u64::MAX);
    let widths: Vec<_> =
        shortest.graph().unwrap().layers().iter().map(|layer| layer.len()).collect();
    assert_eq!(widths, [1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1]);
}
