//! Ways to redraw every row that keep all jumps legal: read from the right, recolour, or both.

use super::row::Row;
use super::symbols::SYMBOLS;

#[derive(Clone, Copy, Debug)]
pub(super) struct Symmetry {
    cups: u32,
    is_mirrored: bool,
    /// What each colour becomes.
    colours: [u8; SYMBOLS.len()],
}

impl Symmetry {
    /// The one that numbers this row's colours from 1, in the order that it meets them.
    pub(super) fn numbering(cups: u32, row: Row, is_mirrored: bool) -> Self {
        let (mut symmetry, mut met) = (Self { cups, is_mirrored, colours: Default::default() }, 0);
        for cup in 0..cups {
            let colour = usize::from(row.colour(symmetry.cup(cup)));
            if colour > 0 && symmetry.colours[colour] == 0 {
                met += 1;
                symmetry.colours[colour] = met;
            }
        }
        symmetry
    }

    /// The one that takes each of `rows` to its own of `images`, if there is one.
    pub(super) fn taking(
        cups: u32,
        rows: [Row; 2],
        images: [Row; 2],
        is_mirrored: bool,
    ) -> Option<Self> {
        let mut symmetry = Self { cups, is_mirrored, colours: Default::default() };
        for colour in 1..SYMBOLS.len() {
            let cup = super::bits(rows[0].frogs_of(colour as u8)).next();
            symmetry.colours[colour] = cup.map_or(0, |cup| images[0].colour(symmetry.cup(cup)));
        }
        // With the same frogs in both, a match also shows that no two colours became one.
        (rows.map(|row| symmetry.row(row)) == images).then_some(symmetry)
    }

    pub(super) fn cup(&self, cup: u32) -> u32 {
        if self.is_mirrored { self.cups - 1 - cup } else { cup }
    }

    pub(super) fn colour(&self, colour: u8) -> u8 {
        self.colours[usize::from(colour)]
    }

    pub(super) fn row(&self, row: Row) -> Row {
        let mut planes = [0; 3];
        for colour in 1..SYMBOLS.len() as u8 {
            let (frogs, new) = (row.frogs_of(colour), u64::from(self.colour(colour)));
            for (bit, plane) in planes.iter_mut().enumerate() {
                *plane |= frogs & (new >> bit & 1).wrapping_neg();
            }
        }
        if self.is_mirrored {
            planes = planes.map(|plane| plane.reverse_bits() >> (64 - self.cups));
        }
        Row { planes }
    }
}

/// The symmetries of one puzzle. Each is its own inverse. `WW*BB` to `BB*WW` has both.
#[derive(Clone, Copy, Default)]
pub(super) struct Symmetries {
    /// Keeps the start and the goal, so a row and its image are equally far from each.
    pub(super) keeping: Option<Symmetry>,
    /// Exchanges them, so a row is as far from one as its image is from the other.
    pub(super) exchanging: Option<Symmetry>,
}

impl Symmetries {
    pub(super) fn of(cups: u32, start: Row, goal: Row) -> Self {
        let taking =
            |images, is_mirrored| Symmetry::taking(cups, [start, goal], images, is_mirrored);
        Self {
            keeping: taking([start, goal], true),
            exchanging: taking([goal, start], false).or_else(|| taking([goal, start], true)),
        }
    }
}
