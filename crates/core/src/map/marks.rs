//! What a search has done with each state of a map.

use super::StateMap;
use crate::trace::{NodeStatus, Recording};

/// The work of finding one of a search's states on the map.
const WORK_PER_STATE: u64 = 60;

/// What a search has done with a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Mark {
    /// Nothing.
    Unseen,
    /// It is in the frontier.
    Waiting,
    /// It has left the frontier.
    Done,
    /// As `Waiting`, in the search from the goal.
    WaitingFromGoal,
    /// Likewise.
    DoneFromGoal,
}

/// Marks one recording on a map of its puzzle. The two number their states differently.
#[derive(Default)]
pub struct Marker {
    /// For each of the recording's states so far, its number on the map.
    numbers: Vec<Option<u32>>,
}

impl Marker {
    /// Does about `work` units, and gives a mark for each state of the map at the step on show once it can.
    pub fn marks(&mut self, recording: &Recording, map: &StateMap, work: u64) -> Option<Vec<Mark>> {
        let (known, shown) = (self.numbers.len(), recording.states_shown());
        let more = (known..shown).take(1 + (work / WORK_PER_STATE).min(shown as u64) as usize);
        self.numbers.extend(more.map(|state| map.find(&recording.state(state as u32))));
        if self.numbers.len() < shown {
            return None;
        }
        let mut marks = vec![Mark::Unseen; map.network.len()];
        recording.each_status(|state, statuses| {
            if let Some(number) = self.numbers[state] {
                marks[number as usize] = match statuses {
                    [NodeStatus::Closed, _] => Mark::Done,
                    [_, NodeStatus::Closed] => Mark::DoneFromGoal,
                    [NodeStatus::Open, _] => Mark::Waiting,
                    [_, NodeStatus::Open] => Mark::WaitingFromGoal,
                    _ => Mark::Unseen,
                };
            }
        });
        Some(marks)
    }
}
