//! Beam search: breadth-first, keeping only the most promising rows of each layer.
//! It finds short solutions to rows that are too long to search, but proves nothing.

mod guide;
mod schedule;
mod score;
mod shortlist;

use self::guide::Guide;
pub(super) use self::guide::Weighting;
pub(super) use self::schedule::Schedule;
use self::score::Disorder;
use self::shortlist::Shortlist;
use super::patterns::Patterns;
use super::row::Row;
use super::{Frogs, Jump};
use crate::budget::{Meter, OutOfMemory};

/// A row, as the index of its parent in the layer before and the jump from there.
#[derive(Clone, Copy, Default)]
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

/// One beam to try.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) width: usize,
    /// The one to begin with.
    pub(super) weighting: Weighting,
    /// Some puzzles are much easier from one end than from the other.
    pub(super) backwards: bool,
}

struct Beam<'a> {
    frogs: &'a Frogs,
    goal: Row,
    guide: Guide<'a>,
    /// Fingerprints of rows lately seen. Forgetting or confusing one costs only quality.
    seen: Vec<u32>,
    shortlist: Shortlist<(Link, Disorder)>,
    work: u64,
}

impl Beam<'_> {
    /// Offers the row's successors that may be fewer than `to_beat` jumps from the goal, or
    /// returns the one that is the goal.
    fn expand(&mut self, parent: usize, row: Row, was: Disorder, to_beat: u32) -> Option<Link> {
        let (load_cost, rating_cost) = self.guide.load(row);
        self.work += load_cost as u64;
        for jump in self.frogs.jumps(row) {
            let link = Link::new(parent, jump);
            let next = link.follow(row);
            if next == self.goal {
                return Some(link);
            }
            self.work += 1;
            let hash = next.fingerprint().wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let slot = (hash >> 40) as usize & (self.seen.len() - 1);
            if std::mem::replace(&mut self.seen[slot], (hash >> 8) as u32) == (hash >> 8) as u32 {
                continue;
            }
            self.work += rating_cost as u64;
            if let Some((score, disorder)) = self.guide.rate((row, was), jump, to_beat) {
                self.shortlist.offer((link, disorder), score, self.frogs.empty_cups(next));
            }
        }
        None
    }
}

/// Looks for a path of fewer than `to_beat` jumps from a row that is not the goal.
/// Returns it, if any, and the work done.
pub(super) async fn search(
    frogs: &Frogs,
    from: Row,
    plan @ Plan { width, backwards, .. }: Plan,
    patterns: Option<&Patterns>,
    to_beat: u32,
    meter: &Meter,
) -> Result<(Option<Vec<Row>>, u64), OutOfMemory> {
    let (start, goal) = if backwards { (frogs.goal, from) } else { (from, frogs.goal) };
    let mut lease = meter.lease();
    let (mut layer, mut next_layer) = (lease.vec(width)?, lease.vec(width)?);
    let mut earlier_layers: Vec<Vec<Link>> = lease.vec(to_beat as usize)?;
    let mut beam = Beam {
        frogs,
        goal,
        guide: Guide::new(frogs, goal, plan, patterns),
        seen: lease.vec((64 * width).next_power_of_two().clamp(1 << 12, 1 << 21))?,
        shortlist: Shortlist::new(width, &mut lease)?,
        work: 0,
    };
    meter.fill(&mut beam.seen, 0).await;
    layer.push((start, Disorder::default()));
    // The best score under this weighting, and the layer that had it.
    let mut best_so_far = (i32::MAX, 0);
    for jumps in 1..to_beat {
        for (parent, &(row, disorder)) in layer.iter().enumerate() {
            let before = beam.work;
            if let Some(last) = beam.expand(parent, row, disorder, to_beat - jumps) {
                let mut path = retrace(start, &earlier_layers, last);
                if backwards {
                    path.reverse();
                }
                return Ok((Some(path), beam.work));
            }
            meter.spend((beam.work - before) as usize).await;
        }
        let (best, chosen) = beam.shortlist.take();
        let mut links = lease.vec(chosen.len())?;
        for (link, disorder) in chosen {
            links.push(link);
            next_layer.push((link.follow(layer[link.parent()].0), disorder));
        }
        earlier_layers.push(links);
        layer.clear();
        std::mem::swap(&mut layer, &mut next_layer);
        if layer.is_empty() {
            break;
        } else if best < best_so_far.0 {
            best_so_far = (best, jumps);
        } else if jumps - best_so_far.1 > frogs.cups {
            // Stuck, but seldom under every weighting at once.
            (beam.guide.weighting, best_so_far) = (beam.guide.weighting + 1, (i32::MAX, jumps));
        }
    }
    Ok((None, beam.work))
}

fn retrace(start: Row, earlier_layers: &[Vec<Link>], last: Link) -> Vec<Row> {
    let mut links = vec![last];
    for layer in earlier_layers.iter().rev() {
        links.push(layer[links[links.len() - 1].parent()]);
    }
    let mut path = vec![start];
    while let Some(link) = links.pop() {
        path.push(link.follow(path[path.len() - 1]));
    }
    path
}
