//! Every method against plain breadth-first search.

mod bounds;

use super::Frogs;
use super::row::Row;
use crate::Memory;
use crate::distances::{self, Distances};
use crate::work::{Meter, Task};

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

fn run<T, F>(algorithm: impl FnOnce(Meter) -> F) -> T
where
    F: Future<Output = T> + Send + 'static,
{
    Task::new(&Memory::default(), algorithm).advance(u64::MAX).unwrap()
}

/// The distance to the goal of every row that can reach it.
fn all_distances(frogs: &Frogs) -> Distances<Row> {
    let frogs = frogs.clone();
    run(|meter| async move { distances::measure(&frogs, frogs.goal, None, &meter).await.unwrap() })
}

fn short_puzzles() -> impl Iterator<Item = Frogs> {
    let at_each_reach =
        |goal| (1..=5).map(move |reach| Frogs::from_rows(goal, goal, reach).unwrap());
    SHORT_GOALS.into_iter().flat_map(at_each_reach)
}
