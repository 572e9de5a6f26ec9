//! The two sets of solutions, both numbered from 1 in depth-first order of the moves.

mod decimal;
mod graph;
mod iter;
mod layered;
mod loop_free;
mod shortest;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

use num_bigint::BigUint;
use serde::Serialize;

use self::graph::SharedGraph;
pub use self::graph::SolutionGraph;
pub use self::iter::SolutionIter;
use self::layered::Layered;
use self::loop_free::LoopFree;
use self::shortest::Shortest;
use crate::budget::{Meter, OutOfMemory};
use crate::graph::{Edge, Graph, Labelled, Labels};
use crate::solve::{HasSolution, Layering};
use crate::{Error, Memory, Path, Puzzle, PuzzleCache};

/// No built-in puzzle's count has more: 3,000 moves with 230 choices each give about 7,100 digits.
const MAX_DIGITS: usize = 10_000;

/// Which solutions to count or list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolutionSet {
    /// Every solution with the fewest moves or, where moves have costs, of the least cost.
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
pub struct Solutions<S = String, M = String> {
    set: Box<dyn NumberedSet>,
    labels: Labels<S, M>,
}

impl Solutions {
    /// Prepares to count and list; no work is done yet.
    pub fn new(puzzle: &Puzzle, set: SolutionSet, memory: &Memory) -> Self {
        Self::with_cache(&PuzzleCache::new(puzzle, memory), set)
    }

    /// Likewise, reusing the work that the cache holds.
    pub fn with_cache(cache: &PuzzleCache, set: SolutionSet) -> Self {
        let PuzzleCache { puzzle, solver, memory } = cache;
        match set {
            SolutionSet::Shortest => {
                Self::shortest(|meter| solver.shortest_states(meter), puzzle.labels(), memory)
            }
            SolutionSet::LoopFree => Self::loop_free(puzzle.graph(memory), puzzle.labels(), memory),
        }
    }
}

impl<S: 'static, M: 'static> Solutions<S, M> {
    pub(crate) fn shortest(
        begin: impl FnOnce(Meter) -> (Layering, HasSolution),
        labels: Labels<S, M>,
        memory: &Memory,
    ) -> Self {
        Self { set: Box::new(Shortest::new(memory, begin)), labels }
    }

    pub(crate) fn loop_free(graph: Box<dyn Graph>, labels: Labels<S, M>, memory: &Memory) -> Self {
        Self { set: Box::new(LoopFree::new(graph, memory)), labels }
    }

    /// Counts on for about `work` units, from where the last call stopped.
    pub fn count(&mut self, work: u64) -> Count {
        self.set.count(work)
    }

    /// Up to `size` solutions, starting at the decimal number `first`. If `work` runs out the page
    /// is short, perhaps empty; asking for its `next` carries on with nothing lost.
    ///
    /// # Errors
    /// If `first` is not a whole number from 1, or the memory budget is too small. A number may have
    /// over 10,000 digits only once the set is known to be that large.
    pub fn page(&mut self, first: &str, size: usize, work: u64) -> Result<Page<Vec<S>>, Error> {
        let mut paths = Vec::new();
        let next =
            self.each(first, size, work, &mut |graph, edges| paths.push(graph.states(edges)))?;
        Ok(Page { paths, next })
    }

    /// As [`Self::page`], with the moves.
    ///
    /// # Errors
    /// As [`Self::page`].
    pub fn paths(
        &mut self,
        first: &str,
        size: usize,
        work: u64,
    ) -> Result<Page<Path<S, M>>, Error> {
        let mut paths = Vec::new();
        let next =
            self.each(first, size, work, &mut |graph, edges| paths.push(graph.path(edges)))?;
        Ok(Page { paths, next })
    }

    /// The solution with this number, if there is one, however much work that takes. The number may
    /// be an integer or, as a [`Count`] is, decimal text.
    ///
    /// # Errors
    /// As [`Self::page`].
    pub fn get(&mut self, number: impl fmt::Display) -> Result<Option<Path<S, M>>, Error> {
        Ok(self.paths(&number.to_string(), 1, u64::MAX)?.paths.pop())
    }

    /// To read a number takes quadratic time, so a very long one must be able to name a solution.
    fn max_digits(&self) -> usize {
        let bits = self.set.layered().map_or(0, |layered| layered.total().bits());
        MAX_DIGITS.max(bits as usize / 3)
    }

    /// Returns the number to ask for next.
    fn each(
        &mut self,
        first: &str,
        size: usize,
        mut work: u64,
        visit: &mut Visitor<S, M>,
    ) -> Result<Option<String>, Error> {
        let mut number = read_number(first, self.max_digits())?;
        for _ in 0..size {
            if work == 0 {
                break;
            }
            match self.set.find(&number, &mut work)? {
                Lookup::Found { graph, edges, last } => {
                    visit((self.labels)(graph), &edges);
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
    pub fn graph(&self) -> Option<SolutionGraph<'_, S, M>> {
        let layered = self.set.layered().filter(|layered| !layered.layers.is_empty())?;
        Some(SolutionGraph { layered, labelled: (self.labels)(&*layered.graph) })
    }

    /// Likewise, for work that cannot borrow it.
    pub(crate) fn shared_graph(&self) -> Option<SharedGraph<S, M>> {
        self.graph()?;
        Some(SharedGraph { layered: self.set.layered()?.clone(), labels: self.labels })
    }
}

impl<S, M> fmt::Debug for Solutions<S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}

fn read_number(text: &str, max_digits: usize) -> Result<BigUint, Error> {
    let digits = text.trim();
    (digits.len() <= max_digits)
        .then(|| decimal::read(digits))
        .flatten()
        .filter(|number| *number != BigUint::ZERO)
        .ok_or(Error::BadArgument {
            field: "number",
            expected: "a whole number from 1, of at most 10,000 digits",
        })
}

/// Is shown each solution, as its edges from the start.
type Visitor<'a, S, M> = dyn FnMut(&dyn Labelled<S, M>, &[Edge]) + 'a;

enum Lookup<'a> {
    /// `last` is set if it is known that no solution follows.
    Found {
        graph: &'a dyn Graph,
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
    fn layered(&self) -> Option<&Arc<Layered>> {
        None
    }
}
