use std::sync::{Mutex, MutexGuard};

use super::{Answer, Bounds, Status};
use crate::budget::lock;
use crate::path::Path;
use crate::rules::Rules;

/// What a solver has established so far. It only ever improves, and the status follows from it,
/// so no solver can claim "shortest" without a bound that meets its path.
pub(crate) struct Findings<S>(Mutex<Known<S>>);

struct Known<S> {
    path: Vec<S>,
    bounds: Bounds,
    /// If unsolvable: how many states can be reached, if they were counted.
    reachable: Option<u64>,
}

impl<S: Copy> Findings<S> {
    pub(crate) fn new() -> Self {
        Self(Mutex::new(Known { path: Vec::new(), bounds: Bounds::new(0, None), reachable: None }))
    }

    /// Keeps a path, from the first state to a goal, if it is the shortest yet.
    /// An empty one is ignored.
    pub(crate) fn offer(&self, path: Vec<S>) {
        let mut known = self.known();
        if !path.is_empty() && (known.path.is_empty() || path.len() < known.path.len()) {
            known.bounds = Bounds::new(known.bounds.lower_bound, Some(path.len() as u32 - 1));
            known.path = path;
        }
    }

    /// Records that no solution has fewer moves than this.
    pub(crate) fn prove_at_least(&self, moves: u32) {
        let mut known = self.known();
        known.bounds = Bounds::new(known.bounds.lower_bound.max(moves), known.bounds.moves);
    }

    pub(crate) fn prove_unsolvable(&self, reachable: Option<u64>) {
        let mut known = self.known();
        assert!(known.path.is_empty(), "a solution is known");
        (known.bounds, known.reachable) = (Bounds::UNSOLVABLE, reachable);
    }

    pub(crate) fn bounds(&self) -> Bounds {
        self.known().bounds
    }

    pub(crate) fn lower_bound(&self) -> u32 {
        self.bounds().lower_bound
    }

    /// The length of the best path, if there is one.
    pub(crate) fn moves(&self) -> Option<u32> {
        self.bounds().moves
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.bounds().status == Status::Solved
    }

    pub(crate) fn path(&self) -> Vec<S> {
        self.known().path.clone()
    }

    fn known(&self) -> MutexGuard<'_, Known<S>> {
        lock(&self.0)
    }
}

/// A [`Run`] on any puzzle.
pub(crate) trait AnyRun: Send + Sync {
    fn bounds(&self) -> Bounds;

    fn reachable(&self) -> Option<u64>;

    /// The best path, replayed by the rules. Writing its moves takes time, so that is optional.
    fn path(&self, with_moves: bool) -> Path;
}

impl dyn AnyRun {
    pub(crate) fn answer(&self) -> Answer {
        let Bounds { status, lower_bound, moves } = self.bounds();
        Answer {
            status,
            moves,
            lower_bound: (status != Status::Unsolvable).then_some(lower_bound),
            path: self.path(false).states,
            reachable: self.reachable().map(|states| states.to_string()),
        }
    }
}

/// One search for a way from a state to a goal.
pub(crate) struct Run<R: Rules> {
    pub(crate) rules: R,
    pub(crate) from: R::State,
    pub(crate) findings: Findings<R::State>,
}

impl<R: Rules> AnyRun for Run<R> {
    fn bounds(&self) -> Bounds {
        self.findings.bounds()
    }

    fn reachable(&self) -> Option<u64> {
        self.findings.known().reachable
    }

    fn path(&self, with_moves: bool) -> Path {
        let (rules, states) = (&self.rules, &self.findings.known().path);
        let mut path = Path::default();
        path.states.reserve(states.len());
        let mut last = None;
        for (number, &state) in (1..).zip(states) {
            let action = last.and_then(|last| rules.move_between(last, state));
            let is_legal = if last.is_some() { action.is_some() } else { state == self.from };
            let is_goal = rules.is_goal(state);
            assert!(
                is_legal && is_goal == (number == states.len()),
                "a solver's path is no solution"
            );
            let action = action.filter(|_| with_moves).map(|action| action.to_string());
            path.push(action, rules.write_state(state), is_goal);
            last = Some(state);
        }
        path
    }
}
