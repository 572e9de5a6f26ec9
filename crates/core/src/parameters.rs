//! How a puzzle declares its parameters. The command's flags and the wasm's input follow from them.

#![allow(missing_docs, reason = "only for Hopcross's own page and command")]

use crate::Error;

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

impl Parameter {
    pub(crate) fn whole(&self, value: &Value) -> Result<u32, Error> {
        let Shape::Whole { default, min, max } = self.shape else { unreachable!() };
        match *value {
            Value::Missing => default,
            Value::Whole(number) => (min..=max).contains(&number).then_some(number),
            _ => None,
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
