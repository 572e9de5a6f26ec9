/// The crossings needed if nobody could be outnumbered: the boat goes over full, and one rows back.
pub(super) fn crossings(waiting: u32, boat_on_left: bool, seats: u32) -> u32 {
    match (waiting, boat_on_left) {
        (0, false) => 0,
        (_, false) => 1 + crossings(waiting + 1, true, seats),
        (_, true) => 1 + 2 * waiting.saturating_sub(seats).div_ceil((seats - 1).max(1)),
    }
}
