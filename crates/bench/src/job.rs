//! What an engine is asked to do, and what it reports. www/bench/measure.js has the same types.

use anyhow::{Result, ensure};
use hopcross_core::Puzzle;
use serde::{Deserialize, Serialize};

pub const DEFAULT_TIME_MS: f64 = 10_000.0;

/// A puzzle as JavaScript writes it.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Spec {
    Frogs {
        start: String,
        goal: String,
        reach: u32,
    },
    #[serde(rename = "frogs", rename_all = "camelCase")]
    OneWayFrogs {
        start: String,
        goal: String,
        reach: u32,
        one_way: bool,
    },
    Jugs {
        sizes: Vec<u16>,
        goal: Vec<u16>,
        tap: bool,
    },
    Ferry {
        passengers: Vec<String>,
        boat: u32,
    },
    River {
        monks: u32,
        monsters: u32,
        boat: u32,
    },
    Tiles {
        start: String,
    },
    Custom {
        edges: String,
        start: String,
        goal: String,
        directed: bool,
    },
}

impl Spec {
    pub fn puzzle(&self) -> Puzzle {
        match *self {
            Self::Frogs { ref start, ref goal, reach } => Puzzle::frogs(start, goal, reach),
            Self::OneWayFrogs { ref start, ref goal, reach, .. } => {
                Puzzle::one_way_frogs(start, goal, reach)
            }
            Self::Jugs { ref sizes, ref goal, tap } => {
                Puzzle::jugs(&format!("{sizes:?}"), "", &format!("{goal:?}"), tap)
            }
            Self::Ferry { ref passengers, boat } => {
                let names = Vec::from_iter(passengers.iter().map(String::as_str));
                Puzzle::ferry(&names, boat, &[], &[], None)
            }
            Self::River { monks, monsters, boat } => Puzzle::river(monks, monsters, boat, true),
            Self::Tiles { ref start } => Puzzle::tiles(start, ""),
            Self::Custom { ref edges, ref start, ref goal, directed } => {
                Puzzle::custom(edges, start, goal, "", directed)
            }
        }
        .expect("the benchmark's puzzles are valid")
    }
}

#[derive(Serialize)]
pub struct Job {
    pub puzzle: Spec,
    /// Whether to count the shortest solutions, not to find one.
    pub count: bool,
    /// When to note the best answer so far, in milliseconds. The last is the time budget.
    pub checkpoints: Vec<f64>,
}

impl Job {
    pub fn solve(puzzle: &Spec) -> Self {
        Self { puzzle: puzzle.clone(), count: false, checkpoints: vec![DEFAULT_TIME_MS] }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    /// One for each checkpoint, if solving.
    pub answers: Vec<Answer>,
    /// The exact count, if counting finished.
    pub count: Option<String>,
    pub ms: f64,
    /// The longest stretch in which the job could not have been cancelled.
    pub longest_slice_ms: f64,
    pub peak_bytes: usize,
    /// When there was first a solution to show. Only in a visit.
    pub first_solution_ms: Option<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub status: String,
    pub moves: Option<u32>,
    /// Only a table has it, and the benchmark's are whole.
    pub cost: Option<u32>,
    pub lower_bound: Option<u32>,
    pub path: Vec<String>,
}

impl Answer {
    /// Replays the path, and checks that the bounds enclose the fewest moves or least cost, if that is known.
    pub fn check(&self, puzzle: &Puzzle, fewest: Option<u32>) -> Result<()> {
        let best = self.cost.or(self.moves);
        if let Some(best) = best {
            ensure!(self.path.first() == Some(&puzzle.start()), "the path starts elsewhere");
            ensure!(self.path.last() == Some(&puzzle.goal()), "the path ends elsewhere");
            let legal = puzzle.path_through(&self.path)?.cost();
            ensure!(legal == best.into(), "the path costs {legal}, not {best}");
            ensure!(self.lower_bound <= Some(best), "the lower bound is above the solution");
        }
        if let Some(fewest) = fewest {
            let bounds = self.lower_bound.unwrap_or(u32::MAX)..=best.unwrap_or(u32::MAX);
            ensure!(bounds.contains(&fewest), "{fewest} moves are not within {bounds:?}");
        }
        Ok(())
    }
}
