//! `hopcross judge` on real Python programs. The page's tests use the same faults.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use hopcross_judge::{Ending, Judge, Report, Run, formats};
use serde_json::{Value, json};

use crate::{Outcome, run};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
/// So that a busy machine cannot fail a right program.
pub const PATIENT: &str = "--time-limit-ms=120000";

/// The interpreter itself, since a version manager's wrapper takes far longer to start.
pub static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(asked.expect("these tests need python3").stdout).unwrap().trim().into()
});

pub fn judge(options: &[&str], source: &str) -> Outcome {
    run(&[&["judge"], options, &["--", &PYTHON, "-S", "-c", source]].concat(), "")
}

pub fn program(puzzle: &str, name: &str) -> String {
    let path = match name {
        "a-star" => format!("{ROOT}/crates/cli/tests/programs/{puzzle}-a-star.py"),
        _ => format!("{ROOT}/www/src/puzzles/{puzzle}/programs/{name}.py"),
    };
    fs::read_to_string(path).unwrap()
}

/// The lines under a heading of the report.
pub fn section(report: &str, title: &str) -> String {
    let (_, rest) = report.split_once(&format!("{title}:\n")).expect(report);
    Vec::from_iter(rest.lines().map_while(|line| line.strip_prefix("  "))).join("\n")
}

/// The report of the command's judge up to the first failure, with every case run in one Python
/// process. Starting one for each takes longer than most searches.
pub fn quick_report(puzzle: &str, source: &str) -> Report {
    let mut command = Command::new(&*PYTHON);
    command.args(["-S", "-c", include_str!("../programs/repeat.py"), source]);
    let mut python = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut replies = BufReader::new(python.stdout.take().unwrap()).lines();
    let mut judge = Judge::new(formats(puzzle), 1);
    while let (Some(case), []) = (judge.case(), &judge.report().failures[..]) {
        writeln!(python.stdin.as_ref().unwrap(), "{}", json!(case.input)).unwrap();
        let reply: Option<String> =
            serde_json::from_str(&replies.next().unwrap().unwrap()).unwrap();
        let ending = if reply.is_some() { Ending::Finished } else { Ending::Crashed };
        judge.record(Run { ending, output: &reply.unwrap_or_default(), ms: 0.0, has_read: true });
    }
    assert!(python.wait().unwrap().success());
    judge.report().clone()
}

fn verdict(puzzle: &str, source: &str) -> Value {
    json!(quick_report(puzzle, source).failures.first().map(|failure| failure.verdict))
}

fn right_programs_pass(puzzle: &str) {
    let Outcome { status, stdout, stderr } =
        judge(&[puzzle, PATIENT], &program(puzzle, "breadth-first"));
    assert_eq!((status, &*stderr), (0, ""), "{stdout}");
    assert!(stdout.starts_with("Passed all "), "{stdout}");
    assert_eq!(verdict(puzzle, &program(puzzle, "a-star")), Value::Null);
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
        if fault["verdict"] == "timed-out" {
            let Outcome { status, stdout, .. } = judge(&[puzzle, "--time-limit-ms=500"], &source);
            assert!(status == 4 && stdout.contains("Timed out"), "{fault}\n{stdout}");
            assert!(
                section(&stdout, "How the time grows on like inputs").contains(" ms  ##"),
                "{stdout}"
            );
        } else {
            assert_eq!(verdict(puzzle, &source), fault["verdict"], "{fault}");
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

/// A shell starts far sooner than Python, and these run on every case.
#[cfg(unix)]
pub fn judge_shell(options: &[&str], script: &str) -> Outcome {
    run(&[&["judge"], options, &["--", "sh", "-c", script]].concat(), "")
}

#[test]
#[cfg(unix)]
fn each_kind_of_failure_has_its_count_and_its_headline_in_words_and_as_json() {
    let script = "read m c boat; case $boat in 1) echo 1;; 2) echo -1;; 3) echo 99;; 4) exit 3;; *) echo 0;; esac";
    let Outcome { status, stdout, .. } = judge_shell(&["river", PATIENT], script);
    assert!(status == 4 && stdout.starts_with("It may read another format"), "{stdout}");
    let report: Value =
        serde_json::from_str(&judge_shell(&["river", "--json"], script).stdout).unwrap();
    let [passed, total] = ["passed", "total"].map(|name| report[name].as_u64().unwrap());
    assert!(passed > 0 && stdout.contains(&format!("{passed} of {total} cases pass")), "{stdout}");
    let failures = report["failures"].as_array().unwrap();
    assert_eq!(
        passed + failures.iter().map(|it| it["count"].as_u64().unwrap()).sum::<u64>(),
        total
    );
    for (kind, headline) in [
        ("too-high", "Wrong answer: too high"),
        ("too-low", "Wrong answer: too low"),
        ("solvable", "Wrong answer: it finds no solution"),
        ("unsolvable", "Wrong answer: there is no solution"),
        ("crashed", "Crashed"),
    ] {
        let count = &failures.iter().find(|it| it["kind"] == kind).expect(kind)["count"];
        assert!(stdout.contains(&format!("== {count} cases. {headline}")), "{stdout}");
    }
    let too_high = failures.iter().find(|it| it["kind"] == "too-high").unwrap();
    assert_eq!(
        [&too_high["input"], &too_high["output"], &too_high["expected"]],
        [&json!("1 0 3\n"), &json!("99\n"), &json!(1)]
    );
    assert_eq!((&report["format"], failures.len()), (&json!("line"), 5));
}

#[test]
fn the_report_has_the_smallest_input_and_one_shortest_path() {
    // Five cups are the fewest that can need four jumps.
    let source =
        program("frogs", "a-star").replace("state == goal:", "state == goal or moves == 3:");
    let Outcome { stdout, .. } = judge(&["frogs", PATIENT], &source);
    let input = section(&stdout, "Input");
    let (start, goal) = input.split_once('\n').unwrap();
    assert_eq!((start.len(), &*run(&["frogs", start, goal], "").stdout), (5, "4\n"), "{stdout}");
    assert_eq!([section(&stdout, "Your output"), section(&stdout, "Right answer")], ["3", "4"]);
    let path = section(&stdout, "One shortest path");
    let states = Vec::from_iter(path.lines().map(|line| line.split_whitespace().nth(1).unwrap()));
    assert_eq!(run(&["frogs", start, goal, "--check", "-"], states.join("\n")).status, 0);
}

#[test]
#[cfg(unix)]
fn what_is_no_answer_is_named_and_cannot_act_on_the_terminal() {
    for (script, says) in [
        ("true", "nothing was printed"),
        ("echo 0; echo 1", "several numbers"),
        ("echo hello", "Not understood"),
        ("printf '\\033[2Jhello'", "\\u{1b}[2Jhello"),
        ("printf '\\377'", "Not understood"),
        ("echo 1000000000000000000000000", "too high"),
        ("echo 0; echo mine >&2; exit 1", "standard error:\n  mine"),
    ] {
        let Outcome { status, stdout, .. } =
            judge_shell(&["frogs", PATIENT], &format!("read row; {script}"));
        assert!(status == 4 && stdout.contains(says) && !stdout.contains('\x1b'), "{stdout}");
    }
}

#[test]
fn a_hang_on_a_tiny_input_is_not_taken_for_slowness() {
    let Outcome { stdout, .. } =
        judge(&["river", "--time-limit-ms=300"], "input()\nwhile True: pass");
    assert!(stdout.contains("never ends") && !stdout.contains("How the time"), "{stdout}");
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
        (&["tiles", "luogu", "--", "./a.out"], "--format luogu"),
        (&["frogs"], "PROGRAM"),
        (&["ferry", "--", &PYTHON], "only these puzzles have cases"),
        (&["tiles", "--format=poj", "--", &PYTHON], "lanqiao, line, grid, luogu"),
    ] {
        let Outcome { status, stdout, stderr } = run(&[&["judge"], args].concat(), "");
        assert_eq!((status, &*stdout), (2, ""), "{args:?}");
        assert!(stderr.starts_with("error[usage]") && stderr.contains(says), "{stderr}");
    }
}

#[test]
#[cfg(unix)]
fn a_script_with_windows_line_ends_is_told_so() {
    let script = format!("{}/windows-line-ends", env!("CARGO_TARGET_TMPDIR"));
    // A shell writes it: a file that this process had open could still be busy in another test's child.
    let write = r#"printf '#!/bin/sh\r\necho 0\r\n' > "$0" && chmod +x "$0""#;
    assert!(Command::new("sh").args(["-c", write, &script]).status().unwrap().success());
    let Outcome { status, stderr, .. } = run(&["judge", "river", "--", &script], "");
    assert!(status == 2 && stderr.contains("ends as lines do on Windows"), "{stderr}");
}
