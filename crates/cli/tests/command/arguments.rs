//! Nothing on the command line is dropped in silence.

use crate::run;

#[test]
fn a_mistyped_option_is_a_usage_error() {
    for rows in [&["WWW*BBB", "BBB*WWW"][..], &["WWW*BBB BBB*WWW"]] {
        for stray in [&["–count", "shortest"][..], &["/reach", "2"], &["reach=2"], &["2"], &["10"]]
        {
            let outcome = run(&[&["frogs"], rows, stray].concat(), "");
            assert_eq!((outcome.status, &*outcome.stdout), (2, ""), "{rows:?} {stray:?}");
            let expected = format!("error[usage]: unexpected argument {:?}", stray[0]);
            assert!(outcome.stderr.starts_with(&expected), "{}", outcome.stderr);
        }
    }
    assert!(run(&["frogs", "W*B", "reach=2", "B*W"], "").stderr.contains("\"reach=2\""));
}

#[test]
fn a_word_may_join_the_rows() {
    assert_eq!(run(&["frogs", "*WWBB", "to", "WWBB*"], "").stdout, "2\n");
}

#[test]
fn a_file_name_gets_a_hint() {
    let outcome = run(&["frogs", "sample.txt"], "");
    assert_eq!(outcome.status, 2);
    assert!(outcome.stderr.contains("hopcross frogs < \"sample.txt\""), "{}", outcome.stderr);
}

#[test]
fn a_goal_that_was_not_given_is_shown() {
    let outcome = run(&["jugs", "--sizes", "12,8,5"], "");
    assert_eq!((outcome.status, &*outcome.stdout), (0, "-1\n"));
    assert!(outcome.stderr.contains("the goal is 4,4,0"), "{}", outcome.stderr);
}

#[test]
fn names_that_a_conjunction_parts_are_shown() {
    let outcome = run(&["ferry", "--passengers", "Ann, Salt and Pepper"], "");
    assert_eq!(outcome.stdout, "3\n");
    assert!(outcome.stderr.contains(r#"["Ann", "Salt", "Pepper"]"#), "{}", outcome.stderr);
}
