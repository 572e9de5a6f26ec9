//! What the puzzles' makers of cases share. No random `usize` is drawn, because those differ
//! between 32 and 64 bits.

use std::iter::successors;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use crate::rules::Rules;

pub(crate) fn pick<'a, T>(items: &'a [T], random: &mut Rng) -> &'a T {
    &items[random.u32(..items.len() as u32) as usize]
}

pub(crate) fn shuffled<T>(items: impl IntoIterator<Item = T>, random: &mut Rng) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    for last in 1..items.len() {
        items.swap(last, random.u32(..=last as u32) as usize);
    }
    items
}

/// Keeps the first of equal inputs.
pub(crate) fn distinct(inputs: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
    let mut seen = FxHashSet::default();
    inputs.filter(move |input| seen.insert(input.clone()))
}

/// The states at each distance from one.
pub(crate) fn layers<R: Rules>(rules: &R, from: R::State) -> impl Iterator<Item = Vec<R::State>> {
    let mut seen = FxHashSet::from_iter([from]);
    successors(Some(vec![from]), move |layer| {
        let next = layer.iter().flat_map(|&state| rules.successors(state)).map(|(_, next)| next);
        Some(Vec::from_iter(next.filter(|&next| seen.insert(next)))).filter(|new| !new.is_empty())
    })
}

/// All of an amount, half of it, a quarter and so on down to 1.
pub(crate) fn halvings(amount: usize) -> impl Iterator<Item = usize> {
    successors(Some(amount), |amount| Some(amount / 2)).take_while(|&amount| amount > 0)
}

/// The ends of parts of a path, the shortest parts first.
pub(crate) fn parts(states: &[String]) -> impl Iterator<Item = [&str; 2]> {
    let last = states.len() - 1;
    halvings(last)
        .flat_map(move |cut| [[cut, last], [0, last - cut]])
        .map(|ends| ends.map(|end| &*states[end]))
}
