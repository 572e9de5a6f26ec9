//! Plays pasted items through the rules.

#![allow(missing_docs, reason = "only for Hopcross's own page")]

use serde::Serialize;

use super::{Item, Meaning, Notation};
use crate::path::Path;
use crate::{Error, Puzzle, Refusal};

const MAX_MOVES: usize = 5000;
/// Enough to show the longest row whole.
const MAX_QUOTED_CHARS: usize = 80;

/// A pasted answer, as far as it is legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Replay {
    #[cfg_attr(feature = "typescript", tsify(type = "Path"))]
    pub path: Path,
    /// Whether the answer is legal and ends at the goal.
    pub solved: bool,
    pub flaw: Option<Flaw>,
}

/// Where and why a replay stops.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Flaw {
    /// The move that could not be made, counted from 1.
    pub step: u32,
    /// What was pasted there, shortened.
    pub text: String,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Problem {
    /// The rules forbid this move, whether it was written or follows from the next state.
    Refused {
        #[serde(rename = "move")]
        action: String,
        reason: Refusal,
    },
    /// No single move leads to this state.
    NotOneMove,
    /// The first state is neither `start` nor one move from it.
    WrongStart { start: String },
    /// Moves go out and back in turn, and this one should go the other way: `outward`, or not.
    WrongDirection { outward: bool },
    /// The state written after a move is not the one, `expected`, that the move leads to.
    WrongResult {
        #[serde(rename = "move")]
        action: String,
        expected: String,
    },
    /// The state is one of some other puzzle.
    NotAState,
    /// Neither a state nor a move.
    Unreadable,
    /// One solution is complete, and another begins here; only the first was played.
    AnotherSolution,
}

pub(crate) fn replay(
    puzzle: &Puzzle,
    notation: &dyn Notation,
    items: &[Item],
) -> Result<Replay, Error> {
    let count =
        |test: fn(&Meaning) -> bool| items.iter().filter(|item| test(&item.meaning)).count();
    let states = count(|meaning| matches!(meaning, Meaning::State(_)));
    let moves = count(|meaning| matches!(meaning, Meaning::Move { .. }));
    let too_many = Err(Error::TooManyMoves { limit: MAX_MOVES });
    // A state may be written twice, as in "a > b" over "b > c".
    if moves > MAX_MOVES || states > 2 * MAX_MOVES {
        return too_many;
    }
    let mut game = Game { puzzle, notation, path: Path::default(), last: Last::Nothing };
    game.path.push(None, puzzle.start(), puzzle.0.is_goal_text(&puzzle.start()));
    let mut flaw = None;
    for item in items {
        // A skipped move shows in the next state; with moves alone it would go unnoticed.
        let remarks_matter = states <= 1 && (game.last != Last::Nothing || states + moves == 0);
        if let Err(problem) = game.play(&item.meaning, remarks_matter) {
            let step = game.path.states.len() as u32;
            flaw = Some(Flaw { step, text: shortened(&item.text), problem });
            break;
        }
    }
    if game.path.moves.len() > MAX_MOVES {
        return too_many;
    }
    let is_legal = flaw.as_ref().is_none_or(|flaw| flaw.problem == Problem::AnotherSolution);
    let solved = is_legal && game.is_won();
    Ok(Replay { path: game.path, solved, flaw })
}

struct Game<'a> {
    puzzle: &'a Puzzle,
    notation: &'a dyn Notation,
    path: Path,
    last: Last,
}

/// How the latest step was written. People give its move, its state, or both in either order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Nothing,
    MoveOnly,
    StateOnly,
    Complete,
}

impl Game<'_> {
    fn state(&self) -> &str {
        &self.path.states[self.path.moves.len()]
    }

    fn is_won(&self) -> bool {
        self.path.at_goal[self.path.moves.len()]
    }

    fn play(&mut self, meaning: &Meaning, remarks_matter: bool) -> Result<(), Problem> {
        match meaning {
            Meaning::State(state) => self.reach(state),
            Meaning::Move { action, outward } => self.make(action, *outward),
            Meaning::ForeignState if self.last == Last::Nothing => Err(self.wrong_start()),
            Meaning::ForeignState => Err(Problem::NotAState),
            Meaning::Remark if !remarks_matter || self.is_won() && self.last != Last::Nothing => {
                Ok(())
            }
            Meaning::Remark | Meaning::Unreadable => Err(Problem::Unreadable),
        }
    }

    fn make(&mut self, action: &str, outward: Option<bool>) -> Result<(), Problem> {
        let next_is_outward = self.notation.goes_out(self.state());
        let names_last_move = self.last == Last::StateOnly
            && self.path.moves.last().is_some_and(|last| last == action)
            && outward != Some(next_is_outward);
        if names_last_move {
            self.last = Last::Complete;
            return Ok(());
        }
        if outward == Some(!next_is_outward) {
            return Err(Problem::WrongDirection { outward: next_is_outward });
        }
        self.advance(action.into(), Last::MoveOnly)
    }

    fn reach(&mut self, state: &str) -> Result<(), Problem> {
        if state == self.state() {
            if self.last != Last::StateOnly {
                self.last = Last::Complete;
            }
            return Ok(());
        }
        if self.is_won() && state == self.path.states[0] {
            return Err(Problem::AnotherSolution);
        }
        if self.last == Last::MoveOnly
            && let (Some(action), Some(expected)) = (self.path.moves.pop(), self.path.states.pop())
        {
            self.path.at_goal.pop();
            return Err(Problem::WrongResult { action, expected });
        }
        let is_first = self.last == Last::Nothing;
        let legal = self.puzzle.0.legal_moves(self.state()).unwrap_or_default();
        let found = legal.into_iter().find(|[_, next]| next == state).map(|[action, _]| action);
        let action = match found.map_or_else(|| self.notation.move_between(self.state(), state), Ok)
        {
            Err(_) if is_first => return Err(self.wrong_start()),
            action => action?,
        };
        match self.advance(action, Last::StateOnly) {
            // Programs that follow parent links print the path from its end.
            Err(_) if is_first && self.puzzle.0.is_goal_text(state) => Err(self.wrong_start()),
            result => result,
        }
    }

    fn advance(&mut self, action: String, written: Last) -> Result<(), Problem> {
        match self.puzzle.0.play(self.state(), &action) {
            Ok(Ok(mut made)) => {
                self.path.push(made.moves.pop(), made.states.remove(1), made.at_goal[1]);
                self.last = written;
                Ok(())
            }
            Ok(Err(reason)) => Err(Problem::Refused { action, reason }),
            Err(_) => Err(Problem::Unreadable),
        }
    }

    fn wrong_start(&self) -> Problem {
        Problem::WrongStart { start: self.path.states[0].clone() }
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.into(),
    }
}
