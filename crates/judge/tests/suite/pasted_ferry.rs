//! Pasted ferry answers.

use hopcross_core::Puzzle;
use hopcross_judge::check_answer;

#[test]
fn a_name_inside_another_is_not_a_second_passenger() {
    let replay =
        check_answer(&Puzzle::ferry_story("heavy-parents").unwrap(), "The woman crosses").unwrap();
    assert_eq!(replay.path.moves, ["2"]);
}
