use std::io::{BufRead, BufReader, Write};

use crate::{run, spawn};

#[test]
fn each_line_gets_one_answer() {
    let lines = "12345678. 123.46758\r\n\r\n1,2,3/4,5,6/8,7,0\n13524678. 46758123.";
    let utf_16 =
        Vec::from_iter(format!("\u{FEFF}{lines}").encode_utf16().flat_map(u16::to_le_bytes));
    for input in [lines.as_bytes(), &utf_16] {
        let outcome = run(&["tiles", "--batch"], input);
        assert_eq!((outcome.status, &*outcome.stdout, &*outcome.stderr), (0, "3\n-1\n22\n", ""));
    }
    let counted = run(
        &["frogs", "--batch", "--one-way", "--reach", "2", "--count", "shortest"],
        "W*B B*W\nB*W W*B\n",
    );
    assert_eq!(counted.stdout, "2\n0\n");
}

#[test]
fn a_line_with_no_answer_keeps_its_place() {
    let hard = format!("{0}*{1} {1}*{0}", "W".repeat(30), "B".repeat(30));
    let bounded = run(&["frogs", "--batch", "--time-ms", "0"], format!("{hard}\n*W W*\n"));
    assert_eq!((bounded.status, &*bounded.stdout), (3, "bounded\n1\n"));
    assert!(bounded.stderr.starts_with("bounded: line 1: "));

    let endless = "W".repeat(3 << 20);
    let bad =
        run(&["frogs", "--batch", "--time-ms", "0"], format!("*WX W*X\n{endless}\n{hard}\n*W W*"));
    assert_eq!((bad.status, &*bad.stdout), (2, "error\nerror\nbounded\n1\n"));
    assert!(bad.stderr.starts_with("error[unknown-symbol]: line 1: "));
    assert!(bad.stderr.contains("error[too-much-text]: line 2: "));
}

#[test]
fn an_answer_comes_before_the_next_line_is_read() {
    let mut child = spawn(&["frogs", "--batch"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in [("*WWBB WWBB*", "2"), ("WWW*BBB BBB*WWW", "10")] {
        writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn it_takes_no_other_puzzle_and_prints_no_list() {
    for args in [
        &["frogs", "--batch", "*W", "W*"][..],
        &["frogs", "--batch", "--list", "shortest"],
        &["river", "--batch"],
    ] {
        assert!(run(args, "").stderr.starts_with("error[usage]"), "{args:?}");
    }
}
