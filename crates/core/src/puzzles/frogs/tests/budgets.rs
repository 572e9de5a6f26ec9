//! What the solver delivers for a given amount of work, which unlike time is the same on every run.

use super::*;
use crate::{Answer, Memory, Puzzle, PuzzleCache, Solver, Status};

fn swap(frogs: usize) -> Puzzle {
    let [white, black] = ["W", "B"].map(|frog| frog.repeat(frogs));
    Puzzle::frogs(&format!("{white}*{black}"), &format!("{black}*{white}"), 3).unwrap()
}

fn solver(cache: &PuzzleCache, from: &str) -> Solver {
    cache.solver(&[from.into()], 0).unwrap()
}

fn after(work: u64, mut solver: Solver) -> Answer {
    solver.advance(work);
    solver.best()
}

#[test]
fn any_long_row_soon_has_a_fair_solution() {
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..12 {
        let frogs = shuffled(&any_row(&mut random), random.u32(2..=5), &mut random);
        let solver = Solver::new(&Puzzle::new(frogs.clone()), &Memory::default());
        let answer = after(20_000_000, solver);
        let path = Vec::from_iter(answer.path.iter().map(|row| frogs.read_state(row).unwrap()));
        let (jumps, bound) = (jumps_in(&path, &frogs, frogs.start), answer.lower_bound.unwrap());
        assert!(
            (bound..=3 * bound).contains(&jumps),
            "{bound} to {jumps} for {:?}",
            answer.path[0]
        );
    }
}

/// The jumps are those of a separate program.
#[test]
fn mirrored_rows_of_more_colours_or_empty_cups_are_proven() {
    for (row, jumps) in
        [("WWBBRR*GGYYPP", 43), ("WWWWWWBBB*BBBRRRRRR", 78), ("WWWWWWWWWWW**BBBBBBBBBBB", 104)]
    {
        let puzzle = Puzzle::frogs(row, &String::from_iter(row.chars().rev()), 3).unwrap();
        let answer = after(50_000_000, Solver::new(&puzzle, &Memory::mib(64)));
        assert_eq!((answer.status, answer.moves), (Status::Solved, Some(jumps)), "{row}");
    }
}

/// Tables say little about these, and a beam that they guide can stall.
#[test]
fn weak_tables_do_not_crowd_out_the_other_beams() {
    let row = format!("{}********{}", "B".repeat(28), "W".repeat(28));
    let puzzle = Puzzle::frogs(&row, &String::from_iter(row.chars().rev()), 3).unwrap();
    let answer = after(60_000_000, Solver::new(&puzzle, &Memory::default()));
    assert!(2 * answer.moves.unwrap() < 3 * answer.lower_bound.unwrap(), "{:?}", answer.moves);
}

#[test]
fn a_long_random_row_is_soon_bounded_within_a_twentieth() {
    let mut random = fastrand::Rng::with_seed(14);
    for _ in 0..3 {
        let frogs = shuffled(&format!("{}W*", "WB".repeat(31)), 3, &mut random);
        let answer = after(30_000_000, Solver::new(&Puzzle::new(frogs), &Memory::default()));
        assert!(20 * answer.moves.unwrap() <= 21 * answer.lower_bound.unwrap(), "{answer:?}");
    }
}

#[test]
fn a_row_too_big_for_the_memory_ends_bounded_with_a_solution() {
    let answer = after(u64::MAX, Solver::new(&swap(16), &Memory::mib(1)));
    assert_eq!(answer.status, Status::Bounded);
    assert!((answer.lower_bound.unwrap()..=answer.moves.unwrap()).contains(&196));
}

#[test]
fn hints_reuse_the_work_done() {
    let (puzzle, memory) = (swap(9), Memory::default());
    let cache = PuzzleCache::new(&puzzle, &memory);
    let path = after(u64::MAX, solver(&cache, &puzzle.start())).path;
    let hint = |cache: &PuzzleCache, row: &str| after(1, solver(cache, row));
    assert_eq!(hint(&PuzzleCache::new(&puzzle, &memory), &path[3]).status, Status::Bounded);
    for (done, row) in (0..).zip(&path) {
        let answer = hint(&cache, row);
        assert_eq!((answer.status, answer.moves), (Status::Solved, Some(68 - done)));
    }
}

#[test]
fn a_search_cancelled_at_any_moment_leaves_a_sound_memo() {
    let puzzle = swap(8);
    let frogs = Frogs::from_rows(&puzzle.start(), &puzzle.goal(), 3).unwrap();
    let distances = all_distances(&frogs);
    let mut random = fastrand::Rng::with_seed(9);
    for _ in 0..40 {
        let cache = PuzzleCache::new(&puzzle, &Memory::default());
        after(random.u64(..100_000), solver(&cache, &puzzle.start()));
        for back in [random.usize(1..100), random.usize(1..distances.len())] {
            let (&row, &distance) = distances.get_index(distances.len() - back).unwrap();
            let answer = after(u64::MAX, solver(&cache, &frogs.write_state(row)));
            assert_eq!((answer.status, answer.moves), (Status::Solved, Some(distance)));
        }
        assert_eq!(
            after(u64::MAX, solver(&cache, &puzzle.start())).moves,
            Some(distances[&frogs.start])
        );
    }
}

#[test]
fn reach_1_is_decided_without_search() {
    let [start, goal] = ["WB", "BW"].map(|frogs| frogs.repeat(16) + &"*".repeat(32));
    let answer = after(1, Solver::new(&Puzzle::frogs(&start, &goal, 1).unwrap(), &Memory::mib(1)));
    assert_eq!(answer.status, Status::Unsolvable);
    // 64 choose 32.
    assert_eq!(answer.reachable.unwrap(), "1832624140942590534");
}
