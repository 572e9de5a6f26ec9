//! What is particular to the ferry, and beginning a crossing puzzle at another state.

use hopcross_core::{Budget, Error, Place, Puzzle, Refusal, SolutionSet, solve, step};
use num_bigint::BigUint;

use crate::support::{assert_is_solution, legal_moves, river, solutions};

fn story(name: &str) -> Puzzle {
    Puzzle::ferry_story(name).unwrap()
}

fn fewest(puzzle: &Puzzle) -> Option<u32> {
    solve(puzzle, &Budget::default()).moves
}

#[test]
fn a_refusal_names_who_harms_whom_and_where() {
    let harmed = |who, harms, place| Refusal::Harmed { who, harms, place };
    for (name, state, action, expected) in [
        ("wolf-goat-cabbage", "LLLL,L", "1,2", harmed(3, 4, Place::Left)),
        ("wolf-goat-cabbage", "RRRL,R", "1", harmed(2, 3, Place::Right)),
        ("jealous-couples", "LLLLLL,L", "2,4", harmed(4, 2, Place::Boat)),
        ("wolf-goat-cabbage", "LLLL,L", "3", Refusal::NoRower),
        ("wolf-goat-cabbage", "LLLL,L", "", Refusal::EmptyBoat),
        ("wolf-goat-cabbage", "LLLL,L", "1,2,3", Refusal::BoatOverloaded { limit: 2 }),
        ("wolf-goat-cabbage", "LLLL,L", "1,5", Refusal::NoSuchPassenger { passenger: 5 }),
        ("wolf-goat-cabbage", "RLRL,R", "1,2", Refusal::OnOtherBank { passenger: 2 }),
        ("heavy-parents", "LLLL,L", "1,3", Refusal::TooHeavy { weight: 3, limit: 2 }),
    ] {
        assert_eq!(step(&story(name), state, action), Ok(Err(expected)), "{action}");
    }
    for action in ["1,1", "0", "goat", "99"] {
        assert_eq!(step(&story("family"), "LLLLLLLL,L", action).unwrap_err().code(), "bad-move");
    }
    assert_eq!(legal_moves(&story("heavy-parents"), "LLLL,L"), ["1", "2", "3", "4", "3,4"]);
}

#[test]
fn a_faulty_puzzle_is_refused_at_its_field() {
    let (field, long) = ("passengers", "名".repeat(25));
    let length = |field, count, min, max| Error::ListLength { field, count, min, max };
    let with = |names: &[&str]| Puzzle::ferry(names, 2, &[], &[], None).map(drop);
    assert_eq!(with(&[]), Err(length(field, 0, 1, 16)));
    assert_eq!(with(&["a"; 17]), Err(length(field, 17, 1, 16)));
    assert_eq!(with(&["a", " a "]), Err(Error::RepeatedName { field, name: "a".into() }));
    assert_eq!(with(&[&long]), Err(Error::BadName { field, name: long.clone(), limit: 24 }));
    assert_eq!(with(&["a\nb"]).unwrap_err().code(), "bad-name");
    assert_eq!(with(&[&long[3..], "<b>, \"$", "A", "a"]), Ok(()));

    let names = &["fox", "hen"];
    let unknown = |field| Error::UnknownPassenger { field, name: "dog".into() };
    let unsafe_start =
        Error::UnsafeStart { field: "rules", who: "fox".into(), harms: "hen".into() };
    for (ferry, expected) in [
        (Puzzle::ferry(names, 2, &["dog"], &[], None), unknown("rowers")),
        (Puzzle::ferry(names, 2, &[], &[("fox", &["hen"], &["dog"])], None), unknown("rules")),
        (Puzzle::ferry(names, 2, &[], &[("FOX", &["Hen"], &[])], None), unsafe_start),
        (Puzzle::ferry(names, 2, &[], &[], Some((&[1], 2))), length("weights", 1, 2, 2)),
        (
            Puzzle::ferry(names, 17, &[], &[], None),
            Error::OutOfRange { field: "boat", min: 1, max: 16 },
        ),
    ] {
        assert_eq!(ferry.unwrap_err(), expected);
    }
}

/// With no rules only the number on each bank matters, so the solutions can be counted by binomials.
fn plain_ferry(passengers: usize, seats: usize) -> (u32, BigUint) {
    let choose = |all: usize, some| (0..some).fold(1, |ways, at| ways * (all - at) / (at + 1));
    // By how many are with the boat.
    let mut ways = vec![BigUint::ZERO; passengers + 1];
    ways[passengers] += 1u32;
    for crossings in 1.. {
        let mut after = vec![BigUint::ZERO; passengers + 1];
        for ashore in 1..=passengers {
            for load in 1..=seats.min(ashore) {
                after[passengers - ashore + load] += &ways[ashore] * choose(ashore, load);
            }
        }
        if crossings % 2 == 1 && after[passengers] > BigUint::ZERO {
            return (crossings, after.swap_remove(passengers));
        }
        ways = after;
    }
    unreachable!("two seats are enough")
}

#[test]
fn sixteen_passengers_are_solved_and_counted_with_any_boat() {
    let names = Vec::from_iter(('a'..='p').map(String::from));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    for boat in [2, 4, 8, 15, 16] {
        let puzzle = Puzzle::ferry(&names, boat, &[], &[], None).unwrap();
        let (moves, count) = plain_ferry(names.len(), boat as usize);
        assert_eq!(fewest(&puzzle), Some(moves));
        let mut solutions = solutions(&puzzle, SolutionSet::Shortest);
        assert_eq!(solutions.count(200_000_000).count, count.to_string());
        assert_is_solution(&puzzle, &solutions.get(count).unwrap().unwrap().states);
    }
}

#[test]
fn the_answer_is_counted_from_another_start() {
    for from in ["3,1,R", "(3, 1, right)", "３，１，右岸", "[3, 1, 0, 2, 1]", "3 1 r"] {
        let puzzle = river(3, 3, 2).begun_at(from).unwrap();
        assert_eq!((&*puzzle.start(), fewest(&puzzle)), ("3,1,R", Some(10)));
    }
    for from in ["RLRL,R", "r l r l, r", "右左右左，右"] {
        assert_eq!(fewest(&story("wolf-goat-cabbage").begun_at(from).unwrap()), Some(6));
    }
    assert_eq!(fewest(&river(3, 3, 2).begun_at("0,0,R").unwrap()), Some(0));
    for (puzzle, from, code) in [
        (river(3, 3, 2), "1,2,L", "outnumbered-at-start"),
        (river(3, 3, 2), "4,0,L", "bad-state"),
        (river(3, 3, 2), "3,1,1", "bad-state"),
        (story("wolf-goat-cabbage"), "RLLL,R", "unsafe-start"),
        (story("wolf-goat-cabbage"), "RLRL", "bad-state"),
        (Puzzle::tiles("1230", "").unwrap(), "1230", "bad-argument"),
    ] {
        assert_eq!(puzzle.begun_at(from).unwrap_err().code(), code, "{from}");
    }
}
