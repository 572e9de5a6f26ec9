//! The dense table against plain breadth-first search.

use super::River;
use super::distances::DistanceTable;
use super::solve::ByTables;
use crate::budget::run;
use crate::conformance::plain;
use crate::rules::Rules;
use crate::solve::{AnyRun, Findings, Method, Run};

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
                let table = DistanceTable::measure(&river, origin, meter).await.unwrap();
                let plain = plain::distances(&river, origin);
                assert_eq!(table.reached, plain.len() as u64, "{river:?}");
                for (&banks, &distance) in &plain {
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
            let method = ByTables::default();
            let table = DistanceTable::measure(&river, river.goal(), meter).await.unwrap();
            for from in table.states().flatten() {
                let solving = Run { rules: river.clone(), from, findings: Findings::new() };
                method.solve(&river, from, &solving.findings, meter).await.unwrap();
                let answer = solving.answer();
                assert_eq!(
                    (answer.moves, answer.reachable),
                    plain::answer(&river, from),
                    "{river:?} {from:?}"
                );
            }
        });
    }
}

#[test]
fn layers_agree() {
    for river in rivers() {
        run(async |meter| {
            let fast =
                ByTables::default().shortest_layers(&river, &Findings::new(), meter).await.unwrap();
            plain::assert_shortest_layers(&river, &[fast]);
        });
    }
}
