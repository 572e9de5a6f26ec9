//! A puzzle that is typed as a list of edges, or given in JSON.

use std::fmt::Write;

use hopcross_core::parameters::{Fields, Value};
use hopcross_core::puzzles::definition;
use hopcross_core::{Budget, Cost, Error, Puzzle, Refusal, SolutionSet, solve, step};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value as Json, json};

use crate::support::{examples, seeded, solutions};

/// Every move, as `S>A 3`.
fn moves_of(puzzle: &Puzzle) -> String {
    let table = puzzle.table().unwrap();
    let mut moves = Vec::new();
    for (name, range) in table.names.iter().zip(table.first_moves.windows(2)) {
        for at in range[0] as usize..range[1] as usize {
            moves.push(format!(
                "{name}>{} {}",
                table.names[table.targets[at] as usize], table.costs[at]
            ));
        }
    }
    moves.join("; ")
}

fn read(edges: &str, start: &str) -> Result<String, Error> {
    Puzzle::custom(edges, start, start, "", false).map(|puzzle| moves_of(&puzzle))
}

fn of_json(json: &Json) -> Result<Puzzle, Error> {
    let value = |json: &Json| match json {
        &Json::Bool(is_on) => Value::Switch(is_on),
        _ => Value::Text(json.as_str().map_or_else(|| json.to_string(), String::from)),
    };
    let fields = json.as_object().unwrap().iter().map(|(name, json)| (name.clone(), value(json)));
    definition("custom").unwrap().build(&Fields::from_iter(fields))
}

#[test]
fn every_reference_puzzle_has_its_cost_and_its_count() {
    let rows = include_str!("../../../../reference/custom.jsonl").lines();
    for row in rows.map(|line| serde_json::from_str::<Json>(line).unwrap()) {
        let puzzle = of_json(&row["puzzle"]).unwrap();
        assert_eq!(json!(solve(&puzzle, &Budget::default()))["cost"], row["cost"], "{row}");
        assert_eq!(
            solutions(&puzzle, SolutionSet::Shortest).count(u64::MAX).count,
            row["shortest"]
        );
    }
}

#[test]
fn the_manual_s_rows_are_read_as_it_says() {
    for (meaning, text) in examples(include_str!("../../../../docs/input.md"), "A list of edges") {
        let expected = match meaning {
            "One way" => "S>A 3",
            _ => "S>A 3; A>S 3",
        };
        assert_eq!(read(&text, "S").as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn an_edge_is_read_however_it_is_typed() {
    let both = "S - A 3~S A 3~S,A,3~S\tA\t3~ S ,  A , 3 ,~S-A 3~S--A 3~S — A 3~S–A 3~S <-> A 3~S - A: 3~S - A (3)~\
        S - A(3)~S - A = 3~S - A, 3~S - A\t3~S\t-\tA\t3~Ｓ，Ａ，３~S、A、3~\u{FEFF}S\u{A0}-\u{3000}A 3\r\n~\"S\",\"A\",\"3\"~\
        ('S', 'A', 3),~[S, A, 3]~- S - A 3~1. S - A 3.~| S | A | 3 |~S - A 3.000;~S - A 3; A - S 3~# roads; all of them\nS A 3~\
        ```\nS A 3\n```~from,to,cost\nS,A,3~From\tTo\tkm\t\rS\tA\t3\t~起点，终点，距离\nS，A，3~u v w\nS A 3~A,B,cost\nS,A,3~\
        | From | To | Cost |\n|---|---|--:|\n| S | A | 3 |~2 1\nS A 3~S,A,3\n,,\n~S;A;3~From;To;km\nS;A;3,0;~S-A,3~S - A 3 # a road; long~S A 3 // a road~S\u{200B} - A 3~\
        S-A = 3~S-A: 3~S-A=3~c(S,A) = 3~(S, A): 3~Edge\tCost\nS-A\t3~\u{F0A7}\tS - A 3~•S - A 3";
    for text in both.split('~') {
        assert_eq!(read(text, "S").as_deref(), Ok("S>A 3; A>S 3"), "{text:?}");
    }
    let one = "S -> A 3~S->A 3~S → A 3~S→A:3~S －＞ A ３~S -》 A 3~S => A 3~S --> A 3~A <- S 3~S -> A,3~\
        S\t->\tA\t3~\"S\" -> \"A\" 3~[{\"from\":\"S\",\"to\":\"A\",\"cost\":3}]~[[\"S\",\"A\",3]]";
    for text in one.split('~') {
        assert_eq!(read(text, "S").as_deref(), Ok("S>A 3"), "{text:?}");
    }
}

#[test]
fn a_name_may_hold_spaces_numbers_and_signs() {
    for (text, start, expected) in [
        ("Old  Town -> New Port 7", "old town", "Old Town>New Port 7"),
        ("Room 1 -> Room 2; Room 1 -> Room 3 5", "Room 1", "Room 1>Room 2 1; Room 1>Room 3 5"),
        ("Hall -> Room 2; Room 2 -> Exit 4", "Hall", "Hall>Room 2 1; Room 2>Exit 4"),
        ("0,0 -> 0,1; 0,1 -> 1,1 2", "0,0", "0,0>0,1 1; 0,1>1,1 2"),
        ("(0, 0) -> (0, 1); (0, 1) -> end 2", "(0, 0)", "(0, 0)>(0, 1) 1; (0, 1)>end 2"),
        ("3, 3, L -> 3, 1, R", "3, 3, L", "3, 3, L>3, 1, R 1"),
        ("(0,0),(0,1),2", "(0,0)", "(0,0)>(0,1) 2; (0,1)>(0,0) 2"),
        ("1 -> 2; 2 -> 3 4; 3 -> -1", "1", "1>2 1; 2>3 4; 3>-1 1"),
        ("S' -> s 2.5; s -> S 1,000", "S'", "S'>s 2.5; s>S 1000"),
        (
            "a,Old Town\nOld Town,Room 2",
            "a",
            "a>Old Town 1; Old Town>a 1; Old Town>Room 2 1; Room 2>Old Town 1",
        ),
        ("-1\t2", "2", "-1>2 1; 2>-1 1"),
        ("1: mix -> 2: bake", "1: mix", "1: mix>2: bake 1"),
        ("a-b,1,5", "a-b", "a-b>1 5; 1>a-b 5"),
        ("Cluj-Napoca -> Paris - Nord", "Cluj-Napoca", "Cluj-Napoca>Paris - Nord 1"),
        ("a,b,1\nb,c - d,2", "a", "a>b 1; b>a 1; b>c - d 2; c - d>b 2"),
        ("\"a; b\" -> \"c -> d\" 2", "a; b", "a; b>c -> d 2"),
        ("👩‍🌾 -> <b>$x</b>", "👩‍🌾", "👩‍🌾><b>$x</b> 1"),
        ("start end", "start", "start>end 1; end>start 1"),
        ("source,target\na,b", "a", "a>b 1; b>a 1"),
        ("1,2;2,3;3,1", "1", "1>2 1; 1>3 1; 2>1 1; 2>3 1; 3>2 1; 3>1 1"),
        ("1 1\n1 2 5", "1", "1>1 1; 1>2 5; 2>1 5"),
        (
            "Old -> \"Old Town\"; Old -> Old Mill; Old Mill -> Old",
            "Old",
            "Old>Old Town 1; Old>Old Mill 1; Old Mill>Old 1",
        ),
        ("\ta\tb\n\tb\tc", "a", "a>b 1; b>a 1; b>c 1; c>b 1"),
        ("S - S 2", "S", "S>S 2"),
    ] {
        assert_eq!(read(text, start).as_deref(), Ok(expected), "{text:?}");
    }
}

#[test]
fn a_bad_line_is_named() {
    let rows = [
        (
            "bad-line",
            "S~S A 3 4~Old Town Mill 7~S -> A -> B~S -> A, B~S: A~S ->~-> A~S -A~S,A,3,red~S,,3~S -3-> A~S A; B~\tB\t4~,B,4~;B;4~\
             S: A 1, B 4~\\draw (S) -- (A) node {1}~S -> A [label=1]~S = 3",
        ),
        (
            "bad-cost",
            "S A x~S - A 0~S - A -3~S - A 3km~S - A 3 km~S - A 0.0001~S - A 1000001~S,A,far",
        ),
        ("two-values", "G - S 2"),
        ("unclear-cost", "S,G 3~S G, 3~S - G three~S - G cost 3~S -> G (cost 3)~S -> G $3"),
        ("bad-name", "S - \u{1B}c"),
    ];
    for (code, texts) in rows {
        for text in texts.split('~') {
            let error = read(&format!("S - G\r\n\r\n{text}"), "S").unwrap_err();
            assert_eq!(error.code(), code, "{text:?}");
            assert!(code == "bad-name" || json!(error)["line"] == 3, "{error}");
        }
    }
    for (text, code) in [
        ("S,A,x\nA,G,1", "bad-cost"),
        ("SA 1\nAG 2", "bad-line"),
        ("to,from,cost\nS,A,1", "bad-line"),
        ("S - Room 2; Room - S; Room 2 - S", "unclear-cost"),
        (" \n# nothing", "missing-field"),
        ("[{\"from\": \"S\"", "bad-json"),
        ("[[\"S\", \"A\"]] more", "bad-json"),
        ("[[\"S\", \"A\"], [\"S\", true]]", "bad-line"),
        ("[{\"from\": \"S\", \"to\": \"A\", \"weight\": 2}]", "bad-line"),
        ("[{\"from\": \"S\", \"to\": \"A\", \"cost\": 0.30000000000000004}]", "bad-cost"),
        ("[{\"from\": \"S\", \"to\": \"A\\nB\"}]", "bad-name"),
    ] {
        assert_eq!(read(text, "S").map_err(|error| error.code()), Err(code), "{text:?}");
    }
}

#[test]
fn a_contest_s_first_line_is_never_taken_for_an_edge_in_silence() {
    for text in ["4 3\n1 2\n1 3\n2 4", "4 3 1\n1 2 5\n1 3 5\n2 4 5", "3 2\n1 2 5\n1 3 5\n2 3"] {
        assert_eq!(read(text, "1").unwrap_err().code(), "unclear-header", "{text:?}");
        assert!(read(&text.replacen(' ', " - ", 1), "1").is_ok(), "{text:?}");
    }
    assert_eq!(read("2 1\nS A", "S").as_deref(), Ok("S>A 1; A>S 1"));
    assert_eq!(read("1 2\n2 3\n3 4", "1").unwrap().matches('>').count(), 6);
}

#[test]
fn a_decimal_comma_holds_for_all_the_costs() {
    for (first, cost, expected) in [
        ("7,5", "1.200", "1200"),
        ("7,5", "1,250", "1.25"),
        ("7,5", "1.200,5", "1200.5"),
        ("7,5", "2.5", "2.5"),
        ("7.5", "1.200", "1.2"),
        ("7.5", "1,250", "1250"),
    ] {
        for (link, gap) in [(";", ";"), ("\t", "\t"), (" ", " "), (" - ", " "), ("-", " ")] {
            let text = format!("S{link}A{gap}{first}\nA{link}G{gap}{cost}");
            let moves = read(&text, "S").unwrap();
            assert!(moves.ends_with(&format!("G>A {expected}")), "{text:?}: {moves}");
        }
    }
}

#[test]
fn typed_names_that_differ_only_in_case_are_pointed_out() {
    let twins = |text| Puzzle::custom(text, "S", "G", "", false).unwrap().twin_names().cloned();
    assert_eq!(twins("S - Old Town; Old town - G"), Some(["Old Town".into(), "Old town".into()]));
    assert_eq!(twins("S - 甲; 甲 - G"), None);
    assert_eq!(twins(r#"[["S", "g"], ["g", "G"]]"#), None);
}

#[test]
fn a_name_that_is_in_no_edge_is_a_typo_and_never_unsolvable() {
    for (start, goal, h, field) in [
        ("Ared", "Sibiu", "", "start"),
        ("Arad", "Sibiu, Ared", "", "goal"),
        ("Arad", "Sibiu", "Ared 3", "h"),
    ] {
        let error = Puzzle::custom("Arad - Sibiu", start, goal, h, false).unwrap_err();
        assert_eq!(
            error,
            Error::UnknownState { field, name: "Ared".into(), nearest: "Arad".into() }
        );
    }
    assert_eq!(
        Puzzle::custom("Ab - aB", "ab", "aB", "", false).unwrap_err().code(),
        "unknown-state"
    );
    assert_eq!(Puzzle::custom("a b", "a", " , ", "", false).unwrap_err().code(), "missing-field");
}

#[test]
fn estimates_are_read_however_they_are_typed() {
    let read = |h: &str| Puzzle::custom("S - Old Town; Old Town - G", "S", "G", h, false);
    let texts = "S 7; Old Town 2.5~S: 7\nOld Town: 2.5\nG: 0~S=7, Old Town=2.5~h(S) = 7; h(Old Town) = 2.5009~\
        State\th\nS\t7\nOld Town\t2,5~s,7\nOld Town,2.5~{\"S\": 7, \"Old Town\": 25e-1}~{'S': 7, 'Old Town': 2.5}~\
        S\tOld Town\tG\n7\t2.5\t0~| n | S | Old Town | G |\n|---|---|---|---|\n| h(n) | 7 | 2.5 | 0 |";
    for text in texts.split('~') {
        let estimates = read(text).unwrap().table().unwrap().estimates;
        assert_eq!(estimates, Some([7000, 2500, 0].map(Cost::from_thousandths).into()), "{text}");
    }
    for (text, code) in
        [("S", "bad-line"), ("S far", "bad-line"), ("S -1", "bad-cost"), ("S 1; S 2", "two-values")]
    {
        assert_eq!(read(text).unwrap_err().code(), code, "{text}");
    }
}

#[test]
fn a_move_is_its_label_and_repeated_labels_are_numbered() {
    let edge = |to, label: Option<&str>| json!({ "from": "x", "to": to, "label": label });
    let edges = [
        edge("a", Some("go")),
        edge("b", Some("go")),
        edge("c", Some("go (2)")),
        edge("go", None),
        edge("a", Some("go")),
    ];
    let puzzle = of_json(&json!({ "edges": edges, "start": "x", "goal": [] })).unwrap();
    let moves = Vec::from_iter(puzzle.legal_moves("x").unwrap().into_iter().map(|one| one.0));
    assert_eq!(moves, ["go", "go (3)", "go (2)", "go (4)"]);
    assert_eq!(step(&puzzle, "x", "go (3)"), Ok(Ok("b".into())));
    assert_eq!(step(&puzzle, "x", "a"), Ok(Err(Refusal::NoSuchMove)));
    assert_eq!(solve(&puzzle, &Budget::default()).reachable.as_deref(), Some("5"));
}

#[test]
fn a_start_with_no_moves_needs_no_edge() {
    let puzzle =
        of_json(&json!({ "edges": [], "start": "x", "goal": ["x"], "show": { "x": ["🙂"] } }));
    assert_eq!(solve(&puzzle.unwrap(), &Budget::default()).cost, Some(Cost::ZERO));
}

#[test]
fn past_its_limits_a_table_is_refused() {
    let chain = |states: u32| {
        let mut text = String::new();
        (1..states).for_each(|to| writeln!(text, "{} -> {to} 999999.999", to - 1).unwrap());
        Puzzle::custom(&text, "0", "199999", "", false)
    };
    let answer = solve(&chain(200_000).unwrap(), &Budget::default());
    assert_eq!(answer.cost, Some(Cost::from_thousandths(199_999 * 999_999_999)));
    assert_eq!(
        chain(200_001).unwrap_err(),
        Error::TableTooLarge { field: "states", limit: 200_000 }
    );
    assert_eq!(read(&"a b\n".repeat(2_000_001), "a").unwrap_err().code(), "table-too-large");
}

const PIECES: &str = "S~S~A~G~a b~甲~1~2~0.5~1,000~-3~1e9~ ~ ~ ~ - ~ -> ~-~->~<-~→~—~,~,~，~\t~\n~\n~\r~;~:~=~|~\"~'~(~)~[~]~{~}~\
    #~# ~\\~from~to~cost~h(~\u{FEFF}~\u{200D}~\u{0}~\u{1B}~🐸~{\"from\":\"S\",\"to\":~[{~}]~\"S\":~null~\\ud800";

fn jumble() -> impl Strategy<Value = String> {
    let piece = select(PIECES.split('~').collect::<Vec<_>>()).prop_map(String::from);
    let piece = prop_oneof![30 => piece, 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(30_000))]

    #[test]
    fn any_text_gives_a_table_that_reads_back_or_a_one_line_error(text in jumble(), at in 0..7usize) {
        let mut puzzle = json!({ "edges": "S - A; A - G 2", "start": "S", "goal": "G" });
        match at {
            0 => puzzle["edges"] = json!(format!("S - G\n{text}")),
            1 => puzzle["edges"] = json!(format!("{text}\nS,G,1")),
            _ => puzzle[["edges", "start", "goal", "h", "show"][at - 2]] = json!(text),
        }
        match of_json(&puzzle) {
            Ok(puzzle) => {
                let again = definition("custom").unwrap().build(&puzzle.fields()).unwrap();
                prop_assert_eq!(again.table(), puzzle.table());
                prop_assert!(!moves_of(&puzzle).contains(char::is_control));
            }
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn any_names_in_json_are_kept_as_they_are(names in [jumble(), jumble()]) {
        let edges = names.each_ref().map(|to| json!({ "from": "start", "to": to }));
        if let Ok(puzzle) = of_json(&json!({ "edges": edges, "start": "start", "goal": names })) {
            prop_assert!(names.iter().all(|name| step(&puzzle, "start", name) == Ok(Ok(name.clone()))));
            let again = definition("custom").unwrap().build(&puzzle.fields()).unwrap();
            prop_assert_eq!(again.table(), puzzle.table());
        } else {
            let is_bad = |name: &String| name.is_empty() || name.contains(|c: char| c.is_control() || "\u{2028}\u{2029}".contains(c));
            prop_assert!(names.iter().any(is_bad));
        }
    }
}
