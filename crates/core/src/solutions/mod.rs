//! The two sets of solutions, both numbered from 1 in depth-first order of the moves.

mod decimal;
mod graph;
mod layered;
mod loop_free;
mod shortest;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;
use serde::Serialize;

pub use self::graph::SolutionGraph;
use self::layered::Layered;
use self::loop_free::LoopFree;
use self::shortest::Shortest;
use crate::budget::OutOfMemory;
use crate::graph::{Edge, Graph};
use crate::{Error, Memory, Path, Puzzle, PuzzleCache};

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
#[non_exhaustive]
pub struct Page<T = Vec<String>> {
    /// Each solution, from start to goal: its states, or its whole [`Path`].
    pub paths: Vec<T>,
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
pub struct Solutions(Box<dyn NumberedSet>);

impl Solutions {
    /// Prepares to count and list; no work is done yet.
    pub fn new(puzzle: &Puzzle, set: SolutionSet, memory: &Memory) -> Self {
        Self::with_cache(&PuzzleCache::new(puzzle, memory), set)
    }

    /// Likewise, reusing the work that the cache holds.
    pub fn with_cache(cache: &PuzzleCache, set: SolutionSet) -> Self {
        Self(match set {
            SolutionSet::Shortest => Box::new(Shortest::new(cache)),
            SolutionSet::LoopFree => Box::new(LoopFree::new(&cache.puzzle, &cache.memory)),
        })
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
    pub fn page(&mut self, first: &str, size: usize, work: u64) -> Result<Page, Error> {
        let mut paths = Vec::new();
        let next =
            self.each(first, size, work, &mut |graph, edges| paths.push(graph.states(edges)))?;
        Ok(Page { paths, next })
    }

    /// As [`Self::page`], with the moves.
    ///
    /// # Errors
    /// As [`Self::page`].
    pub fn paths(&mut self, first: &str, size: usize, work: u64) -> Result<Page<Path>, Error> {
        let mut paths = Vec::new();
        let next =
            self.each(first, size, work, &mut |graph, edges| paths.push(graph.path(edges)))?;
        Ok(Page { paths, next })
    }

    /// Returns the number to ask for next.
    fn each(
        &mut self,
        first: &str,
        size: usize,
        mut work: u64,
        visit: &mut dyn FnMut(&(dyn Graph + 'static), &[Edge]),
    ) -> Result<Option<String>, Error> {
        let mut number = read_number(first)?;
        for _ in 0..size {
            if work == 0 {
                break;
            }
            match self.0.find(&number, &mut work)? {
                Lookup::Found { graph, edges, last } => {
                    visit(graph, &edges);
                    if last {
                        return Ok(None);
                    }
                    number += 1u32;
                }
                Lookup::PastTheEnd => return Ok(None),
                Lookup::Working => break,
            }
        }
        Ok(Some(decimal::write(number)))
    }

    /// The shortest solutions as a graph, once they are counted and if there are any.
    pub fn graph(&self) -> Option<SolutionGraph<'_>> {
        self.0.layered().filter(|layered| !layered.layers.is_empty()).map(SolutionGraph)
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

enum Lookup<'a> {
    /// `last` is set if it is known that no solution follows.
    Found {
        graph: &'a (dyn Graph + 'static),
        edges: Vec<Edge>,
        last: bool,
    },
    PastTheEnd,
    Working,
}

/// One set of one puzzle's solutions.
trait NumberedSet: Send {
    fn count(&mut self, work: u64) -> Count;

    /// Takes what it spends out of `work`.
    fn find(&mut self, number: &BigUint, work: &mut u64) -> Result<Lookup<'_>, OutOfMemory>;

    /// The graph of the shortest solutions, once it is built.
    fn layered(&self) -> Option<&Layered> {
        None
    }
}
