use std::sync::{Mutex, MutexGuard};

use crate::work::lock;
use crate::{Answer, Status};

/// What a solver has established so far. It only ever improves, and the status follows from it,
/// so no solver can claim "shortest" without a bound that meets its path.
pub(crate) struct Findings<S>(Mutex<Known<S>>);

struct Known<S> {
    path: Vec<S>,
    lower_bound: u32,
    /// Set once it is proven that none of this many reachable states is the goal.
    reachable: Option<u64>,
}

impl<S: Copy> Findings<S> {
    pub(crate) fn new() -> Self {
        Self(Mutex::new(Known { path: Vec::new(), lower_bound: 0, reachable: None }))
    }

    /// Keeps a path, from the first state to the goal, if it is the shortest yet.
    /// An empty one is ignored.
    pub(crate) fn offer(&self, path: Vec<S>) {
        let mut known = self.known();
        if known.path.is_empty() || (1..known.path.len()).contains(&path.len()) {
            known.path = path;
        }
    }

    /// Records that no solution has fewer moves than this.
    pub(crate) fn prove_at_least(&self, moves: u32) {
        let mut known = self.known();
        known.lower_bound = known.lower_bound.max(moves);
    }

    pub(crate) fn prove_unsolvable(&self, reachable: u64) {
        self.known().reachable = Some(reachable);
    }

    pub(crate) fn lower_bound(&self) -> u32 {
        self.known().lower_bound
    }

    /// The length of the best path, if there is one.
    pub(crate) fn moves(&self) -> Option<u32> {
        self.known().path.len().checked_sub(1).map(|moves| moves as u32)
    }

    pub(crate) fn path(&self) -> Vec<S> {
        self.known().path.clone()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.moves() == Some(self.lower_bound())
    }

    pub(crate) fn answer(&self, write_state: impl Fn(S) -> String) -> Answer {
        let known = self.known();
        let moves = known.path.len().checked_sub(1).map(|moves| moves as u32);
        let status = match known.reachable {
            Some(_) => Status::Unsolvable,
            None if moves == Some(known.lower_bound) => Status::Solved,
            None => Status::Bounded,
        };
        Answer {
            status,
            moves,
            lower_bound: (status != Status::Unsolvable).then_some(known.lower_bound),
            path: known.path.iter().copied().map(write_state).collect(),
            reachable: known.reachable.map(|states| states.to_string()),
        }
    }

    fn known(&self) -> MutexGuard<'_, Known<S>> {
        lock(&self.0)
    }
}
