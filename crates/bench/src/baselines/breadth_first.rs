//! Plain breadth-first search with a hash table, and three puzzles for it.

use std::hash::Hash;

use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

pub trait Plain {
    type State: Copy + Eq + Hash;

    /// The start and the goal.
    fn ends(&self) -> [Self::State; 2];

    fn each_next(&self, state: Self::State, visit: impl FnMut(Self::State));

    fn fewest_moves(&self) -> Option<u32> {
        let [start, goal] = self.ends();
        let (mut seen, mut layer) = (FxHashSet::from_iter([start]), vec![start]);
        let mut moves = 0;
        while !seen.contains(&goal) && !layer.is_empty() {
            for state in std::mem::take(&mut layer) {
                self.each_next(state, |next| layer.extend(seen.insert(next).then_some(next)));
            }
            moves += 1;
        }
        seen.contains(&goal).then_some(moves)
    }

    /// It keeps the counts of one layer only, so it could not list the solutions.
    fn shortest_solutions(&self) -> BigUint {
        let [start, goal] = self.ends();
        let mut seen = FxHashSet::default();
        let mut layer = FxHashMap::from_iter([(start, BigUint::from(1u32))]);
        while !layer.contains_key(&goal) && !layer.is_empty() {
            seen.extend(layer.keys().copied());
            for (state, ways) in std::mem::take(&mut layer) {
                self.each_next(state, |next| {
                    if !seen.contains(&next) {
                        *layer.entry(next).or_default() += &ways;
                    }
                });
            }
        }
        layer.remove(&goal).unwrap_or_default()
    }
}

/// Jugs that start empty, and a tap.
pub struct Jugs<const N: usize> {
    pub sizes: [u16; N],
    pub goal: [u16; N],
}

impl<const N: usize> Plain for Jugs<N> {
    type State = [u16; N];

    fn ends(&self) -> [Self::State; 2] {
        [[0; N], self.goal]
    }

    fn each_next(&self, state: Self::State, mut visit: impl FnMut(Self::State)) {
        for from in 0..N {
            for held in [0, self.sizes[from]].into_iter().filter(|&held| held != state[from]) {
                let mut next = state;
                next[from] = held;
                visit(next);
            }
            for to in 0..N {
                let (mut next, litres) = (state, state[from].min(self.sizes[to] - state[to]));
                if to != from && litres > 0 {
                    next[from] -= litres;
                    next[to] += litres;
                    visit(next);
                }
            }
        }
    }
}

/// With no rules.
pub struct Ferry {
    pub passengers: u32,
    pub seats: u32,
}

impl Plain for Ferry {
    /// A bit for each passenger on the boat's bank, and whether that is the left.
    type State = (u32, bool);

    fn ends(&self) -> [Self::State; 2] {
        [true, false].map(|is_left| ((1 << self.passengers) - 1, is_left))
    }

    fn each_next(&self, (ashore, is_left): Self::State, mut visit: impl FnMut(Self::State)) {
        let (across, mut load) = (!ashore & ((1 << self.passengers) - 1), ashore);
        while load != 0 {
            if load.count_ones() <= self.seats {
                visit((across | load, !is_left));
            }
            load = (load - 1) & ashore;
        }
    }
}

/// Two equal teams of one-way frogs that change places, with one empty cup between them.
pub struct OneWaySwap {
    pub each: u32,
    pub reach: u32,
}

impl Plain for OneWaySwap {
    /// A bit for each frog that goes right, and the empty cup.
    type State = (u32, u32);

    fn ends(&self) -> [Self::State; 2] {
        let team = (1 << self.each) - 1;
        [(team, self.each), (team << (self.each + 1), self.each)]
    }

    fn each_next(&self, (right, empty): Self::State, mut visit: impl FnMut(Self::State)) {
        for from in empty.saturating_sub(self.reach)..=(empty + self.reach).min(2 * self.each) {
            match right >> from & 1 == 1 {
                true if from < empty => visit((right ^ 1 << from ^ 1 << empty, from)),
                false if from > empty => visit((right, from)),
                _ => {}
            }
        }
    }
}
