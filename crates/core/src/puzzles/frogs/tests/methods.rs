use std::sync::Arc;

use super::*;
use crate::Status;
use crate::puzzles::frogs::bae_star::{self, BaeStar, Wanted};
use crate::puzzles::frogs::beam::Weighting;
use crate::puzzles::frogs::memo::Memo;
use crate::puzzles::frogs::symmetry::Symmetries;
use crate::puzzles::frogs::{beam, layers, sorting};
use crate::solve::{AnyRun, Findings, Run};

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

fn begin(
    frogs: &Frogs,
    row: Row,
    wanted: Wanted,
    patterns: Option<&Arc<Patterns>>,
) -> Box<dyn BaeStar> {
    run(async |meter| bae_star::begin(frogs, row, wanted, patterns, meter).unwrap())
}

/// The gap bound, and the patterns of one layout if any suits.
fn guides(frogs: &Frogs, row: Row, random: &mut fastrand::Rng) -> Vec<Option<Arc<Patterns>>> {
    let patterns = random.choice(all_plans(frogs, row)).map(|plan| Some(Arc::new(build(&plan))));
    patterns.into_iter().chain([None]).collect()
}

#[track_caller]
fn assert_proves(frogs: &Frogs, row: Row, distance: u32, guides: Vec<Option<Arc<Patterns>>>) {
    for patterns in guides {
        let mut search = begin(frogs, row, Wanted::One, patterns.as_ref());
        while !search.is_finished() {
            search.advance(50).unwrap();
            assert!(search.lower_bound() <= distance);
        }
        assert_eq!(search.lower_bound(), distance);
        assert_eq!(jumps_in(&bae_star::path(&*search, frogs).unwrap(), frogs, row), distance);
    }
}

#[test]
fn bae_star_finds_the_distance_and_never_overstates_it() {
    let mut random = fastrand::Rng::with_seed(3);
    each_row(|frogs, row, distance| {
        if distance > 0 {
            // Building tables takes far longer than these searches.
            let guides =
                if random.u8(..16) == 0 { guides(frogs, row, &mut random) } else { vec![None] };
            assert_proves(frogs, row, distance, guides);
        }
    });
}

/// Puzzles whose goal is the start mirrored, recoloured or both, some with ends that are their own images.
fn symmetric_puzzles(random: &mut fastrand::Rng) -> Vec<Frogs> {
    let mirrored = |row: &str| String::from_iter(row.chars().rev());
    let recoloured = |row: &str| row.replace('W', "w").replace('B', "W").replace('w', "B");
    let mut pairs = Vec::new();
    for half in ["WWWBB", "WWBR", "WB*W", "WBGY"].repeat(4) {
        let mut shuffle = |row: &str| {
            let frogs = shuffled(&format!("{row}*"), 3, random);
            frogs.write_goal().replacen('*', "", 1)
        };
        let [first, second] = [(); 2].map(|()| shuffle(half));
        let own_image = |half: &str| format!("{half}*{}", mirrored(&recoloured(half)));
        let any = shuffle(&format!("*{}", own_image(half)).replacen('*', "", 1));
        for start in [any, own_image(&first)] {
            let goals = [
                mirrored(&start),
                recoloured(&start),
                mirrored(&recoloured(&start)),
                own_image(&second),
            ];
            pairs.extend(
                goals.into_iter().filter(|goal| *goal != start).map(|goal| (start.clone(), goal)),
            );
        }
    }
    pairs
        .iter()
        .map(|(start, goal)| Frogs::from_rows(start, goal, random.u32(2..=5)).unwrap())
        .collect()
}

#[test]
fn a_symmetric_puzzle_loses_no_solution_to_its_symmetry() {
    let mut random = fastrand::Rng::with_seed(10);
    let mut kinds = std::collections::HashSet::new();
    for frogs in symmetric_puzzles(&mut random) {
        let Symmetries { keeping, exchanging } =
            Symmetries::of(frogs.cups, frogs.start, frogs.goal);
        kinds.insert([keeping.is_some(), exchanging.is_some()]);
        assert_proves(
            &frogs,
            frogs.start,
            all_distances(&frogs)[&frogs.start],
            guides(&frogs, frogs.start, &mut random),
        );
        assert_layers_agree(&frogs, &mut random);
    }
    assert_eq!(kinds.len(), 4);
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
        if distance == 0 {
            continue;
        }
        let patterns = build(&random.choice(all_plans(&frogs, frogs.start)).unwrap());
        let weightings = Vec::from_iter(Weighting::of_patterns().chain(Weighting::of_measures()));
        let weighting = random.choice(weightings).unwrap();
        let plan = beam::Plan { width: 1024, weighting, backwards: random.bool() };
        let beam = |to_beat| {
            run(async |meter| {
                beam::search(&frogs, frogs.start, plan, Some(&patterns), to_beat, meter).await
            })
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

fn assert_layers_agree(frogs: &Frogs, random: &mut fastrand::Rng) {
    let memo = Memo::default();
    let chosen =
        run(async |meter| memo.shortest_layers(frogs, &Findings::new(), meter).await.unwrap());
    let mut results = Vec::new();
    for patterns in guides(frogs, frogs.start, random).iter().filter(|_| chosen.len() > 1) {
        let mut search = begin(frogs, frogs.start, Wanted::All, patterns.as_ref());
        search.advance(usize::MAX).unwrap();
        results.push(run(async |meter| layers::gather(frogs, &*search, meter).await.unwrap()));
    }
    results.push(chosen);
    plain::assert_shortest_layers(frogs, &results);
}

#[test]
fn layers_agree_by_every_method() {
    let mut random = fastrand::Rng::with_seed(7);
    let longer = ["WWWWW*BBBBB", "*BWWBWBBWBWB", "GGGGGGGYYYYY*", "WBWBWBW*BWBWBWB"];
    for row in Vec::from_iter(SHORT_GOALS.into_iter().chain(longer)).repeat(30) {
        let frogs = shuffled(row, [1, 2, 3, 3, 3, 4, 5][random.usize(..7)], &mut random);
        assert_layers_agree(&frogs, &mut random);
    }
}
