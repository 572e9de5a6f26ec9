//! Long work stops when its budget does, says so, and carries on when given more.

use hopcross_core::SolutionSet::{LoopFree, Shortest};
use hopcross_core::{Budget, Error, Memory, Solutions, Solver, Status, solve};

use crate::support::{frogs, river, solutions};

#[test]
fn a_solver_out_of_work_is_bounded_and_can_carry_on() {
    let puzzle = frogs("WWWWWWWW*BBBBBBBB", "BBBBBBBB*WWWWWWWW");
    let mut solver = Solver::new(&puzzle, &Memory::default());
    assert!(!solver.advance(100));
    let early = solver.best();
    assert_eq!(early.status, Status::Bounded);
    assert!(early.lower_bound.unwrap() <= 55 && early.moves.is_none_or(|moves| moves >= 55));
    assert!(solver.advance(u64::MAX));
    assert_eq!((solver.best().status, solver.best().moves), (Status::Solved, Some(55)));
}

#[test]
fn a_solver_out_of_memory_is_bounded_and_not_unsolvable() {
    let budget = Budget::default().with_memory(Memory::mib(0));
    assert_eq!(solve(&river(1000, 500, 20), &budget).status, Status::Bounded);
}

#[test]
fn an_unfinished_count_says_at_least() {
    let mut loop_free = solutions(&frogs("WWW*BBB", "BBB*WWW"), LoopFree);
    let [early, later] = [(); 2].map(|()| loop_free.count(100_000));
    assert!(!early.exact && !early.done && !later.exact && !later.done);
    let [early, later] = [early, later].map(|count| count.count.parse::<u64>().unwrap());
    assert!(0 < early && early < later && later < 200_000);
}

#[test]
fn a_count_out_of_memory_is_done_but_not_exact() {
    for set in [Shortest, LoopFree] {
        let mut solutions = Solutions::new(&river(1000, 500, 20), set, &Memory::mib(0));
        let count = solutions.count(u64::MAX);
        assert!(count.done && !count.exact);
        assert_eq!(solutions.page("1", 1, u64::MAX), Err(Error::OutOfMemory));
    }
}

#[test]
fn dropping_work_gives_its_memory_back() {
    let (puzzle, memory) = (river(100, 50, 3), Memory::mib(16));
    let count = |solutions: &mut Solutions| solutions.count(u64::MAX).exact;
    let fresh = || Solutions::new(&puzzle, Shortest, &memory);
    let held: Vec<_> =
        (0..500).map(|_| fresh()).map_while(|mut s| count(&mut s).then_some(s)).collect();
    assert!((1..500).contains(&held.len()));
    drop(held);
    assert!(count(&mut fresh()));
}

#[test]
fn a_far_loop_free_solution_gives_an_empty_page_and_the_same_number_to_ask_for() {
    let page = solutions(&frogs("WWW*BBB", "BBB*WWW"), LoopFree).page("999999999999", 5, 10_000);
    let page = page.unwrap();
    assert_eq!((page.paths.len(), page.next.as_deref()), (0, Some("999999999999")));
}

#[test]
fn pages_end_with_the_set() {
    for set in [Shortest, LoopFree] {
        let mut solutions = solutions(&river(3, 3, 2), set);
        let mut page = |first: &str| {
            let page = solutions.page(first, 3, u64::MAX).unwrap();
            (page.paths.len(), page.next)
        };
        assert_eq!(page("1"), (3, Some("4".into())));
        assert_eq!(page("4"), (1, None));
        assert_eq!(page("5"), (0, None));
        assert_eq!(page(&"9".repeat(40)), (0, None));
    }
}

#[test]
fn solutions_are_numbered_from_one() {
    for number in ["0", "-1", "1.5", "", "one", &"9".repeat(10_001)] {
        let error = solutions(&river(3, 3, 2), Shortest).page(number, 1, 1).unwrap_err();
        assert_eq!(error.code(), "bad-argument");
    }
}

#[test]
fn a_count_that_ran_out_of_memory_stays_done() {
    let swap = frogs("WWWWWWWWWW*BBBBBBBBBB", "BBBBBBBBBB*WWWWWWWWWW");
    for set in [Shortest, LoopFree] {
        let mut solutions = Solutions::new(&swap, set, &Memory::mib(1));
        let ended = solutions.count(u64::MAX);
        assert!(ended.done && !ended.exact, "{set:?}");
        assert_eq!(solutions.count(0), ended, "{set:?}");
    }
}

#[test]
fn an_unfinished_count_includes_a_solution_that_is_known() {
    let swap = frogs("WWWWWWWWWW*BBBBBBBBBB", "BBBBBBBBBB*WWWWWWWWWW");
    let count = Solutions::new(&swap, Shortest, &Memory::default()).count(1000);
    assert_eq!((&*count.count, count.exact), ("1", false));
}
