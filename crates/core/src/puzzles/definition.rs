//! A kind of puzzle, as the registry lists it.

use crate::parameters::{Fields, Parameter, Value, check_names, with_settings};
use crate::{Error, Puzzle};

/// A kind of puzzle, and how to make one from what a user gives.
#[derive(Clone, Copy, Debug)]
pub struct Definition {
    /// Its `kind` in JSON, and its subcommand.
    pub name: &'static str,
    /// One line, for the command's help.
    pub summary: &'static str,
    /// Arguments of the command, for its help.
    pub example: &'static str,
    /// What can be set.
    pub parameters: &'static [Parameter],
    /// If some of its parameters are [free text](crate::parameters::Shape::Text).
    pub text: Option<TextInput>,
    /// A named function. A closure would be compiled again, solvers and all, in each crate that
    /// uses the registry.
    pub(super) make: fn(&Fields) -> Result<Puzzle, Error>,
}

impl Definition {
    /// The puzzle with these fields, which may include its `kind`.
    ///
    /// ```
    /// use hopcross_core::parameters::{Fields, Value};
    ///
    /// let river = hopcross_core::puzzles::definition("river").unwrap();
    /// let fields = Fields::default().with("monks", Value::Whole(5));
    /// assert_eq!(river.build(&fields)?.start(), "5,3,L");
    /// assert!(river.build(&fields.with("boats", Value::Whole(3))).is_err());
    /// # Ok::<(), hopcross_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a name is unknown, or the values make no puzzle.
    pub fn build(&self, fields: &Fields) -> Result<Puzzle, Error> {
        let mut known = Vec::from_iter(self.parameters.iter().map(|one| one.name));
        known.push("kind");
        check_names(&Vec::from_iter(fields.iter().map(|(name, _)| name)), &known)?;
        let kind = fields.get("kind");
        if !matches!(kind, Value::Missing) && kind.text() != Some(self.name) {
            return Err(Error::BadArgument { field: "kind", expected: self.name });
        }
        (self.make)(fields)
    }

    /// The fields, valid or not, if one text clearly holds a whole puzzle.
    pub fn fields_in(&self, text: &str) -> Option<Fields> {
        let parts = (self.text?.split)(text)?;
        let given = Fields::default().with("kind", Value::of_text(self.name));
        let given = given.with(self.parameters[0].name, Value::of_text(text));
        let mut fields = with_settings(self.parameters, &given).ok()?;
        for (parameter, part) in self.parameters.iter().zip(parts) {
            fields.set(parameter.name, Value::Text(part));
        }
        let is_unreadable = fields.iter().any(|(_, value)| matches!(value, Value::Other));
        (!is_unreadable).then_some(fields)
    }
}

/// How a puzzle's free text is read. Its text parameters come first, and the first may hold all the others.
#[derive(Clone, Copy, Debug)]
pub struct TextInput {
    /// What the command says before reading it from a terminal.
    pub prompt: &'static str,
    /// Whether someone at a terminal has more lines to type.
    pub is_unfinished: fn(&str) -> bool,
    /// Whether anything in a text was meant as one of the parameters.
    pub is_meant: fn(&str) -> bool,
    /// Every text parameter, valid or not, if one text clearly holds them all.
    pub split: fn(&str) -> Option<Vec<String>>,
    /// One parameter as the puzzle writes it, if it can be read by itself.
    pub tidy: fn(&str) -> Option<String>,
}
