//! Counts the shortest solutions, which may pass through millions of states. A table of one layer
//! at a time stays in the processor's cache, where a table of them all would not.

use std::ops::Range;

use super::FromBothEnds;
use super::pours::Packed;
use crate::budget::{Meter, OutOfMemory};
use crate::graph::{Numbered, Numbering, StateId};
use crate::puzzles::jugs::Jugs;
use crate::solve::{CountingMethod, Tally, Ways};

impl CountingMethod<Jugs> for FromBothEnds {
    async fn count_ways(
        jugs: &Jugs,
        graph: &Numbered<Jugs>,
        layers: &[Range<StateId>],
        meter: &Meter,
    ) -> Result<Ways, OutOfMemory> {
        let mut tally = Tally::new(layers[layers.len() - 1].len(), meter)?;
        let (mut next, mut onward) = (Vec::new(), Vec::new());
        for pair in layers.windows(2).rev() {
            let mut after = Numbering::new(meter.lease());
            after.reserve(pair[1].len())?;
            for state in pair[1].clone() {
                after.number(Packed::of(graph.state(state)))?;
                meter.spend(4).await;
            }
            tally.begin_layer(pair[0].len())?;
            for state in pair[0].clone() {
                jugs.list_next(Packed::of(graph.state(state)), &mut next);
                let tried = next.len();
                onward.clear();
                onward.extend(next.drain(..).filter_map(|state| after.find(&state)));
                meter.spend(2 * tried + tally.add_state(&onward)?).await;
            }
        }
        Ok(tally.into_ways())
    }
}
