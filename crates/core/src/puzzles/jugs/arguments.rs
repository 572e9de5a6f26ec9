//! What shows, with no search, that no pouring leads to the goal.

use super::{Amounts, Goal, Jugs};
use crate::rules::Argument;

impl Jugs {
    /// Each argument is about the states that come after these amounts.
    pub(super) fn argument_against(&self, amounts: Amounts) -> Option<Argument> {
        let total = sum(amounts);
        if !self.has_tap && !self.goal_can_hold(total) {
            return Some(Argument { code: "total", figure: total });
        }
        // A pour moves an amount, or a size less an amount.
        let unit = self.sizes.into_iter().chain(amounts).fold(0, greatest_common_divisor);
        let (wanted, is_unreachable) = match self.goal {
            Goal::Each(goal) => {
                (goal.map(Option::unwrap_or_default), self.are_all_part_full(&goal))
            }
            Goal::InAnyJug(wanted) => (std::array::from_fn(|_| wanted), false),
        };
        if wanted.iter().any(|amount| !amount.is_multiple_of(unit)) {
            return Some(Argument { code: "multiples", figure: unit.into() });
        }
        // Every move ends with a jug empty or full.
        is_unreachable.then_some(Argument { code: "empty-or-full", figure: 0 })
    }

    /// Whether some goal state has this much water in all.
    fn goal_can_hold(&self, total: u32) -> bool {
        let holds = |wanted: u32, room: u32| (wanted..=wanted + room).contains(&total);
        match self.goal {
            Goal::Each(goal) => {
                let free = std::array::from_fn(|jug| goal[jug].map_or(self.sizes[jug], |_| 0));
                holds(sum(goal.map(Option::unwrap_or_default)), sum(free))
            }
            Goal::InAnyJug(wanted) => self.sizes[..self.count].iter().any(|&size| {
                size >= wanted && holds(wanted.into(), sum(self.sizes) - u32::from(size))
            }),
        }
    }

    fn are_all_part_full(&self, goal: &[Option<u16>]) -> bool {
        (0..self.count).all(|jug| goal[jug].is_some_and(|held| 0 < held && held < self.sizes[jug]))
    }
}

fn sum(amounts: Amounts) -> u32 {
    amounts.into_iter().map(u32::from).sum()
}

fn greatest_common_divisor(a: u16, b: u16) -> u16 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
