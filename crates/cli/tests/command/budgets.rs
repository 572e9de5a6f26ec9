//! Work that no machine finishes: it ends with status 3 and never passes for an answer.

use serde_json::Value;

use crate::{Outcome, run};

/// The start and the goal of a row with so many frogs of each colour.
fn rows(frogs: usize) -> [String; 2] {
    let [white, black] = ["W", "B"].map(|frog| frog.repeat(frogs));
    [format!("{white}*{black}"), format!("{black}*{white}")]
}

fn run_briefly(args: &[&str]) -> Outcome {
    // Long enough for a progress bar, which must stay out of a pipe.
    let outcome = run(&[args, &["--time-ms", "250"]].concat(), "");
    assert_eq!(outcome.status, 3);
    assert!(outcome.stderr.starts_with("bounded: "), "{}", outcome.stderr);
    assert_eq!(outcome.stderr.matches(char::is_control).collect::<String>(), "\n");
    outcome
}

#[test]
fn bounds_go_to_standard_error() {
    let [start, goal] = rows(31);
    assert_eq!(run_briefly(&["frogs", &start, &goal]).stdout, "");

    let outcome = run_briefly(&["frogs", &start, &goal, "--json"]);
    let answer: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!(answer["status"], "bounded");
    assert!(outcome.stderr.contains(&format!(" {} ", answer["lowerBound"])));
}

#[test]
fn an_unfinished_count_is_a_lower_bound() {
    let printed = run_briefly(&["frogs", "WWW*BBB", "BBB*WWW", "--count", "loop-free"]).stdout;
    assert!(printed.trim_end().strip_prefix(">=").unwrap().parse::<u64>().unwrap() > 0);
}

#[test]
fn an_unfinished_list_has_whole_lines_and_says_how_many() {
    let outcome = run_briefly(&["frogs", "WWW*BBB", "BBB*WWW", "--list", "loop-free"]);
    assert!(outcome.stdout.ends_with(" BBB*WWW\n"));
    assert!(outcome.stderr.contains(&format!("after {} ", outcome.stdout.lines().count())));
}

#[test]
fn an_unfinished_count_of_shortest_solutions_is_at_least_the_one_known() {
    let [start, goal] = rows(31);
    assert_eq!(run_briefly(&["frogs", &start, &goal, "--count", "shortest"]).stdout, ">=1\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_limit_on_address_space_ends_the_search_as_bounded() {
    let [start, goal] = rows(16);
    let script = format!("ulimit -v 40000; exec \"$0\" frogs '{start}' '{goal}' --time-ms 3000");
    let output = std::process::Command::new("sh").args(["-c", &script, crate::HOPCROSS]).output();
    let (status, stderr) = output.map(|output| (output.status, output.stderr)).unwrap();
    let stderr = String::from_utf8(stderr).unwrap();
    assert_eq!(status.code(), Some(3), "{stderr}");
    assert!(stderr.starts_with("bounded: between"), "{stderr}");
}
