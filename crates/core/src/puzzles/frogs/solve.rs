//! Chooses among the methods. All need frogs that can jump back; one-way frogs get the general
//! solver.
//!
//! | Method | Gives | Suits |
//! |---|---|---|
//! | [`bae_star`] | a rising bound, then proof | any row on which the gap bound is close |
//! | [`BitsetTable`] | proof in a known time | two colours, one empty cup, to 27 cups |
//! | [`sorting`] | some solution at once, and a second bound | any row |
//! | [`beam`] | shorter and shorter solutions | any row |

use super::bae_star::{self, BaeStar, Wanted};
use super::beam::Schedule;
use super::bitset_bfs::BitsetTable;
use super::memo::Memo;
use super::row::Row;
use super::{Frogs, beam, choose, layers, sorting};
use crate::budget::{Meter, OutOfMemory};
use crate::solve::{Findings, Method};

/// The most work between two chances to pause.
pub(super) const INSTALMENT: u64 = 20_000;
/// Work that nobody will notice, spent on a proof before there is any solution to show.
const QUICK_WORK: u64 = 300_000;
/// Bounds at most this many jumps apart may yet meet.
const CLOSE_BOUNDS: u32 = 10;

/// What is tried, in order, until the answer is proven.
const STAGES: [Stage; 5] =
    [Stage::KeptTable, Stage::QuickProof, Stage::BeforeTable, Stage::NewTable, Stage::WithoutTable];

#[derive(Clone, Copy)]
enum Stage {
    /// A table that an earlier solve built for this goal.
    KeptTable,
    /// A short search from both ends, which proves most rows.
    QuickProof,
    /// More of that search, for a fraction of what a table would cost.
    BeforeTable,
    NewTable,
    /// The search and the beams by turns, for as long as memory lasts.
    WithoutTable,
}

impl Method<Frogs> for Memo {
    fn solve(
        &self,
        frogs: &Frogs,
        from: Row,
        findings: &Findings<Row>,
        meter: &Meter,
    ) -> impl Future<Output = Result<(), OutOfMemory>> + Send {
        solve(frogs, from, self, findings, meter)
    }

    fn shortest_layers(
        &self,
        frogs: &Frogs,
        findings: &Findings<Row>,
        meter: &Meter,
    ) -> impl Future<Output = Result<Vec<Vec<Row>>, OutOfMemory>> + Send {
        layers::shortest_layers(frogs, self, findings, meter)
    }
}

async fn solve(
    frogs: &Frogs,
    from: Row,
    memo: &Memo,
    findings: &Findings<Row>,
    meter: &Meter,
) -> Result<(), OutOfMemory> {
    let mut job = Job { frogs, from, findings, meter, search: None, beams: Schedule::default() };
    if frogs.reach == 1 || from == frogs.goal {
        match sorting::path(frogs, from) {
            Some(path) => job.report_shortest(path),
            // The frogs keep their order, and can slide into any choice of cups.
            None => {
                findings.prove_unsolvable(Some(choose(frogs.cups, from.occupied().count_ones())))
            }
        }
        return Ok(());
    }
    let _recorder = memo.paths.record(findings);
    memo.recall(frogs, from, findings);
    let mut table = memo.table.check_out(meter.memory());
    for stage in STAGES {
        if findings.is_solved() {
            break;
        }
        job.run(stage, &mut table.value).await;
    }
    if findings.is_solved() { Ok(()) } else { Err(OutOfMemory) }
}

/// How much work to give the other methods before turning to a table of this cost.
pub(super) fn work_before_table(frogs: &Frogs, gap_bound: u32, table_cost: u64) -> u64 {
    // The bound falls short by about a tenth, and the search grows exponentially with that.
    let is_far = gap_bound * frogs.reach > 7 * frogs.cups;
    if is_far { table_cost / 128 } else { table_cost / 4 }
}

struct Job<'a> {
    frogs: &'a Frogs,
    from: Row,
    findings: &'a Findings<Row>,
    meter: &'a Meter,
    /// Absent once it has run out of memory.
    search: Option<Box<dyn BaeStar>>,
    beams: Schedule,
}

impl Job<'_> {
    async fn run(&mut self, stage: Stage, table: &mut Option<BitsetTable>) {
        let Self { frogs, findings, meter, .. } = *self;
        let table_cost = || BitsetTable::cost(frogs, meter.memory());
        match stage {
            Stage::KeptTable => {
                let Some(table) = table else { return };
                findings.prove_at_least(frogs.gap_bound(self.from, frogs.goal));
                self.solve_by_table(table).await;
            }
            Stage::QuickProof => {
                self.begin_search();
                let allowance =
                    table_cost().map(|cost| work_before_table(frogs, findings.lower_bound(), cost));
                self.advance_search(allowance.unwrap_or(QUICK_WORK).min(QUICK_WORK)).await;
            }
            Stage::BeforeTable => {
                let Some(cost) = table_cost() else { return };
                let allowance =
                    work_before_table(frogs, frogs.gap_bound(self.from, frogs.goal), cost);
                let _room = BitsetTable::set_aside(frogs, meter);
                if cost > 32 * QUICK_WORK {
                    self.alternate(Some(allowance)).await;
                } else {
                    self.advance_search(allowance.saturating_sub(QUICK_WORK)).await;
                }
                self.search = None;
            }
            Stage::NewTable => {
                if table_cost().is_some()
                    && let Ok(new) = BitsetTable::new(frogs, meter).await
                {
                    self.solve_by_table(table.insert(new)).await;
                }
            }
            Stage::WithoutTable => {
                if table_cost().is_some() {
                    self.begin_search();
                }
                self.alternate(None).await;
            }
        }
    }

    fn begin_search(&mut self) {
        self.search = bae_star::begin(self.frogs, self.from, Wanted::One, self.meter).ok();
        self.findings.prove_at_least(match &self.search {
            Some(search) => search.lower_bound(),
            None => self.frogs.gap_bound(self.from, self.frogs.goal),
        });
    }

    fn report_shortest(&self, shortest_path: Vec<Row>) {
        self.findings.prove_at_least(shortest_path.len() as u32 - 1);
        self.findings.offer(shortest_path);
    }

    /// Deepens the table until it has the answer.
    async fn solve_by_table(&self, table: &mut BitsetTable) {
        let Self { frogs, from, findings, meter, .. } = *self;
        let is_mirror_image = table.mirrored(from) == frogs.goal;
        while !findings.is_solved() {
            if let Some(path) = table.path(frogs, from) {
                return self.report_shortest(path);
            }
            let depth = table.depth();
            findings.prove_at_least(depth + 1);
            if is_mirror_image
                && !table.is_mid_sweep()
                && findings.lower_bound().div_ceil(2) == depth
            {
                match table.path_from_mirror_image(frogs, meter).await {
                    Some(path) => return self.report_shortest(path),
                    None => findings.prove_at_least(2 * depth + 1),
                }
            }
            table.deepen(meter).await;
        }
    }

    /// Advances the search from both ends.
    async fn advance_search(&mut self, mut allowance: u64) {
        let findings = self.findings;
        while let Some(search) = &mut self.search
            && allowance > 0
            && !findings.is_solved()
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

    /// Shares work between ever wider beams and the search from both ends, until the puzzle is
    /// solved or memory lets neither go on. With a limit, it ends when that or the search does.
    async fn alternate(&mut self, limit: Option<u64>) {
        let (findings, mut allowance) = (self.findings, limit.unwrap_or(u64::MAX));
        findings.prove_at_least(sorting::passing_bound(self.frogs, self.from));
        findings.offer(sorting::path(self.frogs, self.from).unwrap_or_default());
        while allowance > 0 && !findings.is_solved() && (limit.is_none() || self.search.is_some()) {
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
            // While the bounds are far apart a proof is unlikely, and beams gain the most.
            let apart = findings.moves().unwrap_or(u32::MAX) - findings.lower_bound();
            let share = if apart > CLOSE_BOUNDS { work / 2 } else { 4 * work } + INSTALMENT / 8;
            self.advance_search(share.min(allowance)).await;
            allowance = allowance.saturating_sub(work + share);
        }
    }

    /// Tries the next beam. Returns the work done, or `None` if there is none that fits in memory.
    async fn beam(&mut self) -> Option<u64> {
        let (plan, to_beat) = (self.beams.plan()?, self.findings.moves()?);
        let (path, work) =
            beam::search(self.frogs, self.from, plan, to_beat, self.meter).await.ok()?;
        self.beams.report(path.is_some());
        self.findings.offer(path.unwrap_or_default());
        Some(work)
    }
}
