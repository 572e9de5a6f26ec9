//! Beam search: breadth-first, but keeping only the most promising boards at each depth.

use super::heuristic::{Expander, Heuristic, Node};
use crate::budget::{Meter, OutOfMemory};
use crate::graph::Numbering;
use crate::puzzles::tiles::Board;

/// Units of work for each board kept.
pub(super) const WORK: usize = 16;

/// A solution of fewer than `to_beat` moves, or an empty path if the beam misses them all.
pub(super) async fn search<H: Heuristic>(
    expander: &Expander<'_, H>,
    root: Node<H::Estimate>,
    width: usize,
    to_beat: u32,
    meter: &Meter,
) -> Result<Vec<Board>, OutOfMemory> {
    let (mut lease, mut seen) = (meter.lease(), Numbering::new(meter.lease()));
    // Every board kept, with its parent's place in this list. The beam is the last of them.
    let mut kept: Vec<(Board, usize)> = lease.vec(width * (to_beat as usize + 1))?;
    let (mut beam, mut children) = (lease.vec(width)?, lease.vec(3 * width + 1)?);
    children.push(root);
    for depth in 1..=to_beat {
        let score = |node: &Node<_>| H::score(&node.estimate);
        // Scores take only a few values, so a pass for each is quicker than sorting.
        let mut wanted = children.iter().map(score).min();
        while let Some(now) = wanted.take().filter(|_| beam.len() < width) {
            for node in &children {
                if score(node) > now {
                    wanted = Some(wanted.unwrap_or(u32::MAX).min(score(node)));
                } else if score(node) == now
                    && beam.len() < width
                    && seen.number(node.board)? as usize == kept.len()
                {
                    kept.push((node.board, node.parent as usize));
                    beam.push(*node);
                }
            }
        }
        children.clear();
        meter.spend(WORK * beam.len()).await;
        for (place, node) in (kept.len() - beam.len()..).zip(beam.drain(..)) {
            if H::moves_left(&node.estimate) == 0 {
                let places = std::iter::successors(Some(place), |&at| (at > 0).then(|| kept[at].1));
                let mut path = Vec::from_iter(places.map(|at| kept[at].0));
                path.reverse();
                return Ok(path);
            }
            let exits = expander.exits(&node);
            for &cell in &exits.cells[..exits.count.into()] {
                let mut child = node;
                child.parent = place as u32;
                if depth + expander.slide(&node, cell, &mut child) < to_beat {
                    children.push(child);
                }
            }
        }
    }
    Ok(Vec::new())
}
