//! The solver that needs nothing of a puzzle but its rules.

use super::{Findings, Method, a_star, breadth_first};
use crate::budget::{Meter, OutOfMemory};
use crate::graph::{Graph, Numbered};
use crate::rules::Rules;

/// Where an argument proves a puzzle unsolvable, its states are counted only up to here.
const WORTH_COUNTING: usize = 200_000;

#[derive(Default)]
pub(crate) struct General;

impl<R: Rules> Method<R> for General {
    async fn solve(
        &self,
        rules: &R,
        from: R::State,
        findings: &Findings<R::State>,
        meter: &Meter,
    ) -> Result<(), OutOfMemory> {
        let pruned = rules.pruned();
        if rules.dead_end(from).is_none() {
            findings.offer(rules.rough_path(from));
            let mut graph = Numbered::new(pruned.as_ref().unwrap_or(rules), from, meter.memory());
            let on_bound = |bound| findings.prove_at_least(bound);
            if let Some(path) = a_star::search(&mut graph, &on_bound, meter).await? {
                findings.offer(path.into_iter().map(|id| graph.state(id)).collect());
                return Ok(());
            }
            if pruned.is_none() {
                findings.prove_unsolvable(Some(graph.len() as u64));
                return Ok(());
            }
        }
        findings.prove_unsolvable(count_reachable(rules, from, meter).await);
        Ok(())
    }

    async fn shortest_layers(
        &self,
        rules: &R,
        findings: &Findings<R::State>,
        meter: &Meter,
    ) -> Result<Vec<Vec<R::State>>, OutOfMemory> {
        self.solve(rules, rules.start(), findings, meter).await?;
        let Some(moves) = findings.moves() else { return Ok(Vec::new()) };
        let pruned = rules.pruned();
        let rules = pruned.as_ref().unwrap_or(rules);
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
}

/// For a puzzle that was proven unsolvable without a visit to every state. `None` if they are many.
pub(crate) async fn count_reachable<R: Rules>(
    rules: &R,
    from: R::State,
    meter: &Meter,
) -> Option<u64> {
    if let known @ Some(_) = rules.reachable(from) {
        return known;
    }
    let mut graph = Numbered::new(rules, from, meter.memory());
    let layers = breadth_first::layers(&mut graph, WORTH_COUNTING, None, meter).await;
    layers.is_ok_and(|layers| layers.is_complete).then_some(graph.len() as u64)
}
