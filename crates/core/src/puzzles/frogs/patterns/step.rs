//! One kind of jump, made from all of a window's states at once.
//!
//! The states that allow it are those with certain digits in certain ranges. The lowest digits make a
//! *block* of neighbouring entries, in which a mask picks them out. Loops run over the other digits.

use std::ops::Range;

use bytemuck::cast;
use wide::i16x8;

use super::window::{Digit, Meaning, Numbering, Window};

pub(super) const UNREACHED: i16 = i16::MAX;
/// No cost is less, so it stays; and it is read as [`UNREACHED`].
pub(super) const IMPOSSIBLE: i16 = i16::MIN;

/// Entries that are treated together.
const LANES: usize = 16;
type Lanes = [i16x8; 2];
/// A block is the fewest cups' digits that fill the lanes, so at most 7 × 7 entries. Lanes that are
/// masked out can lie past either end of the table.
pub(super) const PADDING: usize = 128;

pub(super) struct Step {
    /// For each entry of a block, the jump's cost, or [`UNREACHED`] if it cannot be made.
    mask: Vec<Lanes>,
    /// The first block before the jump, and what the jump adds to a number.
    first: usize,
    change: isize,
    /// Turns and their distance, the innermost first. There are at least two.
    loops: Vec<(usize, usize)>,
    pub(super) work: usize,
}

impl Step {
    /// Those that take the empty cup to the right, from the left end on; then the reverse.
    pub(super) fn all(window: &Window, digits: &[Digit], numbering: &Numbering) -> Vec<Self> {
        let (cups, reach) = (window.cups.clone(), window.reach);
        let is_inside = |cup: &u32| cups.contains(cup);
        let mut pairs = Vec::new();
        // Cups outside are not told apart, so a jump goes to the furthest, which costs the least.
        for cup in cups.clone() {
            let before = Some(cup.saturating_sub(reach)).filter(|cup| !is_inside(cup));
            pairs.extend(before.map(|before| [before, cup]));
        }
        for cup in cups.clone() {
            let last = (cup + reach).min(window.row_cups - 1);
            let after = (cup + 1..=last).filter(|after| is_inside(after) || *after == last);
            pairs.extend(after.map(|after| [cup, after]));
        }
        let rightwards = pairs.clone().into_iter().map(|[left, right]| [right, left]);
        pairs.sort_by_key(|&[_, right]| std::cmp::Reverse(right));
        let jumps = rightwards.chain(pairs);
        let steps = |jump| {
            (1..=window.colours())
                .map(move |colour| Self::new(window, digits, numbering, jump, colour))
        };
        jumps.flat_map(steps).collect()
    }

    fn new(
        window: &Window,
        digits: &[Digit],
        numbering: &Numbering,
        [from, to]: [u32; 2],
        colour: u8,
    ) -> Self {
        let (frog, left) = (u32::from(colour - window.first_content()), window.cups.start);
        let only = |value: u32| value..value + 1;
        let range = |&Digit { meaning, values, .. }: &Digit| -> Range<u32> {
            match meaning {
                Meaning::Cup(cup) if cup == from => only(frog),
                Meaning::Cup(cup) if cup == to => only(0),
                Meaning::Cup(cup) if (from.min(to)..from.max(to)).contains(&cup) => {
                    u32::from(1 - window.first_content())..values
                }
                Meaning::Left(counted) if counted == colour => {
                    u32::from(from < left)..values - u32::from(to < left)
                }
                Meaning::Place => only(window.place(to)),
                _ => 0..values,
            }
        };
        let in_block =
            |digit: &Digit| matches!(digit.meaning, Meaning::Cup(_)) && digit.weight < LANES as u32;
        let (low, high) = digits.split_at(digits.partition_point(in_block));

        let (mut costs, mut block) = ([UNREACHED; 4 * LANES], 1);
        costs[0] = window.share(from, to) as i16;
        for digit in low {
            let range = range(digit);
            for value in (1..digit.values).filter(|value| range.contains(value)) {
                costs.copy_within(..block, value as usize * block);
            }
            if range.start > 0 {
                costs[..block].fill(UNREACHED);
            }
            block *= digit.values as usize;
        }
        let mask = cast::<_, [Lanes; 4]>(costs)[..block.div_ceil(LANES)].to_vec();

        let (mut first, mut loops) = (PADDING, Vec::<(usize, usize)>::new());
        for digit in high {
            let (range, weight) = (range(digit), digit.weight as usize);
            first += range.start as usize * weight;
            match loops.last_mut() {
                _ if range.len() == 1 => {}
                Some((turns, distance)) if *turns * *distance == weight => *turns *= range.len(),
                _ => loops.push((range.len(), weight)),
            }
        }
        loops.resize(loops.len().max(2), (1, 0));
        let blocks: usize = loops.iter().map(|&(turns, _)| turns).product();
        let change = numbering.term(to, colour).wrapping_sub(numbering.term(from, colour));
        Self {
            work: 2 + blocks * mask.len() / 3,
            mask,
            first,
            change: change as i32 as isize,
            loops,
        }
    }

    /// Lowers the cost of each state that the jump reaches more cheaply. Returns whether there was one.
    pub(super) fn lower(&self, padded: &mut [i16]) -> bool {
        self.lower_in(padded, self.first, &self.loops)
    }

    fn lower_in(&self, costs: &mut [i16], first: usize, loops: &[(usize, usize)]) -> bool {
        let &[(inner_turns, inner), (outer_turns, outer)] = loops else {
            let Some((&(turns, distance), loops)) = loops.split_last() else { return false };
            return (0..turns).fold(false, |any, turn| {
                any | self.lower_in(costs, first + turn * distance, loops)
            });
        };
        let mut gains = i16x8::ZERO;
        for (part, mask) in self.mask.iter().enumerate() {
            for turn in 0..outer_turns {
                let mut at = first + part * LANES + turn * outer;
                for _ in 0..inner_turns {
                    let before: Lanes = cast(*lanes(costs, at));
                    let after = lanes(costs, at.wrapping_add_signed(self.change));
                    let known: Lanes = cast(*after);
                    let best: Lanes = std::array::from_fn(|half| {
                        let before = before[half].max(i16x8::ZERO.saturating_sub(before[half]));
                        known[half].min(before.saturating_add(mask[half]))
                    });
                    gains |= (best[0] ^ known[0]) | (best[1] ^ known[1]);
                    *after = cast(best);
                    at += inner;
                }
            }
        }
        gains != i16x8::ZERO
    }
}

#[inline(always)]
fn lanes(costs: &mut [i16], at: usize) -> &mut [i16; LANES] {
    costs[at..].first_chunk_mut().expect("the table is padded")
}
