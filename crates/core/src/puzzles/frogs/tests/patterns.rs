//! The pattern bound, on every row of small puzzles, at each reach and in each layout.

use super::*;
use crate::Memory;
use crate::puzzles::frogs::patterns::{Lookup, ladder};
use crate::puzzles::frogs::symmetry::Symmetry;

/// The longer ones have room for windows in the middle.
fn puzzles(random: &mut fastrand::Rng) -> Vec<Frogs> {
    let longer = [
        "WWWWWW*BBBBB",
        "WWWWWWWWWWWWWW*BB",
        "WWWWWWWWWWW*BR",
        "WWWWWWWWWWW**B",
        "WB*************",
    ];
    let rows = SHORT_GOALS.into_iter().chain(longer);
    Vec::from_iter(rows.flat_map(|row| (2..=5).map(move |reach| (row, reach))))
        .into_iter()
        .map(|(row, reach)| shuffled(row, reach, random))
        .collect()
}

#[test]
fn the_bound_is_admissible_and_consistent_towards_both_ends() {
    let mut checked = std::collections::HashSet::new();
    for frogs in puzzles(&mut fastrand::Rng::with_seed(11)) {
        let distances = [frogs.goal, frogs.start].map(|end| plain::distances(&frogs, end));
        for plan in all_plans(&frogs, frogs.start) {
            checked.insert((frogs.reach, plan.windows()));
            let patterns = build(&plan);
            let mut lookup = Lookup::new(&patterns);
            for &row in distances[0].keys() {
                let bounds = patterns.bounds(row);
                for (bound, distances) in bounds.into_iter().zip(&distances) {
                    assert!(bound <= distances[&row] * patterns.unit, "{frogs:?} {row:?}");
                }
                lookup.load(row);
                for (jump, next) in frogs.successors(row) {
                    let after = lookup.bounds_after(jump);
                    assert_eq!(after, patterns.bounds(next), "{frogs:?} {row:?}");
                    let is_close = |end: usize| after[end].abs_diff(bounds[end]) <= patterns.unit;
                    assert!(is_close(0) && is_close(1), "{frogs:?} {row:?}");
                }
            }
        }
    }
    assert!((2..=5).all(|reach| checked.contains(&(reach, 2)) && checked.contains(&(reach, 3))));
    assert!((2..=4).all(|reach| checked.contains(&(reach, 4))));
}

/// The search relies on this when it takes a row for its image.
#[test]
fn the_bound_is_the_same_in_a_mirror_and_in_other_colours() {
    let mut random = fastrand::Rng::with_seed(12);
    for frogs in puzzles(&mut random) {
        let symmetry = Symmetry::numbering(frogs.cups, frogs.start, true);
        let [start, goal] = [frogs.start, frogs.goal].map(|row| symmetry.row(row));
        let image = Frogs { start, goal, ..frogs.clone() };
        let rows = all_distances(&frogs);
        for (plan, mirrored) in all_plans(&frogs, frogs.start).iter().zip(&all_plans(&image, start))
        {
            let [patterns, mirrored] = [plan, mirrored].map(build);
            for &row in rows.keys().step_by(7) {
                assert_eq!(patterns.bounds(row), mirrored.bounds(symmetry.row(row)), "{frogs:?}");
            }
        }
    }
}

#[test]
fn the_bound_is_far_above_the_gap_bound_on_a_swap() {
    let frogs =
        Frogs::from_rows("WWWWWWWWWWWW*BBBBBBBBBBBB", "BBBBBBBBBBBB*WWWWWWWWWWWW", 3).unwrap();
    assert_eq!(frogs.gap_bound(frogs.start, frogs.goal), 104);
    for plan in ladder(&frogs, frogs.start, &Memory::default()) {
        let patterns = build(&plan);
        let bound = patterns.bounds(frogs.start)[0].div_ceil(patterns.unit);
        assert!((110..=115).contains(&bound), "{bound}");
    }
}

#[test]
fn a_ladder_rises_and_leaves_most_of_the_memory_to_the_search() {
    let mut random = fastrand::Rng::with_seed(13);
    for _ in 0..300 {
        let frogs = shuffled(&any_row(&mut random), random.u32(1..=5), &mut random);
        let mib = [1, 16, 256, 100_000][random.usize(..4)];
        let plans = ladder(&frogs, frogs.start, &Memory::mib(mib));
        assert!(plans.is_sorted_by_key(Plan::work), "{frogs:?}");
        assert!(plans.iter().all(|plan| plan.bytes() < u64::from(mib) << 19), "{frogs:?}");
    }
}
