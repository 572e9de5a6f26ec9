//! The registry of puzzles.

use crate::frogs::Frogs;
use crate::river::River;
use crate::rules::Rules;
use crate::{Error, Refusal};

/// A puzzle whose parameters have been checked.
#[derive(Clone, Debug)]
pub struct Puzzle(pub(crate) Kind);

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    River(River),
    Frogs(Frogs),
}

/// Evaluates `$body` with `$rules` bound to the puzzle's [`Rules`], whichever type they have.
macro_rules! with_rules {
    ($puzzle:expr, $rules:ident => $body:expr) => {
        match &$puzzle.0 {
            $crate::puzzle::Kind::River($rules) => $body,
            $crate::puzzle::Kind::Frogs($rules) => $body,
        }
    };
}
pub(crate) use with_rules;

impl Puzzle {
    /// Monks and monsters: up to 1,000 of each, and a boat of 1 to 20 seats. With `check_boat`
    /// off, monsters may outnumber monks inside the boat.
    ///
    /// # Errors
    /// If a number is past its limit, there is nobody to carry, or the monks start outnumbered.
    pub fn river(monks: u32, monsters: u32, boat: u32, check_boat: bool) -> Result<Self, Error> {
        River::new(monks, monsters, boat, check_boat).map(|river| Self(Kind::River(river)))
    }

    /// Frogs in cups: two rows of up to 64 cups, as people type them, and the longest jump, 1 to 5.
    /// If `goal` is blank, `start` may hold both rows, as a pasted contest sample does.
    ///
    /// ```
    /// use hopcross_core::Puzzle;
    ///
    /// assert_eq!(Puzzle::frogs("_wwbb -> wwbb_", "", 3)?.goal(), "WWBB*");
    /// assert_eq!(Puzzle::frogs("WWBB", "BBWW", 3).unwrap_err().code(), "no-empty-cup");
    /// # Ok::<(), hopcross_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not two rows of the same cups and frogs, each with an empty cup, or if a
    /// limit is passed.
    pub fn frogs(start: &str, goal: &str, reach: u32) -> Result<Self, Error> {
        Frogs::from_rows(start, goal, reach).map(|frogs| Self(Kind::Frogs(frogs)))
    }

    /// The first state, as text.
    pub fn start(&self) -> String {
        with_rules!(self, rules => rules.write_state(rules.start()))
    }

    /// The state to reach, as text.
    pub fn goal(&self) -> String {
        with_rules!(self, rules => rules.write_state(rules.goal()))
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
    with_rules!(puzzle, rules => {
        let next = rules.apply(rules.read_state(state)?, rules.read_move(action)?);
        Ok(next.map(|state| rules.write_state(state)))
    })
}
