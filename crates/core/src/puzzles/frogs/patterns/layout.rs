//! Where a row is cut into windows.

use super::window::Window;
use crate::puzzles::frogs::Frogs;
use crate::puzzles::frogs::row::Row;

/// Beyond either end of any row.
const FAR: i32 = 1000;

/// Positions are in half cups from the first cup, so a seam lies on a cup or between two.
/// It is the same from both ends of the row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    cups: u32,
    pub(super) windows: u32,
    /// The first seam, where there are several. The others are evenly spaced.
    first_seam: i32,
    /// How far a window reaches past its seams.
    overhang: i32,
}

impl Layout {
    /// Two windows: with a cup or two between them, then side by side, then overlapping more and more.
    pub(super) fn halves(cups: u32) -> impl Iterator<Item = Self> {
        let overhangs = [-2, 0, 2, 4].map(|overhang| overhang + 1 - cups as i32 % 2);
        overhangs.into_iter().map(move |overhang| Self {
            cups,
            windows: 2,
            first_seam: 0,
            overhang,
        })
    }

    /// Three or more windows, for each length of the outer ones.
    pub(super) fn side_by_side(cups: u32, windows: u32) -> impl Iterator<Item = Self> {
        (1..cups as i32).step_by(2).map(move |first_seam| Self {
            cups,
            windows,
            first_seam,
            overhang: 0,
        })
    }

    /// A window or its mirror image, whichever is nearer the left end.
    pub(super) fn nearer(self, window: u32) -> u32 {
        window.min(self.windows - 1 - window)
    }

    /// From 0 for the left end to `windows` for the right one.
    fn seam(self, number: u32) -> i32 {
        let last_cup = 2 * (self.cups as i32 - 1);
        match number {
            0 => -FAR,
            _ if 2 * number == self.windows => last_cup / 2,
            _ if 2 * number > self.windows => last_cup - self.seam(self.windows - number),
            _ => {
                let between = last_cup - 2 * self.first_seam;
                (self.first_seam + between * (number as i32 - 1) / (self.windows as i32 - 2)) | 1
            }
        }
    }

    /// One of the nearer windows, for a row whose colours are numbered from 1. `None` if it is so
    /// short that a frog could jump over it, or so long that it is the whole row.
    pub(super) fn window(self, frogs: &Frogs, row: Row, number: u32) -> Option<Window> {
        let (reach, seams) = (frogs.reach, [self.seam(number), self.seam(number + 1)]);
        let cup = |half_cups: i32| (half_cups / 2).clamp(0, self.cups as i32) as u32;
        let cups = cup(seams[0] - self.overhang + 1)..cup(seams[1] + self.overhang + 2);
        if (cups.len() as u32) < reach || cups.end == self.cups {
            return None;
        }
        let mut totals =
            std::array::from_fn(|colour| row.frogs_of(colour as u8).count_ones() as u8);
        totals[0] = frogs.empty_cups(row).count_ones() as u8;
        // A share passes best over one jump's length, and more slowly where both windows can see it.
        let unit = 2 * (reach + self.overhang.max(0) as u32 * 3 / 2);
        Some(Window { row_cups: self.cups, reach, totals, cups, seams, unit })
    }
}
