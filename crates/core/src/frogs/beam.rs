//! Beam search: breadth-first, keeping only the most promising rows of each layer.
//! It finds short solutions to rows that are too long to search, but proves nothing.

use super::profile::Profile;
use super::row::Row;
use super::{Frogs, Jump};
use crate::rules::Rules;
use crate::work::{Meter, OutOfMemory};

/// A parent's index must fit beside a jump in a [`Link`].
pub(super) const MAX_WIDTH: usize = 1 << 17;

/// A row, as the index of its parent in the layer before and the jump from there.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    fn new(parent: usize, Jump { from, to }: Jump) -> Self {
        Self((parent as u32) << 12 | (from - 1) << 6 | (to - 1))
    }

    fn parent(self) -> usize {
        self.0 as usize >> 12
    }

    fn follow(self, parent: Row) -> Row {
        parent.jumped(self.0 >> 6 & 63, self.0 & 63)
    }
}

/// Looks for a path of fewer than `to_beat` jumps between two different rows.
/// Returns it, if any, and the work done.
pub(super) async fn search(
    frogs: &Frogs,
    [start, goal]: [Row; 2],
    width: usize,
    to_beat: u32,
    meter: &Meter,
) -> Result<(Option<Vec<Row>>, u64), OutOfMemory> {
    let mut lease = meter.lease();
    // Each row has its score less the gap bound's part, relative to the start.
    let mut layer: Vec<(Row, i32)> = lease.vec(width)?;
    let mut next_layer = lease.vec(width)?;
    // Score, link and the part of the score that is not the gap bound's.
    let mut candidates: Vec<(i32, u32, i32)> = lease.vec(2 * width)?;
    // Fingerprints of rows lately seen. Forgetting or confusing one costs only quality.
    let mut seen = lease.vec((64 * width).next_power_of_two().clamp(1 << 12, 1 << 21))?;
    meter.fill(&mut seen, 0u32).await;
    let mut trail: Vec<Vec<Link>> = lease.vec(to_beat as usize)?;
    let mut profile = Profile::new(frogs, goal);
    let (load_cost, bound_cost) = profile.costs();
    let mut total_work = 0;
    layer.push((start, 0));
    for jumps in 1..to_beat {
        let mut cutoff = i32::MAX;
        for (parent, &(row, disorder)) in layer.iter().enumerate() {
            profile.load(row);
            let mut work = load_cost;
            for jump in frogs.moves(row) {
                let link = Link::new(parent, jump);
                let next = link.follow(row);
                if next == goal {
                    return Ok((Some(retrace(start, &trail, link)), total_work));
                }
                work += 1;
                let print = next.fingerprint().wrapping_mul(0x9e37_79b9_7f4a_7c15);
                let slot = (print >> 40) as usize & (seen.len() - 1);
                if std::mem::replace(&mut seen[slot], (print >> 8) as u32) == (print >> 8) as u32 {
                    continue;
                }
                work += bound_cost + 1;
                let bound = profile.bound_after(jump, next);
                let (sum, _) = profile.change_in_demand(jump);
                let disorder = disorder + sum;
                let score = 4 * bound as i32 + disorder;
                if jumps + bound < to_beat && score < cutoff {
                    candidates.push((score, link.0, disorder));
                    if candidates.len() == 2 * width {
                        cutoff = keep_best(&mut candidates, width);
                    }
                }
            }
            total_work += work as u64;
            meter.spend(work).await;
        }
        if candidates.is_empty() {
            break;
        }
        keep_best(&mut candidates, width);
        let mut links = lease.vec(candidates.len())?;
        for (_, link, disorder) in candidates.drain(..) {
            links.push(Link(link));
            next_layer.push((Link(link).follow(layer[Link(link).parent()].0), disorder));
        }
        trail.push(links);
        layer.clear();
        std::mem::swap(&mut layer, &mut next_layer);
    }
    Ok((None, total_work))
}

/// Drops all but the `width` best, and returns the score that a newcomer must beat.
fn keep_best(candidates: &mut Vec<(i32, u32, i32)>, width: usize) -> i32 {
    if candidates.len() <= width {
        return i32::MAX;
    }
    let cutoff = candidates.select_nth_unstable(width).1.0;
    candidates.truncate(width);
    cutoff
}

fn retrace(start: Row, trail: &[Vec<Link>], last: Link) -> Vec<Row> {
    let mut links = vec![last];
    for layer in trail.iter().rev() {
        links.push(layer[links[links.len() - 1].parent()]);
    }
    let mut path = vec![start];
    for link in links.into_iter().rev() {
        path.push(link.follow(path[path.len() - 1]));
    }
    path
}
