//! A built-in puzzle of any kind, whose states and moves are text.

mod built_in;
mod cache;
mod inspection;
mod table;

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use self::built_in::InText;
pub(crate) use self::built_in::{AnyPuzzle, BuiltIn};
pub use self::cache::{PuzzleCache, solve};
pub use self::inspection::{Breach, Inspection, TriedMove};
pub use self::table::Table;
use crate::graph::{Labels, TextGraph};
use crate::parameters::Fields;
use crate::{Argument, Error, Memory, Path, Refusal};

/// A puzzle whose parameters have been checked. It serialises as the JavaScript API takes it.
#[derive(Clone)]
pub struct Puzzle(Arc<dyn AnyPuzzle>);

impl Puzzle {
    pub(crate) fn new(rules: impl BuiltIn) -> Self {
        Self::of(InText(rules))
    }

    pub(crate) fn of(puzzle: impl AnyPuzzle + 'static) -> Self {
        Self(Arc::new(puzzle))
    }

    /// Begun at the start.
    pub(crate) fn graph(&self, memory: &Memory) -> Box<TextGraph> {
        self.0.graph(memory)
    }

    pub(crate) fn labels(&self) -> Labels<String, String> {
        self.0.labels()
    }

    /// Which puzzle it is, such as `frogs`.
    pub fn kind(&self) -> &'static str {
        self.0.kind()
    }

    /// Its `kind` and its parameters, as they were understood.
    pub fn fields(&self) -> Fields {
        self.0.fields()
    }

    /// Likewise, without those that follow from the others, such as a story's passengers.
    pub fn needed_fields(&self) -> Fields {
        self.0.needed_fields()
    }

    /// The first state, as text.
    pub fn start(&self) -> String {
        self.0.start()
    }

    /// What is to be reached, as text: a state or, where several will do, the goal as it was given.
    pub fn goal(&self) -> String {
        self.0.goal()
    }

    /// Whether the text is a state of this puzzle, and a goal.
    pub fn is_goal(&self, state: &str) -> bool {
        self.0.is_goal(state)
    }

    /// Whether it can be searched from its goal, as bidirectional search needs.
    pub fn is_reversible(&self) -> bool {
        self.0.is_reversible()
    }

    /// Whether some move costs other than 1. The shortest solutions are then the cheapest.
    pub fn has_costs(&self) -> bool {
        self.0.has_costs()
    }

    /// The first row of its table, if that was skipped as the columns' titles.
    pub fn skipped_header(&self) -> Option<&str> {
        self.0.skipped_header()
    }

    /// Two names in its typed table that differ only in case. They are two states, but one may be a typo.
    pub fn twin_names(&self) -> Option<&[String; 2]> {
        self.0.twin_names()
    }

    /// A copy of all its states and moves, if it was given as a table of them.
    pub fn table(&self) -> Option<Table> {
        self.0.table()
    }

    /// Why it is unsolvable, if that can be told with no search.
    pub fn argument_against(&self) -> Option<Argument> {
        self.0.dead_end(&self.start())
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
        self.0.begun_at(state)
    }

    /// The legal moves from a state in order, each with the state that it leads to.
    ///
    /// # Errors
    /// If the text is not a state of this puzzle.
    pub fn legal_moves(&self, state: &str) -> Result<Vec<(String, String)>, Error> {
        let mut moves = Vec::new();
        for (action, next) in self.0.tried_moves(state, false)? {
            moves.extend(next.ok().map(|next| (action, next)));
        }
        Ok(moves)
    }

    /// As [`step`], but gives the path of that one move, as the puzzle writes it.
    ///
    /// # Errors
    /// If the text is not a state or a move of this puzzle.
    pub fn play(&self, state: &str, action: &str) -> Result<Result<Path, Refusal>, Error> {
        let mut path = Path::default();
        Ok(self.0.play(state, &[action.into()], &mut path)?.map(|()| path))
    }

    /// Plays moves from the start, up to the first that is illegal or is no move at all. The path
    /// shows how many were made, and [`Self::play`] tells what is wrong with the next.
    ///
    /// ```
    /// let river = hopcross_core::Puzzle::river(3, 3, 2, true)?;
    /// let path = river.replay(&["0,2", "0,1", "1,0"].map(String::from));
    /// assert_eq!(path.states, ["3,3,L", "3,1,R", "3,2,L", "2,2,R"]);
    /// # Ok::<(), hopcross_core::Error>(())
    /// ```
    pub fn replay(&self, moves: &[String]) -> Path {
        let mut path = Path::default();
        _ = self.0.play(&self.start(), moves, &mut path);
        path
    }

    /// The path through these states, by the cheapest move that joins each to the next, or the first of those.
    ///
    /// # Errors
    /// If a text is not a state, the first is not the start, or two are not one move apart.
    pub fn path_through(&self, states: &[String]) -> Result<Path, Error> {
        let broken =
            Error::BadArgument { field: "path", expected: "states one move apart, from the start" };
        self.0.path_through(states)?.ok_or(broken)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.needed_fields().iter()).finish()
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.fields().serialize(serializer)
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
    Ok(puzzle.play(state, action)?.map(|mut path| path.states.remove(1)))
}
