//! Command lines that every later release must answer in the same way. Only add to the fixture.

use serde_json::Value;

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
