//! The registry of puzzles, and their public constructors.

pub(crate) mod frogs;
pub(crate) mod river;

use crate::puzzle::Definition;
use crate::{Error, Puzzle};

/// Every kind of puzzle.
pub const DEFINITIONS: &[Definition] = &[frogs::DEFINITION, river::DEFINITION];

impl Puzzle {
    /// Monks and monsters: up to 1,000 of each, and a boat of 1 to 20 seats. With `check_boat`
    /// off, monsters may outnumber monks inside the boat.
    ///
    /// A state is the left bank's monks and monsters and the boat's side, `3,3,L`. A move is the
    /// boat's load, `1,1`.
    ///
    /// # Errors
    /// If a number is past its limit, there is nobody to carry, or the monks start outnumbered.
    pub fn river(monks: u32, monsters: u32, boat: u32, check_boat: bool) -> Result<Self, Error> {
        river::River::new(monks, monsters, boat, check_boat).map(Self::new)
    }

    /// Frogs in cups: two rows of up to 64 cups, as people type them, and the longest jump, 1 to 5.
    /// If `goal` is blank, `start` may hold both rows, as a pasted contest sample does.
    ///
    /// A state is the row, `*WWBB`. A move names two cups counted from 1, `4>1`.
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
        frogs::Frogs::from_rows(start, goal, reach).map(Self::new)
    }
}
