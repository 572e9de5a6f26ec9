//! Standard input as it arrives, and output that nobody reads.

use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::{finish, run, spawn};

#[test]
fn reference_inputs_on_standard_input() {
    for line in include_str!("../../../../reference/frog-inputs.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let outcome = run(&["frogs"], case["text"].as_str().unwrap());
        if let Some(code) = case["error"].as_str() {
            assert_eq!((outcome.status, &*outcome.stdout), (2, ""), "{line}");
            assert!(outcome.stderr.starts_with(&format!("error[{code}]: ")), "{line}");
        } else {
            assert_eq!(
                (outcome.status, outcome.stdout),
                (0, format!("{}\n", case["moves"])),
                "{line}"
            );
        }
    }
}

#[test]
fn utf_16_is_read_by_its_byte_order_mark() {
    let units = || "\u{FEFF}目标: WW*BB\r\n初始: *WWBB\r\n".encode_utf16();
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let outcome = run(&["frogs", "--json"], Vec::from_iter(units().flat_map(to_bytes)));
        assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
        assert!(outcome.stdout.contains(r#"["*WWBB","WW*BB"]"#), "{}", outcome.stdout);
    }
}

#[test]
fn text_in_another_encoding_is_named_whether_or_not_the_rows_can_be_read() {
    // In GBK: 空白 over 白空; then the rows under the labels 目标 and 初始.
    let outcome = run(&["frogs"], b"\xBF\xD5\xB0\xD7\n\xB0\xD7\xBF\xD5\n");
    assert_eq!(outcome.status, 2);
    assert!(outcome.stderr.contains("save it as UTF-8"), "{}", outcome.stderr);

    let outcome = run(&["frogs"], b"\xC4\xBF\xB1\xEA: WW*BB\n\xB3\xF5\xCA\xBC: *WWBB\n");
    assert_eq!((outcome.status, &*outcome.stdout), (0, "1\n"));
    let warning =
        "warning: some of the input is not UTF-8 and was skipped; read WW*BB as the start";
    assert!(outcome.stderr.starts_with(warning), "{}", outcome.stderr);
}

#[test]
fn a_hyphen_is_standard_input() {
    assert_eq!(run(&["frogs", "-"], "*WWBB\nWWBB*\n").stdout, "2\n");
}

#[test]
fn endless_input_is_refused() {
    let mut child = spawn(&["frogs"]);
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(&[b'W'; 4096]).is_ok() {}
    assert!(finish(child).stderr.starts_with("error[too-much-text]: "));
}

#[test]
fn a_reader_that_leaves_ends_an_endless_list_quietly() {
    let mut child = spawn(&["frogs", "WWW*BBB", "BBB*WWW", "--list", "loop-free"]);
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("WWW*BBB "));
    let outcome = finish(child);
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
}

#[test]
fn closed_outputs_cause_no_panic() {
    for (args, rows, status) in [
        (&["frogs"][..], "*W W*", 0),
        (&["frogs", "--json"], "*W W*", 0),
        (&["frogs", "--count", "shortest"], "*W W*", 0),
        (&["frogs"], "*W B*", 2),
    ] {
        let mut child = spawn(args);
        drop((child.stdout.take(), child.stderr.take()));
        child.stdin.take().unwrap().write_all(rows.as_bytes()).unwrap();
        assert_eq!(finish(child).status, status, "{args:?}");
    }
}
