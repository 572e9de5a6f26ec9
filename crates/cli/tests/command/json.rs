use serde_json::Value;

use crate::run;

#[test]
fn every_reference_ferry_is_read_from_json() {
    let rows = include_str!("../../../../reference/more-puzzles.jsonl").lines();
    let rows = rows.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let ferries = Vec::from_iter(rows.filter(|row| row["puzzle"]["kind"] == "ferry"));
    assert_eq!(ferries.len(), 8);
    for row in ferries {
        let outcome = run(&["ferry", "-", "--count", "shortest"], row["puzzle"].to_string());
        assert_eq!(outcome.stdout.trim(), row["shortest"], "{}", outcome.stderr);
    }
}

#[test]
fn an_option_replaces_a_field_of_the_file() {
    let path = format!("{}/ferry.json", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "\u{FEFF}{\"story\": \"jealous-couples\"}").unwrap();
    assert_eq!(run(&["ferry", &path], "").stdout, "11\n");
    assert_eq!(run(&["ferry", &path, "--boat", "3"], "").stdout, "5\n");
}

#[test]
fn a_number_may_be_quoted_or_have_a_point() {
    for boat in ["3", "3.0", "\"3\""] {
        let json = format!(r#"{{"story": "jealous-couples", "boat": {boat}}}"#);
        assert_eq!(run(&["ferry", "-"], json).stdout, "5\n");
    }
    let json = r#"{"story": "heavy-parents", "weights": ["2", 2.0, 1, 1]}"#;
    assert_eq!(run(&["ferry", "-"], json).stdout, "9\n");
}

#[test]
fn frogs_keep_their_rules() {
    let json = r#"{"start":"WWW*BBB","goal":"BBB*WWW","reach":2,"oneWay":true}"#;
    for args in [&["frogs"][..], &["frogs", json], &["frogs", "--batch"], &["frogs", "--one-way"]] {
        assert_eq!(run(args, json).stdout, "15\n", "{args:?}");
    }
    assert!(run(&["frogs", "--reach", "3"], json).stderr.starts_with("error[given-twice]: reach"));
}

#[test]
fn nothing_in_the_file_is_passed_over() {
    for (json, code) in [
        (&b"{\"boat\": 2"[..], "bad-json"),
        (b"[]", "bad-json"),
        (br#"{"kind": "river"}"#, "bad-json"),
        (br#"{"passenger": ["a"]}"#, "bad-json"),
        (b"{\"passengers\": [\"\xC0\xC7\"]}", "bad-json"),
        (
            br#"{"rules": [{"who": "wolf", "harms": ["goat"], "unles": ["farmer"]}]}"#,
            "bad-argument",
        ),
        (br#"{"story": "family", "passengers": ["a"]}"#, "bad-argument"),
        (br#"{"weights": [1, 1, 0.5, 1], "load": 2}"#, "out-of-range"),
        (br#"{"weights": [1, 1, 1, 1]}"#, "missing-load"),
        (br#"{"load": 2}"#, "list-length"),
        (&[&b"{"[..], &[b' '; 3 << 20], b"}"].concat(), "too-much-text"),
    ] {
        let outcome = run(&["ferry", "-"], json);
        assert_eq!(outcome.status, 2);
        assert!(outcome.stderr.starts_with(&format!("error[{code}]")), "{}", outcome.stderr);
    }
    let missing = run(&["ferry", "no-such-file.json"], "");
    assert!(missing.status == 1 && missing.stderr.contains("no-such-file.json"));
}
