//! Chooses among the methods.
//!
//! | Method | Gives | Suits |
//! |---|---|---|
//! | [`meeting`] | a rising bound, then proof | any row on which the gap bound is close |
//! | [`Table`] | proof in a known time | two colours, one empty cup, to 27 cups |
//! | [`sorting`] | some solution at once | any row |
//! | [`beam`] | shorter and shorter solutions | any row |

use super::meeting::{self, Meeting, Wanted};
use super::memo::Memo;
use super::row::Row;
use super::table::Table;
use super::{Frogs, beam, choose, sorting};
use crate::findings::Findings;
use crate::work::{Meter, OutOfMemory};

/// The most work between two chances to pause.
pub(super) const INSTALMENT: u64 = 20_000;
/// Work that nobody will notice, spent on a proof before there is any solution to show.
const MOMENT: u64 = 300_000;

pub(super) async fn solve(
    frogs: &Frogs,
    from: Row,
    memo: &Memo,
    findings: &Findings<Row>,
    meter: &Meter,
) -> Result<(), OutOfMemory> {
    let mut job = Job { frogs, from, findings, meter, search: None, width: 4, rounds: 0 };
    if frogs.reach == 1 || from == frogs.goal {
        match sorting::path(frogs, from) {
            Some(path) => job.settle(path),
            // The frogs keep their order, and can slide into any choice of cups.
            None => findings.prove_unsolvable(choose(frogs.cups, from.occupied().count_ones())),
        }
        return Ok(());
    }
    let _recorder = memo.record(findings);
    findings.prove_at_least(frogs.gap_bound(from, frogs.goal));
    memo.recall(frogs, from, findings);
    let mut table = memo.table.check_out(meter.memory());
    if let Some(table) = &mut table.value {
        job.consult(table).await;
    }
    if findings.is_solved() {
        return Ok(());
    }

    job.search = meeting::begin(frogs, from, Wanted::One, meter).ok();
    let table_cost = Table::cost(frogs);
    let patience = table_cost.map_or(u64::MAX, |cost| patience(frogs, from, cost));
    job.meet(patience.min(MOMENT)).await;
    if findings.is_solved() {
        return Ok(());
    }
    findings.offer(sorting::path(frogs, from).unwrap_or_default());
    job.take_turns(patience.saturating_sub(MOMENT)).await;
    if table_cost.is_some() && !findings.is_solved() {
        job.search = None;
        match Table::new(frogs, meter).await {
            Ok(new) => job.consult(table.value.insert(new)).await,
            Err(OutOfMemory) => {
                job.search = meeting::begin(frogs, from, Wanted::One, meter).ok();
                job.take_turns(u64::MAX).await;
            }
        }
    }
    if findings.is_solved() { Ok(()) } else { Err(OutOfMemory) }
}

/// How much work to give the search from both ends before turning to a table of this cost.
pub(super) fn patience(frogs: &Frogs, from: Row, table_cost: u64) -> u64 {
    // The bound falls short by about a tenth, and the search grows exponentially with that.
    let is_far = frogs.gap_bound(from, frogs.goal) * frogs.reach > 7 * frogs.cups;
    if is_far { table_cost / 64 } else { table_cost / 2 }
}

struct Job<'a> {
    frogs: &'a Frogs,
    from: Row,
    findings: &'a Findings<Row>,
    meter: &'a Meter,
    /// Absent once it has run out of memory.
    search: Option<Box<dyn Meeting>>,
    /// The next beam's width, and how many beams were tried since it last grew.
    width: usize,
    rounds: u32,
}

impl Job<'_> {
    fn settle(&self, shortest_path: Vec<Row>) {
        self.findings.prove_at_least(shortest_path.len() as u32 - 1);
        self.findings.offer(shortest_path);
    }

    /// Deepens the table until it has the answer.
    async fn consult(&self, table: &mut Table) {
        let Self { frogs, from, findings, meter, .. } = *self;
        let is_mirror_image = table.mirrored(from) == frogs.goal;
        while !findings.is_solved() {
            if let Some(path) = table.path(frogs, from) {
                return self.settle(path);
            }
            let depth = table.depth();
            findings.prove_at_least(depth + 1);
            if is_mirror_image
                && !table.is_mid_sweep()
                && findings.lower_bound().div_ceil(2) == depth
            {
                match table.path_from_mirror_image(frogs, meter).await {
                    Some(path) => return self.settle(path),
                    None => findings.prove_at_least(2 * depth + 1),
                }
            }
            table.deepen(meter).await;
        }
    }

    /// Advances the search from both ends.
    async fn meet(&mut self, mut allowance: u64) {
        let findings = self.findings;
        while let Some(search) = &mut self.search
            && allowance > 0
            && !findings.is_solved()
        {
            if let Some(moves) = findings.moves() {
                search.know_of(moves);
            }
            let Ok(work) = search.advance(allowance.min(INSTALMENT) as usize) else {
                self.search = None;
                return;
            };
            if search.moves().is_some_and(|moves| findings.moves().is_none_or(|best| moves < best))
            {
                findings.offer(meeting::path(&**search, self.frogs).unwrap_or_default());
            }
            findings.prove_at_least(search.lower_bound());
            allowance = allowance.saturating_sub(work as u64);
            self.meter.spend(work).await;
        }
    }

    /// Shares work between ever wider beams and the search from both ends, until the puzzle is
    /// solved, the allowance is used or memory lets neither go on.
    async fn take_turns(&mut self, mut allowance: u64) {
        while allowance > 0 && !self.findings.is_solved() {
            let share = match self.beam().await {
                Some(work) => work.max(INSTALMENT),
                None if self.search.is_some() => MOMENT,
                None => return,
            };
            self.meet((2 * share).min(allowance)).await;
            allowance = allowance.saturating_sub(3 * share);
        }
    }

    /// Tries the next beam. Returns the work done, or `None` if there is no memory for it now.
    async fn beam(&mut self) -> Option<u64> {
        if self.width > beam::MAX_WIDTH {
            return None;
        }
        // Some puzzles are much easier from one end than from the other.
        let backwards = self.rounds % 2 == 1;
        let mut ends = [self.from, self.frogs.goal];
        ends.rotate_left(usize::from(backwards));
        let to_beat = self.findings.moves()?;
        let (path, work) =
            beam::search(self.frogs, ends, self.width, to_beat, self.meter).await.ok()?;
        if let Some(mut path) = path {
            if backwards {
                path.reverse();
            }
            self.findings.offer(path);
        }
        self.rounds += 1;
        self.width *= 2;
        Some(work)
    }
}
