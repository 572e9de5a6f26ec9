//! The two sets of solutions, both numbered from 1 in depth-first order of the moves.

mod decimal;
mod excerpt;
mod layered;
mod loop_free;
mod shortest;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;
use serde::Serialize;

pub use self::excerpt::Graph;
pub(crate) use self::loop_free::LoopFree;
pub(crate) use self::shortest::Shortest;
use crate::page::Workbench;
use crate::work::OutOfMemory;
use crate::{Error, Memory, Puzzle};

/// No count has more: 3,000 moves with 230 choices each give about 7,100 digits.
const MAX_DIGITS: usize = 10_000;

/// Which solutions to count or list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolutionSet {
    /// Every solution with the fewest moves.
    Shortest,
    /// Every solution that repeats no state.
    LoopFree,
}

/// How many solutions there are, or have been found so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Count {
    /// In decimal: it can run to thousands of digits.
    pub count: String,
    /// If not, there are at least `count`.
    pub exact: bool,
    /// More work cannot help: the count is exact, or the memory budget is used up.
    pub done: bool,
}

/// Consecutive solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Page {
    /// Each solution's states, from start to goal.
    pub paths: Vec<Vec<String>>,
    /// The number to ask for next, in decimal. Absent once the set is known to have no more.
    pub next: Option<String>,
}

/// Counts and lists solutions without holding them all.
///
/// A shortest solution is found from its number directly, so the last costs what the first does.
/// Loop-free solutions are found one after another.
///
/// ```
/// use hopcross_core::{Memory, Puzzle, SolutionSet, Solutions};
///
/// let river = Puzzle::river(30, 20, 3, true)?;
/// let mut solutions = Solutions::new(&river, SolutionSet::Shortest, &Memory::default());
/// let count = solutions.count(u64::MAX).count;
/// assert_eq!(count, "141203739190461248");
/// let last = solutions.page(&count, 1, u64::MAX)?;
/// assert_eq!((last.paths[0].len(), last.next), (50, None));
/// # Ok::<(), hopcross_core::Error>(())
/// ```
pub struct Solutions(pub(crate) Box<dyn Numbered>);

impl Solutions {
    /// Prepares to count and list; no work is done yet.
    pub fn new(puzzle: &Puzzle, set: SolutionSet, memory: &Memory) -> Self {
        Workbench::new(puzzle, memory).solutions(set)
    }

    /// Counts on for about `work` units, from where the last call stopped.
    pub fn count(&mut self, work: u64) -> Count {
        self.0.count(work)
    }

    /// Up to `size` solutions, starting at the decimal number `first`. If `work` runs out the page
    /// is short, perhaps empty; asking for its `next` carries on with nothing lost.
    ///
    /// # Errors
    /// If `first` is not a whole number from 1, or the memory budget is too small.
    pub fn page(&mut self, first: &str, size: usize, mut work: u64) -> Result<Page, Error> {
        let mut number = read_number(first)?;
        let mut paths = Vec::new();
        let mut ended = false;
        while paths.len() < size && work > 0 && !ended {
            match self.0.find(&number, &mut work)? {
                Lookup::Found { path, last } => {
                    paths.push(path);
                    number += 1u32;
                    ended = last;
                }
                Lookup::PastTheEnd => ended = true,
                Lookup::Working => break,
            }
        }
        Ok(Page { paths, next: (!ended).then(|| decimal::write(number)) })
    }

    /// The number of the shortest solution with these states, once counted.
    #[doc(hidden)]
    pub fn number_of(&self, path: &[String]) -> Option<String> {
        self.0.number_of(path).map(decimal::write)
    }

    /// The shortest solutions as a graph, once counted; if it is huge, the part around `path`.
    #[doc(hidden)]
    pub fn graph(&self, path: &[String]) -> Option<Graph> {
        self.0.graph(path)
    }
}

impl std::fmt::Debug for Solutions {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}

fn read_number(text: &str) -> Result<BigUint, Error> {
    let digits = text.trim();
    (digits.len() <= MAX_DIGITS)
        .then(|| decimal::read(digits))
        .flatten()
        .filter(|number| *number != BigUint::ZERO)
        .ok_or(Error::BadArgument {
            field: "number",
            expected: "a whole number from 1, of at most 10,000 digits",
        })
}

pub(crate) enum Lookup {
    /// `last` is set if it is known that no solution follows.
    Found {
        path: Vec<String>,
        last: bool,
    },
    PastTheEnd,
    Working,
}

/// One set of one puzzle's solutions.
pub(crate) trait Numbered: Send {
    fn count(&mut self, work: u64) -> Count;

    /// Takes what it spends out of `work`.
    fn find(&mut self, number: &BigUint, work: &mut u64) -> Result<Lookup, OutOfMemory>;

    fn number_of(&self, _path: &[String]) -> Option<BigUint> {
        None
    }

    fn graph(&self, _path: &[String]) -> Option<Graph> {
        None
    }
}
