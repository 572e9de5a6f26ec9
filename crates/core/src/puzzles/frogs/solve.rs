//! The solver for frogs that can jump back. A [`Job`] does all that needs a search.

use super::bae_star::Wanted;
use super::job::Job;
use super::memo::Memo;
use super::row::Row;
use super::{Frogs, choose, layers, sorting};
use crate::budget::{Meter, OutOfMemory};
use crate::solve::{Findings, Method};

impl Method<Frogs> for Memo {
    async fn solve(
        &self,
        frogs: &Frogs,
        from: Row,
        findings: &Findings<Row>,
        meter: &Meter,
    ) -> Result<(), OutOfMemory> {
        if frogs.reach == 1 || from == frogs.goal {
            match sorting::path(frogs, from) {
                Some(path) => {
                    findings.prove_at_least(path.len() as u32 - 1);
                    findings.offer(path);
                }
                // The frogs keep their order, and can slide into any choice of cups.
                None => findings
                    .prove_unsolvable(Some(choose(frogs.cups, from.occupied().count_ones()))),
            }
            return Ok(());
        }
        let _recorder = self.paths.record(findings);
        self.recall(frogs, from, findings);
        Job::new(frogs, from, Wanted::One, findings, meter).run().await
    }

    async fn shortest_layers(
        &self,
        frogs: &Frogs,
        findings: &Findings<Row>,
        meter: &Meter,
    ) -> Result<Vec<Vec<Row>>, OutOfMemory> {
        if frogs.start == frogs.goal {
            return Ok(vec![vec![frogs.goal]]);
        }
        let Some(some_path) = sorting::path(frogs, frogs.start) else { return Ok(Vec::new()) };
        findings.offer(some_path);
        self.recall(frogs, frogs.start, findings);
        let mut job = Job::new(frogs, frogs.start, Wanted::All, findings, meter);
        job.run().await?;
        layers::gather(frogs, &*job.search.ok_or(OutOfMemory)?, meter).await
    }
}
