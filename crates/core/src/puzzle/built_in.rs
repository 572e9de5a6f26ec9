//! What a built-in puzzle gives beside its rules, and the one type that hides which it is.

use std::panic::RefUnwindSafe;

use super::{Breach, Puzzle, Step, Table};
use crate::graph::{Labels, Numbered, TextGraph, labels_of};
use crate::parameters::{Fields, Value};
use crate::rules::Rules;
use crate::solve::{AnySolver, General, solver_by};
use crate::{Argument, Error, Memory, Path, Refusal};

pub(crate) trait BuiltIn: Rules {
    const KIND: &'static str;

    /// Adds its parameters, as they were understood.
    fn add_fields(&self, fields: Fields) -> Fields;

    /// Takes out those that follow from the others.
    fn trim_fields(&self, _fields: &mut Fields) {}

    /// A puzzle that has no faster method gets A*.
    fn solver(&self) -> Box<dyn AnySolver> {
        solver_by::<General, _>(self)
    }

    /// A state as people type it, in the puzzle's own text, with the rule that it breaks, if any.
    fn read_any_state(&self, text: &str) -> Result<(String, Option<Breach>), Error> {
        Ok((self.write_state(self.read_state(text)?), None))
    }

    /// The moves that someone looking at a state would think of: all the legal ones in order, and
    /// others among them.
    fn conceivable_moves(&self, state: Self::State) -> impl Iterator<Item = Self::Move> {
        self.moves(state)
    }

    /// The same puzzle from another start, if it allows that.
    fn begun_at(&self, _state: &str) -> Result<Self, Error> {
        Err(Error::BadArgument { field: "puzzle", expected: "one that can begin at another state" })
    }
}

/// A puzzle whose states and moves are text. [`Puzzle`] documents most of these.
pub(crate) trait AnyPuzzle: Send + Sync + RefUnwindSafe {
    fn kind(&self) -> &'static str;

    fn fields(&self) -> Fields;

    fn needed_fields(&self) -> Fields;

    fn start(&self) -> String;

    fn goal(&self) -> String;

    fn is_goal(&self, state: &str) -> bool;

    fn is_reversible(&self) -> bool;

    fn has_costs(&self) -> bool {
        false
    }

    fn skipped_header(&self) -> Option<&str> {
        None
    }

    fn twin_names(&self) -> Option<&[String; 2]> {
        None
    }

    fn table(&self) -> Option<Table> {
        None
    }

    fn dead_end(&self, state: &str) -> Option<Argument>;

    fn begun_at(&self, state: &str) -> Result<Puzzle, Error>;

    fn read_any_state(&self, text: &str) -> Result<(String, Option<Breach>), Error>;

    /// The conceivable moves in order, each with its result.
    fn tried_moves(&self, state: &str, with_refused: bool) -> Result<Vec<(String, Step)>, Error>;

    /// Adds the state and the moves from it to `path`, up to the first that cannot be made.
    fn play(
        &self,
        state: &str,
        moves: &[String],
        path: &mut Path,
    ) -> Result<Result<(), Refusal>, Error>;

    fn path_through(&self, states: &[String]) -> Result<Option<Path>, Error>;

    fn graph(&self, memory: &Memory) -> Box<TextGraph>;

    fn labels(&self) -> Labels<String, String>;

    fn solver(&self) -> Box<dyn AnySolver>;
}

pub(super) struct InText<B>(pub(super) B);

impl<B: BuiltIn> AnyPuzzle for InText<B> {
    fn kind(&self) -> &'static str {
        B::KIND
    }

    fn fields(&self) -> Fields {
        self.0.add_fields(Fields::default().with("kind", Value::of_text(B::KIND)))
    }

    fn needed_fields(&self) -> Fields {
        let mut fields = self.fields();
        self.0.trim_fields(&mut fields);
        fields
    }

    fn start(&self) -> String {
        self.0.write_state(self.0.start())
    }

    fn goal(&self) -> String {
        self.0.write_goal()
    }

    fn is_goal(&self, state: &str) -> bool {
        self.0.read_state(state).is_ok_and(|state| self.0.is_goal(state))
    }

    fn is_reversible(&self) -> bool {
        self.0.backwards().is_some()
    }

    fn dead_end(&self, state: &str) -> Option<Argument> {
        self.0.dead_end(self.0.read_state(state).ok()?)
    }

    fn begun_at(&self, state: &str) -> Result<Puzzle, Error> {
        self.0.begun_at(state).map(Puzzle::new)
    }

    fn read_any_state(&self, text: &str) -> Result<(String, Option<Breach>), Error> {
        self.0.read_any_state(text)
    }

    fn tried_moves(&self, state: &str, with_refused: bool) -> Result<Vec<(String, Step)>, Error> {
        let (rules, mut tried) = (&self.0, Vec::new());
        let state = rules.read_state(state)?;
        for action in rules.conceivable_moves(state) {
            let next = rules.apply(state, action);
            if with_refused || next.is_ok() {
                tried.push((rules.write_move(action), next.map(|next| rules.write_state(next))));
            }
        }
        Ok(tried)
    }

    fn play(
        &self,
        state: &str,
        moves: &[String],
        path: &mut Path,
    ) -> Result<Result<(), Refusal>, Error> {
        let rules = &self.0;
        let mut state = rules.read_state(state)?;
        path.push(None, rules.write_state(state), rules.is_goal(state));
        for action in moves {
            let action = rules.read_move(action)?;
            state = match rules.apply(state, action) {
                Ok(next) => next,
                Err(reason) => return Ok(Err(reason)),
            };
            path.push(
                Some(rules.write_move(action)),
                rules.write_state(state),
                rules.is_goal(state),
            );
        }
        Ok(Ok(()))
    }

    fn path_through(&self, states: &[String]) -> Result<Option<Path>, Error> {
        let states = self.0.read_states(states)?;
        Ok(self.0.path_through(&states).filter(|_| states.first() == Some(&self.0.start())))
    }

    fn graph(&self, memory: &Memory) -> Box<TextGraph> {
        Box::new(Numbered::new(&self.0, self.0.start(), memory))
    }

    fn labels(&self) -> Labels<String, String> {
        labels_of::<Numbered<B>, _, _>
    }

    fn solver(&self) -> Box<dyn AnySolver> {
        self.0.solver()
    }
}
