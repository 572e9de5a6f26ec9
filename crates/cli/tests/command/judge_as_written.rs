//! `hopcross judge` on programs that were written for another judge, or for none.

use hopcross_judge::Report;
use serde_json::{Value, json};

use crate::judge::{PATIENT, judge, program, quick_report, section};
use crate::{Outcome, run};

fn edited(puzzle: &str, name: &str, from: &str, to: &str) -> String {
    let source = program(puzzle, name);
    assert!(source.contains(from), "{from}");
    source.replace(from, to)
}

fn report(options: &[&str], source: &str) -> (i32, Value) {
    let Outcome { status, stdout, .. } = judge(&[options, &["--json", PATIENT]].concat(), source);
    (status, serde_json::from_str(&stdout).expect(&stdout))
}

#[test]
fn a_program_passes_in_its_own_format() {
    let tiles = |reading: &str| edited("tiles", "a-star", "input(), input()", reading);
    let prompts = "[int(input(f'Enter the {what}: ')) for what in ('monks', 'monsters', 'seats')]";
    let pots = "dict(zip(('sizes', 'goal'), ((it := [*map(int, input().split())])[:2], it[2])), start=[0, 0], tap=True)";
    for (puzzle, format, source) in [
        ("tiles", "line", tiles("''.join(input().split()).replace('x', '.'), '12345678.'")),
        (
            "tiles",
            "grid",
            tiles("''.join(input()[::2] for _ in 'abc').replace('0', '.'), '12345678.'"),
        ),
        ("tiles", "luogu", tiles("input().replace('0', '.'), '1238.4765'")),
        ("river", "lines", edited("river", "a-star", "map(int, input().split())", prompts)),
        ("jugs", "pots", edited("jugs", "breadth-first", "json.loads(input())", pots)),
        ("jugs", "json", program("jugs", "breadth-first")),
    ] {
        let Report { format: found, passed, total, .. } = quick_report(puzzle, &source);
        assert!(found == Some(format) && passed == total && total > 100, "{format}: {passed}");
    }
}

#[test]
fn a_program_that_prints_every_solution_passes() {
    let Outcome { status, stdout, .. } =
        judge(&["river", PATIENT], &program("river", "every-solution"));
    assert!(status == 0 && stdout.contains("It prints every solution"), "{stdout}");
}

#[test]
fn a_program_with_its_puzzle_in_its_code_is_checked_once_and_passes_no_case() {
    let source = edited("river", "every-solution", "map(int, input().split())", "3, 3, 2");
    let Outcome { status, stdout, .. } = judge(&["river", PATIENT], &source);
    assert!(status == 4 && stdout.contains("4 of the 4 shortest solutions"), "{stdout}");
    let found = report(&["river"], &source).1;
    let failure = &found["failures"][0];
    assert_eq!(
        json!([
            found["format"],
            found["passed"],
            found["total"],
            failure["kind"],
            failure["expected"]
        ]),
        json!([null, 0, 1, "input-unread", 11])
    );

    let Outcome { status, stdout, .. } =
        judge(&["frogs", PATIENT], "print('*WB W*B WB* *BW B*W BW*')");
    assert!(status == 4 && stdout.contains("Not shortest"), "{stdout}");
    let command = section(&stdout, "The puzzle that its steps fit").replace('\'', "");
    assert_eq!(run(&Vec::from_iter(command.split(' ').skip(1)), "").stdout, "1\n", "{command}");
}

#[test]
fn a_number_alone_or_a_given_format_needs_the_input_to_be_read() {
    let (status, found) = report(&["river"], "print(11)");
    assert_eq!((status, &found["failures"][0]["kind"]), (4, &json!("input-unread")));
    let (status, found) = report(&["tiles", "--format=luogu"], "print(4)");
    assert!(
        status == 4 && found["total"].as_u64() > Some(100) && found["passed"].as_u64() > Some(0)
    );
}

#[test]
fn a_class_or_a_program_for_arguments_is_told_what_is_missing() {
    for (source, says) in [
        (
            "class Solution:\n    def solve(self, start, goal):\n        return 0\n",
            "Add lines that read",
        ),
        ("import sys\nstart, goal = sys.argv[1], sys.argv[2]", "as arguments"),
        ("open('no-such-input.txt')", "read a file"),
    ] {
        let Outcome { status, stdout, .. } = judge(&["frogs", PATIENT], source);
        assert!(status == 4 && stdout.contains(says), "{stdout}");
    }
}
