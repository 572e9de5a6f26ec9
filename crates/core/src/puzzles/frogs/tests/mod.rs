//! Every method against plain breadth-first search.

mod bounds;
mod budgets;
mod methods;
mod patterns;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::Frogs;
use super::patterns::{Patterns, Plan, all_plans};
use super::row::Row;
use crate::budget::run;
use crate::conformance::plain;
use crate::rules::Rules;
use crate::solve::Method;

/// Goals short enough to try from every row: one and several empty cups, one to six colours.
const SHORT_GOALS: [&str; 12] = [
    "*",
    "W*",
    "*WB",
    "WWW*WW",
    "WWWW*BBBB",
    "*WBWBBWBW",
    "RGRRRRGR*R",
    "WB*RWBR",
    "W*BW*BWB",
    "**WB*RW*",
    "WBR*GYP",
    "*W***B***",
];

fn towards(goal: &str, reach: u32) -> Frogs {
    Frogs::from_rows(goal, goal, reach).unwrap()
}

fn short_puzzles() -> impl Iterator<Item = Frogs> {
    SHORT_GOALS.into_iter().flat_map(|goal| (1..=5).map(move |reach| towards(goal, reach)))
}

/// The distance to the goal of every row that can reach it.
fn all_distances(frogs: &Frogs) -> IndexMap<Row, u32, FxBuildHasher> {
    plain::distances(frogs, frogs.goal)
}

fn build(plan: &Plan) -> Patterns {
    run(async |meter| Patterns::build(plan, meter).await.unwrap())
}

/// Checks that a path leads from `from` to the goal by legal jumps, and counts them.
#[track_caller]
fn jumps_in(path: &[Row], frogs: &Frogs, from: Row) -> u32 {
    assert_eq!((path[0], path[path.len() - 1]), (from, frogs.goal));
    for pair in path.windows(2) {
        assert!(frogs.successors(pair[0]).any(|(_, next)| next == pair[1]), "{frogs:?} {pair:?}");
    }
    path.len() as u32 - 1
}

/// A puzzle between two shuffles of a row.
pub(super) fn shuffled(row: &str, reach: u32, random: &mut fastrand::Rng) -> Frogs {
    let [start, goal] = [(); 2].map(|()| {
        let mut cups: Vec<char> = row.chars().collect();
        random.shuffle(&mut cups);
        String::from_iter(cups)
    });
    Frogs::from_rows(&start, &goal, reach).unwrap()
}

/// Up to 64 cups of any kind.
fn any_row(random: &mut fastrand::Rng) -> String {
    let cups = if random.bool() { 64 } else { random.usize(2..64) };
    let empty = if random.bool() { 1 } else { random.usize(1..cups) };
    let colours = random.usize(1..=6);
    let frogs = (empty..cups).map(|_| super::SYMBOLS[random.usize(1..=colours)]);
    std::iter::repeat_n('*', empty).chain(frogs).collect()
}
