//! The rules once more, as plainly as they can be written and sharing no code with the core.

use hopcross_core::Puzzle;
use proptest::prelude::*;

#[derive(Clone, Debug)]
pub enum Oracle {
    River { monks: i32, monsters: i32, boat: i32, check_boat: bool },
    Frogs { start: String, goal: String, reach: usize },
}

pub fn small_puzzles() -> impl Strategy<Value = Oracle> {
    let river = (0..8, 0..8, 1..6, any::<bool>())
        .prop_filter("a legal start", |&(monks, monsters, ..)| {
            monks + monsters > 0 && is_safe(monks, monsters)
        })
        .prop_map(|(monks, monsters, boat, check_boat)| Oracle::River {
            monks,
            monsters,
            boat,
            check_boat,
        });
    let frogs = prop_oneof!["[WB]{0,7}", "[WBRP*]{0,5}"].prop_flat_map(|frogs| {
        let row = || Just(format!("*{frogs}").chars().collect::<Vec<_>>()).prop_shuffle();
        (row(), row(), 1..6usize).prop_map(|(start, goal, reach)| Oracle::Frogs {
            start: String::from_iter(start),
            goal: String::from_iter(goal),
            reach,
        })
    });
    prop_oneof![river, frogs]
}

fn is_safe(monks: i32, monsters: i32) -> bool {
    monks >= 0 && monsters >= 0 && (monks == 0 || monks >= monsters)
}

impl Oracle {
    pub fn puzzle(&self) -> Puzzle {
        match *self {
            Self::River { monks, monsters, boat, check_boat } => {
                Puzzle::river(monks as u32, monsters as u32, boat as u32, check_boat)
            }
            Self::Frogs { ref start, ref goal, reach } => Puzzle::frogs(start, goal, reach as u32),
        }
        .unwrap()
    }

    pub fn ends(&self) -> (String, String) {
        match self {
            Self::River { monks, monsters, .. } => {
                (format!("{monks},{monsters},L"), "0,0,R".into())
            }
            Self::Frogs { start, goal, .. } => (start.clone(), goal.clone()),
        }
    }

    /// Every move that can be written for this puzzle, and some beyond it, in the numbering order.
    pub fn moves(&self) -> Vec<(i32, i32)> {
        let mut pairs: Vec<_> = (0..10).flat_map(|a| (0..10).map(move |b| (a, b))).collect();
        match self {
            Self::River { .. } => pairs.sort_by_key(|&(a, b)| (a > 0, b > 0, a, b)),
            Self::Frogs { .. } => pairs.sort_by_key(|&(from, to)| (to, from)),
        }
        pairs
    }

    pub fn write_move(&self, (a, b): (i32, i32)) -> String {
        format!("{a}{}{b}", if matches!(self, Self::River { .. }) { ',' } else { '>' })
    }

    pub fn after(&self, state: &str, (a, b): (i32, i32)) -> Option<String> {
        match *self {
            Self::River { monks, monsters, boat, check_boat } => {
                let parts: Vec<_> = state.split(',').collect();
                let (sign, side) = if parts[2] == "L" { (-1, 'R') } else { (1, 'L') };
                let left_monks = parts[0].parse::<i32>().unwrap() + sign * a;
                let left_monsters = parts[1].parse::<i32>().unwrap() + sign * b;
                let is_legal = (1..=boat).contains(&(a + b))
                    && (!check_boat || is_safe(a, b))
                    && is_safe(left_monks, left_monsters)
                    && is_safe(monks - left_monks, monsters - left_monsters);
                is_legal.then(|| format!("{left_monks},{left_monsters},{side}"))
            }
            Self::Frogs { reach, .. } => {
                let (from, to) = ((a as usize).checked_sub(1)?, (b as usize).checked_sub(1)?);
                let span = state.get(from.min(to)..=from.max(to))?;
                let is_legal = (2..=reach + 1).contains(&span.len())
                    && state[to..].starts_with('*')
                    && span.matches('*').count() == 1;
                is_legal.then(|| {
                    let mut cups = Vec::from(state);
                    cups.swap(from, to);
                    String::from_utf8(cups).unwrap()
                })
            }
        }
    }

    pub fn next(&self, state: &str) -> Vec<String> {
        self.moves().into_iter().filter_map(|action| self.after(state, action)).collect()
    }
}
