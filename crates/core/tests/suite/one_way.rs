//! One-way frogs.

use hopcross_core::{Budget, Error, Puzzle, Refusal, SolutionSet, solve, step};

use crate::support::{find_both_rows, solutions};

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
