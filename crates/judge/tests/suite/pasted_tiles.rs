//! Pasted answers of the tiles.

use hopcross_core::{Puzzle, Refusal};
use hopcross_judge::Problem;

use crate::replays::flaw;

#[test]
fn a_wrong_answer_is_stopped_at_its_step() {
    let puzzle = Puzzle::tiles("283164705", "123804765").unwrap();
    let refused =
        Problem::Refused { action: "3".into(), reason: Refusal::NotBesideGap { tile: 3 } };
    assert_eq!(flaw(&puzzle, "6 3"), (2, refused.clone()));
    assert_eq!(flaw(&puzzle, "283164705 283104765 280134765"), (2, refused));
    assert_eq!(flaw(&puzzle, "283164705\n283104765\n023184765"), (2, Problem::NotOneMove));
    assert_eq!(flaw(&puzzle, "283164705\n283104765\n203184766"), (2, Problem::NotAState));
}
