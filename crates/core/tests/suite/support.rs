use hopcross_core::puzzles::{TextInput, definition};
use hopcross_core::{Memory, Puzzle, SolutionSet, Solutions, step};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// The same cases in every run. `PROPTEST_CASES` asks for a longer one.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(2017), failure_persistence: None, ..Config::default() }
}

pub fn river(monks: u32, monsters: u32, boat: u32) -> Puzzle {
    Puzzle::river(monks, monsters, boat, true).unwrap()
}

pub fn frogs(start: &str, goal: &str) -> Puzzle {
    Puzzle::frogs(start, goal, 3).unwrap()
}

pub fn jugs(sizes: &str, goal: &str, tap: bool) -> Puzzle {
    Puzzle::jugs(sizes, "", goal, tap).unwrap()
}

pub fn solutions(puzzle: &Puzzle, set: SolutionSet) -> Solutions {
    Solutions::new(puzzle, set, &Memory::default())
}

pub fn list(puzzle: &Puzzle, set: SolutionSet, size: usize) -> Vec<Vec<String>> {
    solutions(puzzle, set).page("1", size, u64::MAX).unwrap().paths
}

#[track_caller]
pub fn assert_is_solution(puzzle: &Puzzle, path: &[String]) {
    assert_eq!(puzzle.path_through(path).unwrap().at_goal.last(), Some(&true));
    for (states, action) in path.windows(2).zip(puzzle.path_through(path).unwrap().moves) {
        assert_eq!(step(puzzle, &states[0], &action), Ok(Ok(states[1].clone())));
    }
}

pub fn legal_moves(puzzle: &Puzzle, state: &str) -> Vec<String> {
    puzzle.legal_moves(state).unwrap().into_iter().map(|(action, _)| action).collect()
}

pub fn frog_reader() -> &'static TextInput {
    definition("frogs").unwrap().text.as_ref().unwrap()
}

pub fn find_both_rows(text: &str) -> Option<[String; 2]> {
    (frog_reader().split)(text).map(|rows| rows.try_into().unwrap())
}

const PIECES: &str = "*WWBB~WW*BB~WWBB*~01122~3>1~5>3~3,3,L~3,1,R~0,2~0,1~[3, 3, 0, 0, 0]~[0, -2, 0]~\
    *~*~W~B~w~R~L~X~0~1~2~3~-1~65536~99999999999~_~.~-~#~+~ ~ ~ ~\n~\n~\t~,~,~;~/~|~:~=~>~->~(~)~[~]~{~}~<~\
    \"~'~```~**~\\~\\ast~$~&gt;~∗~＊~，~、~。~空~白~黑~色~青蛙~空白~左~到~第~步~输入~目标~start~goal~to~path~\
    123456780~1,2/3,0~7.5~x~RLRL,R~LLLL,L~1,3~goat~farmer~>>_<<~T~F~o~monks~ cross~两个~妖怪~回~None~true~empty~\u{FEFF}~\u{0}~é~🐸~𝑊";

/// Pieces that mean something to the readers, in any order.
pub fn jumble() -> impl Strategy<Value = String> {
    let piece = select(PIECES.split('~').collect::<Vec<_>>()).prop_map(String::from);
    let piece = prop_oneof![30 => piece, 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..24).prop_map(|pieces| pieces.concat())
}

/// The first cell, and each example in the last cell, of every row in the first table under a heading.
pub fn examples(page: &'static str, heading: &str) -> Vec<(&'static str, String)> {
    let lines = page.split_once(&format!("# {heading}\n")).unwrap().1.lines();
    let rows = lines.skip_while(|line| !line.starts_with('|')).take_while(|line| !line.is_empty());
    let examples = rows.flat_map(|row| {
        let cells: Vec<_> = row.split('|').collect();
        let (name, spans) = (cells[1].trim_matches([' ', '`']), cells[cells.len() - 2].split('`'));
        spans.skip(1).step_by(2).map(move |example| (name, example.replace('⏎', "\n")))
    });
    let examples: Vec<_> = examples.collect();
    assert!(examples.len() > 5);
    examples
}
