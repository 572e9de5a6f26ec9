//! Chooses among the methods.
//!
//! IDA* begins with the best tables that its memory budget already has, or with none. It stops to
//! build better ones only once searching without them has cost about as much as they would, so an
//! easy board pays for none, and only a very hard board or a long batch pays for the largest.

use super::beam;
use super::heuristic::{Expander, Heuristic};
use super::ida_star::Iteration;
use super::manhattan::Manhattan;
use super::patterns::{Size, Store};
use super::{Memo, rough};
use crate::budget::{Meter, OutOfMemory};
use crate::puzzles::tiles::board::MAX_CELLS;
use crate::puzzles::tiles::{Board, Tiles};
use crate::rules::Rules;
use crate::solve::{Findings, ShortestLayers};

/// Nodes expanded between two chances to pause.
const INSTALMENT: usize = 1_000;
/// The work after which it is time to have some solution to show.
const WORK_BEFORE_ROUGH_PATH: usize = 20_000;
/// For each cell of the board.
const ROUGH_WORK: usize = 2_500;
const NARROWEST_BEAM: usize = 32;
const WIDEST_BEAM: usize = 4_096;
/// A beam may cost this fraction of the search so far.
const BEAM_SHARE: usize = 2;
/// The work to do without the small tables and without the large: on smaller boards, and on 4×4.
const WORK_BEFORE_TABLES: [[usize; 2]; 2] = [[200_000, 5_000_000], [1_200_000, 20_000_000]];
/// A board that needs more moves than this is seldom proven without tables.
const EASY_MOVES: u32 = 42;

/// Proves the fewest moves. With `layers`, goes on to add every shortest solution to them.
pub(super) async fn solve(
    tiles: &Tiles,
    from: Board,
    memo: &Memo,
    findings: &Findings<Board>,
    meter: &Meter,
    layers: Option<&mut ShortestLayers<Board>>,
) -> Result<(), OutOfMemory> {
    if tiles.dead_end(from).is_some() {
        findings.prove_unsolvable(tiles.reachable(from));
        return Ok(());
    }
    if from == tiles.goal {
        findings.offer(vec![from]);
    } else {
        let neighbours = Vec::from_iter(tiles.successors(from).map(|(_, next)| next));
        memo.recall(from, |board| neighbours.contains(&board), findings);
    }
    // A path that only repeats a known one would push out others.
    let _recorder = (!findings.is_solved()).then(|| memo.record(findings));
    let mut job = Job { tiles, from, findings, meter, layers };
    let store = Store::of(tiles, meter.memory());
    let mut tables = store.best();
    let mut next = tables.as_ref().map_or(Some(Size::Small), |tables| tables.size.next());
    let [before_small, before_large] =
        WORK_BEFORE_TABLES[usize::from(tiles.shape.cells() == MAX_CELLS)];
    loop {
        let mut is_time_to_build = |work, in_all| match next {
            // Only this search's own work counts, so that no number of easy boards builds tables.
            Some(Size::Small) if findings.lower_bound() <= EASY_MOVES => in_all > before_small,
            Some(Size::Small) => in_all > before_small / 8,
            // A search that is soon over never waits for them.
            Some(Size::Large) => store.note_search(work) > before_large && in_all > before_small,
            None => false,
        };
        let is_finished = match &tables {
            Some(tables) => job.run(&store.heuristic(tables), &mut is_time_to_build).await?,
            None => job.run(&Manhattan::new(tiles), &mut is_time_to_build).await?,
        };
        let Some(size) = next.filter(|_| !is_finished) else { return Ok(()) };
        job.offer_rough_path().await;
        // Tables that do not fit leave the search slower, but no less sure.
        let built = store.build(size, meter).await.ok();
        next = built.as_ref().and(size.next());
        tables = built.or(tables);
    }
}

pub(super) struct Job<'a> {
    pub(super) tiles: &'a Tiles,
    pub(super) from: Board,
    pub(super) findings: &'a Findings<Board>,
    pub(super) meter: &'a Meter,
    pub(super) layers: Option<&'a mut ShortestLayers<Board>>,
}

impl Job<'_> {
    /// Runs IDA* with ever wider beams in between. Returns whether the job is finished, which it
    /// is unless `should_stop` says so, given the latest work and all the work of this run.
    pub(super) async fn run<H: Heuristic>(
        &mut self,
        heuristic: &H,
        should_stop: &mut (dyn FnMut(usize, usize) -> bool + Send),
    ) -> Result<bool, OutOfMemory> {
        let Self { tiles, findings, meter, .. } = *self;
        let expander = Expander::new(tiles.shape, heuristic);
        let root = expander.root(self.from);
        let least = H::moves_left(&root.estimate);
        let (mut in_all, mut width) = (0, NARROWEST_BEAM);
        loop {
            // Every solution is as even or odd as the estimate.
            let known = findings.lower_bound().max(least);
            let bound = known + (known - least) % 2;
            findings.prove_at_least(bound);
            let mut iteration = Iteration::new(&expander, root, bound, meter);
            while !iteration.is_finished() {
                if findings.is_solved() && self.layers.is_none() {
                    return Ok(true);
                }
                let (expanded, solution) = iteration.advance(INSTALMENT);
                let mut work = H::WORK * expanded;
                if let Some(path) = solution {
                    work += 2 * path.len();
                    findings.offer(path.clone());
                    self.layers.as_mut().map_or(Ok(()), |layers| layers.add_path(&path))?;
                }
                in_all = usize::saturating_add(in_all, work);
                meter.spend(work).await;
                if findings.is_solved() && (self.layers.is_none() || iteration.is_finished()) {
                    return Ok(true);
                }
                if in_all > WORK_BEFORE_ROUGH_PATH {
                    self.offer_rough_path().await;
                }
                if let Some(to_beat) = findings.moves().filter(|&moves| moves > bound)
                    && width <= WIDEST_BEAM
                    && in_all > BEAM_SHARE * beam::WORK * width * bound as usize
                {
                    let path = beam::search(&expander, root, width, to_beat, meter).await;
                    findings.offer(path.unwrap_or_default());
                    width *= 3;
                }
                if should_stop(work, in_all) && !iteration.is_finished() {
                    return Ok(false);
                }
            }
            findings.prove_at_least(bound + 2);
        }
    }

    async fn offer_rough_path(&self) {
        if self.findings.moves().is_none() {
            self.findings.offer(rough::path(self.tiles, self.from));
            self.meter.spend(ROUGH_WORK * self.tiles.shape.cells()).await;
        }
    }
}
