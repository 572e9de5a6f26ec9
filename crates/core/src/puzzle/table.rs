//! A puzzle that was given as a table, as it was understood.

use serde::Serialize;

use crate::Cost;

/// States are numbered from 0 in the order in which they were first written, reachable or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Table {
    /// Of each state.
    pub names: Vec<String>,
    /// The first move of each state, and then the number of moves.
    pub first_moves: Vec<u32>,
    /// The state that each move leads to.
    pub targets: Vec<u32>,
    /// Of each move.
    pub costs: Vec<Cost>,
    /// Of each move that is not called by the name of its target.
    pub labels: Vec<Option<String>>,
    /// In the order given.
    pub goals: Vec<u32>,
    /// For each state, if any was given.
    pub estimates: Option<Vec<Cost>>,
    /// The lines of each state's drawing, if any was given.
    pub drawings: Option<Vec<Option<Vec<String>>>>,
    /// The first row, if it was skipped as the columns' titles.
    pub header: Option<String>,
    /// Two typed names that differ only in case.
    pub twins: Option<[String; 2]>,
}
