//! How a puzzle declares its parameters. The command's flags and the wasm's input follow from them.

#![allow(missing_docs, reason = "only for Hopcross's own page and command")]

use crate::Error;
use crate::text::plain::{is_among, read_whole};

const MAX_QUOTED_CHARS: usize = 40;

#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// As JavaScript writes it, and as errors name it. It is also the flag, unless it is a switch.
    pub name: &'static str,
    pub help: &'static str,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Whole {
        default: Option<u32>,
        min: u32,
        max: u32,
    },
    /// The flag turns the default round.
    Switch {
        default: bool,
        flag: &'static str,
    },
    /// Free text. The command takes it as an argument, or from standard input.
    Text {
        is_optional: bool,
    },
    /// A short text that may be left out, such as a name. The command's help calls it `placeholder`.
    Word {
        placeholder: &'static str,
    },
    /// Lists and records, given as such, as JSON or as other text. A puzzle that has any may be
    /// given to the command as a JSON file. `typescript` is its type besides `string`.
    Data {
        typescript: &'static str,
    },
    /// A list of numbers, given as such or as text. `typescript` is its type besides `string`.
    List {
        default: &'static str,
        typescript: &'static str,
    },
}

/// What was given for a parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Missing,
    Whole(u32),
    Switch(bool),
    Text(String),
    /// `None` is a blank in it.
    List(Vec<Option<u32>>),
    /// A list of anything but numbers.
    Items(Vec<Value>),
    Record(Vec<(String, Value)>),
    /// None of these.
    Other,
}

impl Value {
    /// Given as a number, or typed as one.
    pub fn whole(&self) -> Option<u32> {
        match self {
            &Self::Whole(number) => Some(number),
            Self::Text(text) => read_whole(text),
            _ => None,
        }
    }
}

/// Refuses the first of the names `given` that is not `known`, and suggests one that is not in use.
pub fn check_names(given: &[String], known: &[&'static str]) -> Result<(), Error> {
    let Some(unknown) = given.iter().find(|name| !known.contains(&name.as_str())) else {
        return Ok(());
    };
    let field = String::from_iter(unknown.chars().take(MAX_QUOTED_CHARS));
    let meant = if is_among(&field, "target end final") { "goal" } else { &field };
    let distance = |name: &&&str| {
        let [one, other] = [name, meant].map(str::to_ascii_lowercase);
        (given.iter().any(|used| used == **name), strsim::levenshtein(&one, &other))
    };
    let nearest = known.iter().min_by_key(distance).copied().unwrap_or_default();
    Err(Error::UnknownField { field, nearest, expected: known.join(", ") })
}

impl Parameter {
    pub(crate) fn whole(&self, value: &Value) -> Result<u32, Error> {
        let Shape::Whole { default, min, max } = self.shape else { unreachable!() };
        match value {
            Value::Missing => default,
            _ => value.whole().filter(|number| (min..=max).contains(number)),
        }
        .ok_or(Error::OutOfRange { field: self.name, min, max })
    }

    pub(crate) fn switch(&self, value: &Value) -> Result<bool, Error> {
        match (value, self.shape) {
            (&Value::Switch(is_on), _) => Ok(is_on),
            (Value::Missing, Shape::Switch { default, .. }) => Ok(default),
            _ => Err(Error::BadArgument { field: self.name, expected: "true or false" }),
        }
    }

    pub(crate) fn text<'a>(&self, value: &'a Value) -> Result<&'a str, Error> {
        match value {
            Value::Text(text) => Ok(text),
            Value::Missing => Ok(""),
            _ => Err(Error::BadArgument { field: self.name, expected: "a string" }),
        }
    }
}
