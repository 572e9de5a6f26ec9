//! The judge's cases, against a plain reading of the judged formats that shares no code with the core.

use std::collections::{HashMap, HashSet};

use hopcross_core::Puzzle;
use hopcross_judge::{Case, Cases, Stage, contest};
use pathfinding::prelude::bfs;

const JUDGED: [&str; 3] = ["frogs", "tiles", "river"];

fn list(name: &str, seed: u64) -> Vec<Case> {
    Cases::new(contest(name).unwrap(), seed).collect()
}

fn inputs(cases: impl IntoIterator<Item = Case>) -> Vec<String> {
    cases.into_iter().map(|case| case.input).collect()
}

fn sorted(line: &str) -> String {
    let mut symbols = Vec::from(line);
    symbols.sort();
    String::from_utf8(symbols).unwrap()
}

/// Rows and boards are padded, because arrays are far quicker to search than strings.
type Line = [u8; 15];

fn padded(line: &str) -> Line {
    format!("{line:15}").as_bytes().try_into().unwrap()
}

fn neighbours(line: &Line) -> impl Iterator<Item = Line> + use<> {
    let (line, gap) = (*line, line.iter().position(|c| b"*.".contains(c)).unwrap());
    let reaches = move |&at: &usize| match line[gap] {
        b'*' => (1..=3).contains(&at.abs_diff(gap)),
        _ => (at / 3).abs_diff(gap / 3) + (at % 3).abs_diff(gap % 3) == 1,
    };
    (0..15).filter(move |&at| line[at] != b' ').filter(reaches).map(move |at| {
        let mut next = line;
        next.swap(at, gap);
        next
    })
}

fn crossings([monks, monsters, boat]: [i32; 3], checks_boat: bool) -> Option<u32> {
    let is_safe = |a: i32, b: i32| a >= 0 && b >= 0 && (a == 0 || a >= b);
    let loads = (0..=boat).flat_map(|a| (0..=boat - a).map(move |b| (a, b)));
    let loads =
        Vec::from_iter(loads.filter(|&(a, b)| a + b > 0 && (!checks_boat || is_safe(a, b))));
    let next = |&(x, y, way): &(i32, i32, i32)| {
        let after = loads.iter().map(move |(a, b)| (x + way * a, y + way * b, -way));
        after.filter(|&(x, y, _)| is_safe(x, y) && is_safe(monks - x, monsters - y))
    };
    bfs(&(monks, monsters, -1), next, |&end| end == (0, 0, 1)).map(|path| path.len() as u32 - 1)
}

/// Also asserts that the input keeps to the format and its limits.
fn answer(name: &str, input: &str) -> Option<u32> {
    let words = Vec::from_iter(input.strip_suffix('\n').unwrap().split([' ', '\n']));
    if let ("river", &[monks, monsters, boat]) = (name, &words[..]) {
        let numbers @ [monks, monsters, boat] = [monks, monsters, boat].map(|n| n.parse().unwrap());
        assert!((1..=100).contains(&i32::max(monks, monsters)) && (1..=10).contains(&boat));
        assert!(monks == 0 || monks >= monsters, "{input}");
        return crossings(numbers, true);
    }
    let [start, goal] = words[..] else { panic!("{input}") };
    assert_eq!(sorted(start), sorted(goal));
    match name {
        "tiles" => assert_eq!(sorted(start), ".12345678"),
        _ => assert!(start.replace(['W', 'B'], "") == "*" && (2..=15).contains(&start.len())),
    }
    let goal = padded(goal);
    bfs(&padded(start), neighbours, |line| *line == goal).map(|path| path.len() as u32 - 1)
}

#[test]
fn inputs_are_legal_and_answers_agree_with_breadth_first_search() {
    for name in JUDGED {
        let more = list(name, 2).len() + 20;
        let cases = Vec::from_iter(Cases::counted(contest(name).unwrap(), 2, more));
        for case in &cases {
            assert_eq!(case.moves, answer(name, &case.input), "{}", case.input);
        }
        assert_eq!(HashSet::<String>::from_iter(inputs(cases)).len(), more);
    }
}

#[test]
fn a_list_follows_from_its_seed_and_goes_through_the_stages() {
    for name in JUDGED {
        let cases = list(name, 1);
        let mut stages = Vec::from_iter(cases.iter().map(|case| case.stage));
        stages.dedup();
        assert_eq!(stages, [Stage::Edge, Stage::Small, Stage::Random, Stage::Hardest]);
        for stage in [Stage::Small, Stage::Random] {
            assert!(cases.iter().filter(|case| case.stage == stage).is_sorted_by_key(|it| it.size));
        }
        assert_eq!(cases.iter().any(|case| case.moves.is_none()), name != "frogs");
        assert!(cases.len() <= 500);

        let first = inputs(cases);
        assert_eq!(first, inputs(list(name, 1)));
        assert_ne!(first, inputs(list(name, 2)));
        let spread = inputs(Cases::counted(contest(name).unwrap(), 1, 7));
        assert_eq!((spread.len(), spread.last()), (7, first.last()));
    }
}

#[test]
fn every_small_input_is_listed() {
    let [frogs, tiles, river] = JUDGED.map(|name| inputs(list(name, 3)));
    let longer = |rows: &Vec<String>| {
        Some(rows.iter().flat_map(|row| ["W", "B", "*"].map(|cup| row.clone() + cup)).collect())
    };
    let rows = std::iter::successors(Some(vec![String::new()]), longer).take(5).skip(2).flatten();
    let rows = Vec::from_iter(rows.filter(|row| row.matches('*').count() == 1));
    for start in &rows {
        for goal in rows.iter().filter(|goal| sorted(goal) == sorted(start)) {
            let input = format!("{start}\n{goal}\n");
            let exchanged = input.replace('W', "b").replace('B', "W").to_uppercase();
            assert!(frogs.contains(&input) || start.len() == 4 && frogs.contains(&exchanged));
        }
    }
    for gap in 0..9 {
        let goal = [&"12345678"[..gap], ".", &"12345678"[gap..]].concat();
        for start in neighbours(&padded(&goal)).flat_map(|near| neighbours(&near).chain([near])) {
            let start = str::from_utf8(&start).unwrap().trim();
            assert!(tiles.contains(&format!("{start}\n{goal}\n")));
        }
    }
    for (monks, monsters) in (0..=8).flat_map(|monks| (0..=8 - monks).map(move |b| (monks, b))) {
        let is_legal = monks + monsters > 0 && (monks == 0 || monks >= monsters);
        for boat in 1..=4 {
            assert_eq!(river.contains(&format!("{monks} {monsters} {boat}\n")), is_legal);
        }
    }
}

/// The most moves between any two rows that can be reached from this one. It searches from 512
/// rows at once, with a bit for each.
fn diameter(row: &str) -> u32 {
    let rows = Vec::from_iter(pathfinding::prelude::bfs_reach(padded(row), neighbours));
    let numbers: HashMap<_, _> = rows.iter().zip(0..).collect();
    let next: Vec<Vec<usize>> =
        rows.iter().map(|row| neighbours(row).map(|next| numbers[&next]).collect()).collect();
    // A row's mirror image has goals just as far away.
    let is_needed = |&at: &usize| rows[at][..=(row.len() - 1) / 2].contains(&b'*');
    let from = |starts: &[usize]| {
        let mut reached = vec![[0u64; 8]; rows.len()];
        starts.iter().enumerate().for_each(|(bit, &at)| reached[at][bit / 64] |= 1 << (bit % 64));
        let spread = |reached: &Vec<[u64; 8]>| {
            let join =
                |bits: [u64; 8], &at: &usize| std::array::from_fn(|i| bits[i] | reached[at][i]);
            let after = next.iter().zip(reached).map(|(next, &bits)| next.iter().fold(bits, join));
            Some(Vec::from_iter(after)).filter(|after| after != reached)
        };
        std::iter::successors(Some(reached), spread).count() as u32 - 1
    };
    Vec::from_iter((0..rows.len()).filter(is_needed)).chunks(512).map(from).max().unwrap()
}

fn most_moves(name: &str) -> u32 {
    list(name, 1).iter().filter_map(|case| case.moves).max().unwrap()
}

#[test]
fn no_rows_are_harder_than_the_hardest_listed() {
    let hardest =
        Vec::from_iter(list("frogs", 1).into_iter().filter(|it| it.stage == Stage::Hardest));
    for cups in 5..=15 {
        let row = |whites: usize| "W".repeat(whites) + &"B".repeat(cups - 1 - whites) + "*";
        let most = (cups / 2..cups).map(|whites| diameter(&row(whites))).max();
        assert!(hardest.iter().any(|it| (it.size, it.moves) == (cups as u32, most)), "{cups}");
    }
}

#[test]
fn cases_with_a_given_answer_have_it_and_differ() {
    for name in JUDGED {
        let most = most_moves(name);
        let with =
            |moves, count| inputs(Cases::with_moves(contest(name).unwrap(), 1, moves, count));
        for (moves, count) in [(Some(1), 9), (Some(11), 9), (Some(most), 1), (None, 2)] {
            let found = with(moves, count);
            assert!(found.iter().all(|input| answer(name, input) == moves));
            let expected = if (name, moves) == ("frogs", None) { 0 } else { count };
            assert_eq!(HashSet::<String>::from_iter(found).len(), expected, "{name} {moves:?}");
        }
        for moves in [most + 1, most + 2, u32::MAX] {
            assert!(with(Some(moves), 1).is_empty());
        }
    }
}

#[test]
fn a_puzzle_is_written_in_its_judged_format() {
    let frogs = |start: &str, reach| Puzzle::frogs(start, start, reach);
    let river = Puzzle::river(3, 3, 2, true);
    for (name, puzzle, expected) in [
        ("frogs", Puzzle::frogs("_wb", "bw_", 3), Some(("*WB\nBW*\n", true))),
        ("frogs", frogs("W*", 2), Some(("W*\nW*\n", false))),
        ("frogs", frogs("R*", 3), Some(("R*\nR*\n", false))),
        ("frogs", frogs("W**", 3), Some(("W**\nW**\n", false))),
        ("frogs", Puzzle::one_way_frogs("W*", "*W", 3), Some(("W*\n*W\n", false))),
        ("tiles", Puzzle::tiles("1,2,3/4,0,5/6,7,8", ""), Some(("1234.5678\n12345678.\n", true))),
        ("tiles", Puzzle::tiles("1,2/3,0", ""), None),
        ("river", river.clone(), Some(("3 3 2\n", true))),
        ("river", river.unwrap().begun_at("1,1,R"), Some(("3 3 2\n", false))),
        ("river", Puzzle::river(3, 3, 2, false), Some(("3 3 2\n", false))),
        ("river", Puzzle::river(101, 3, 2, true), Some(("101 3 2\n", false))),
    ] {
        let written = contest(name).unwrap().input(&puzzle.unwrap());
        assert_eq!(written.as_ref().map(|it| (&*it.text, it.is_within)), expected);
    }
}
