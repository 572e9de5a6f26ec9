//! The readers, given jumbles of the pieces that mean something to them.

use hopcross_core::Puzzle;
use hopcross_core::parameters::{Fields, Value};
use hopcross_core::puzzles::definition;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{find_both_rows, jugs, jumble, river, seeded};

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_text_gives_rows_that_read_back_or_a_one_line_error(start in jumble(), goal in jumble()) {
        for goal in ["", &goal] {
            match Puzzle::frogs(&start, goal, 3) {
                Ok(puzzle) => {
                    let rows = [puzzle.start(), puzzle.goal()];
                    prop_assert_eq!(find_both_rows(&rows.join("\n")), Some(rows.clone()));
                    if goal.is_empty() {
                        prop_assert_eq!(find_both_rows(&start), Some(rows));
                    }
                }
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }

    #[test]
    fn any_text_gives_amounts_that_read_back_or_a_one_line_error(text in jumble()) {
        match Puzzle::jugs("999,999", "", &text, true) {
            Ok(puzzle) => prop_assert_eq!(jugs("999,999", &puzzle.goal(), true).goal(), puzzle.goal()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn any_text_gives_boards_that_read_back_or_a_one_line_error(start in jumble(), goal in jumble()) {
        for goal in ["", &goal] {
            match Puzzle::tiles(&start, goal) {
                Ok(puzzle) => {
                    let again = Puzzle::tiles(&format!("{}\n{}", puzzle.start(), puzzle.goal()), "").unwrap();
                    prop_assert_eq!([again.start(), again.goal()], [puzzle.start(), puzzle.goal()]);
                }
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }

    #[test]
    fn any_text_gives_a_ferry_or_a_start_or_a_one_line_error(text in jumble(), at in 0..8usize) {
        let definition = definition("ferry").unwrap();
        let fields = Fields::default().with(definition.parameters[at].name, Value::of_text(&text));
        for built in [definition.build(&fields), river(3, 3, 2).begun_at(&text)] {
            match built {
                Ok(puzzle) => prop_assert_eq!(puzzle.begun_at(&puzzle.start()).unwrap().start(), puzzle.start()),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }

    #[test]
    fn a_board_of_any_shape_is_read_in_any_layout(
        (columns, tiles) in (2..=4usize, 2..=4u32).prop_flat_map(|(columns, rows)| {
            (Just(columns), Just(Vec::from_iter(0..rows * columns as u32)).prop_shuffle())
        }),
        [cell, row] in select(vec![[",", "/"], [" ", "\n"], ["\t", "\r\n"], [", ", "], ["], ["，", "；"], [" | ", " |\n| "]]),
        gap in select(vec!["0", ".", "_", "*", "x"]),
    ) {
        let written = |cell, row, gap: &str| {
            let text = |tile: &u32| if *tile == 0 { gap.into() } else { tile.to_string() };
            Vec::from_iter(tiles.chunks(columns).map(|tiles| Vec::from_iter(tiles.iter().map(text)).join(cell))).join(row)
        };
        let (text, clean) = (written(cell, row, gap), written(",", "/", "0"));
        prop_assert_eq!(Puzzle::tiles(&text, "").map(|puzzle| puzzle.start()), Ok(clean.clone()));
        prop_assert_eq!(Puzzle::tiles(&format!("{text}\n\n{text}"), "").map(|puzzle| puzzle.goal()), Ok(clean));
    }

    #[test]
    fn clean_rows_are_read_as_they_are(
        // Two cups at least: "* *" is one row, written cup by cup.
        frogs in prop_oneof!["[WB*]{1,5}", "[WBRGYP*]{1,63}"],
        cups: [Index; 2],
        between in select(vec!["\n", " ", " -> "]),
    ) {
        let rows = cups.map(|cup| {
            let (left, right) = frogs.split_at(cup.index(frogs.len() + 1));
            format!("{left}*{right}")
        });
        for (start, goal) in [(rows[0].clone(), &*rows[1]), (rows.join(between), "")] {
            let read = Puzzle::frogs(&start, goal, 3).map(|puzzle| [puzzle.start(), puzzle.goal()]);
            prop_assert_eq!(read, Ok(rows.clone()));
        }
    }
}

/// A reader that took quadratic time would not get through these.
#[test]
fn the_longest_texts_are_refused_for_their_real_fault() {
    for piece in ["W", "W ", "\"", "[", "1,", "0\n", "*\n", "3>", "-", "白色", "a:"] {
        let text = piece.repeat(400_000 / piece.len());
        let error = Puzzle::frogs(&text, "", 3).unwrap_err();
        assert_ne!(error.code(), "too-much-text");
        assert_ne!(Puzzle::jugs(&text, "", "1", true).unwrap_err().code(), "too-much-text");
        assert_ne!(Puzzle::tiles(&text, "").unwrap_err().code(), "too-much-text");
    }
}
