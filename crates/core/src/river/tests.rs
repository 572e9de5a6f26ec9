//! The dense table against plain breadth-first search.

use std::collections::HashSet;

use super::table::Table;
use super::{Banks, River};
use crate::distances;
use crate::findings::Findings;
use crate::rules::Rules;
use crate::work::run;

fn rivers() -> impl Iterator<Item = River> {
    let small = (0..=8).flat_map(|monks| (0..=8).map(move |monsters| (monks, monsters)));
    // Lines longer than a word of the bitset.
    small.chain([(0, 150), (150, 70), (90, 90), (90, 88)]).flat_map(|(monks, monsters)| {
        let boats =
            [1, 2, 3, 4, 5, 7, 20].into_iter().flat_map(|seats| [(seats, true), (seats, false)]);
        boats.filter_map(move |(seats, check)| River::new(monks, monsters, seats, check).ok())
    })
}

#[test]
fn tables_hold_every_distance() {
    for river in rivers() {
        for origin in [river.start(), river.goal()] {
            run(async |meter| {
                let table = Table::measure(&river, origin, meter).await.unwrap();
                let plain = distances::measure(&river, origin, None, meter).await.unwrap();
                assert_eq!(table.reached, plain.of.len() as u64, "{river:?}");
                for (&banks, &distance) in &plain.of {
                    assert_eq!(table.distance(banks), Some(distance as u16), "{river:?} {banks:?}");
                }
            });
        }
    }
}

#[test]
fn answers_agree_from_every_state() {
    for river in rivers().filter(|river| river.everyone.heads() <= 12) {
        run(async |meter| {
            let memo = Default::default();
            let table = Table::measure(&river, river.goal(), meter).await.unwrap();
            for from in table.states().flatten() {
                let (fast, plain) = (Findings::new(), Findings::new());
                river.solve(from, &memo, &fast, meter).await.unwrap();
                distances::solve(&river, from, &plain, meter).await.unwrap();
                let summary = |findings: &Findings<Banks>| {
                    let answer = findings.answer(|banks| river.write_state(banks));
                    let ends = [answer.path.first().cloned(), answer.path.last().cloned()];
                    (answer.status, answer.moves, answer.reachable, ends)
                };
                assert_eq!(summary(&fast), summary(&plain), "{river:?} {from:?}");
                for pair in fast.path().windows(2) {
                    assert!(river.successors(pair[0]).any(|(_, next)| next == pair[1]));
                }
            }
        });
    }
}

#[test]
fn layers_agree() {
    let sets = |layers: Vec<Vec<Banks>>| -> Vec<(usize, HashSet<Banks>)> {
        layers.into_iter().map(|layer| (layer.len(), layer.into_iter().collect())).collect()
    };
    for river in rivers() {
        run(async |meter| {
            let fast =
                river.shortest_layers(&Default::default(), &Findings::new(), meter).await.unwrap();
            let plain = distances::shortest_layers(&river, meter).await.unwrap();
            assert_eq!(sets(fast), sets(plain), "{river:?}");
        });
    }
}
