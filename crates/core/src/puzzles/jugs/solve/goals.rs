//! The goal states that a move can lead to, which are those with a jug empty or full.

use super::pours::Packed;
use crate::puzzles::jugs::{Amounts, Goal, Jugs, MAX_JUGS};

/// An amount for each jug, or `None` where any will do.
type Pattern = [Option<u16>; MAX_JUGS];

/// Patterns that together cover those states. They may overlap.
pub(super) struct Goals<'a> {
    jugs: &'a Jugs,
    patterns: Vec<Pattern>,
    /// Of the water, if there is no tap to change it.
    total: Option<u32>,
}

impl<'a> Goals<'a> {
    pub(super) fn of(jugs: &'a Jugs, from: Amounts) -> Self {
        let with = |mut pattern: Pattern, jug: usize, held| {
            pattern[jug] = Some(held);
            pattern
        };
        let wanted = match jugs.goal {
            Goal::Each(pattern) => vec![pattern],
            Goal::InAnyJug(held) => (0..jugs.count)
                .filter(|&jug| held <= jugs.sizes[jug])
                .map(|jug| with([None; MAX_JUGS], jug, held))
                .collect(),
        };
        let mut patterns = Vec::new();
        for pattern in wanted {
            let ends = (0..jugs.count).flat_map(|jug| [(jug, 0), (jug, jugs.sizes[jug])]);
            if ends.clone().any(|(jug, held)| pattern[jug] == Some(held)) {
                patterns.push(pattern);
            } else {
                let open = ends.filter(|&(jug, _)| pattern[jug].is_none());
                patterns.extend(open.map(|(jug, held)| with(pattern, jug, held)));
            }
        }
        let total = (!jugs.has_tap).then(|| from.into_iter().map(u32::from).sum());
        Self { jugs, patterns, total }
    }

    /// The length of [`Self::candidates`].
    pub(super) fn candidate_count(&self) -> u64 {
        self.patterns.iter().map(|pattern| self.count_in(pattern)).sum()
    }

    /// Every state, with `None` for each choice of amounts that cannot make up the total.
    pub(super) fn candidates(&self) -> impl Iterator<Item = Option<Packed>> + Send {
        self.patterns.iter().flat_map(move |pattern| {
            (0..self.count_in(pattern)).map(move |mut number| {
                let next_digit = |jug: usize| {
                    let base = u64::from(self.jugs.sizes[jug]) + 1;
                    let digit = number % base;
                    number /= base;
                    digit as u16
                };
                self.filled(pattern, self.implied_jug(pattern), next_digit)
            })
        })
    }

    /// Those in which each jug that may hold any amount is empty or full, or takes what is left.
    pub(super) fn corners(&self) -> Vec<Packed> {
        let mut corners = Vec::new();
        for pattern in &self.patterns {
            let implied = self.open_jugs(pattern).filter(|_| self.total.is_some()).map(Some);
            for implied in implied.chain([None]) {
                corners.extend((0..1 << self.jugs.count).filter_map(|full: u16| {
                    self.filled(pattern, implied, |jug| (full >> jug & 1) * self.jugs.sizes[jug])
                }));
            }
        }
        corners
    }

    fn open_jugs(&self, pattern: &Pattern) -> impl Iterator<Item = usize> {
        (0..self.jugs.count).filter(|&jug| pattern[jug].is_none())
    }

    /// The jug whose amount follows from the others and the total.
    fn implied_jug(&self, pattern: &Pattern) -> Option<usize> {
        self.total.and(self.open_jugs(pattern).max_by_key(|&jug| self.jugs.sizes[jug]))
    }

    fn count_in(&self, pattern: &Pattern) -> u64 {
        let chosen = self.open_jugs(pattern).filter(|&jug| Some(jug) != self.implied_jug(pattern));
        chosen.map(|jug| u64::from(self.jugs.sizes[jug]) + 1).product()
    }

    fn filled(
        &self,
        pattern: &Pattern,
        implied: Option<usize>,
        mut choose: impl FnMut(usize) -> u16,
    ) -> Option<Packed> {
        let mut amounts = pattern.map(Option::unwrap_or_default);
        for jug in self.open_jugs(pattern).filter(|&jug| Some(jug) != implied) {
            amounts[jug] = choose(jug);
        }
        if let Some(total) = self.total {
            let left = total.checked_sub(amounts.into_iter().map(u32::from).sum())?;
            match implied {
                Some(jug) if left <= self.jugs.sizes[jug].into() => amounts[jug] = left as u16,
                _ if left > 0 => return None,
                _ => {}
            }
        }
        Some(Packed::of(amounts))
    }
}
