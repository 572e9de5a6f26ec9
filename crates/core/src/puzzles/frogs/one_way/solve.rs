//! Ever wider sweeps. In each round, narrow ones look for a shorter solution, and then full ones
//! raise the lower bound for as long as they fit.

use super::course::Course;
use super::sweep::{Plan, Sweep, WhenFull};
use crate::budget::{Meter, OutOfMemory};
use crate::puzzles::bits::bits;
use crate::puzzles::frogs::Frogs;
use crate::puzzles::frogs::row::Row;
use crate::rules::{Estimate, Rules};
use crate::solve::{Findings, General, Method, RecentPaths, count_reachable};

/// With no more, the general solver takes a millisecond or two and is quicker to set up.
pub(crate) const FEW_CUPS: u32 = 11;
const FIRST_WIDTH: usize = 16;
/// A sweep for a proof may be this much wider: few of its stages are full, and it stops at the first.
const WIDER_FOR_PROOF: usize = 64;
/// More than any solution has, as every jump advances a frog.
const ANY_JUMPS: u32 = 64 * 64;

/// Keeps the latest results, so that a count or a hint along a solution needs no second proof.
#[derive(Default)]
pub(crate) struct BySweeps(RecentPaths<Row, 4>);

impl Method<Frogs> for BySweeps {
    async fn solve(
        &self,
        frogs: &Frogs,
        from: Row,
        findings: &Findings<Row>,
        meter: &Meter,
    ) -> Result<(), OutOfMemory> {
        if frogs.is_goal(from) || frogs.dead_end(from).is_some() {
            return General.solve(frogs, from, findings, meter).await;
        }
        // No jump can be undone, so a path that only passes nearby says nothing.
        self.0.recall(from, |_| false, findings);
        let _recorder = self.0.record(findings);
        // A slide passes no frog.
        let colours = |row: Row| bits(row.occupied()).map(move |cup| row.colour(cup));
        if frogs.reach > 1 || colours(from).eq(colours(frogs.goal)) {
            findings.prove_at_least(frogs.estimate(from, Estimate::Strong));
            Job::new(frogs, from, findings, meter).run().await?;
        }
        if findings.moves().is_none() {
            findings.prove_unsolvable(count_reachable(frogs, from, meter).await);
        }
        Ok(())
    }

    async fn shortest_layers(
        &self,
        frogs: &Frogs,
        findings: &Findings<Row>,
        meter: &Meter,
    ) -> Result<Vec<Vec<Row>>, OutOfMemory> {
        self.solve(frogs, frogs.start, findings, meter).await?;
        let Some(jumps) = findings.moves() else { return Ok(Vec::new()) };
        let job = Job::new(frogs, frogs.start, findings, meter);
        let guide = Sweep::run(job.guide_for(jumps, usize::MAX), meter).await?;
        let sweep = Sweep::run(job.guided_by(&guide, jumps, usize::MAX), meter).await?;
        sweep.best_rows(usize::MAX, meter).await
    }
}

struct Job<'a> {
    frogs: &'a Frogs,
    from: Row,
    forwards: Course,
    backwards: Course,
    findings: &'a Findings<Row>,
    meter: &'a Meter,
}

impl<'a> Job<'a> {
    fn new(frogs: &'a Frogs, from: Row, findings: &'a Findings<Row>, meter: &'a Meter) -> Self {
        let [forwards, backwards] =
            [false, true].map(|is_backwards| Course::new(frogs, from, frogs.reach, is_backwards));
        Self { frogs, from, forwards, backwards, findings, meter }
    }

    /// Ends once there is no solution shorter than the best, or none at all.
    async fn run(&self) -> Result<(), OutOfMemory> {
        let (mut width, mut proofs_fit) = (FIRST_WIDTH, true);
        while !self.findings.is_solved() {
            if self.findings.moves().is_none() && self.find_any(width).await? {
                break;
            }
            for course in [&self.forwards, &self.backwards] {
                if self.improve(course, width, WhenFull::KeepShortest).await? {
                    return Ok(());
                }
            }
            if proofs_fit {
                match self.prove(width.saturating_mul(WIDER_FOR_PROOF)).await {
                    Ok(true) => break,
                    Ok(false) => {}
                    Err(OutOfMemory) => proofs_fit = false,
                }
            }
            width = width.saturating_mul(4);
        }
        Ok(())
    }

    /// Tries each reach, the shortest first: its solutions are legal too, and it has fewer rows to
    /// get lost among. Like the steps below, it returns whether the question is settled.
    async fn find_any(&self, width: usize) -> Result<bool, OutOfMemory> {
        for reach in 2..=self.frogs.reach {
            for is_backwards in [false, true] {
                let course = Course::new(self.frogs, self.from, reach, is_backwards);
                if self.improve(&course, width, WhenFull::KeepAny).await? {
                    return Ok(true);
                }
                if self.findings.moves().is_some() {
                    return Ok(false);
                }
            }
        }
        Ok(false)
    }

    async fn improve(
        &self,
        course: &Course,
        width: usize,
        when_full: WhenFull,
    ) -> Result<bool, OutOfMemory> {
        if self.findings.is_solved() {
            return Ok(true);
        }
        let most_jumps = self.findings.moves().map_or(ANY_JUMPS, |best| best - 1);
        let plan = Plan { course, guide: None, width, most_jumps, when_full };
        let sweep = Sweep::run(plan, self.meter).await?;
        self.offer(&sweep).await?;
        if course.reach < self.frogs.reach {
            return Ok(false);
        }
        let Some(fewest) = sweep.fewest_left_out.into_iter().chain(self.findings.moves()).min()
        else {
            return Ok(true);
        };
        self.findings.prove_at_least(fewest);
        Ok(self.findings.is_solved())
    }

    /// Looks for every solution of up to some length, and again with more, until a stage is too wide.
    async fn prove(&self, width: usize) -> Result<bool, OutOfMemory> {
        let Some(best) = self.findings.moves() else {
            return Ok(self.improve(&self.forwards, width, WhenFull::GiveUp).await?
                || self.improve(&self.backwards, width, WhenFull::GiveUp).await?);
        };
        let (mut step, mut rows) = (2, 0);
        while !self.findings.is_solved() {
            let most_jumps = (self.findings.lower_bound() + step).min(best) - 1;
            let guide = Sweep::run(self.guide_for(most_jumps, width), self.meter).await?;
            if guide.fewest_left_out.is_some() {
                return Ok(false);
            }
            let sweep = Sweep::run(self.guided_by(&guide, most_jumps, width), self.meter).await?;
            if sweep.fewest_left_out.is_some() {
                return Ok(false);
            }
            self.offer(&sweep).await?;
            self.findings.prove_at_least(sweep.jumps().unwrap_or(most_jumps + 1));
            // Steps that each cost little more than the last would add up to too much.
            if sweep.rows_kept() < 2 * rows {
                step *= 2;
            }
            rows = sweep.rows_kept();
        }
        Ok(true)
    }

    /// The sweep from the goal for a search for solutions this short. With two thirds of the jumps
    /// beyond the estimate, it keeps about as many rows as the sweep that it guides.
    fn guide_for(&self, jumps: u32, width: usize) -> Plan<'_> {
        let fewest = self.backwards.outlook(self.backwards.from).fewest_jumps();
        let most_jumps = fewest + jumps.saturating_sub(fewest) * 2 / 3;
        Plan {
            course: &self.backwards,
            guide: None,
            width,
            most_jumps,
            when_full: WhenFull::GiveUp,
        }
    }

    fn guided_by<'b>(&'b self, guide: &'b Sweep, most_jumps: u32, width: usize) -> Plan<'b> {
        let guide = Some(guide);
        Plan { course: &self.forwards, guide, width, most_jumps, when_full: WhenFull::GiveUp }
    }

    async fn offer(&self, sweep: &Sweep<'_>) -> Result<(), OutOfMemory> {
        self.findings.offer(sweep.best_rows(1, self.meter).await?.concat());
        Ok(())
    }
}
