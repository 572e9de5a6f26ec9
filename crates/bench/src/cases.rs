//! Reads tables of frog puzzles.

use std::collections::HashMap;

use anyhow::{Context, Result};

use crate::job::Spec;

pub struct Case {
    /// What the row is, or which set it belongs to.
    pub set: String,
    pub start: String,
    pub goal: String,
    pub reach: u32,
    /// The fewest moves, if another program has worked them out.
    pub moves: Option<u32>,
    /// The number of shortest solutions, likewise.
    pub shortest: Option<String>,
}

impl Case {
    pub fn spec(&self) -> Spec {
        Spec::Frogs { start: self.start.clone(), goal: self.goal.clone(), reach: self.reach }
    }
}

/// From a path below the project's root. `reach`, `moves` and `shortest` are optional columns.
pub fn read(path: &str) -> Result<Vec<Case>> {
    let text = std::fs::read_to_string(path).with_context(|| format!("could not read {path}"))?;
    let mut lines = text.lines().map(|line| line.split('\t'));
    let names = lines.next().context("no heading")?;
    let case = |cells| {
        let cells: HashMap<_, &str> = names.clone().zip(cells).collect();
        let text = |name| cells.get(name).map(|&cell| cell.to_owned());
        let needed = |name| text(name).with_context(|| format!("{path} lacks a {name}"));
        Ok(Case {
            set: needed("set")?,
            start: needed("start")?,
            goal: needed("goal")?,
            reach: text("reach").map_or(Ok(3), |reach| reach.parse())?,
            moves: text("moves").map(|moves| moves.parse()).transpose()?,
            shortest: text("shortest"),
        })
    };
    lines.map(case).collect()
}
