//! Solving large jugs.
//!
//! | Module | Gives |
//! |---|---|
//! | [`search`] | a rising bound, then proof and every shortest solution |
//! | [`descent`] | some solution, where the proof is far off |
//! | [`counting`] | how many shortest solutions there are |
//! | [`pours`], [`goals`] | moves either way, and the states to go back from |
//! | [`table`], [`faces`] | how far each state is from its end |

mod counting;
mod descent;
mod faces;
mod goals;
mod pours;
mod search;
mod table;
#[cfg(test)]
mod tests;

use self::faces::Faces;
use self::search::{Progress, Search};
use super::{Amounts, Jugs};
use crate::budget::{Meter, OutOfMemory};
use crate::rules::{Estimate, Rules};
use crate::solve::{Findings, General, Method, count_reachable};

/// The general solver visits this many in a millisecond or two, and is quicker to set up.
const FEW_STATES: u64 = 10_000;
/// Once the search has met this many states, it is worth looking for any solution at all.
const FIRST_DESCENT: usize = 1 << 14;
/// In states, which take about 60 bytes each.
const LONGEST_DESCENT: usize = 1 << 19;

impl Jugs {
    pub(super) fn has_many_states(&self) -> bool {
        Faces::of(self).len() > FEW_STATES
    }
}

/// Breadth-first search from the start and from the goals.
#[derive(Default)]
pub(super) struct FromBothEnds;

impl Method<Jugs> for FromBothEnds {
    async fn solve(
        &self,
        jugs: &Jugs,
        from: Amounts,
        findings: &Findings<Amounts>,
        meter: &Meter,
    ) -> Result<(), OutOfMemory> {
        if needs_no_search(jugs, from) {
            return General.solve(jugs, from, findings, meter).await;
        }
        meet(jugs, from, findings, || findings.is_solved(), meter).await.map(drop)
    }

    async fn shortest_layers(
        &self,
        jugs: &Jugs,
        findings: &Findings<Amounts>,
        meter: &Meter,
    ) -> Result<Vec<Vec<Amounts>>, OutOfMemory> {
        if needs_no_search(jugs, jugs.start) {
            return General.shortest_layers(jugs, findings, meter).await;
        }
        match meet(jugs, jugs.start, findings, || false, meter).await? {
            Some(search) => search.shortest_layers(meter).await,
            None => Ok(Vec::new()),
        }
    }
}

fn needs_no_search(jugs: &Jugs, from: Amounts) -> bool {
    jugs.is_goal(from) || jugs.dead_end(from).is_some()
}

/// Searches until the two ends meet, and returns that search. `None` if they never can, or once
/// `is_enough` says so.
async fn meet<'a>(
    jugs: &'a Jugs,
    from: Amounts,
    findings: &Findings<Amounts>,
    is_enough: impl Fn() -> bool,
    meter: &Meter,
) -> Result<Option<Search<'a>>, OutOfMemory> {
    findings.prove_at_least(jugs.estimate(from, Estimate::Strong));
    let mut search = Search::new(jugs, from, meter)?;
    let mut next_descent = FIRST_DESCENT;
    while !is_enough() {
        match search.advance(meter).await {
            Ok(Progress::Apart) => findings.prove_at_least(search.moves() + 1),
            Ok(Progress::Met) => {
                findings.prove_at_least(search.moves());
                findings.offer(search.shortest_path(meter).await);
                return Ok(Some(search));
            }
            Ok(Progress::NoWayOn { reachable }) => {
                findings.prove_unsolvable(Some(reachable));
                break;
            }
            Ok(Progress::NoWayBack) => {
                drop(search);
                findings.prove_unsolvable(count_reachable(jugs, from, meter).await);
                break;
            }
            Err(OutOfMemory) => {
                descent::offer_paths(&search, LONGEST_DESCENT, findings, meter).await;
                return Err(OutOfMemory);
            }
        }
        // A larger search is a larger target, and can spare the time for a longer try.
        if search.states() >= next_descent {
            next_descent = 8 * search.states();
            let tries = match findings.moves() {
                Some(_) => search.states() / 32,
                None => (4 * search.states()).min(LONGEST_DESCENT),
            };
            descent::offer_paths(&search, tries, findings, meter).await;
        }
    }
    Ok(None)
}
