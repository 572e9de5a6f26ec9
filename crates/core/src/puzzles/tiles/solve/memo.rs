//! What one solve leaves for the next with the same goal.

use std::sync::Mutex;

use crate::budget::lock;
use crate::puzzles::tiles::{Board, Tiles};
use crate::rules::Rules;
use crate::solve::Findings;

/// Enough for a player to wander off and come back. A path takes about a KiB at most.
const MAX_ROUTES: usize = 16;

/// The latest route first.
#[derive(Default)]
pub(crate) struct Memo(Mutex<Vec<Route>>);

/// The best path that a solve found, and the bound that it proved for the path's first board.
struct Route {
    path: Vec<Board>,
    lower_bound: u32,
}

impl Memo {
    /// Reports what follows from earlier paths that pass through `from` or one slide from it.
    pub(super) fn recall(&self, tiles: &Tiles, from: Board, findings: &Findings<Board>) {
        let neighbours = Vec::from_iter(tiles.successors(from).map(|(_, next)| next));
        for Route { path, lower_bound } in lock(&self.0).iter() {
            for (done, board) in path.iter().enumerate() {
                if *board == from || neighbours.contains(board) {
                    let detour = usize::from(*board != from);
                    findings.offer([&[from][..detour], &path[done..]].concat());
                    findings.prove_at_least(lower_bound.saturating_sub((done + detour) as u32));
                }
            }
        }
    }

    /// Keeps the findings as they stand when the result is dropped, finished or not.
    pub(super) fn record<'a>(&'a self, findings: &'a Findings<Board>) -> Recorder<'a> {
        Recorder { memo: self, findings }
    }
}

pub(super) struct Recorder<'a> {
    memo: &'a Memo,
    findings: &'a Findings<Board>,
}

impl Drop for Recorder<'_> {
    fn drop(&mut self) {
        let route = Route { path: self.findings.path(), lower_bound: self.findings.lower_bound() };
        let mut routes = lock(&self.memo.0);
        routes.truncate(MAX_ROUTES - 1);
        routes.insert(0, route);
    }
}
