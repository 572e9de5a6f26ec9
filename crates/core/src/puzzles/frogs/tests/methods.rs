use super::*;
use crate::puzzles::frogs::bae_star::{self, Wanted};
use crate::puzzles::frogs::bitset_bfs::BitsetTable;
use crate::puzzles::frogs::memo::Memo;
use crate::puzzles::frogs::{beam, layers, sorting};
use crate::solve::{AnyRun, Findings, Run};
use crate::{Memory, Status};

/// Long enough for a table at most reaches, with odd, even, uneven and symmetric rows.
const TABLE_GOALS: [&str; 8] = [
    "WWW*BBB",
    "WWWWW*BBBBB",
    "*BWWBWBBWBWB",
    "GGGGGGGYYYYY*",
    "WBWBWBW*BWBWBWB",
    "WWWWWWWW*BBBBBBB",
    "WWBWWWWWWWWWWWWWWBWW*WWBWW",
    "WWWWWWWWW*WWW",
];

/// Every row of the short puzzles and a sample of some longer ones, with its distance.
fn each_row(mut check: impl FnMut(&Frogs, Row, u32)) {
    let longer = ["WWWWWWW*BBBBBBB", "BWWBWBBWBWBWWB*B", "WBR*WBRWBR", "WWWW**BBBB*"];
    for frogs in short_puzzles().chain(longer.map(|goal| towards(goal, 3))) {
        let distances = all_distances(&frogs);
        let step = if distances.len() > 1000 { distances.len() / 200 } else { 1 };
        for (&row, &distance) in distances.iter().rev().step_by(step) {
            check(&frogs, row, distance);
        }
    }
}

fn solve(frogs: &Frogs, from: Row, memo: &Memo) -> u32 {
    let findings = Findings::new();
    run(async |meter| memo.solve(frogs, from, &findings, meter).await.unwrap());
    assert!(findings.is_solved(), "{frogs:?} {from:?}");
    jumps_in(&findings.path(), frogs, from)
}

#[test]
fn solve_finds_the_distance() {
    each_row(|frogs, row, distance| assert_eq!(solve(frogs, row, &Memo::default()), distance));
}

#[test]
fn a_memo_keeps_answers_right_along_a_random_walk() {
    let mut random = fastrand::Rng::with_seed(2);
    for (start, goal) in [("WWWWWW*BBBBBB", "BBBBBB*WWWWWW"), ("WWB*RRB*W", "RBR*BW*WW")] {
        let frogs = Frogs::from_rows(start, goal, 3).unwrap();
        let (distances, memo, mut row) = (all_distances(&frogs), Memo::default(), frogs.start);
        for _ in 0..1000 {
            assert_eq!(solve(&frogs, row, &memo), distances[&row]);
            row = random.choice(Vec::from_iter(frogs.neighbours(row))).unwrap();
        }
    }
}

#[test]
fn bae_star_finds_the_distance_and_never_overstates_it() {
    each_row(|frogs, row, distance| {
        if distance > 0 {
            let mut search =
                run(async |meter| bae_star::begin(frogs, row, Wanted::One, meter).unwrap());
            while !search.is_finished() {
                search.advance(50).unwrap();
                assert!(search.lower_bound() <= distance);
            }
            assert_eq!(search.lower_bound(), distance);
            assert_eq!(jumps_in(&bae_star::path(&*search, frogs).unwrap(), frogs, row), distance);
        }
    });
}

#[test]
fn tables_hold_every_distance() {
    let puzzles =
        TABLE_GOALS.into_iter().flat_map(|goal| (2..=5).map(move |reach| towards(goal, reach)));
    let puzzles: Vec<_> =
        puzzles.filter(|frogs| BitsetTable::cost(frogs, &Memory::default()).is_some()).collect();
    assert!(puzzles.len() >= 24);
    for frogs in puzzles {
        run(async |meter| {
            let mut table = BitsetTable::new(&frogs, meter).await.unwrap();
            for (&row, &distance) in &all_distances(&frogs) {
                if table.depth() < distance {
                    assert_eq!(table.distance_mod_3(row), None);
                    table.deepen(meter).await;
                }
                assert_eq!(table.distance_mod_3(row), Some(distance % 3), "{frogs:?} {row:?}");
            }
        });
    }
}

#[test]
fn a_table_meets_its_mirror_image_half_way() {
    let mut random = fastrand::Rng::with_seed(3);
    let rows = ["WWWWW*BBBBB", "WWWWWW*BBBBB", "WWWWWWWW*BBBB"].repeat(30);
    let shuffles = rows.into_iter().map(|row| shuffled(row, random.u32(2..=4), &mut random));
    for frogs in shuffles.chain(TABLE_GOALS[..6].iter().map(|goal| towards(goal, 2))) {
        let distances = all_distances(&frogs);
        run(async |meter| {
            let mut table = BitsetTable::new(&frogs, meter).await.unwrap();
            let image = table.mirrored(frogs.goal);
            let path = loop {
                match table.path_from_mirror_image(&frogs, meter).await {
                    Some(path) => break path,
                    None => table.deepen(meter).await,
                }
            };
            assert_eq!(jumps_in(&path, &frogs, image), distances[&image]);
            assert_eq!(table.depth(), distances[&image].div_ceil(2));
        });
    }
}

#[test]
fn sorting_solves_any_row() {
    each_row(|frogs, row, distance| {
        let jumps = jumps_in(&sorting::path(frogs, row).unwrap(), frogs, row);
        match frogs.reach {
            1 => assert_eq!(jumps, distance),
            _ => assert!(sorting::passing_bound(frogs, row) <= distance),
        }
    });
    let reversal = Frogs::from_rows("WWBRG*", "*GRBWW", 2).unwrap();
    assert_eq!(sorting::passing_bound(&reversal, reversal.start), 9);
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..300 {
        let frogs = shuffled(&any_row(&mut random), random.u32(2..=5), &mut random);
        jumps_in(&sorting::path(&frogs, frogs.start).unwrap(), &frogs, frogs.start);
    }
}

#[test]
fn a_beam_as_wide_as_the_puzzle_is_exact() {
    let mut random = fastrand::Rng::with_seed(5);
    for row in ["WWWW*BBBB", "WB*RWBR", "W*BW*BWB"].repeat(20) {
        let frogs = shuffled(row, random.u32(2..=5), &mut random);
        let distance = all_distances(&frogs)[&frogs.start];
        let plan =
            beam::Plan { width: 1024, weighting: random.usize(..5), backwards: random.bool() };
        let beam = |to_beat| {
            run(async |meter| beam::search(&frogs, frogs.start, plan, to_beat, meter).await)
        };
        assert_eq!(jumps_in(&beam(99).unwrap().0.unwrap(), &frogs, frogs.start), distance);
        assert_eq!(beam(distance).unwrap().0, None);
    }
}

#[test]
fn reach_1_counts_the_rows_that_it_can_reach() {
    let mut random = fastrand::Rng::with_seed(6);
    for row in SHORT_GOALS.repeat(10) {
        let frogs = shuffled(row, 1, &mut random);
        let solving = Run { rules: frogs.clone(), from: frogs.start, findings: Findings::new() };
        let memo = Memo::default();
        run(async |meter| memo.solve(&frogs, frogs.start, &solving.findings, meter).await.unwrap());
        let answer = solving.answer();
        assert_ne!(answer.status, Status::Bounded);
        assert_eq!((answer.moves, answer.reachable), plain::answer(&frogs, frogs.start));
    }
}

#[test]
fn layers_agree_by_every_method() {
    let mut random = fastrand::Rng::with_seed(7);
    let rows = SHORT_GOALS.into_iter().chain(TABLE_GOALS[..5].iter().copied());
    for row in Vec::from_iter(rows).repeat(30) {
        let frogs = shuffled(row, [1, 2, 3, 3, 3, 4, 5][random.usize(..7)], &mut random);
        run(async |meter| {
            let chosen =
                Memo::default().shortest_layers(&frogs, &Findings::new(), meter).await.unwrap();
            let mut results = Vec::new();
            if chosen.len() > 1 {
                let met = layers::by_bae_star(&frogs, 999, u64::MAX, meter).await.unwrap();
                results.push(met.unwrap());
            }
            results.push(chosen);
            if let Ok(mut table) = BitsetTable::new(&frogs, meter).await {
                results.push(layers::by_table(&frogs, &mut table, meter).await.unwrap());
            }
            plain::assert_shortest_layers(&frogs, &results);
        });
    }
}
