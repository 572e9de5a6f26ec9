use std::collections::HashSet;
use std::sync::Arc;

use fastrand::Rng;

use super::heuristic::Heuristic;
use super::patterns::{Size, Store};
use super::schedule::Job;
use super::{Memo, rough};
use crate::budget::{Task, run};
use crate::conformance::plain;
use crate::puzzles::tiles::{Board, GAP, Shape, Tiles};
use crate::rules::{Estimate, Rules};
use crate::solve::{Findings, General, Method, ShortestLayers};
use crate::{Answer, Budget, Memory, Puzzle, PuzzleCache, SolutionSet, Solutions, Solver, Status};

const SQUARE: Shape = Shape { rows: 4, columns: 4 };
const SLICE: u64 = 20_000;

fn shapes() -> impl Iterator<Item = Shape> {
    (2..=4).flat_map(|rows| (2..=4).map(move |columns| Shape { rows, columns }))
}

/// A random goal with its gap in this cell, and any start that can reach it.
fn any_puzzle(shape: Shape, gap: usize, random: &mut Rng) -> Tiles {
    loop {
        let (start, goal) = (shape.any_board(random), shape.any_board(random));
        let tiles = Tiles { shape, start, goal };
        if goal.cell(GAP) == gap && tiles.dead_end(start).is_none() {
            return tiles;
        }
    }
}

/// Likewise, with a start this many random slides from the goal.
fn shuffled(shape: Shape, gap: usize, slides: usize, random: &mut Rng) -> Tiles {
    let tiles = any_puzzle(shape, gap, random);
    let (mut last, mut start) = (tiles.goal, tiles.goal);
    for _ in 0..slides {
        let next = tiles.successors(start).map(|(_, next)| next).filter(|&next| next != last);
        (last, start) = (start, random.choice(Vec::from_iter(next)).unwrap());
    }
    Tiles { start, ..tiles }
}

/// A 4×4 board that is far too hard for the Manhattan distance.
fn hard() -> Tiles {
    Tiles::new("14,0,15,6/13,10,1,11/7,4,2,8/3,5,9,12", "").unwrap()
}

fn solve(tiles: &Tiles, memory: &Memory) -> Answer {
    crate::solve(&Puzzle::new(tiles.clone()), &Budget::default().with_memory(memory.clone()))
}

fn slices(mut solver: Solver) -> usize {
    (1..).find(|_| solver.advance(SLICE)).unwrap()
}

fn building(tiles: &Tiles, size: Size, memory: &Memory) -> Task<bool> {
    let store = Store::of(tiles, memory);
    Task::new(memory, |meter| async move { store.build(size, &meter).await.is_ok() })
}

#[track_caller]
fn assert_is_solution(tiles: &Tiles, path: &[Board]) {
    assert_eq!(path[0], tiles.start, "{tiles:?}");
    assert_eq!(path.iter().position(|&board| board == tiles.goal), Some(path.len() - 1));
    assert!(path.windows(2).all(|two| tiles.move_between(two[0], two[1]).is_some()), "{tiles:?}");
}

/// The fewest moves and the layers, by this estimate alone.
fn search(tiles: &Tiles, heuristic: &impl Heuristic) -> (u32, Vec<Vec<Board>>) {
    run(async |meter| {
        let (findings, mut layers) = (&Findings::new(), ShortestLayers::new(meter));
        let mut job = Job { tiles, from: tiles.start, findings, meter, layers: Some(&mut layers) };
        assert_eq!(job.run(heuristic, &mut |_, _| false).await, Ok(true));
        assert_is_solution(tiles, &findings.path());
        assert!(findings.is_solved());
        (findings.lower_bound(), layers.states)
    })
}

#[test]
fn the_tables_agree_with_breadth_first_search_for_every_small_shape_and_gap() {
    let (mut random, memory) = (Rng::with_seed(1), Memory::default());
    for shape in shapes().filter(|shape| shape.cells() <= 9) {
        for gap in 0..shape.cells() {
            let tiles = any_puzzle(shape, gap, &mut random);
            assert_eq!(building(&tiles, Size::Small, &memory).advance(u64::MAX), Some(true));
            let store = Store::of(&tiles, &memory);
            let tables = store.best().unwrap();
            let heuristic = store.heuristic(&tables);
            let distances = plain::distances(&tiles, tiles.goal);
            for (&start, &moves) in distances.iter().rev().step_by(distances.len() / 40 + 1) {
                assert_eq!(search(&Tiles { start, ..tiles }, &heuristic).0, moves, "{tiles:?}");
            }
            plain::assert_shortest_layers(&tiles, &[search(&tiles, &heuristic).1]);
        }
    }
}

#[test]
fn both_sizes_of_table_agree_with_general_searches_for_every_large_shape_and_gap() {
    let mut random = Rng::with_seed(2);
    for size in [Size::Small, Size::Large] {
        let memory = Memory::default();
        for shape in shapes().filter(|shape| shape.cells() > 9) {
            for gap in 0..shape.cells() {
                let tiles = shuffled(shape, gap, 30 + gap % 2, &mut random);
                let (_, fewest) = pathfinding::prelude::idastar(
                    &tiles.start,
                    |&board| Vec::from_iter(tiles.successors(board).map(|(_, next)| (next, 1))),
                    |&board| tiles.estimate(board, Estimate::Strong),
                    |&board| board == tiles.goal,
                )
                .unwrap();
                assert_eq!(solve(&tiles, &Memory::default()).moves, Some(fewest), "{tiles:?}");

                assert_eq!(building(&tiles, size, &memory).advance(u64::MAX), Some(true));
                let store = Store::of(&tiles, &memory);
                let (moves, layers) = search(&tiles, &store.heuristic(&store.best().unwrap()));
                assert_eq!(moves, fewest, "{tiles:?}");
                let expected = run(async |meter| {
                    General.shortest_layers(&tiles, &Findings::new(), meter).await
                });
                let sets = |layers: Vec<_>| {
                    Vec::from_iter(layers.into_iter().map(HashSet::<Board>::from_iter))
                };
                assert_eq!(sets(layers), sets(expected.unwrap()), "{tiles:?}");
            }
        }
    }
}

#[test]
fn a_rough_path_is_a_solution() {
    let mut random = Rng::with_seed(4);
    for shape in shapes() {
        for (gap, slides) in (0..shape.cells()).cycle().zip(0..60) {
            let near = shuffled(shape, gap, slides % 7, &mut random);
            for tiles in [near, any_puzzle(shape, gap, &mut random)] {
                assert_is_solution(&tiles, &rough::path(&tiles, tiles.start));
            }
        }
    }
}

#[test]
fn a_solution_comes_at_once_and_the_bounds_only_close() {
    let mut solver = Solver::new(&Puzzle::new(hard()), &Memory::default());
    solver.advance(5 * SLICE);
    let bounds = |answer: Answer| (answer.lower_bound.unwrap(), answer.moves.unwrap());
    let mut seen = vec![bounds(solver.best())];
    while !solver.advance(SLICE) {
        seen.push(bounds(solver.best()));
    }
    seen.push(bounds(solver.best()));
    seen.dedup();
    assert!(seen.is_sorted_by(|one, next| one.0 <= next.0 && one.1 >= next.1), "{seen:?}");
    let shorter = seen.windows(2).filter(|two| two[1].1 < two[0].1).count();
    assert!(shorter >= 2 && seen.len() > shorter + 2, "{seen:?}");
    assert_eq!(solver.best().status, Status::Solved);
}

#[test]
fn easy_and_unsolvable_boards_build_no_tables() {
    let (mut random, memory) = (Rng::with_seed(5), Memory::default());
    for _ in 0..200 {
        assert_eq!(solve(&shuffled(SQUARE, 15, 26, &mut random), &memory).status, Status::Solved);
    }
    let odd = Tiles::new("2,1,3,4/5,6,7,8/9,10,11,12/13,14,15,0", "").unwrap();
    assert_eq!(solve(&odd, &memory).reachable.as_deref(), Some("10461394944000"));
    let layers =
        run(async |meter| Memo::default().shortest_layers(&odd, &Findings::new(), meter).await);
    assert_eq!(layers, Ok(Vec::new()));
    assert!(Store::of(&odd, &memory).best().is_none());
}

#[test]
fn goals_with_the_gap_in_like_places_share_their_tables() {
    let (mut random, memory) = (Rng::with_seed(6), Memory::default());
    solve(&hard(), &memory);
    let tables = Store::of(&hard(), &memory).best().unwrap();
    let mut shares = |gap, memory: &Memory| {
        let other = Store::of(&any_puzzle(SQUARE, gap, &mut random), memory).best();
        other.is_some_and(|other| Arc::ptr_eq(&tables, &other))
    };
    assert_eq!([15, 0, 3, 14, 5].map(|gap| shares(gap, &memory)), [true, true, true, false, false]);
    assert!(shares(15, &Memory::mib(8).with_tables_of(&memory)));
    assert!(!shares(15, &Memory::default()));
}

#[test]
fn tasks_build_one_table_between_them_even_if_each_is_cancelled() {
    let mut alone = building(&hard(), Size::Small, &Memory::default());
    let needed = (1..).find(|_| alone.advance(SLICE).is_some()).unwrap();
    assert!(needed > 20);

    let memory = Memory::default();
    let mut lasting = building(&hard(), Size::Small, &memory);
    let mut turn = || {
        building(&hard(), Size::Small, &memory).advance(SLICE);
        lasting.advance(SLICE).is_some()
    };
    assert!((0..needed / 2 + 2).any(|_| turn()));
    assert_eq!(solve(&hard(), &memory).moves, solve(&hard(), &Memory::default()).moves);
}

#[test]
fn tables_give_way_to_other_work_unless_they_are_in_use() {
    let memory = Memory::mib(4);
    building(&hard(), Size::Small, &memory).advance(u64::MAX);
    let store = Store::of(&hard(), &memory);
    assert!(memory.lease().grow(7 << 19).is_err() && store.best().is_some());
    drop(store);
    assert!(memory.lease().grow(7 << 19).is_ok());
    assert!(Store::of(&hard(), &memory).best().is_none());
}

#[test]
fn a_budget_too_small_for_tables_still_proves_or_bounds() {
    let tiles = shuffled(SQUARE, 15, 60, &mut Rng::with_seed(7));
    let roomy = Memory::default();
    let fewest = solve(&tiles, &roomy).moves;
    assert!(Store::of(&tiles, &roomy).best().is_some());
    for mib in [0, 1, 2] {
        let answer = solve(&tiles, &Memory::mib(mib));
        assert_eq!((answer.status, answer.moves), (Status::Solved, fewest));
    }
    let budget = Budget::default().with_work(3_000_000).with_memory(Memory::mib(0));
    let answer = crate::solve(&Puzzle::new(hard()), &budget);
    assert!(answer.status == Status::Bounded && answer.moves.is_some());
}

#[test]
fn a_count_says_at_least_one_until_it_is_exact() {
    let tiles = hard();
    let count = |tiles| {
        let mut solutions =
            Solutions::new(&Puzzle::new(tiles), SolutionSet::Shortest, &Memory::default());
        let early = solutions.count(10 * SLICE);
        assert_eq!((&*early.count, early.exact), ("1", false));
        solutions.count(Budget::default().work)
    };
    // Backwards, the search has other tables and meets other boards.
    let backwards = count(Tiles { start: tiles.goal, goal: tiles.start, ..tiles });
    assert!(backwards.exact);
    assert_eq!(count(tiles).count, backwards.count);
}

#[test]
fn hints_reuse_earlier_paths() {
    let tiles = hard();
    let cache = PuzzleCache::new(&Puzzle::new(tiles.clone()), &Memory::default());
    let hint = |state: &String| cache.solver(std::slice::from_ref(state), 0).unwrap();
    let mut first = hint(&tiles.write_state(tiles.start));
    first.advance(u64::MAX);
    let path = first.best().path;
    assert!(path.iter().all(|state| slices(hint(state)) == 1));
    for (_, start) in tiles.successors(tiles.read_state(&path[3]).unwrap()) {
        let mut solver = hint(&tiles.write_state(start));
        solver.advance(1);
        assert!(solver.best().moves.is_some_and(|moves| moves as usize <= path.len() - 3));
        solver.advance(u64::MAX);
        assert_eq!(solver.best().moves, solve(&Tiles { start, ..tiles }, &cache.memory).moves);
    }
}
