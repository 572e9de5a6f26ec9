//! Runs each job natively and in wasm, and checks the answers.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::job::{Job, Outcome};
use crate::native;
use crate::report::ratio;

/// A shared machine's speed drifts, so the engines take turns, and each keeps its best time.
const ROUNDS: usize = 3;

pub struct Engines {
    /// A Node script that answers each line of JSON with another, until its input ends.
    wasm: Option<Child>,
    /// Wasm's time over the native time, for each job that took over 1 ms in either.
    factors: Vec<f64>,
}

impl Engines {
    pub fn start(wasm_runner: Option<&Path>) -> Result<Self> {
        let spawn = |script| {
            Command::new("node").arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
        };
        let wasm = wasm_runner.map(spawn).transpose().context("could not start Node")?;
        Ok(Self { wasm, factors: Vec::new() })
    }

    /// The native outcome, then the wasm one if there is a runner.
    pub fn run(&mut self, job: &Job, fewest_moves: Option<u32>) -> Result<Vec<Outcome>> {
        let mut outcomes = self.run_once(job, fewest_moves)?;
        let is_timed = job.checkpoints.len() == 1 && outcomes.iter().any(|run| run.ms > 1.0);
        for _ in 1..if is_timed { ROUNDS } else { 1 } {
            for (kept, again) in outcomes.iter_mut().zip(self.run_once(job, fewest_moves)?) {
                kept.ms = kept.ms.min(again.ms);
            }
        }
        if let [native, wasm] = &outcomes[..]
            && is_timed
        {
            self.factors.push(wasm.ms / native.ms);
        }
        Ok(outcomes)
    }

    /// As [`Self::run`], with one turn each.
    pub fn run_once(&mut self, job: &Job, fewest_moves: Option<u32>) -> Result<Vec<Outcome>> {
        let mut outcomes = vec![native::run(job)];
        if let Some(runner) = &mut self.wasm {
            outcomes.push(ask(runner, job).context("the wasm runner gave no outcome")?);
        }
        check(job, &outcomes, fewest_moves).with_context(|| format!("{:?}", job.puzzle))?;
        Ok(outcomes)
    }

    /// Runs the jobs once each and in order, on one memory budget and in one page, as a batch or a
    /// visitor would. For each job, the native outcome and then the wasm one.
    pub fn visit(&mut self, jobs: &[Job]) -> Result<Vec<Vec<Outcome>>> {
        let mut by_job = Vec::from_iter(native::visit(jobs).into_iter().map(|run| vec![run]));
        if let Some(runner) = &mut self.wasm {
            let runs: Vec<Outcome> =
                ask(runner, &jobs).context("the wasm runner gave no outcomes")?;
            ensure!(runs.len() == jobs.len(), "the wasm runner left out some jobs");
            by_job.iter_mut().zip(runs).for_each(|(outcomes, run)| outcomes.push(run));
        }
        for (job, outcomes) in jobs.iter().zip(&by_job) {
            check(job, outcomes, None).with_context(|| format!("{:?}", job.puzzle))?;
        }
        Ok(by_job)
    }

    pub fn print_wasm_factors(&mut self) {
        self.factors.sort_by(f64::total_cmp);
        let Some(&most) = self.factors.last() else { return };
        let (cases, over) =
            (self.factors.len(), self.factors.iter().filter(|&&it| it > 1.5).count());
        let [median, most] = [self.factors[cases / 2], most].map(ratio);
        println!(
            "\nOn the {cases} cases over 1 ms, wasm takes a median of {median} the native time and \
             at most {most}; {over} take over 1.5×."
        );
    }
}

impl Drop for Engines {
    fn drop(&mut self) {
        // Waiting closes the runner's input, and it then closes its browser.
        _ = self.wasm.as_mut().map(Child::wait);
    }
}

fn ask<T: DeserializeOwned>(runner: &mut Child, job: &impl Serialize) -> Result<T> {
    writeln!(runner.stdin.as_mut().context("no input")?, "{}", serde_json::to_string(job)?)?;
    let mut line = String::new();
    BufReader::new(runner.stdout.as_mut().context("no output")?).read_line(&mut line)?;
    Ok(serde_json::from_str(&line)?)
}

/// Where the fewest moves are not known, no lower bound may exceed any solution found.
fn check(job: &Job, outcomes: &[Outcome], fewest_moves: Option<u32>) -> Result<()> {
    let answers = || outcomes.iter().flat_map(|outcome| &outcome.answers);
    let fewest = fewest_moves.or(answers().filter_map(|answer| answer.moves).min());
    answers().try_for_each(|answer| answer.check(&job.puzzle.puzzle(), fewest))?;
    let counts: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.count.as_ref()).collect();
    ensure!(counts.iter().all(|&count| count == counts[0]), "the counts differ: {counts:?}");
    Ok(())
}
