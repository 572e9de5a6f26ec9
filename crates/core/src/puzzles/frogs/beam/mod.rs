//! Beam search: breadth-first, keeping only the most promising rows of each layer.
//! It finds short solutions to rows that are too long to search, but proves nothing.

mod schedule;
mod score;
mod shortlist;

pub(super) use self::schedule::Schedule;
use self::score::{Disorder, Judge, RECIPES};
use self::shortlist::Shortlist;
use super::profile::Profile;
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
    /// An index into [`RECIPES`]: the one to begin with.
    pub(super) recipe: usize,
    /// Some puzzles are much easier from one end than from the other.
    pub(super) backwards: bool,
}

struct Beam<'a> {
    frogs: &'a Frogs,
    goal: Row,
    judge: Judge,
    profile: Box<Profile>,
    recipe: usize,
    /// Fingerprints of rows lately seen. Forgetting or confusing one costs only quality.
    seen: Vec<u32>,
    shortlist: Shortlist<(Link, Disorder)>,
    work: u64,
}

impl Beam<'_> {
    /// Offers the row's successors that may be fewer than `to_beat` jumps from the goal, or
    /// returns the one that is the goal.
    fn expand(&mut self, parent: usize, row: Row, was: Disorder, to_beat: u32) -> Option<Link> {
        let (load_cost, bound_cost) = self.profile.costs();
        let recipe = RECIPES[self.recipe % RECIPES.len()];
        self.profile.load(row);
        self.work += load_cost as u64;
        for jump in self.frogs.jumps(row) {
            let link = Link::new(parent, jump);
            let next = link.follow(row);
            if next == self.goal {
                return Some(link);
            }
            self.work += 1;
            let print = next.fingerprint().wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let slot = (print >> 40) as usize & (self.seen.len() - 1);
            if std::mem::replace(&mut self.seen[slot], (print >> 8) as u32) == (print >> 8) as u32 {
                continue;
            }
            self.work += bound_cost as u64 + 4;
            let bound = self.profile.bound_after(jump, next);
            if bound < to_beat {
                let disorder = Disorder {
                    inversions: was.inversions + self.judge.change_in_inversions(row, jump),
                    demand: was.demand + self.profile.change_in_demand(jump),
                };
                let empty = self.frogs.empty_cups(next);
                let score = recipe.score(bound, disorder, self.judge.tour(next, empty));
                self.shortlist.offer((link, disorder), score, empty);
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
    Plan { width, recipe, backwards }: Plan,
    to_beat: u32,
    meter: &Meter,
) -> Result<(Option<Vec<Row>>, u64), OutOfMemory> {
    let (start, goal) = if backwards { (frogs.goal, from) } else { (from, frogs.goal) };
    let mut lease = meter.lease();
    let (mut layer, mut next_layer) = (lease.vec(width)?, lease.vec(width)?);
    let mut trail: Vec<Vec<Link>> = lease.vec(to_beat as usize)?;
    let mut beam = Beam {
        frogs,
        goal,
        judge: Judge::new(frogs, goal),
        profile: Profile::new(frogs, goal),
        recipe,
        seen: lease.vec((64 * width).next_power_of_two().clamp(1 << 12, 1 << 21))?,
        shortlist: Shortlist::new(width, &mut lease)?,
        work: 0,
    };
    meter.fill(&mut beam.seen, 0).await;
    layer.push((start, Disorder::default()));
    // The best score under this recipe, and the layer that had it.
    let mut record = (i32::MAX, 0);
    for jumps in 1..to_beat {
        for (parent, &(row, disorder)) in layer.iter().enumerate() {
            let before = beam.work;
            if let Some(last) = beam.expand(parent, row, disorder, to_beat - jumps) {
                let mut path = retrace(start, &trail, last);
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
        trail.push(links);
        layer.clear();
        std::mem::swap(&mut layer, &mut next_layer);
        if layer.is_empty() {
            break;
        } else if best < record.0 {
            record = (best, jumps);
        } else if jumps - record.1 > frogs.cups {
            // Stuck, but seldom under every recipe at once.
            (beam.recipe, record) = (beam.recipe + 1, (i32::MAX, jumps));
        }
    }
    Ok((None, beam.work))
}

fn retrace(start: Row, trail: &[Vec<Link>], last: Link) -> Vec<Row> {
    let mut links = vec![last];
    for layer in trail.iter().rev() {
        links.push(layer[links[links.len() - 1].parent()]);
    }
    let mut path = vec![start];
    while let Some(link) = links.pop() {
        path.push(link.follow(path[path.len() - 1]));
    }
    path
}
