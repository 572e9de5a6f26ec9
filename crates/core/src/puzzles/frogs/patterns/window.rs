//! One window: its share of each jump, and a number for each of its states.
//!
//! The number's digits are, from the lowest: what each cup holds, how many frogs of each colour are
//! to the left, and the place of a lone empty cup. That cup's own digit is 0, so that the others need
//! no value for "empty". A jump changes a few digits, and so adds a constant to the number.

use std::ops::Range;

use crate::puzzles::frogs::row::Row;
use crate::puzzles::frogs::symbols::SYMBOLS;

/// It starts at the left end or lies in the middle; one at the right end is seen in a mirror.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Window {
    pub(super) row_cups: u32,
    pub(super) reach: u32,
    /// The whole row's empty cups, then its frogs by colour. No colour is left out before the last.
    pub(super) totals: [u8; SYMBOLS.len()],
    pub(super) cups: Range<u32>,
    /// Its left and right seams, in half cups from the first cup.
    pub(super) seams: [i32; 2],
    /// The cost of a jump, and the width in half cups over which its share passes across a seam.
    pub(super) unit: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    /// What this cup holds.
    Cup(u32),
    /// How many frogs of this colour are to the left.
    Left(u8),
    /// Where the lone empty cup is.
    Place,
}

#[derive(Clone, Copy)]
pub(super) struct Digit {
    pub(super) meaning: Meaning,
    pub(super) values: u32,
    /// What 1 in this digit adds to the number.
    pub(super) weight: u32,
}

impl Window {
    /// Its part of the cost of a jump between these cups.
    pub(super) fn share(&self, from: u32, to: u32) -> u32 {
        let unit = self.unit as i32;
        let left_of = |seam: i32| (seam - (from + to) as i32 + unit / 2).clamp(0, unit);
        (left_of(self.seams[1]) - left_of(self.seams[0])) as u32
    }

    pub(super) fn colours(&self) -> u8 {
        self.totals[1..].iter().filter(|&&total| total > 0).count() as u8
    }

    pub(super) fn has_one_empty(&self) -> bool {
        self.totals[0] == 1
    }

    /// What a cup's digit 0 stands for: the first colour if there is one empty cup, or else no frog.
    /// It also fills the cups to the left that are not counted.
    pub(super) fn first_content(&self) -> u8 {
        u8::from(self.has_one_empty())
    }

    /// The values of a cup's digit.
    pub(super) fn contents(&self) -> u32 {
        (self.colours() + 1 - self.first_content()).into()
    }

    /// The value of [`Meaning::Place`] for this cup: 0 to the right, and the last to the left.
    pub(super) fn place(&self, cup: u32) -> u32 {
        let place = cup.checked_sub(self.cups.start).unwrap_or(self.cups.len() as u32) + 1;
        if cup < self.cups.end { place } else { 0 }
    }

    fn meanings(&self) -> impl Iterator<Item = (Meaning, u32)> {
        let (left, contents) = (self.cups.start, self.contents());
        let counts = (self.first_content() + 1..=self.colours()).map(move |colour| {
            (Meaning::Left(colour), left.min(self.totals[usize::from(colour)].into()) + 1)
        });
        let places = 1 + self.cups.len() as u32 + u32::from(left > 0);
        let place = self.has_one_empty().then_some((Meaning::Place, places));
        let cups = self.cups.clone().map(move |cup| (Meaning::Cup(cup), contents));
        cups.chain(counts.filter(move |_| left > 0)).chain(place)
    }

    /// The length of its table.
    pub(super) fn entries(&self) -> u64 {
        self.meanings().fold(1, |entries, (_, values)| entries.saturating_mul(values.into()))
    }

    /// The lowest first. The table's length must fit a `u32`.
    pub(super) fn digits(&self) -> Vec<Digit> {
        let mut weight = 1;
        let digit = |(meaning, values)| {
            weight *= values;
            Digit { meaning, values, weight: weight / values }
        };
        self.meanings().map(digit).collect()
    }

    pub(super) fn numbering(&self) -> Numbering {
        let (mut terms, mut without_frogs) =
            (vec![[0u32; SYMBOLS.len()]; self.row_cups as usize], 0u32);
        let mut add = |cup: u32, colour: u8, term: u32| {
            let sum = &mut terms[cup as usize][usize::from(colour)];
            *sum = sum.wrapping_add(term);
        };
        for Digit { meaning, weight, .. } in self.digits() {
            match meaning {
                Meaning::Cup(cup) => (1..=self.colours()).for_each(|colour| {
                    add(cup, colour, u32::from(colour - self.first_content()) * weight)
                }),
                Meaning::Left(colour) => {
                    (0..self.cups.start).for_each(|cup| add(cup, colour, weight))
                }
                // Every cup adds its place as if it were the empty one, and a frog takes that back.
                Meaning::Place => {
                    for cup in 0..self.cups.end {
                        let term = self.place(cup) * weight;
                        without_frogs = without_frogs.wrapping_add(term);
                        (1..=self.colours())
                            .for_each(|colour| add(cup, colour, term.wrapping_neg()));
                    }
                }
            }
        }
        Numbering { without_frogs, terms }
    }
}

/// A state's number as a sum with a term for each frog. A negative term wraps round.
pub(super) struct Numbering {
    pub(super) without_frogs: u32,
    /// By cup and colour.
    terms: Vec<[u32; SYMBOLS.len()]>,
}

impl Numbering {
    pub(super) fn term(&self, cup: u32, colour: u8) -> u32 {
        self.terms[cup as usize][usize::from(colour)]
    }

    pub(super) fn number(&self, row: Row) -> u32 {
        let terms = (0..self.terms.len() as u32).map(|cup| self.term(cup, row.colour(cup)));
        terms.fold(self.without_frogs, u32::wrapping_add)
    }
}
