//! What one solve leaves for the next with the same goal.

use std::collections::VecDeque;
use std::sync::Mutex;

use super::Frogs;
use super::bitset_bfs::BitsetTable;
use super::row::Row;
use crate::budget::{Cache, lock};
use crate::solve::Findings;

/// Enough for a player to wander off and come back. A path takes a few dozen KiB at most.
const MAX_ROUTES: usize = 8;

#[derive(Default)]
pub(crate) struct Memo {
    pub(super) table: Cache<BitsetTable>,
    /// The latest first.
    routes: Mutex<VecDeque<Route>>,
}

/// The best path that a solve found, and the bound that it proved for the path's first row.
struct Route {
    path: Vec<Row>,
    lower_bound: u32,
}

impl Memo {
    /// Reports what follows from earlier paths that pass through `from` or one jump from it.
    pub(super) fn recall(&self, frogs: &Frogs, from: Row, findings: &Findings<Row>) {
        for Route { path, lower_bound } in lock(&self.routes).iter() {
            for (done, &row) in path.iter().enumerate() {
                let is_near = row.differences(from).count_ones() <= 2;
                if is_near && (row == from || frogs.neighbours(from).any(|next| next == row)) {
                    let detour = usize::from(row != from);
                    findings.offer([&[from][..detour], &path[done..]].concat());
                    findings.prove_at_least(lower_bound.saturating_sub((done + detour) as u32));
                }
            }
        }
    }

    /// Keeps the findings as they stand when the result is dropped, finished or not.
    pub(super) fn record<'a>(&'a self, findings: &'a Findings<Row>) -> Recorder<'a> {
        Recorder { memo: self, findings }
    }
}

pub(super) struct Recorder<'a> {
    memo: &'a Memo,
    findings: &'a Findings<Row>,
}

impl Drop for Recorder<'_> {
    fn drop(&mut self) {
        let route = Route { path: self.findings.path(), lower_bound: self.findings.lower_bound() };
        let mut routes = lock(&self.memo.routes);
        routes.truncate(MAX_ROUTES - 1);
        routes.push_front(route);
    }
}
