//! Solutions one after another.
//!
//! [`Solutions`] is no iterator itself, because `Iterator::count` would hide its own `count`.

use super::Solutions;
use crate::{Error, Path};

impl<S: 'static, M: 'static> Solutions<S, M> {
    /// Every solution in order, however much work each takes. If the memory budget runs out, the last
    /// item is that error.
    ///
    /// ```
    /// use hopcross_core::{Memory, Puzzle, SolutionSet, Solutions};
    ///
    /// let frogs = Puzzle::frogs("*WWBB", "WWBB*", 3)?;
    /// let mut solutions = Solutions::new(&frogs, SolutionSet::Shortest, &Memory::default());
    /// for path in solutions.iter() {
    ///     assert_eq!(path?.moves, ["3>1", "5>3"]);
    /// }
    /// # Ok::<(), hopcross_core::Error>(())
    /// ```
    pub fn iter(&mut self) -> impl Iterator<Item = Result<Path<S, M>, Error>> {
        let mut next = Some("1".into());
        std::iter::from_fn(move || self.take_next(&mut next))
    }

    fn take_next(&mut self, next: &mut Option<String>) -> Option<Result<Path<S, M>, Error>> {
        let page = self.paths(&next.take()?, 1, u64::MAX);
        page.map(|mut page| {
            *next = page.next;
            page.paths.pop()
        })
        .transpose()
    }
}

/// As [`Solutions::iter`], but it owns the solutions.
#[derive(Debug)]
pub struct SolutionIter<S = String, M = String> {
    solutions: Solutions<S, M>,
    next: Option<String>,
}

impl<S: 'static, M: 'static> Iterator for SolutionIter<S, M> {
    type Item = Result<Path<S, M>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.solutions.take_next(&mut self.next)
    }
}

impl<S: 'static, M: 'static> IntoIterator for Solutions<S, M> {
    type Item = Result<Path<S, M>, Error>;
    type IntoIter = SolutionIter<S, M>;

    fn into_iter(self) -> SolutionIter<S, M> {
        SolutionIter { solutions: self, next: Some("1".into()) }
    }
}
