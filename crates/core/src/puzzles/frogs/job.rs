//! Shares the work on one row among the methods.
//!
//! | Method | Gives |
//! |---|---|
//! | [`bae_star`] | a rising bound, then proof |
//! | [`sorting`] | some solution at once, and a second bound |
//! | [`beam`] | shorter and shorter solutions |
//!
//! The gap bound guides a first, short search, which proves most rows. Then come ever larger
//! [`Patterns`]. Nobody can tell how long a search will take, so each guides the search and the beams
//! for about as long as the next would take to build.

use std::sync::Arc;

use super::bae_star::{self, BaeStar, Wanted};
use super::beam::Schedule;
use super::order::TwoColours;
use super::patterns::{self, Patterns, Plan};
use super::row::Row;
use super::{Frogs, beam, sorting};
use crate::budget::{Meter, OutOfMemory};
use crate::solve::Findings;

/// The most work between two chances to pause.
const INSTALMENT: u64 = 20_000;
/// Work that proves the easiest rows in less time than it takes to plan the tables.
const GLANCE: u64 = 4_000;
/// The most work that is spent on a proof before there is any solution to show.
const QUICK_WORK: u64 = 300_000;
/// Bounds at most this many jumps apart may yet meet.
const CLOSE_BOUNDS: u32 = 10;

/// How long the gap bound guides the search before the first tables.
fn work_before_tables(frogs: &Frogs, gap_bound: u32, first: &Plan) -> u64 {
    // The gap bound falls short by about a tenth, and the search grows exponentially with that.
    let is_far = gap_bound * frogs.reach > 4 * frogs.cups;
    match TwoColours::of(frogs) {
        Some(_) if is_far => first.work() / 32,
        Some(_) => first.work() * 2 / 3,
        // With more colours or empty cups, tables gain less.
        None => first.work() * 3 / 2,
    }
}

pub(super) struct Job<'a> {
    frogs: &'a Frogs,
    from: Row,
    wanted: Wanted,
    findings: &'a Findings<Row>,
    meter: &'a Meter,
    /// Absent while the gap bound is the better guide.
    patterns: Option<Arc<Patterns>>,
    /// Absent once it has run out of memory.
    pub(super) search: Option<Box<dyn BaeStar>>,
    beams: Schedule,
}

impl<'a> Job<'a> {
    pub(super) fn new(
        frogs: &'a Frogs,
        from: Row,
        wanted: Wanted,
        findings: &'a Findings<Row>,
        meter: &'a Meter,
    ) -> Self {
        let beams = Schedule::new();
        Self { frogs, from, wanted, findings, meter, patterns: None, search: None, beams }
    }

    fn is_done(&self) -> bool {
        match self.wanted {
            Wanted::One => self.findings.is_solved(),
            Wanted::All => self.search.as_ref().is_some_and(|search| search.is_finished()),
        }
    }

    /// If so, a proof is unlikely, and beams gain the most.
    fn bounds_are_far_apart(&self) -> bool {
        self.findings.moves().unwrap_or(u32::MAX) - self.findings.lower_bound() > CLOSE_BOUNDS
    }

    /// Fails if it cannot finish in this memory.
    pub(super) async fn run(&mut self) -> Result<(), OutOfMemory> {
        let Self { frogs, from, findings, meter, .. } = *self;
        if !self.is_done() {
            self.begin_search();
            self.advance_search(GLANCE).await;
        }
        if self.is_done() {
            return Ok(());
        }
        let gap_bound = frogs.gap_bound(from, frogs.goal);
        let ladder = patterns::ladder(frogs, from, meter.memory());
        let allowance =
            ladder.first().map_or(QUICK_WORK, |plan| work_before_tables(frogs, gap_bound, plan));
        self.advance_search(allowance.min(QUICK_WORK)).await;
        if !self.is_done() {
            findings.offer(sorting::path(frogs, from).unwrap_or_default());
            findings.prove_at_least(sorting::passing_bound(frogs, from));
            self.climb(&ladder, allowance.saturating_sub(QUICK_WORK), gap_bound).await;
            self.alternate(None).await;
        }
        if self.is_done() { Ok(()) } else { Err(OutOfMemory) }
    }

    /// Turns to each plan's tables in order, the first after this much more work.
    async fn climb(&mut self, ladder: &[Plan], mut allowance: u64, gap_bound: u32) {
        for (rung, plan) in ladder.iter().enumerate() {
            // Searches free their memory in small pieces, which an allocator may not join up again.
            let mut room = self.meter.lease();
            if room.grow(plan.bytes() as usize).is_err() {
                return;
            }
            self.alternate(Some(allowance)).await;
            // With no proof in sight, a shorter solution is worth more than a higher bound.
            if self.bounds_are_far_apart() && TwoColours::of(self.frogs).is_none() {
                self.alternate(Some(2 * allowance)).await;
            }
            if self.is_done() {
                return;
            }
            drop(room);
            self.change_to(plan, gap_bound).await;
            // Two windows leave less for larger tables to gain.
            let patience = if plan.windows() == 2 { 2 } else { 1 };
            allowance = ladder.get(rung + 1).map_or(0, |next| patience * next.work());
        }
    }

    /// Builds these tables and searches anew by them, unless they know less than the gap bound.
    async fn change_to(&mut self, plan: &Plan, gap_bound: u32) {
        let Ok(patterns) = Patterns::build(plan, self.meter).await else { return };
        if patterns.bounds(self.from)[0] >= gap_bound * patterns.unit {
            (self.search, self.patterns) = (None, Some(Arc::new(patterns)));
            self.beams.add_patterns(TwoColours::of(self.frogs).is_some());
            self.begin_search();
        }
    }

    fn begin_search(&mut self) {
        let Self { frogs, from, wanted, meter, .. } = *self;
        self.search = bae_star::begin(frogs, from, wanted, self.patterns.as_ref(), meter).ok();
        self.findings.prove_at_least(match &self.search {
            Some(search) => search.lower_bound(),
            None => frogs.gap_bound(from, frogs.goal),
        });
    }

    /// Advances the search from both ends.
    async fn advance_search(&mut self, mut allowance: u64) {
        let findings = self.findings;
        while allowance > 0
            && !self.is_done()
            && let Some(search) = &mut self.search
        {
            if let Some(moves) = findings.moves() {
                search.note_solution(moves);
            }
            let Ok(work) = search.advance(allowance.min(INSTALMENT) as usize) else {
                self.search = None;
                return;
            };
            if search.moves().is_some_and(|moves| findings.moves().is_none_or(|best| moves < best))
            {
                findings.offer(bae_star::path(&**search, self.frogs).unwrap_or_default());
            }
            findings.prove_at_least(search.lower_bound());
            allowance = allowance.saturating_sub(work as u64);
            self.meter.spend(work).await;
        }
    }

    /// Shares work between ever wider beams and the search from both ends, until the job is done or
    /// memory lets neither go on. With a limit, it ends when that or the search does.
    async fn alternate(&mut self, limit: Option<u64>) {
        let mut allowance = limit.unwrap_or(u64::MAX);
        // A beam can help only to find one solution, or to limit a search that is still running.
        let needs_search = limit.is_some() || matches!(self.wanted, Wanted::All);
        while allowance > 0 && !self.is_done() && (self.search.is_some() || !needs_search) {
            let Some(work) = self.beam().await else {
                // If the beam lacked memory, it may fit once the search has run out of memory.
                if self.search.is_none() {
                    return;
                }
                self.advance_search(allowance).await;
                if self.search.is_some() {
                    return;
                }
                continue;
            };
            let share =
                if self.bounds_are_far_apart() { work / 2 } else { 8 * work } + INSTALMENT / 8;
            self.advance_search(share.min(allowance)).await;
            allowance = allowance.saturating_sub(work + share);
        }
    }

    /// Tries the next beam. Returns the work done, or `None` if there is none to try in this memory.
    async fn beam(&mut self) -> Option<u64> {
        let Self { frogs, from, findings, meter, .. } = *self;
        let (plan, to_beat) =
            (self.beams.plan().filter(|_| !findings.is_solved())?, findings.moves()?);
        let (path, work) =
            beam::search(frogs, from, plan, self.patterns.as_deref(), to_beat, meter).await.ok()?;
        self.beams.report(path.is_some());
        findings.offer(path.unwrap_or_default());
        Some(work)
    }
}
