//! `hopcross judge` on real Python programs. The page's tests use the same faults.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::{Outcome, run};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
/// So that a busy machine cannot fail a right program.
const PATIENT: &str = "--time-limit-ms=120000";

/// The interpreter itself, since a version manager's wrapper takes far longer to start.
pub static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(asked.expect("these tests need python3").stdout).unwrap().trim().into()
});

pub fn judge(options: &[&str], source: &str) -> Outcome {
    run(&[&["judge"], options, &["--", &PYTHON, "-S", "-c", source]].concat(), "")
}

fn program(puzzle: &str, name: &str) -> String {
    let path = match name {
        "a-star" => format!("{ROOT}/crates/cli/tests/programs/{puzzle}-a-star.py"),
        _ => format!("{ROOT}/www/src/puzzles/{puzzle}/programs/{name}.py"),
    };
    fs::read_to_string(path).unwrap()
}

/// The lines under a heading of the report.
fn section(report: &str, title: &str) -> String {
    let (_, rest) = report.split_once(&format!("{title}:\n")).expect(report);
    Vec::from_iter(rest.lines().map_while(|line| line.strip_prefix("  "))).join("\n")
}

fn right_programs_pass(puzzle: &str) {
    for name in ["breadth-first", "a-star"] {
        let Outcome { status, stdout, stderr } = judge(&[puzzle, PATIENT], &program(puzzle, name));
        assert_eq!((status, &*stderr), (0, ""), "{name}: {stdout}");
        assert!(stdout.starts_with("Passed all "), "{stdout}");
    }
}

fn faults_are_caught(puzzle: &str) {
    let faults = include_str!("../programs/faults.jsonl").lines();
    let faults = faults.map(|line| serde_json::from_str::<Value>(line).unwrap());
    for fault in faults.filter(|fault| fault["puzzle"] == puzzle) {
        let mut source = program(puzzle, fault["program"].as_str().unwrap());
        for edit in fault["edits"].as_array().unwrap() {
            let [from, to] = [0, 1].map(|at| edit[at].as_str().unwrap());
            assert!(source.contains(from), "{fault}");
            source = source.replacen(from, to, 1);
        }
        let (limit, headline) = match fault["verdict"].as_str().unwrap() {
            "too-high" => (PATIENT, "Wrong answer: too high"),
            "too-low" => (PATIENT, "Wrong answer: too low"),
            "solvable" => (PATIENT, "Wrong answer: -1, but"),
            "unsolvable" => (PATIENT, "Wrong answer: there is no solution"),
            "crashed" => (PATIENT, "Crashed"),
            _ => ("--time-limit-ms=1500", "Timed out"),
        };
        let Outcome { status, stdout, .. } = judge(&[puzzle, limit], &source);
        assert!(status == 4 && stdout.starts_with(headline), "{fault}\n{stdout}");
        if limit != PATIENT {
            assert!(section(&stdout, "How the time grew").contains("over 1500 ms"), "{stdout}");
        }
    }
}

macro_rules! for_each_puzzle {
    ($($puzzle:ident),*) => {$(
        mod $puzzle {
            #[test]
            fn right_programs_pass() {
                super::right_programs_pass(stringify!($puzzle));
            }

            #[test]
            fn faults_are_caught() {
                super::faults_are_caught(stringify!($puzzle));
            }
        }
    )*};
}
for_each_puzzle!(frogs, tiles, river);

#[test]
fn the_report_has_the_smallest_input_and_one_shortest_path() {
    // Five cups are the fewest that can need four jumps.
    let source = program("frogs", "a-star").replace("return moves", "return min(moves, 3)");
    let Outcome { stdout, .. } = judge(&["frogs", PATIENT], &source);
    let input = section(&stdout, "Smallest failing input");
    let (start, goal) = input.split_once('\n').unwrap();
    assert_eq!((start.len(), &*run(&["frogs", start, goal], "").stdout), (5, "4\n"), "{stdout}");
    assert_eq!([section(&stdout, "Your output"), section(&stdout, "Right answer")], ["3", "4"]);
    let path = section(&stdout, "One shortest path");
    let states = Vec::from_iter(path.lines().map(|line| line.split_whitespace().nth(1).unwrap()));
    assert_eq!(run(&["frogs", start, goal, "--check", "-"], states.join("\n")).status, 0);
}

#[test]
fn what_is_not_one_number_is_named_and_cannot_act_on_the_terminal() {
    for (source, says) in [
        ("pass", "nothing was printed"),
        ("input('row: '); print(0)", "one integer"),
        ("print(0.0)", "one integer"),
        ("print('\\x1b[2J0')", "\\u{1b}[2J0"),
        ("import sys; sys.stdout.buffer.write(b'\\xff')", "one integer"),
        ("print(10 ** 30)", "too high"),
        ("print(0); raise ValueError('mine')", "ValueError: mine"),
    ] {
        let Outcome { status, stdout, .. } = judge(&["frogs", PATIENT], source);
        assert!(status == 4 && stdout.contains(says) && !stdout.contains('\x1b'), "{stdout}");
    }
}

#[test]
fn a_hang_on_a_tiny_input_is_not_taken_for_slowness() {
    let Outcome { stdout, .. } = judge(&["river", "--time-limit-ms=300"], "while True: pass");
    assert!(stdout.contains("never ends") && !stdout.contains("How the time grew"), "{stdout}");
}

#[test]
fn a_program_that_cannot_be_run_is_a_usage_error() {
    let script = format!("{ROOT}/crates/cli/tests/programs/frogs-a-star.py");
    for (args, says) in [
        (&["frogs", "--", "no-such-program"][..], "no such file"),
        (&["frogs", "--", &PYTHON, "no-such.py"], "\"no-such.py\": there is no such file"),
        (&["frogs", "--", &script], "name its interpreter"),
        (&["frogs", "--", "python3 main.py"], "leave out the quotes"),
        (&["frogs", "python3", "main.py"], "judge frogs -- python3 main.py"),
        (&["frogs"], "PROGRAM"),
        (&["jugs", "--", &PYTHON], "only these puzzles have cases"),
    ] {
        let Outcome { status, stdout, stderr } = run(&[&["judge"], args].concat(), "");
        assert_eq!((status, &*stdout), (2, ""), "{args:?}");
        assert!(stderr.starts_with("error[usage]") && stderr.contains(says), "{stderr}");
    }
}
