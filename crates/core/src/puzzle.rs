//! A puzzle of any kind.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::check::Notation;
use crate::graph::{Graph, Numbered};
use crate::page::{Breach, Inspection, inspection};
use crate::parameters::{Parameter, Value};
use crate::path::Path;
use crate::rules::Argument;
use crate::solve::{AnySolver, Solve, WithMemo};
use crate::text::settings::with_settings;
use crate::{Error, Memory, Refusal};

/// A kind of puzzle, as the registry lists it.
#[allow(missing_docs, reason = "only for Hopcross's own page and command")]
#[derive(Clone, Copy)]
pub struct Definition {
    pub name: &'static str,
    pub summary: &'static str,
    /// Arguments of the command, for its help.
    pub example: &'static str,
    pub parameters: &'static [Parameter],
    /// From one value for each parameter.
    pub build: fn(&[Value]) -> Result<Puzzle, Error>,
    /// If some of its parameters are [text](crate::parameters::Shape::Text).
    pub text: Option<TextInput>,
    /// If programs can be judged on it.
    #[cfg(not(feature = "small"))]
    pub contest: Option<&'static crate::judge::Contest>,
    /// A random puzzle small enough for brute force, for the conformance suite.
    #[cfg(test)]
    pub(crate) small_case: fn(&mut fastrand::Rng) -> Puzzle,
}

impl Definition {
    /// The fields that it may have as an object, in JavaScript or in JSON.
    pub fn field_names(&self) -> Vec<&'static str> {
        self.parameters.iter().map(|parameter| parameter.name).chain(["kind"]).collect()
    }

    /// One value for each parameter, valid or not, if one text clearly holds a whole puzzle.
    pub fn values_in(&self, text: &str) -> Option<Vec<Value>> {
        let mut values = vec![Value::Missing; self.parameters.len()];
        values[0] = Value::Text(text.into());
        let mut values = with_settings(self.parameters, &values).ok()?;
        for (value, part) in values.iter_mut().zip((self.text?.split)(text)?) {
            *value = Value::Text(part);
        }
        (!values.contains(&Value::Other)).then_some(values)
    }
}

/// How a puzzle's free text is read. Its text parameters come first, and the first may hold all the others.
#[derive(Clone, Copy)]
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

/// What a puzzle gives beside its rules and its solvers.
pub(crate) trait Kind: Solve {
    /// Its parameters as they were understood, in the order of its [`Definition`].
    fn values(&self) -> Vec<Value>;

    /// Likewise, with those filled in that follow from the others, such as a story's passengers.
    fn all_values(&self) -> Vec<Value> {
        self.values()
    }

    /// A state as people type it, in the puzzle's own text, with the rule that it breaks, if any.
    fn read_any_state(&self, text: &str) -> Result<(String, Option<Breach>), Error> {
        Ok((self.write_state(self.read_state(text)?), None))
    }

    /// The moves that someone looking at a state would think of, legal or not.
    fn conceivable_moves(&self, state: Self::State) -> impl Iterator<Item = Self::Move> {
        self.moves(state)
    }

    /// The same puzzle from another start, if it allows that.
    fn begun_at(&self, _state: &str) -> Result<Self, Error> {
        Err(Error::BadArgument { field: "puzzle", expected: "one that can begin at another state" })
    }

    /// How people write its solutions.
    fn notation(&self) -> Option<Box<dyn Notation>> {
        None
    }
}

/// A puzzle whose parameters have been checked.
#[derive(Clone)]
pub struct Puzzle(pub(crate) Arc<dyn AnyKind>);

// Not a part of `AnyKind`, where the wasm would carry it unused.
impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Puzzle").field(&self.0.parameter_values()).finish()
    }
}

impl Puzzle {
    pub(crate) fn new(kind: impl Kind) -> Self {
        Self(Arc::new(kind))
    }

    /// The first state, as text.
    pub fn start(&self) -> String {
        self.0.start_text()
    }

    /// What is to be reached, as text: a state or, where several will do, the goal as it was given.
    pub fn goal(&self) -> String {
        self.0.goal_text()
    }

    /// The same crossing puzzle, begun at another state.
    ///
    /// ```
    /// use hopcross_core::{Budget, Puzzle, solve};
    ///
    /// let halfway = Puzzle::river(3, 3, 2, true)?.begun_at("1,1,R")?;
    /// assert_eq!(solve(&halfway, &Budget::default()).moves, Some(6));
    /// # Ok::<(), hopcross_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a legal state, or the puzzle takes its start in its constructor.
    pub fn begun_at(&self, state: &str) -> Result<Self, Error> {
        self.0.puzzle_from(state)
    }
}

/// The state that a move leads to, or why the rules forbid it.
pub type Step = Result<String, Refusal>;

/// Tries one move. It is an [`Error`] only if the text is not a state or a move of this puzzle.
///
/// ```
/// use hopcross_core::{Puzzle, Refusal, step};
///
/// let river = Puzzle::river(3, 3, 2, true)?;
/// assert_eq!(step(&river, "3,3,L", "0,2")?, Ok("3,1,R".into()));
/// assert!(matches!(step(&river, "3,3,L", "1,0")?, Err(Refusal::MonksOutnumbered { .. })));
/// # Ok::<(), hopcross_core::Error>(())
/// ```
pub fn step(puzzle: &Puzzle, state: &str, action: &str) -> Result<Step, Error> {
    Ok(puzzle.0.play(state, action)?.map(|mut path| path.states.remove(1)))
}

/// A [`Kind`] whose states and moves are text.
pub(crate) trait AnyKind: Send + Sync + RefUnwindSafe {
    fn start_text(&self) -> String;

    fn goal_text(&self) -> String;

    fn is_goal_text(&self, state: &str) -> bool;

    fn is_reversible(&self) -> bool;

    fn dead_end_at_start(&self) -> Option<Argument>;

    /// The path of one move.
    fn play(&self, state: &str, action: &str) -> Result<Result<Path, Refusal>, Error>;

    /// The legal moves in order, each with the state that it leads to.
    fn legal_moves(&self, state: &str) -> Result<Vec<[String; 2]>, Error>;

    fn inspect(&self, text: &str, most: usize) -> Option<Result<Inspection, Error>>;

    /// Begun at the start.
    fn graph(&self, memory: &Memory) -> Box<dyn Graph>;

    fn solver(&self) -> Box<dyn AnySolver>;

    fn parameter_values(&self) -> Vec<Value>;

    fn all_parameter_values(&self) -> Vec<Value>;

    fn puzzle_from(&self, state: &str) -> Result<Puzzle, Error>;

    fn answer_notation(&self) -> Option<Box<dyn Notation>>;
}

impl<K: Kind> AnyKind for K {
    fn start_text(&self) -> String {
        self.write_state(self.start())
    }

    fn goal_text(&self) -> String {
        self.write_goal()
    }

    fn is_goal_text(&self, state: &str) -> bool {
        self.read_state(state).is_ok_and(|state| self.is_goal(state))
    }

    fn is_reversible(&self) -> bool {
        self.backwards().is_some()
    }

    fn dead_end_at_start(&self) -> Option<Argument> {
        self.dead_end(self.start())
    }

    fn play(&self, state: &str, action: &str) -> Result<Result<Path, Refusal>, Error> {
        let (state, action) = (self.read_state(state)?, self.read_move(action)?);
        Ok(self.apply(state, action).map(|next| {
            let mut path = Path::default();
            path.push(None, self.write_state(state), self.is_goal(state));
            path.push(Some(action.to_string()), self.write_state(next), self.is_goal(next));
            path
        }))
    }

    fn legal_moves(&self, state: &str) -> Result<Vec<[String; 2]>, Error> {
        let mut moves = Vec::new();
        for (action, next) in self.successors(self.read_state(state)?) {
            moves.push([action.to_string(), self.write_state(next)]);
        }
        Ok(moves)
    }

    fn inspect(&self, text: &str, most: usize) -> Option<Result<Inspection, Error>> {
        if cfg!(feature = "small") { None } else { Some(inspection(self, text, most)) }
    }

    fn graph(&self, memory: &Memory) -> Box<dyn Graph> {
        Box::new(Numbered::new(self, self.start(), memory))
    }

    fn solver(&self) -> Box<dyn AnySolver> {
        Box::new(WithMemo::new(self))
    }

    fn parameter_values(&self) -> Vec<Value> {
        self.values()
    }

    fn all_parameter_values(&self) -> Vec<Value> {
        self.all_values()
    }

    fn puzzle_from(&self, state: &str) -> Result<Puzzle, Error> {
        self.begun_at(state).map(Puzzle::new)
    }

    fn answer_notation(&self) -> Option<Box<dyn Notation>> {
        if cfg!(feature = "small") { None } else { self.notation() }
    }
}
