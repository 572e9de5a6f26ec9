//! One-way frogs.

use hopcross_core::{
    Budget, Error, Memory, Puzzle, PuzzleCache, Refusal, SolutionSet, Status, solve, step,
};

use crate::support::{assert_is_solution, find_both_rows, solutions};

#[test]
fn the_classic_game_takes_a_jump_for_each_pair_and_a_slide_for_each_frog() {
    for (white, black) in [(1, 1), (5, 9), (12, 12), (31, 32)] {
        let [whites, blacks] = ["W".repeat(white), "B".repeat(black)];
        let puzzle =
            Puzzle::one_way_frogs(&format!("{whites}*{blacks}"), &format!("{blacks}*{whites}"), 2)
                .unwrap();
        let answer = solve(&puzzle, &Budget::default().with_work(50_000_000));
        assert_eq!(answer.moves, Some((white * black + white + black) as u32));
        assert_eq!(solutions(&puzzle, SolutionSet::Shortest).count(100_000_000).count, "2");
    }
}

#[test]
fn a_frog_cannot_jump_back() {
    let puzzle = Puzzle::one_way_frogs("W*B", "B*W", 2).unwrap();
    assert_eq!(step(&puzzle, "*WB", "2>1"), Ok(Err(Refusal::WrongWay { cup: 2 })));
    assert_eq!(step(&puzzle, "WB*", "2>3"), Ok(Err(Refusal::WrongWay { cup: 2 })));
    assert_eq!(step(&puzzle, "*WB", "3>1"), Ok(Ok("BW*".into())));
    let third_colour = Puzzle::one_way_frogs("W*R", "R*W", 2).unwrap_err();
    assert_eq!(third_colour, Error::OneWayColour { cup: 3, symbol: 'R' });
}

#[test]
fn other_pairs_of_symbols_are_two_colours() {
    for [start, goal] in [
        [">>_<<", "<<_>>"],
        ["> > . < <", "< < . > >"],
        ["→→_←←", "←←_→→"],
        ["＞＞＿＜＜", "＜＜＿＞＞"],
        ["ll*rr", "rr*ll"],
        ["T T _ F F", "F F _ T T"],
        ["XX-OO", "OO-XX"],
        ["[1, 1, 0, -1, -1]", "[-1, -1, 0, 1, 1]"],
        ["start: ['L','L','_','R','R']", "goal: ['R','R','_','L','L']"],
    ] {
        let both = [format!("{start}\n{goal}"), format!("{start} -> {goal}")];
        for (start, goal) in [(start, goal), (&both[0], ""), (&both[1], "")] {
            let read =
                Puzzle::one_way_frogs(start, goal, 2).map(|puzzle| [puzzle.start(), puzzle.goal()]);
            assert_eq!(read, Ok(["WW*BB".into(), "BB*WW".into()]), "{start}");
        }
        assert_eq!(find_both_rows(&both[0]), Some(["WW*BB".into(), "BB*WW".into()]));
    }
    assert_eq!(Puzzle::frogs("RR*W", "W*RR", 2).unwrap().start(), "RR*W");
    assert_eq!(Puzzle::frogs("LL*RR", "RR*L", 2).unwrap_err().code(), "length-mismatch");
    assert_eq!(Puzzle::frogs("LW*RR", "RR*LW", 2).unwrap_err().code(), "unknown-symbol");
}

fn swap(white: usize, empty: usize, black: usize, reach: u32) -> Puzzle {
    let [white, empty, black] = ["W".repeat(white), "*".repeat(empty), "B".repeat(black)];
    let [start, goal] = [format!("{white}{empty}{black}"), format!("{black}{empty}{white}")];
    Puzzle::one_way_frogs(&start, &goal, reach).unwrap()
}

#[test]
fn a_longer_reach_has_a_solution_at_once_and_soon_a_shorter_one() {
    for (white, black, reach) in [(13, 13, 3), (13, 13, 5), (31, 32, 3), (31, 32, 4)] {
        let puzzle = swap(white, 1, black, reach);
        let moves = |work| solve(&puzzle, &Budget::default().with_work(work)).moves.unwrap();
        let with_reach_2 = (white * black + white + black) as u32;
        assert!(moves(500_000) <= with_reach_2);
        assert!(moves(5_000_000) < with_reach_2 * 3 / 4);
    }
}

#[test]
fn long_rows_with_several_empty_cups_have_a_solution_and_hints() {
    for puzzle in [swap(31, 2, 31, 2), swap(28, 8, 28, 3), swap(16, 32, 16, 5)] {
        let path = solve(&puzzle, &Budget::default().with_work(25_000_000)).path;
        assert_is_solution(&puzzle, &path);
        let cache = PuzzleCache::new(&puzzle, &Memory::default());
        let mut hint = cache.solver(&path[path.len() / 2..][..1], 0).unwrap();
        hint.advance(10_000_000);
        assert!(hint.best().moves.is_some(), "{puzzle:?}");
    }
}

#[test]
fn frogs_that_only_slide_cannot_pass() {
    let answer = solve(&swap(16, 32, 16, 1), &Budget::default().with_work(30_000_000));
    assert_eq!(answer.status, Status::Unsolvable);
}
