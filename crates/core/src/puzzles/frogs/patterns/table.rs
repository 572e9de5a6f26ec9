//! Fills one window's table: it tries every kind of jump in turn, until none lowers any cost (the method
//! of Bellman and Ford). The turns follow the empty cup from left to right and back, so a few dozen
//! rounds are enough. Each treats many states an instruction, which makes it faster than Dijkstra's.

use super::step::{IMPOSSIBLE, PADDING, Step, UNREACHED};
use super::window::{Digit, Meaning, Numbering, Window};
use crate::budget::Meter;
use crate::puzzles::frogs::row::Row;

/// A search seldom meets a state that is this many jumps further from the target than the other end
/// is. All such states get that cost, which keeps the bound consistent and can spare most of the rounds.
const MARGIN: u32 = 4;
/// Entries that are written between two chances to pause.
const PART: usize = 1 << 16;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Table {
    pub(super) window: Window,
    pub(super) target: Row,
    pub(super) other_end: Row,
}

impl Table {
    /// `padded` is the table with [`PADDING`] more entries at either end, which keep their values.
    pub(super) async fn fill(&self, numbering: &Numbering, padded: &mut [i16], meter: &Meter) {
        let (window, entries) = (&self.window, PADDING..padded.len() - PADDING);
        let digits = window.digits();
        clear(window, &digits, &mut padded[entries.clone()], meter).await;
        let [target, other_end] =
            [self.target, self.other_end].map(|row| PADDING + numbering.number(row) as usize);
        padded[target] = 0;
        let steps = Step::all(window, &digits, numbering);
        let (mut most, mut quiet_steps) = (UNREACHED, 0);
        for step in steps.iter().cycle() {
            if std::ptr::eq(step, &steps[0]) || quiet_steps == steps.len() {
                let lower = padded[other_end].saturating_add((MARGIN * window.unit) as i16);
                if lower < std::mem::replace(&mut most, lower) {
                    for part in padded[entries.clone()].chunks_mut(PART) {
                        part.iter_mut().for_each(|cost| *cost = most.min(*cost));
                        meter.spend(part.len() / 128).await;
                    }
                }
            }
            if quiet_steps == steps.len() {
                return;
            }
            quiet_steps = if step.lower(padded) { 0 } else { quiet_steps + 1 };
            meter.spend(step.work).await;
        }
    }
}

/// Marks each entry as unreached, or as impossible if it has more of something than the row has.
async fn clear(window: &Window, digits: &[Digit], costs: &mut [i16], meter: &Meter) {
    // What is still to spare, a byte each: empty cups, each colour, and cups to the left. A byte has its
    // top bit unless that is less than nothing.
    const NONE_SHORT: u64 = u64::from_le_bytes([0x80; 8]);
    let one = |content: u8| 1u64 << (8 * content);
    let (first, left_cup, left) =
        (one(window.first_content()), one(7), u64::from(window.cups.start));
    let totals: u64 =
        (0..).zip(window.totals).map(|(content, total)| one(content) * u64::from(total)).sum();
    let spare = NONE_SHORT + totals + left * left_cup - left * first;
    let used_by = |digit: &Digit, value: u32| match digit.meaning {
        Meaning::Cup(_) => first << (8 * value),
        Meaning::Left(colour) => u64::from(value) * (one(colour) + left_cup - first),
        Meaning::Place if value == 0 => 0,
        Meaning::Place if value <= window.cups.len() as u32 => first.wrapping_neg(),
        Meaning::Place => left_cup - first,
    };
    let (low, high) = digits.split_at(digits.partition_point(|digit| digit.weight < 256));
    let mut used_low = vec![0u64];
    for digit in low {
        let with =
            |value| used_low.iter().map(move |used| used.wrapping_add(used_by(digit, value)));
        used_low = (0..digit.values).flat_map(with).collect();
    }
    for (number, part) in (0..).step_by(used_low.len()).zip(costs.chunks_mut(used_low.len())) {
        let used = high.iter().map(|digit| used_by(digit, number / digit.weight % digit.values));
        let spare = used.fold(spare, u64::wrapping_sub);
        for (cost, &used) in part.iter_mut().zip(&used_low) {
            let is_possible = spare.wrapping_sub(used) & NONE_SHORT == NONE_SHORT;
            *cost = if is_possible { UNREACHED } else { IMPOSSIBLE };
        }
        meter.spend(part.len() / 16).await;
    }
}
