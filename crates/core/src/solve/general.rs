//! The solver that needs nothing of a puzzle but its rules.

use super::{Findings, Solve, a_star, breadth_first};
use crate::budget::{Meter, OutOfMemory};
use crate::graph::{Graph, Numbered};
use crate::rules::Rules;

/// Where an argument proves a puzzle unsolvable, its states are counted only up to here.
const WORTH_COUNTING: usize = 200_000;

pub(crate) async fn solve<R: Solve>(
    rules: &R,
    from: R::State,
    findings: &Findings<R::State>,
    meter: &Meter,
) -> Result<(), OutOfMemory> {
    let mut graph = Numbered::new(rules, from, meter.memory());
    if rules.dead_end(from).is_some() {
        let layers = breadth_first::layers(&mut graph, WORTH_COUNTING, None, meter).await;
        let is_counted = layers.is_ok_and(|layers| layers.is_complete);
        findings.prove_unsolvable(is_counted.then_some(graph.len() as u64));
        return Ok(());
    }
    findings.offer(rules.rough_path(from));
    match a_star::search(&mut graph, &|bound| findings.prove_at_least(bound), meter).await? {
        Some(path) => findings.offer(path.into_iter().map(|id| graph.state(id)).collect()),
        None => findings.prove_unsolvable(Some(graph.len() as u64)),
    }
    Ok(())
}

/// Exactly the states on solutions of `moves` moves, which must be the fewest.
pub(crate) async fn shortest_layers<R: Rules>(
    rules: &R,
    moves: Option<u32>,
    meter: &Meter,
) -> Result<Vec<Vec<R::State>>, OutOfMemory> {
    let Some(moves) = moves else { return Ok(Vec::new()) };
    let (mut graph, mut lease) =
        (Numbered::new(rules, rules.start(), meter.memory()), meter.lease());
    let layers = breadth_first::layers(&mut graph, usize::MAX, Some(moves), meter).await?;
    let marks = layers.mark_shortest(&graph, meter, &mut lease).await?;
    let mut states = vec![Vec::new(); layers.ranges.len()];
    for (kept, layer) in states.iter_mut().zip(layers.ranges) {
        for state in layer.filter(|&state| marks[state]) {
            lease.room_in_vec(kept)?;
            kept.push(graph.state(state));
        }
    }
    Ok(states)
}
