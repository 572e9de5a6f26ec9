//! A search in order of progress: the cups that the frogs have advanced, all together. Every jump
//! adds to it, so by the time that a stage of equal progress is expanded, the fewest jumps to each of
//! its rows are known, and only the next few stages need a hash table.
//!
//! A stage keeps only its best rows. If none was ever left out, the result is proof.
//!
//! An earlier sweep from the other end can guide it. That one has the true jumps left from each row
//! that it kept. From any other row there are more than its limit, less its estimate for the rest
//! of its way. Two sweeps that share the jumps beyond the estimate between them then do the work of
//! one that allows them all, with far fewer rows.

use std::collections::VecDeque;

use super::course::{Course, Outlook, Teams};
use crate::budget::{Chunks, Lease, Meter, OutOfMemory};
use crate::graph::Numbering;
use crate::puzzles::frogs::row::Row;

#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub(super) course: &'a Course,
    /// From the other end. It must have left no row out.
    pub(super) guide: Option<&'a Sweep<'a>>,
    /// The most rows that a stage keeps.
    pub(super) width: usize,
    /// Rows that can only be on longer solutions are dropped.
    pub(super) most_jumps: u32,
    pub(super) when_full: WhenFull,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WhenFull {
    /// For a sweep that is of use only as a proof.
    GiveUp,
    /// Those that promise the fewest jumps.
    KeepShortest,
    /// Long jumps are also the quickest way into a dead end, so a choice that ignores them may get further.
    KeepAny,
}

/// Rows with the fewest jumps that are known to lead to each.
struct Stage {
    rows: Numbering<Teams>,
    jumps: Chunks<u16>,
    lease: Lease,
}

impl Stage {
    fn new(meter: &Meter) -> Self {
        Self { rows: Numbering::new(meter.lease()), jumps: Chunks::new(), lease: meter.lease() }
    }

    fn add(&mut self, teams: Teams, jumps: u16) -> Result<(), OutOfMemory> {
        let id = self.rows.number(teams)?;
        self.jumps.fill_to(self.rows.len(), jumps, &mut self.lease)?;
        self.jumps[id] = self.jumps[id].min(jumps);
        Ok(())
    }

    fn jumps_to(&self, teams: Teams) -> Option<u16> {
        self.rows.find(&teams).map(|id| self.jumps[id])
    }
}

/// A row that may be kept. The lower its rank, the sooner.
struct Candidate {
    rank: u32,
    id: u32,
    outlook: Outlook,
}

pub(super) struct Sweep<'a> {
    course: &'a Course,
    most_jumps: u32,
    /// The rows that each stage kept, and the jumps to them.
    kept: Vec<(Vec<Teams>, Vec<u16>)>,
    /// No solution through a row that was left out has fewer jumps. `None` if none was.
    pub(super) fewest_left_out: Option<u32>,
    lease: Lease,
}

impl<'a> Sweep<'a> {
    pub(super) async fn run(plan: Plan<'a>, meter: &Meter) -> Result<Self, OutOfMemory> {
        let Plan { course, most_jumps, .. } = plan;
        let (kept, lease) = (Vec::new(), meter.lease());
        let mut sweep = Self { course, most_jumps, kept, fewest_left_out: None, lease };
        let mut ahead = VecDeque::from_iter((0..course.reach).map(|_| Stage::new(meter)));
        ahead[0].add(course.from, 0)?;
        let (mut candidates, mut next) = (Vec::new(), Vec::new());
        for _ in 0..=course.length() {
            ahead.push_back(Stage::new(meter));
            let stage = ahead.pop_front().expect("one has just been added");
            // A stage is much the size of those before it.
            ahead[course.reach as usize - 1].rows.reserve(stage.rows.len())?;
            sweep.list_candidates(&stage, plan, &mut candidates, meter).await?;
            if candidates.len() > plan.width {
                if plan.when_full == WhenFull::GiveUp {
                    sweep.fewest_left_out = Some(0);
                    break;
                }
                sweep.keep_best(&stage, plan.width, &mut candidates);
            }
            let mut rows = sweep.lease.vec(candidates.len())?;
            let mut jumps = sweep.lease.vec(candidates.len())?;
            for &Candidate { id, outlook, .. } in &candidates {
                rows.push(*stage.rows.state(id));
                jumps.push(stage.jumps[id]);
                course.list_next(*stage.rows.state(id), outlook, &mut next);
                for &(length, teams) in &next {
                    ahead[length as usize - 1].add(teams, stage.jumps[id] + 1)?;
                }
                meter.spend(4 + 5 * next.len()).await;
            }
            sweep.kept.push((rows, jumps));
            meter.spend(50).await;
            if ahead.iter().all(|stage| stage.rows.len() == 0) {
                break;
            }
        }
        Ok(sweep)
    }

    async fn list_candidates(
        &mut self,
        stage: &Stage,
        plan: Plan<'_>,
        candidates: &mut Vec<Candidate>,
        meter: &Meter,
    ) -> Result<(), OutOfMemory> {
        let at_first = self.course.outlook(self.course.from);
        let known = match plan.guide {
            Some(guide) => guide.stage(self.course.length() - self.kept.len(), meter).await?,
            None => Stage::new(meter),
        };
        candidates.clear();
        for id in 0..stage.rows.len() as u32 {
            meter.spend(10).await;
            let (teams, jumps) = (*stage.rows.state(id), u32::from(stage.jumps[id]));
            let outlook = self.course.outlook(teams);
            let is_in_time = |left| jumps + left <= plan.most_jumps;
            let agrees = |guide: &Sweep| {
                let if_unknown =
                    (guide.most_jumps + 1).saturating_sub(outlook.fewest_jumps_since(at_first));
                // A row that the guide kept has fewer jumps left than that.
                is_in_time(if_unknown)
                    || known.jumps_to(teams).is_some_and(|left| is_in_time(left.into()))
            };
            if is_in_time(outlook.fewest_jumps())
                && plan.guide.is_none_or(agrees)
                && !self.course.is_dead_end(teams, outlook)
            {
                let by_lot = self.course.row(teams).fingerprint() as u16;
                let promise = match plan.when_full {
                    WhenFull::KeepAny => 0,
                    _ => jumps + outlook.fewest_jumps(),
                };
                self.lease.room_in_vec(candidates)?;
                candidates.push(Candidate { rank: promise << 16 | u32::from(by_lot), id, outlook });
            }
        }
        Ok(())
    }

    /// What one stage kept, as the other end sees it.
    async fn stage(&self, progress: usize, meter: &Meter) -> Result<Stage, OutOfMemory> {
        let mut stage = Stage::new(meter);
        if let Some((rows, jumps)) = self.kept.get(progress) {
            stage.rows.reserve(rows.len())?;
            for (&teams, &jumps) in rows.iter().zip(jumps) {
                stage.add(teams.reversed(), jumps)?;
                meter.spend(5).await;
            }
        }
        Ok(stage)
    }

    pub(super) fn rows_kept(&self) -> usize {
        self.kept.iter().map(|(rows, _)| rows.len()).sum()
    }

    fn keep_best(&mut self, stage: &Stage, width: usize, candidates: &mut Vec<Candidate>) {
        candidates.select_nth_unstable_by_key(width, |candidate| candidate.rank);
        let promise = |left_out: Candidate| {
            u32::from(stage.jumps[left_out.id]) + left_out.outlook.fewest_jumps()
        };
        self.fewest_left_out =
            candidates.drain(width..).map(promise).chain(self.fewest_left_out).min();
    }

    /// Of the best solution that it found.
    pub(super) fn jumps(&self) -> Option<u32> {
        self.kept.get(self.course.length())?.1.first().map(|&jumps| jumps.into())
    }

    /// The rows on its best solutions, by jumps from the puzzle's first row: at most `most_each` for
    /// each number of jumps. Empty if it found none.
    pub(super) async fn best_rows(
        &self,
        most_each: usize,
        meter: &Meter,
    ) -> Result<Vec<Vec<Row>>, OutOfMemory> {
        let Some(total) = self.jumps() else { return Ok(Vec::new()) };
        let (mut layers, mut lease) = (vec![Vec::new(); total as usize + 1], meter.lease());
        // The rows one jump before those that are taken. Here the jumps are counted from the end.
        let mut wanted = VecDeque::from_iter((0..self.course.reach).map(|_| Stage::new(meter)));
        wanted[0].add(self.course.to, 0)?;
        let mut earlier = Vec::new();
        for (rows, jumps) in self.kept.iter().rev() {
            wanted.push_back(Stage::new(meter));
            let stage = wanted.pop_front().expect("one has just been added");
            for (&teams, &jumps) in rows.iter().zip(jumps).filter(|_| stage.rows.len() > 0) {
                if stage.jumps_to(teams).is_some_and(|left| u32::from(jumps + left) == total)
                    && let layer = &mut layers[usize::from(jumps)]
                    && layer.len() < most_each
                {
                    lease.room_in_vec(layer)?;
                    layer.push(self.course.row(teams));
                    self.course.list_earlier(teams, &mut earlier);
                    for &(length, teams) in &earlier {
                        wanted[length as usize - 1].add(teams, total as u16 - jumps + 1)?;
                    }
                    meter.spend(5 * earlier.len()).await;
                }
                meter.spend(1).await;
            }
        }
        if self.course.is_backwards {
            layers.reverse();
        }
        Ok(layers)
    }
}
