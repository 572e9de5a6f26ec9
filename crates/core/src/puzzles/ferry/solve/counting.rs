//! Counts the shortest solutions, whose states may have tens of millions of crossings between them.

use std::ops::Range;

use super::ByTables;
use super::crossings::Crossings;
use crate::budget::{Meter, OutOfMemory};
use crate::graph::{Numbered, StateId};
use crate::puzzles::ferry::Ferry;
use crate::solve::{CountingMethod, Tally, Ways};

impl CountingMethod<Ferry> for ByTables {
    async fn count_ways(
        ferry: &Ferry,
        graph: &Numbered<Ferry>,
        layers: &[Range<StateId>],
        meter: &Meter,
    ) -> Result<Ways, OutOfMemory> {
        const ELSEWHERE: u32 = u32::MAX;
        let (crossings, mut lease) = (Crossings::of(ferry, meter).await?, meter.lease());
        let mut tally = Tally::new(1, meter)?;
        // Each state's number in the layer after the one that is being counted.
        let (mut numbers, mut onward) = (lease.vec(crossings.places())?, Vec::new());
        numbers.resize(crossings.places(), ELSEWHERE);
        lease.room_for(&mut onward, crossings.places() / 2)?;
        for pair in layers.windows(2).rev() {
            let after = pair[1].clone().map(|state| crossings.place(graph.state(state)) as usize);
            after.clone().zip(0..).for_each(|(place, number)| numbers[place] = number);
            tally.begin_layer(pair[0].len())?;
            for state in pair[0].clone() {
                onward.clear();
                let work = crossings.each_next(
                    crossings.place(graph.state(state)),
                    |next| numbers[next as usize] != ELSEWHERE,
                    |next| onward.push(numbers[next as usize]),
                );
                meter.spend(work + tally.add_state(&onward)?).await;
            }
            after.for_each(|place| numbers[place] = ELSEWHERE);
        }
        Ok(tally.into_ways())
    }
}
