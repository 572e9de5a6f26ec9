use super::*;
use crate::puzzles::frogs::gap_sums::GapSums;
use crate::rules::Estimate;

#[test]
fn estimates_are_admissible_and_consistent() {
    for frogs in short_puzzles() {
        for (&row, &distance) in &all_distances(&frogs) {
            for kind in [Estimate::Simple, Estimate::Strong] {
                let estimate = frogs.estimate(row, kind);
                assert!(estimate <= distance, "{frogs:?} {row:?}");
                for (_, next) in frogs.successors(row) {
                    assert!(
                        frogs.estimate(next, kind).abs_diff(estimate) <= 1,
                        "{frogs:?} {row:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_gap_bound_counts_distance_and_detours() {
    let bound = |start, goal| {
        let frogs = Frogs::from_rows(start, goal, 3).unwrap();
        frogs.estimate(frogs.start, Estimate::Strong)
    };
    // 22 frogs go 12 cups each.
    assert_eq!(bound("WWWWWWWWWWW*BBBBBBBBBBB", "BBBBBBBBBBB*WWWWWWWWWWW"), 88);
    // The empty cup goes 9 cups to the far end, and back.
    assert_eq!(bound("*WWWWWWWWB", "*WWWWWWWBW"), 6);
}

#[test]
fn gap_sums_give_the_gap_bound() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let frogs = shuffled(&any_row(&mut random), random.u32(1..=5), &mut random);
        let mut gap_sums = GapSums::new(&frogs, frogs.goal);
        // Near the goal, most of the row is right already.
        let near = (0..6).fold(frogs.goal, |row, _| {
            random.choice(Vec::from_iter(frogs.neighbours(row))).unwrap()
        });
        for row in [frogs.start, near] {
            gap_sums.load(row);
            for (jump, next) in frogs.successors(row) {
                assert_eq!(gap_sums.bound_after(jump, next), frogs.gap_bound(next, frogs.goal));
            }
        }
    }
}
