mod estimates;
mod recording;
mod reference;
mod traces;

use super::{Algorithm, Destination, Event, Recording, Search, Snapshot};
use crate::budget::lock;
use crate::{Budget, Estimate, Puzzle};

const ALGORITHMS: [Algorithm; 8] = [
    Algorithm::DepthFirst,
    Algorithm::BreadthFirst,
    Algorithm::Bidirectional,
    Algorithm::IterativeDeepening,
    Algorithm::Greedy(Estimate::Simple),
    Algorithm::Greedy(Estimate::Strong),
    Algorithm::AStar(Estimate::Simple),
    Algorithm::AStar(Estimate::Strong),
];

fn river(monks: u32, monsters: u32, boat: u32) -> Puzzle {
    Puzzle::river(monks, monsters, boat, true).unwrap()
}

fn frogs(start: &str, goal: &str) -> Puzzle {
    Puzzle::frogs(start, goal, 3).unwrap()
}

fn search(puzzle: &Puzzle, algorithm: Algorithm, steps: u64) -> Search {
    Search::new(puzzle, algorithm, &Budget { work: steps, ..Budget::default() })
}

fn trace(puzzle: &Puzzle, algorithm: Algorithm, steps: u64) -> Vec<Event> {
    search(puzzle, algorithm, steps).step(usize::MAX)
}

fn run_to_end(mut search: Search) -> Search {
    while search.skip(u64::MAX) {}
    search
}

impl Search {
    fn snapshot(&self) -> Snapshot {
        let progress = lock(&self.progress);
        progress.tree.snapshot((self.labels)(&*progress.graph))
    }
}
