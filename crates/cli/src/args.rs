//! The command line. Doc comments here are the text of `--help`.

use std::convert::Infallible;

use clap::{Parser, Subcommand, ValueEnum};
use hopcross_core::SolutionSet;

const EXAMPLES: &str = "\
Examples:
  hopcross frogs '*WWBB' 'WWBB*'
  hopcross frogs < sample.txt
  hopcross river --list shortest

Exit status: 0 answered (-1 means unsolvable), 2 bad input, 3 out of time or memory.";

/// Finds the fewest moves for two search puzzles, and counts or lists their solutions
#[derive(Parser)]
#[command(name = "hopcross", version, after_help = EXAMPLES, arg_required_else_help = false)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Frogs in cups: jump from one row to another
    #[command(allow_negative_numbers = true)]
    Frogs {
        /// The start and the goal, each in quotes: frogs (W B R G Y P) and empty cups (*). With
        /// none, or with -, both are read from standard input
        #[arg(value_name = "ROW")]
        rows: Vec<String>,
        /// The longest jump in cups, 1 to 5
        #[arg(long, value_name = "N", default_value = "3", value_parser = parameter)]
        reach: u32,
        #[command(flatten)]
        question: Question,
    },
    /// Monks and monsters: row everyone across the river
    #[command(allow_negative_numbers = true)]
    River {
        /// Monks, up to 1000
        #[arg(long, value_name = "N", default_value = "3", value_parser = parameter)]
        monks: u32,
        /// Monsters, up to 1000
        #[arg(long, value_name = "N", default_value = "3", value_parser = parameter)]
        monsters: u32,
        /// Seats in the boat, 1 to 20
        #[arg(long, value_name = "N", default_value = "2", value_parser = parameter)]
        boat: u32,
        /// Let monsters outnumber monks inside the boat
        #[arg(long)]
        banks_only: bool,
        #[command(flatten)]
        question: Question,
    },
}

/// What to find out, for either puzzle.
#[derive(clap::Args)]
pub struct Question {
    /// Print the status, the bounds and one best path as JSON
    #[arg(long, group = "output")]
    pub json: bool,
    /// Print how many solutions there are (>=N if not finished)
    #[arg(long, group = "output", value_name = "SET", ignore_case = true)]
    pub count: Option<Set>,
    /// Print one solution a line, as states separated by spaces
    #[arg(long, group = "output", value_name = "SET", ignore_case = true)]
    pub list: Option<Set>,
    /// List no more solutions than this
    #[arg(long, value_name = "N", requires = "list", conflicts_with_all = ["json", "count"])]
    pub limit: Option<u64>,
    /// Give up after this many milliseconds
    #[arg(long, value_name = "N", default_value = "10000")]
    pub time_ms: u64,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Set {
    Shortest,
    LoopFree,
}

impl From<Set> for SolutionSet {
    fn from(set: Set) -> Self {
        match set {
            Set::Shortest => Self::Shortest,
            Set::LoopFree => Self::LoopFree,
        }
    }
}

/// Passes on anything but a whole number as out of range, so that the core names the limits.
fn parameter(text: &str) -> Result<u32, Infallible> {
    Ok(text.trim().parse().unwrap_or(u32::MAX))
}
