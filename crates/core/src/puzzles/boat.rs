//! What the puzzles with a boat have in common.

use crate::Error;
use crate::parameters::{Parameter, Shape};
use crate::text::plain;

pub(super) const FROM: Parameter = Parameter {
    name: "from",
    help: "Begin at this state",
    shape: Shape::Word { placeholder: "STATE" },
};

/// The crossings needed if nobody could come to harm: the boat goes over full, and one rows back.
/// The numbers must be those of a legal river.
pub fn fewest_crossings(waiting: u32, boat_on_left: bool, seats: u32) -> u32 {
    match (waiting, boat_on_left) {
        (0, false) => 0,
        (_, false) => 1 + fewest_crossings(waiting + 1, true, seats),
        (_, true) => 1 + 2 * waiting.saturating_sub(seats).div_ceil((seats - 1).max(1)),
    }
}

/// The words and numbers of a typed state, with each bank as `L` or `R`.
pub(super) fn parts(text: &str) -> Result<Vec<String>, Error> {
    let (mut parts, mut part) = (Vec::new(), String::new());
    for c in plain(text)?.chars().chain([' ']) {
        match c {
            '左' => part.push('L'),
            '右' => part.push('R'),
            '岸' => {}
            ' ' | ',' | '、' | ';' | '\n' | '"' | '(' | ')' | '[' | ']' | '{' | '}' => {
                let whole = std::mem::take(&mut part);
                match &*whole {
                    "" => {}
                    "LEFT" | "RIGHT" => parts.push(whole[..1].into()),
                    _ => parts.push(whole),
                }
            }
            _ => part.push(c.to_ascii_uppercase()),
        }
    }
    Ok(parts)
}
