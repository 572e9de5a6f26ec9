//! What was given for a puzzle's parameters, in the shapes that JSON has.

use serde::{Serialize, Serializer};

use crate::text::read_whole;

/// A value just as it was given. Only the puzzle decides what it means, so a front end converts
/// nothing but the shape: `"3"` stays text.
///
/// It stands in for `serde_json::Value`, which would add to every visitor's first download.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Nothing was given.
    Missing,
    /// `null`, such as the amount of a jug that may hold any.
    Null,
    /// `true` or `false`.
    Switch(bool),
    /// A whole number from 0.
    Whole(u32),
    /// A string.
    Text(String),
    /// An array.
    List(Vec<Value>),
    /// An object.
    Record(Fields),
    /// Anything else, such as 2.5. No parameter accepts it.
    Other,
}

impl Value {
    /// [`Self::Whole`] if the number is that, and otherwise [`Self::Other`].
    pub fn of_number(number: f64) -> Self {
        if number == f64::from(number as u32) { Self::Whole(number as u32) } else { Self::Other }
    }

    /// A copy of a text.
    pub fn of_text(text: &str) -> Self {
        Self::Text(text.into())
    }

    /// The number, whether it was given as one or typed as one.
    pub fn whole(&self) -> Option<u32> {
        match self {
            &Self::Whole(number) => Some(number),
            Self::Text(text) => read_whole(text),
            _ => None,
        }
    }

    /// The text, if it is one.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The items, if it is a list; otherwise none.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }
}

/// Values by name, as in the JSON of a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(String, Value)>);

impl Fields {
    /// [`Value::Missing`] if there is no such field.
    pub fn get(&self, name: &str) -> &Value {
        self.iter().find(|&(other, _)| other == name).map_or(&Value::Missing, |(_, value)| value)
    }

    /// Adds or replaces a field. [`Value::Missing`] removes it.
    pub fn set(&mut self, name: &str, value: Value) {
        match (self.0.iter().position(|(other, _)| other == name), value) {
            (Some(at), Value::Missing) => _ = self.0.remove(at),
            (None, Value::Missing) => {}
            (Some(at), value) => self.0[at].1 = value,
            (None, value) => self.0.push((name.into(), value)),
        }
    }

    /// As [`Self::set`].
    #[must_use]
    pub fn with(mut self, name: &str, value: Value) -> Self {
        self.set(name, value);
        self
    }

    /// In the order in which they were added.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> + Clone {
        self.0.iter().map(|(name, value)| (&**name, value))
    }
}

/// The names must differ, as those of an object do.
impl FromIterator<(String, Value)> for Fields {
    fn from_iter<I: IntoIterator<Item = (String, Value)>>(fields: I) -> Self {
        Self(fields.into_iter().filter(|(_, value)| !matches!(value, Value::Missing)).collect())
    }
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Missing | Self::Null | Self::Other => serializer.serialize_none(),
            Self::Switch(is_on) => is_on.serialize(serializer),
            Self::Whole(number) => number.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Record(fields) => fields.serialize(serializer),
        }
    }
}
