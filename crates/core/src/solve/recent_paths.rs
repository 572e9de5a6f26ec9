//! The results of the latest solves for one goal, so that a hint needs little or no new search.

use std::sync::Mutex;

use super::Findings;
use crate::budget::lock;

/// Up to `KEPT` of them, the latest first. A neighbour is one move away in both directions.
pub(crate) struct RecentPaths<S, const KEPT: usize>(Mutex<Vec<KnownPath<S>>>);

/// The best path that a solve found, and the bound that it proved for the path's first state.
struct KnownPath<S> {
    path: Vec<S>,
    lower_bound: u32,
}

impl<S, const KEPT: usize> Default for RecentPaths<S, KEPT> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<S: Copy + Eq, const KEPT: usize> RecentPaths<S, KEPT> {
    /// Reports what follows from the paths that pass through `from` or one of its neighbours.
    pub(crate) fn recall(&self, from: S, is_neighbour: impl Fn(S) -> bool, findings: &Findings<S>) {
        for KnownPath { path, lower_bound } in lock(&self.0).iter() {
            for (done, &state) in path.iter().enumerate() {
                if state == from || is_neighbour(state) {
                    let detour = usize::from(state != from);
                    findings.offer([&[from][..detour], &path[done..]].concat());
                    findings.prove_at_least(lower_bound.saturating_sub((done + detour) as u32));
                }
            }
        }
    }

    /// Keeps the findings as they stand when the result is dropped, finished or not.
    pub(crate) fn record<'a>(&'a self, findings: &'a Findings<S>) -> Recorder<'a, S, KEPT> {
        Recorder { paths: self, findings }
    }
}

pub(crate) struct Recorder<'a, S: Copy, const KEPT: usize> {
    paths: &'a RecentPaths<S, KEPT>,
    findings: &'a Findings<S>,
}

impl<S: Copy, const KEPT: usize> Drop for Recorder<'_, S, KEPT> {
    fn drop(&mut self) {
        let (path, lower_bound) = (self.findings.path(), self.findings.lower_bound());
        let mut paths = lock(&self.paths.0);
        paths.truncate(KEPT - 1);
        paths.insert(0, KnownPath { path, lower_bound });
    }
}
