//! The ferry's parameters. A story fills in those that are not given.

use super::names::{read_party, read_passengers, write_party};
use super::party::{MAX_PASSENGERS, Party};
use super::stories::{STORIES, Story};
use super::{Banks, Ferry, Rule};
use crate::check::Notation;
use crate::page::Breach;
use crate::parameters::{Parameter, Shape, Value};
use crate::puzzle::{Definition, Kind};
use crate::puzzles::boat::{self, FROM};
use crate::rules::Rules;
use crate::text::plain::read_whole;
use crate::{Error, Puzzle, Refusal};

const MAX_RULES: usize = 64;
const MAX_WEIGHT: u32 = 100_000;
const USUAL_SEATS: u32 = 2;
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
    name: "ferry",
    summary: "The ferry: the wolf, the goat and the cabbage, or passengers of your own",
    example: "--story family",
    parameters: &[STORY, PASSENGERS, BOAT, ROWERS, RULES, WEIGHTS, LOAD, FROM],
    build: |values| Ferry::from_values(values).map(Puzzle::new),
    text: None,
    #[cfg(not(feature = "small"))]
    contest: None,
    #[cfg(test)]
    small_case,
};

fn is_given(value: &Value) -> bool {
    !matches!(value, Value::Text(text) if text.trim().is_empty()) && *value != Value::Missing
}

fn rule_value([who, harms, unless]: [Value; 3]) -> Value {
    Value::Record(vec![("who".into(), who), ("harms".into(), harms), ("unless".into(), unless)])
}

/// The values of `weights` and `load`.
fn weight_values(weights: Option<(&[u32], u32)>) -> [Value; 2] {
    let Some((weights, load)) = weights else { return [Value::Missing, Value::Missing] };
    [Value::List(weights.iter().copied().map(Some).collect()), Value::Whole(load)]
}

impl Story {
    fn named(text: &str) -> Result<&'static Self, Error> {
        let name = boat::parts(text)?.join("-").replace('_', "-");
        let expected = "wolf-goat-cabbage, jealous-couples, family or heavy-parents";
        let story = STORIES.iter().find(|story| story.name.eq_ignore_ascii_case(&name));
        story.ok_or(Error::BadArgument { field: STORY.name, expected })
    }

    /// One for each parameter.
    fn values(&self) -> [Value; 8] {
        let text = |text: &str| Value::Text(text.into());
        let rules =
            Value::Items(self.rules.iter().map(|rule| rule_value(rule.map(text))).collect());
        let (weights, load) = self.weights.unzip();
        let (weights, load) =
            (text(weights.unwrap_or("")), load.map_or(Value::Missing, Value::Whole));
        let (name, passengers, rowers) =
            (text(self.name), text(self.passengers), text(self.rowers));
        [name, passengers, Value::Missing, rowers, rules, weights, load, Value::Missing]
    }
}

impl Ferry {
    pub(crate) fn of_story(name: &str) -> Result<Self, Error> {
        Self::from_values(&Story::named(name)?.values())
    }

    pub(crate) fn new(
        passengers: &[&str],
        boat: u32,
        rowers: &[&str],
        rules: &[(&str, &[&str], &[&str])],
        weights: Option<(&[u32], u32)>,
    ) -> Result<Self, Error> {
        let names = |names: &[&str]| {
            Value::Items(names.iter().map(|&name| Value::Text(name.into())).collect())
        };
        let rules = rules
            .iter()
            .map(|&(who, harms, unless)| rule_value([&[who], harms, unless].map(names)));
        let [weights, load] = weight_values(weights);
        Self::from_values(&[
            Value::Missing,
            names(passengers),
            Value::Whole(boat),
            if rowers.is_empty() { Value::Missing } else { names(rowers) },
            Value::Items(rules.collect()),
            weights,
            load,
            Value::Missing,
        ])
    }

    fn from_values(given: &[Value]) -> Result<Self, Error> {
        let story = match (is_given(&given[0]), is_given(&given[1])) {
            (true, _) => Some(Story::named(STORY.text(&given[0])?)?),
            (false, false) => Some(&STORIES[0]),
            (false, true) => None,
        };
        let told = story.map(Story::values);
        let [_, passengers, seats, rowers, rules, weights, load, from] =
            std::array::from_fn(|at| match &told {
                Some(told) if !is_given(&given[at]) => &told[at],
                _ => &given[at],
            });
        let names = read_passengers(passengers, PASSENGERS.name)?;
        if story.is_some_and(|story| story.passengers != names.join(",")) {
            return Err(Error::BadArgument {
                field: STORY.name,
                expected: "left out when passengers are given",
            });
        }
        let everyone = Party((1 << names.len()) - 1);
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
            seats: BOAT.whole(seats)?,
            rowers,
            rules: read_rules(&names, rules)?.into(),
            weights: read_weights(names.len(), weights, load)?
                .map(|(weights, load)| (weights.into(), load)),
            start: Banks { left: everyone, boat_on_left: true },
            names: names.into(),
            story,
        };
        ferry.check_start(RULES.name)?.begun_at(FROM.text(from)?)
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
        Value::Items(items) => &items[..],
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
        for (key, part) in parts {
            let at = ["who", "harms", "unless"]
                .iter()
                .position(|known| known == key)
                .ok_or_else(malformed)?;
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

fn read_weights(
    passengers: usize,
    weights: &Value,
    load: &Value,
) -> Result<Option<(Vec<u32>, u32)>, Error> {
    let field = WEIGHTS.name;
    if !is_given(weights) && !is_given(load) {
        return Ok(None);
    }
    let load = is_given(load).then(|| LOAD.whole(load)).transpose()?;
    let given = match weights {
        Value::Missing => Vec::new(),
        Value::List(numbers) => numbers.clone(),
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

impl Kind for Ferry {
    /// What the story already says is left out, but for the boat, which the form always shows.
    fn values(&self) -> Vec<Value> {
        let mut values = self.all_values();
        if let Some(told) = self.story.and_then(|story| Self::of_story(story.name).ok()) {
            for (at, (value, told)) in values.iter_mut().zip(told.all_values()).enumerate() {
                let is_story_or_boat = matches!(at, 0 | 2);
                if *value == told && !is_story_or_boat {
                    *value = Value::Missing;
                }
            }
        } else if self.rowers == self.everyone() {
            values[3] = Value::Missing;
        }
        values
    }

    fn all_values(&self) -> Vec<Value> {
        let party = |party| write_party(&self.names, party);
        let rule = |&Rule { who, harms, unless }: &Rule| {
            let who = Value::Text(who.members().map(|passenger| &*self.names[passenger]).collect());
            rule_value([who, party(harms), party(unless)])
        };
        let [weights, load] =
            weight_values(self.weights.as_ref().map(|(each, load)| (&each[..], *load)));
        let is_usual = self.start == Banks { left: self.everyone(), boat_on_left: true };
        vec![
            self.story.map_or(Value::Missing, |story| Value::Text(story.name.into())),
            party(self.everyone()),
            Value::Whole(self.seats),
            party(self.rowers),
            Value::Items(self.rules.iter().map(rule).collect()),
            weights,
            load,
            if is_usual { Value::Missing } else { Value::Text(self.write_state(self.start)) },
        ]
    }

    fn read_any_state(&self, text: &str) -> Result<(String, Option<Breach>), Error> {
        let banks = self.typed_state(text)?;
        Ok((self.write_state(banks), self.check_banks(banks.left).err().map(Breach::Unsafe)))
    }

    fn begun_at(&self, state: &str) -> Result<Self, Error> {
        let start = if state.trim().is_empty() { self.start } else { self.typed_state(state)? };
        Self { start, ..self.clone() }.check_start(FROM.name)
    }

    fn notation(&self) -> Option<Box<dyn Notation>> {
        Some(Box::new(self.clone()))
    }
}

#[cfg(test)]
fn small_case(random: &mut fastrand::Rng) -> Puzzle {
    let names = &["Ann", "Bo", "Cy", "Di Di", "娥"][..random.usize(1..=5)];
    let some = |random: &mut fastrand::Rng| {
        Vec::from_iter(names.iter().copied().filter(|_| random.bool()))
    };
    let rules = Vec::from_iter(
        (0..random.u8(..3))
            .map(|_| (names[random.usize(..names.len())], some(random), some(random))),
    );
    let rules =
        Vec::from_iter(rules.iter().map(|(who, harms, unless)| (*who, &harms[..], &unless[..])));
    let weights = Vec::from_iter(names.iter().map(|_| random.u32(..3)));
    let weights = Some((&weights[..], 3)).filter(|_| random.bool());
    let Ok(ferry) = Puzzle::ferry(names, random.u32(1..=3), &some(random), &rules, weights) else {
        return small_case(random);
    };
    let from =
        String::from_iter((0..=names.len()).map(|_| if random.u8(..3) > 0 { 'L' } else { 'R' }));
    ferry.begun_at(&from).ok().filter(|_| random.bool()).unwrap_or(ferry)
}
