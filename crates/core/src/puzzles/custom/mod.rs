//! A puzzle that its user gives as a table of edges. States are names, and moves are labels.

mod builder;
mod definition;
mod json;
mod names;
mod number;
mod text;
mod walk;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub(super) use self::definition::{DEFINITION, of_texts};
use self::names::Names;
use self::walk::Walk;
use crate::graph::{Labels, TextGraph, labels_of};
use crate::parameters::Fields;
use crate::puzzle::{AnyPuzzle, Table};
use crate::solve::AnySolver;
use crate::{Argument, Breach, Cost, Error, Memory, Path, Puzzle, Refusal, Step};

/// A state's number in the table: its place among the names, as they were first written.
type State = u32;

#[derive(Clone, Copy)]
struct Move {
    to: State,
    /// Any move's cost fits.
    thousandths: u32,
    /// Without one, the move is called by the name of `to`.
    label: Option<u32>,
}

impl Move {
    fn cost(self) -> Cost {
        Cost::from_thousandths(self.thousandths.into())
    }
}

/// Every state's moves.
#[derive(Default)]
struct Edges {
    names: Names,
    labels: Names,
    /// The first move of each state, and then the number of moves.
    first_moves: Vec<u32>,
    moves: Vec<Move>,
    /// The first row, if it was taken for the columns' titles.
    header: Option<String>,
    /// Two typed names that differ only in case.
    twins: Option<[String; 2]>,
}

impl Edges {
    fn range(&self, state: State) -> Range<usize> {
        self.first_moves[state as usize] as usize..self.first_moves[state as usize + 1] as usize
    }

    fn from(&self, state: State) -> &[Move] {
        &self.moves[self.range(state)]
    }

    fn label(&self, action: Move) -> &str {
        action.label.map_or(self.names.get(action.to), |label| self.labels.get(label))
    }
}

struct Custom {
    edges: Edges,
    start: State,
    goals: Vec<State>,
    is_goal: Vec<bool>,
    /// For each state. These two are empty if none was given.
    estimates: Vec<Cost>,
    drawings: Vec<Option<Vec<String>>>,
    has_costs: bool,
    /// The table as it was typed, so that a link keeps its layout and its comments.
    fields: Fields,
    /// The same moves turned round, once a search from the goal needs them.
    reversed: OnceLock<Edges>,
}

impl Custom {
    fn read_state(&self, text: &str) -> Result<State, Error> {
        let example = || Error::BadState { example: self.edges.names.get(self.start).into() };
        self.edges.names.find_typed(text).ok_or_else(example)
    }

    fn read_move(&self, state: State, typed: &str) -> Option<Move> {
        let called = |text: &str| {
            self.edges.from(state).iter().copied().find(|&one| self.edges.label(one) == text)
        };
        called(typed).or_else(|| called(text::tidy(typed).trim()))
    }

    fn path_at(&self, state: State) -> Path {
        let mut path = Path { costs: self.has_costs.then(Vec::new), ..Path::default() };
        path.push(None, self.edges.names.get(state).into(), self.is_goal[state as usize]);
        path
    }

    fn extend(&self, path: &mut Path, action: Move) {
        let (label, name) = (self.edges.label(action), self.edges.names.get(action.to));
        path.push(Some(label.into()), name.into(), self.is_goal[action.to as usize]);
        path.costs.iter_mut().for_each(|costs| costs.push(action.cost()));
    }
}

impl AnyPuzzle for Arc<Custom> {
    fn kind(&self) -> &'static str {
        DEFINITION.name
    }

    fn fields(&self) -> Fields {
        self.fields.clone()
    }

    fn needed_fields(&self) -> Fields {
        self.fields()
    }

    fn start(&self) -> String {
        self.edges.names.get(self.start).into()
    }

    fn goal(&self) -> String {
        Vec::from_iter(self.goals.iter().map(|&goal| self.edges.names.get(goal))).join(", ")
    }

    fn is_goal(&self, state: &str) -> bool {
        self.read_state(state).is_ok_and(|state| self.is_goal[state as usize])
    }

    fn is_reversible(&self) -> bool {
        self.goals.len() == 1
    }

    fn has_costs(&self) -> bool {
        self.has_costs
    }

    fn skipped_header(&self) -> Option<&str> {
        self.edges.header.as_deref()
    }

    fn twin_names(&self) -> Option<&[String; 2]> {
        self.edges.twins.as_ref()
    }

    fn table(&self) -> Option<Table> {
        let Edges { names, labels, first_moves, moves, header, twins } = &self.edges;
        Some(Table {
            names: names.iter().map(String::from).collect(),
            first_moves: first_moves.clone(),
            targets: moves.iter().map(|one| one.to).collect(),
            costs: moves.iter().map(|one| one.cost()).collect(),
            labels: moves.iter().map(|one| Some(labels.get(one.label?).into())).collect(),
            goals: self.goals.clone(),
            estimates: (!self.estimates.is_empty()).then(|| self.estimates.clone()),
            drawings: (!self.drawings.is_empty()).then(|| self.drawings.clone()),
            header: header.clone(),
            twins: twins.clone(),
        })
    }

    fn dead_end(&self, _: &str) -> Option<Argument> {
        None
    }

    fn begun_at(&self, _: &str) -> Result<Puzzle, Error> {
        Err(Error::BadArgument { field: "puzzle", expected: "one that can begin at another state" })
    }

    fn read_any_state(&self, text: &str) -> Result<(String, Option<Breach>), Error> {
        Ok((self.edges.names.get(self.read_state(text)?).into(), None))
    }

    fn tried_moves(&self, state: &str, _: bool) -> Result<Vec<(String, Step)>, Error> {
        let edges = &self.edges;
        let told = |&one: &Move| (edges.label(one).into(), Ok(edges.names.get(one.to).into()));
        Ok(edges.from(self.read_state(state)?).iter().map(told).collect())
    }

    fn play(
        &self,
        state: &str,
        moves: &[String],
        path: &mut Path,
    ) -> Result<Result<(), Refusal>, Error> {
        let mut state = self.read_state(state)?;
        *path = self.path_at(state);
        for text in moves {
            let Some(action) = self.read_move(state, text) else {
                return Ok(Err(Refusal::NoSuchMove));
            };
            self.extend(path, action);
            state = action.to;
        }
        Ok(Ok(()))
    }

    fn path_through(&self, states: &[String]) -> Result<Option<Path>, Error> {
        let Some((first, others)) = states.split_first() else { return Ok(None) };
        let (mut state, mut path) = (self.start, self.path_at(self.start));
        if self.read_state(first)? != state {
            return Ok(None);
        }
        for next in others {
            let (next, moves) = (self.read_state(next)?, self.edges.from(state).iter());
            let cheapest = moves.filter(|one| one.to == next).min_by_key(|one| one.thousandths);
            let Some(&action) = cheapest else { return Ok(None) };
            self.extend(&mut path, action);
            state = next;
        }
        Ok(Some(path))
    }

    fn graph(&self, _: &Memory) -> Box<TextGraph> {
        Box::new(Walk::new(self, self.start))
    }

    fn labels(&self) -> Labels<String, String> {
        labels_of::<Walk, _, _>
    }

    fn solver(&self) -> Box<dyn AnySolver> {
        Box::new(self.clone())
    }
}
