//! The ferry's parameters. A story fills in those that are not given.

use super::names::{read_party, read_passengers, write_party};
use super::party::{MAX_PASSENGERS, Party};
use super::solve::{ByTables, FEW_PASSENGERS};
use super::stories::{STORIES, Story};
use super::{Banks, Ferry, Rule};
use crate::parameters::{Fields, Parameter, Shape, Value};
use crate::puzzle::BuiltIn;
use crate::puzzles::Definition;
use crate::puzzles::boat::{self, FROM};
use crate::rules::Rules;
use crate::solve::{AnySolver, General, counting_solver_by, solver_by};
use crate::text::read_whole;
use crate::{Breach, Error, Puzzle, Refusal};

const MAX_RULES: usize = 64;
const MAX_WEIGHT: u32 = 100_000;
const USUAL_SEATS: u32 = 2;
const RULE_PARTS: [&str; 3] = ["who", "harms", "unless"];
const NAMES: Shape = Shape::Data { typescript: "readonly string[]" };

const STORY: Parameter = Parameter {
    name: "story",
    help: "wolf-goat-cabbage (the default), jealous-couples, family or heavy-parents",
    shape: Shape::Word { placeholder: "NAME" },
};
const PASSENGERS: Parameter =
    Parameter { name: "passengers", help: "Up to 16 names, in place of a story", shape: NAMES };
const BOAT: Parameter = Parameter {
    name: "boat",
    help: "Seats in the boat",
    shape: Shape::Whole { default: Some(USUAL_SEATS), min: 1, max: MAX_PASSENGERS as u32 },
};
const ROWERS: Parameter =
    Parameter { name: "rowers", help: "Those who can row [default: anyone]", shape: NAMES };
const RULES: Parameter = Parameter {
    name: "rules",
    help: r#"In JSON: [{"who": NAME, "harms": [NAME, ...], "unless": [NAME, ...]}, ...]"#,
    shape: Shape::Data {
        typescript: "readonly { who: string; harms: readonly string[]; unless?: readonly string[] }[]",
    },
};
const WEIGHTS: Parameter = Parameter {
    name: "weights",
    help: "Each passenger's weight",
    shape: Shape::List { default: "", typescript: "readonly number[]" },
};
const LOAD: Parameter = Parameter {
    name: "load",
    help: "The most weight that the boat carries",
    shape: Shape::Whole { default: None, min: 1, max: MAX_WEIGHT },
};

pub(crate) const DEFINITION: Definition = Definition {
    name: Ferry::KIND,
    summary: "The ferry: the wolf, the goat and the cabbage, or passengers of your own",
    example: "--story family",
    parameters: &[STORY, PASSENGERS, BOAT, ROWERS, RULES, WEIGHTS, LOAD, FROM],
    text: None,
    make,
};

fn make(fields: &Fields) -> Result<Puzzle, Error> {
    Ferry::from_fields(fields).map(Puzzle::new)
}

/// Neither a blank text nor `null` is.
fn is_given(value: &Value) -> bool {
    match value {
        Value::Missing | Value::Null => false,
        Value::Text(text) => !text.trim().is_empty(),
        _ => true,
    }
}

fn rule_value(parts: [Value; 3]) -> Value {
    Value::Record(RULE_PARTS.into_iter().map(String::from).zip(parts).collect())
}

fn with_weights(fields: Fields, weights: Option<(&[u32], u32)>) -> Fields {
    let Some((weights, load)) = weights else { return fields };
    let weights = Value::List(weights.iter().copied().map(Value::Whole).collect());
    fields.with(WEIGHTS.name, weights).with(LOAD.name, Value::Whole(load))
}

impl Story {
    fn named(text: &str) -> Result<&'static Self, Error> {
        let name = boat::parts(text)?.join("-").replace('_', "-");
        let expected = "wolf-goat-cabbage, jealous-couples, family or heavy-parents";
        let story = STORIES.iter().find(|story| story.name.eq_ignore_ascii_case(&name));
        story.ok_or(Error::BadArgument { field: STORY.name, expected })
    }

    fn fields(&self) -> Fields {
        let rules = self.rules.iter().map(|rule| rule_value(rule.map(Value::of_text)));
        let fields = Fields::default()
            .with(STORY.name, Value::of_text(self.name))
            .with(PASSENGERS.name, Value::of_text(self.passengers))
            .with(ROWERS.name, Value::of_text(self.rowers))
            .with(RULES.name, Value::List(rules.collect()));
        with_weights(fields, self.weights)
    }
}

impl Ferry {
    pub(crate) fn of_story(name: &str) -> Result<Self, Error> {
        Self::from_fields(&Story::named(name)?.fields())
    }

    pub(crate) fn new(
        passengers: &[&str],
        boat: u32,
        rowers: &[&str],
        rules: &[(&str, &[&str], &[&str])],
        weights: Option<(&[u32], u32)>,
    ) -> Result<Self, Error> {
        let names =
            |names: &[&str]| Value::List(names.iter().copied().map(Value::of_text).collect());
        let rules = rules
            .iter()
            .map(|&(who, harms, unless)| rule_value([&[who], harms, unless].map(names)));
        let fields = Fields::default()
            .with(PASSENGERS.name, names(passengers))
            .with(BOAT.name, Value::Whole(boat))
            .with(ROWERS.name, if rowers.is_empty() { Value::Missing } else { names(rowers) })
            .with(RULES.name, Value::List(rules.collect()));
        Self::from_fields(&with_weights(fields, weights))
    }

    fn from_fields(given: &Fields) -> Result<Self, Error> {
        let story = match [STORY.name, PASSENGERS.name].map(|name| is_given(given.get(name))) {
            [true, _] => Some(Story::named(STORY.text(given)?)?),
            [false, false] => Some(&STORIES[0]),
            [false, true] => None,
        };
        let fields = &mut story.map(Story::fields).unwrap_or_default();
        for (name, value) in given.iter() {
            // With no story to fill it in, a blank boat is an error and not a guess.
            if is_given(value) || story.is_none() && value.text().is_some() {
                fields.set(name, value.clone());
            }
        }
        let names = read_passengers(fields.get(PASSENGERS.name), PASSENGERS.name)?;
        if story.is_some_and(|story| story.passengers != names.join(",")) {
            return Err(Error::BadArgument {
                field: STORY.name,
                expected: "left out when passengers are given",
            });
        }
        let everyone = Party((1 << names.len()) - 1);
        let rowers = fields.get(ROWERS.name);
        let rowers =
            if is_given(rowers) { read_party(&names, rowers, ROWERS.name)? } else { everyone };
        if rowers == Party::NOBODY {
            return Err(Error::ListLength {
                field: ROWERS.name,
                count: 0,
                min: 1,
                max: names.len(),
            });
        }
        let ferry = Self {
            seats: BOAT.whole(fields)?,
            rowers,
            rules: read_rules(&names, fields.get(RULES.name))?.into(),
            weights: read_weights(names.len(), fields)?
                .map(|(weights, load)| (weights.into(), load)),
            start: Banks { left: everyone, boat_on_left: true },
            names: names.into(),
            story,
        };
        ferry.check_start(RULES.name)?.begun_at(FROM.text(fields)?)
    }

    fn check_start(self, field: &'static str) -> Result<Self, Error> {
        let Err(Refusal::Harmed { who, harms, .. }) = self.check_banks(self.start.left) else {
            return Ok(self);
        };
        let [who, harms] = [who, harms].map(|number| self.names[number as usize - 1].clone());
        Err(Error::UnsafeStart { field, who, harms })
    }
}

fn read_rules(names: &[String], value: &Value) -> Result<Vec<Rule>, Error> {
    let field = RULES.name;
    let malformed = || Error::BadArgument {
        field,
        expected: r#"a list such as [{"who": "wolf", "harms": ["goat"], "unless": ["farmer"]}]"#,
    };
    let items = match value {
        Value::List(items) => &items[..],
        _ if is_given(value) => return Err(malformed()),
        _ => &[],
    };
    if items.len() > MAX_RULES {
        return Err(Error::ListLength { field, count: items.len(), min: 0, max: MAX_RULES });
    }
    let mut rules = Vec::new();
    for item in items {
        let Value::Record(parts) = item else { return Err(malformed()) };
        let mut parties = [None; 3];
        for (key, part) in parts.iter() {
            let at = RULE_PARTS.iter().position(|&known| known == key).ok_or_else(malformed)?;
            parties[at] = Some(read_party(names, part, field)?);
        }
        match parties {
            [Some(who), Some(harms), unless] if who.heads() == 1 => {
                rules.push(Rule { who, harms, unless: unless.unwrap_or(Party::NOBODY) });
            }
            _ => return Err(malformed()),
        }
    }
    Ok(rules)
}

fn read_weights(passengers: usize, fields: &Fields) -> Result<Option<(Vec<u32>, u32)>, Error> {
    let (field, weights, load) = (WEIGHTS.name, fields.get(WEIGHTS.name), fields.get(LOAD.name));
    if !is_given(weights) && !is_given(load) {
        return Ok(None);
    }
    let load = is_given(load).then(|| LOAD.whole(fields)).transpose()?;
    let given = match weights {
        Value::Missing => Vec::new(),
        Value::List(items) => items.iter().map(Value::whole).collect(),
        Value::Text(text) => boat::parts(text)?.iter().map(|number| read_whole(number)).collect(),
        _ => vec![None; passengers],
    };
    if given.len() != passengers {
        return Err(Error::ListLength {
            field,
            count: given.len(),
            min: passengers,
            max: passengers,
        });
    }
    let weights: Option<_> =
        given.iter().map(|weight| weight.filter(|&weight| weight <= MAX_WEIGHT)).collect();
    let weights = weights.ok_or(Error::OutOfRange { field, min: 0, max: MAX_WEIGHT })?;
    Ok(Some((weights, load.ok_or(Error::MissingLoad { field: LOAD.name })?)))
}

impl BuiltIn for Ferry {
    const KIND: &'static str = "ferry";

    fn add_fields(&self, fields: Fields) -> Fields {
        let party = |party| write_party(&self.names, party);
        let rule = |&Rule { who, harms, unless }: &Rule| {
            let who = Value::Text(who.members().map(|passenger| &*self.names[passenger]).collect());
            rule_value([who, party(harms), party(unless)])
        };
        let fields = fields
            .with(STORY.name, self.story.map_or(Value::Missing, |story| Value::of_text(story.name)))
            .with(PASSENGERS.name, party(self.everyone()))
            .with(BOAT.name, Value::Whole(self.seats))
            .with(ROWERS.name, party(self.rowers))
            .with(RULES.name, Value::List(self.rules.iter().map(rule).collect()));
        let is_usual = self.start == Banks { left: self.everyone(), boat_on_left: true };
        let from =
            if is_usual { Value::Missing } else { Value::Text(self.write_state(self.start)) };
        with_weights(fields, self.weights.as_ref().map(|(each, load)| (&each[..], *load)))
            .with(FROM.name, from)
    }

    /// What the story already says is left out, but for the boat, which the form always shows.
    fn trim_fields(&self, fields: &mut Fields) {
        if let Some(told) = self.story.and_then(|story| Self::of_story(story.name).ok()) {
            for (name, told) in told.add_fields(Fields::default()).iter() {
                if fields.get(name) == told && ![STORY.name, BOAT.name].contains(&name) {
                    fields.set(name, Value::Missing);
                }
            }
        } else if self.rowers == self.everyone() {
            fields.set(ROWERS.name, Value::Missing);
        }
    }

    fn read_any_state(&self, text: &str) -> Result<(String, Option<Breach>), Error> {
        let banks = self.typed_state(text)?;
        Ok((self.write_state(banks), self.check_banks(banks.left).err().map(Breach::Unsafe)))
    }

    fn begun_at(&self, state: &str) -> Result<Self, Error> {
        let start = if state.trim().is_empty() { self.start } else { self.typed_state(state)? };
        Self { start, ..self.clone() }.check_start(FROM.name)
    }

    fn solver(&self) -> Box<dyn AnySolver> {
        match cfg!(feature = "fast-solvers") && self.names.len() > FEW_PASSENGERS {
            true => counting_solver_by::<ByTables, _>(self),
            false => solver_by::<General, _>(self),
        }
    }
}
