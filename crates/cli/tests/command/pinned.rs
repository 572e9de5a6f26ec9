//! Command lines that every later release must answer in the same way. Only add to the fixture.

use std::fs;

use serde_json::{Value, json};

use crate::run;

#[test]
fn pinned_command_lines() {
    for line in include_str!("pinned.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let args = case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
        let outcome = run(&Vec::from_iter(args), case["stdin"].as_str().unwrap_or(""));
        assert_eq!(case["status"], outcome.status, "{line}\n{}", outcome.stderr);
        // A message may be reworded, and JSON may gain fields.
        match case["stderr"].as_str() {
            Some(code) => assert!(outcome.stderr.starts_with(code), "{line}\n{}", outcome.stderr),
            None => assert_eq!(outcome.stderr, "", "{line}"),
        }
        match case["json"].as_object() {
            Some(fields) => {
                let printed: Value = serde_json::from_str(&outcome.stdout).unwrap();
                for (name, value) in fields {
                    assert_eq!(printed.get(name), Some(value), "{line}");
                }
            }
            // Only the first line of a check is for programs.
            None if case["verdict"].is_string() => {
                assert_eq!(case["verdict"].as_str(), outcome.stdout.lines().next(), "{line}");
            }
            None => assert_eq!(case["stdout"], outcome.stdout, "{line}"),
        }
    }
}

#[test]
fn pinned_formats() {
    for (puzzle, format, shape) in [
        ("frogs", "lanqiao", None),
        ("tiles", "lanqiao", Some("#########\n#########\n")),
        ("tiles", "line", Some("# # # # # # # # #\n")),
        ("tiles", "grid", Some("# # #\n# # #\n# # #\n")),
        ("tiles", "luogu", Some("#########\n")),
        ("river", "line", None),
        ("river", "lines", None),
        ("jugs", "pots", None),
        ("jugs", "lines", None),
        ("jugs", "json", None),
    ] {
        let folder = format!("{}/pinned-{puzzle}-{format}", env!("CARGO_TARGET_TMPDIR"));
        let _ = fs::remove_dir_all(&folder);
        let args =
            ["cases", puzzle, "--format", format, "--moves", "1", "--count", "1", "--out", &folder];
        assert_eq!(run(&args, "").status, 0, "{format}");
        assert_eq!(fs::read_to_string(format!("{folder}/1.out")).unwrap(), "1\n");
        let input = fs::read_to_string(format!("{folder}/1.in")).unwrap();
        let found = input.replace(|c: char| !c.is_whitespace(), "#");
        assert!(shape.is_none_or(|shape| shape == found), "{input}");
    }
}

#[test]
#[cfg(unix)]
fn pinned_report() {
    let args = "judge tiles --format luogu --memory-mib 64 --json -- echo 0";
    let outcome = run(&Vec::from_iter(args.split(' ')), "");
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    let failure = &report["failures"][0];
    assert_eq!(
        json!([
            outcome.status,
            report["format"],
            failure["kind"],
            failure["output"],
            failure["expected"]
        ]),
        json!([4, "luogu", "too-low", "0\n", 1])
    );
    assert_eq!(failure["input"].as_str().unwrap().len(), 10);
    let [passed, total, count] =
        [&report["passed"], &report["total"], &failure["count"]].map(|n| n.as_u64().unwrap());
    assert_eq!(passed + count, total);
}
