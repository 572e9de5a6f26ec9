//! Nothing that is given is dropped: settings in pasted text, typed numbers and lists of names.

use hopcross_core::parameters::{Fields, Value, check_names};
use hopcross_core::puzzles::{self, Definition};
use hopcross_core::{Budget, Error, Puzzle, solve};
use serde_json::json;

fn definition(kind: &str) -> &'static Definition {
    puzzles::definition(kind).unwrap()
}

fn build(kind: &str, typed: &[(&str, &str)]) -> Result<Puzzle, Error> {
    let fields = typed.iter().map(|&(name, text)| (name.into(), Value::of_text(text)));
    definition(kind).build(&Fields::from_iter(fields))
}

fn fewest(puzzle: Result<Puzzle, Error>) -> Option<u32> {
    solve(&puzzle.unwrap(), &Budget::default()).moves
}

const CLASSIC: &str = r#"{"start":"WWW*BBB","goal":"BBB*WWW","reach":2,"oneWay":true}"#;

#[test]
fn pasted_frogs_keep_their_rules() {
    let whole =
        json!({"kind": "frogs", "start": "WWW*BBB", "goal": "BBB*WWW", "reach": 2, "oneWay": true});
    for pasted in [
        CLASSIC,
        r#"{ kind: "frogs", start: "WWW*BBB", goal: "BBB*WWW", reach: 2, oneWay: true }"#,
        "{'start': 'WWW*BBB', 'goal': 'BBB*WWW', 'reach': '2', 'one_way': True, 'answer': 15}",
        "start = WWW*BBB\ngoal = BBB*WWW\nReach = 2.0\none-way = 1\ntime limit: 1",
        "1110222\n2220111\nreach：２\noneWay：是",
    ] {
        assert_eq!(fewest(build("frogs", &[("start", pasted)])), Some(15), "{pasted}");
        assert_eq!(json!(definition("frogs").fields_in(pasted)), whole, "{pasted}");
    }
    assert_eq!(fewest(Puzzle::frogs(CLASSIC, "", 2)), Some(15));
    assert_eq!(fewest(Puzzle::frogs("start: 01122, the goal to reach: 11220", "", 3)), Some(2));
}

#[test]
fn a_setting_that_cannot_be_used_is_named() {
    assert_eq!(Puzzle::frogs(CLASSIC, "", 3).unwrap_err(), Error::GivenTwice { field: "reach" });
    for (kind, pasted, says) in [
        (
            "frogs",
            &*CLASSIC.replace("reach", "reech"),
            r#""reech" is not understood; the nearest name is "reach""#,
        ),
        ("frogs", &CLASSIC.replace('2', "2.5"), "reach must be a whole number"),
        ("frogs", &CLASSIC.replace('2', r#""two""#), "reach must be a whole number"),
        ("frogs", &CLASSIC.replace("true", "7"), "oneWay must be true or false"),
        ("tiles", r#"{"start": "1230", "goal": "1203", "wrap": true}"#, r#""wrap" is not"#),
    ] {
        let error = build(kind, &[("start", pasted)]).unwrap_err().to_string();
        assert!(error.starts_with(says), "{error}");
    }
}

#[test]
fn a_typo_stays_in_its_own_board() {
    for (pasted, start, goal) in [
        ("13524678.\n46758124.", "1,3,5/2,4,6/7,8,0", "4,6,7,5,8,1,2,4,0"),
        ("goal: 123 8O4 765\nstart: 283 164 705", "2,8,3/1,6,4/7,0,5", "1,2,3/8,O,4/7,6,5"),
    ] {
        assert_eq!(
            json!(definition("tiles").fields_in(pasted)),
            json!({"kind": "tiles", "start": start, "goal": goal})
        );
    }
    assert_eq!(definition("tiles").fields_in("1 2 3\n4 0 0\n7 8 5"), None);
}

#[test]
fn an_unknown_name_gets_the_nearest_that_is_not_in_use() {
    for (given, expected) in [("target", "goal"), ("Sizes", "sizes"), ("stat", "tap")] {
        let known = ["sizes", "start", "goal", "tap"];
        let error = check_names(&["start", given], &known).unwrap_err();
        assert_eq!(error.code(), "bad-argument");
        assert!(matches!(error, Error::UnknownField { nearest, .. } if nearest == expected));
    }
}

#[test]
fn every_puzzle_refuses_an_unknown_field_and_another_kind() {
    for Definition { name, .. } in puzzles::DEFINITIONS {
        let error = build(name, &[("colour", "red")]).unwrap_err();
        assert!(matches!(error, Error::UnknownField { field, .. } if field == "colour"));
        let error = build(name, &[("kind", "chess")]).unwrap_err();
        assert_eq!(error, Error::BadArgument { field: "kind", expected: name });
    }
}

#[test]
fn numbers_are_read_as_typed() {
    for boat in ["３", " 3 ", "003", "3.0"] {
        assert_eq!(fewest(build("river", &[("boat", boat)])), Some(5), "{boat}");
    }
    assert_eq!(build("river", &[("monks", "1,000")]).unwrap().start(), "1000,3,L");
    for boat in ["3.5", "3,3", "", "-3", "三"] {
        assert_eq!(build("river", &[("boat", boat)]).unwrap_err().code(), "out-of-range");
    }
}

#[test]
fn passengers_may_be_listed_as_in_a_sentence() {
    for (typed, names) in [
        ("farmer, wolf, goat and cabbage", "farmer|wolf|goat|cabbage"),
        ("farmer, wolf, goat, and cabbage", "farmer|wolf|goat|cabbage"),
        ("farmer wolf goat & cabbage", "farmer|wolf|goat|cabbage"),
        ("农夫、狼、羊和白菜", "农夫|狼|羊|白菜"),
        ("和尚，小和尚和老和尚", "和尚|小和尚|老和尚"),
        ("O'Neil and Sandy, “salt and pepper”", "O'Neil|Sandy|salt and pepper"),
        ("farmer,wolf,goat AND cabbage,", "farmer|wolf|goat|cabbage"),
        ("张和平、李四、王五", "张和平|李四|王五"),
        ("农夫和狼跟羊", "农夫|狼|羊"),
    ] {
        let ferry = build("ferry", &[("passengers", typed)]).unwrap();
        assert_eq!(json!(ferry)["passengers"], json!(Vec::from_iter(names.split('|'))));
    }
}

#[test]
fn a_rower_may_be_named_in_either_case() {
    for name in ["Élan", "ŁUKASZ", "Šárka", "Ștefan", "ЁЖ", "ΖΩΗ", "VIỆT"] {
        let (passengers, rowers) = (format!("{name},b,c"), name.to_lowercase());
        let ferry = build("ferry", &[("passengers", &passengers), ("rowers", &rowers)]).unwrap();
        assert_eq!(json!(ferry)["rowers"], json!([name]));
    }
}

#[test]
fn a_story_fills_in_a_blank_and_null_is_left_out() {
    assert_eq!(fewest(build("ferry", &[("story", "family"), ("boat", " ")])), Some(17));
    let blank = build("ferry", &[("passengers", "a,b,c"), ("boat", " ")]);
    assert_eq!(blank.unwrap_err().code(), "out-of-range");
    let own = Fields::default().with("passengers", Value::of_text("a,b,c"));
    for name in ["story", "boat", "rowers", "rules", "weights", "load", "from"] {
        assert_eq!(
            fewest(definition("ferry").build(&own.clone().with(name, Value::Null))),
            Some(3)
        );
    }
}

#[test]
fn weights_say_what_is_missing() {
    let said = |weights| build("ferry", &[("passengers", "a,b,c"), ("weights", weights)]);
    assert_eq!(said("1,2").unwrap_err().to_string(), "weights has 2; it needs 3");
    assert_eq!(said("1,2,3").unwrap_err(), Error::MissingLoad { field: "load" });
}
