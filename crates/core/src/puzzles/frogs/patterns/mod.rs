//! The pattern bound: a lower bound on the jumps between two rows, from additive pattern databases.
//!
//! The row is cut into *windows*. Each is a smaller puzzle, which knows its own cups exactly and only
//! counts what lies on either side: a frog that comes in is of any colour that is left there.
//!
//! ```text
//! row            W W B W * B B W B
//! left window    W W B W *            and 1 W, 3 B to the right
//! right window           * B B W B    and 3 W, 1 B to the left
//! ```
//!
//! A jump costs one *unit*, which the windows share by where its middle is. Across the *seam* of two
//! windows the share passes evenly from one to the other: with a sudden step, both could dodge the
//! cost by their choice of jumps. A table holds the least cost of each window's every state.
//!
//! A real jump is a jump or no change in each window, and its shares add up to one unit. So it changes
//! the sum of the tables by one unit at most: the bound is consistent. The windows are laid out the same
//! from both ends, so it is also unchanged when a row and its target are mirrored or recoloured.

mod ladder;
mod layout;
mod plan;
mod step;
mod table;
mod window;

#[cfg(test)]
pub(super) use self::ladder::all_plans;
pub(super) use self::ladder::ladder;
pub(super) use self::plan::Plan;
use self::step::PADDING;
use self::window::Window;
use super::Jump;
use super::row::Row;
use super::symbols::SYMBOLS;
use crate::budget::{Lease, Meter, OutOfMemory};

/// A place in the tables for each of two windows, towards the goal and then the start.
type Places = [u32; 4];

/// The tables towards both ends of one puzzle.
pub(super) struct Patterns {
    /// What a jump costs.
    pub(super) unit: u32,
    /// One table after another, between padding of zeros. A pair that lacks its second window reads one.
    costs: Vec<i16>,
    pairs: Vec<Pair>,
    _lease: Lease,
}

/// Two windows, which are looked up together. A row's places are sums with a term for each frog.
struct Pair {
    without_frogs: Places,
    /// By cup and colour.
    terms: Vec<[Places; SYMBOLS.len() + 1]>,
}

impl Patterns {
    pub(super) async fn build(plan: &Plan, meter: &Meter) -> Result<Self, OutOfMemory> {
        let mut lease = meter.lease();
        let mut costs = lease.vec(plan.entries() as usize + 2 * PADDING)?;
        meter.fill(&mut costs, 0).await;
        let (mut first, mut placings) = (PADDING, Vec::new());
        for table in &plan.tables {
            let (numbering, entries) = (table.window.numbering(), table.window.entries() as usize);
            table
                .fill(&numbering, &mut costs[first - PADDING..first + entries + PADDING], meter)
                .await;
            placings.push((first as u32, numbering));
            first += entries;
        }
        let Window { row_cups, unit, .. } = plan.tables[0].window;
        let pair = |views: &[plan::View]| {
            let terms = vec![Default::default(); row_cups as usize];
            let mut pair = Pair { without_frogs: Places::default(), terms };
            for (lane, view) in views.iter().enumerate() {
                let (first, numbering) = &placings[view.table];
                pair.without_frogs[lane] = numbering.without_frogs.wrapping_add(*first);
                for (cup, terms) in (0..).zip(&mut pair.terms) {
                    for colour in 1..SYMBOLS.len() as u8 {
                        terms[usize::from(colour)][lane] =
                            numbering.term(view.symmetry.cup(cup), view.symmetry.colour(colour));
                    }
                }
            }
            pair
        };
        let pairs = plan.views.chunks(4).map(pair).collect();
        Ok(Self { unit, costs, pairs, _lease: lease })
    }

    /// A row's bounds to the goal and to the start, in units.
    pub(super) fn bounds(&self, row: Row) -> [u32; 2] {
        let mut lookup = Lookup::new(self);
        lookup.load(row);
        lookup.places.iter().fold([0; 2], |sums, &places| self.add_costs(sums, places))
    }

    fn add_costs(&self, [to_goal, to_start]: [u32; 2], places: Places) -> [u32; 2] {
        let [a, b, c, d] = places.map(|place| self.costs[place as usize] as u32);
        [to_goal + a + c, to_start + b + d]
    }
}

/// Reads the tables for one row after another. Each is usually much like the last.
pub(super) struct Lookup<P> {
    patterns: P,
    row: Row,
    places: Vec<Places>,
}

impl<P: std::ops::Deref<Target = Patterns>> Lookup<P> {
    pub(super) fn new(patterns: P) -> Self {
        let places = patterns.pairs.iter().map(|pair| pair.without_frogs).collect();
        Self { patterns, row: Row::default(), places }
    }

    /// Units of work for [`Self::load`], and for each [`Self::bounds_after`].
    pub(super) fn costs(&self) -> (usize, usize) {
        (2 + 2 * self.places.len(), self.places.len())
    }

    pub(super) fn load(&mut self, row: Row) {
        let old = std::mem::replace(&mut self.row, row);
        for (places, pair) in self.places.iter_mut().zip(&self.patterns.pairs) {
            for cup in super::bits(old.differences(row)) {
                let terms = &pair.terms[cup as usize];
                let [gone, come] = [old, row].map(|row| terms[usize::from(row.colour(cup))]);
                *places = exchanged(*places, gone, come);
            }
        }
    }

    /// [`Patterns::bounds`] of the loaded row after a jump.
    #[inline(always)]
    pub(super) fn bounds_after(&self, Jump { from, to }: Jump) -> [u32; 2] {
        let (patterns, colour) = (&*self.patterns, usize::from(self.row.colour(from - 1)));
        self.places.iter().zip(&patterns.pairs).fold([0; 2], |sums, (&places, pair)| {
            let [gone, come] = [from, to].map(|cup| pair.terms[cup as usize - 1][colour]);
            patterns.add_costs(sums, exchanged(places, gone, come))
        })
    }
}

fn exchanged(places: Places, gone: Places, come: Places) -> Places {
    std::array::from_fn(|lane| places[lane].wrapping_sub(gone[lane]).wrapping_add(come[lane]))
}
