use crate::budget::Task;
use crate::graph::StateId;
use crate::solve::breadth_first;
use crate::{Error, Memory, Puzzle};

/// The search for the hardest goal: a state as many moves from the start as any.
pub struct Farthest(Task<Result<String, Error>>);

impl Farthest {
    pub fn new(puzzle: &Puzzle, memory: &Memory) -> Self {
        let mut graph = puzzle.0.graph(memory);
        Self(Task::new(memory, |meter| async move {
            breadth_first::layers(&mut *graph, usize::MAX, None, &meter).await?;
            Ok(graph.write_state(graph.len() as StateId - 1))
        }))
    }

    /// Does about `work` units, and gives the result once.
    pub fn advance(&mut self, work: u64) -> Option<Result<String, Error>> {
        self.0.advance(work)
    }
}
