//! Hopcross against the baselines.

use anyhow::{Result, ensure};

use crate::baselines;
use crate::cases::{self, Case};
use crate::engines::Engines;
use crate::job::{Job, Outcome};
use crate::native::{once, steadied};
use crate::report::{self, mib, ratio, rounded};

const COLUMNS: [&str; 8] = [
    "Cups",
    "`bfs_bidirectional`, ms",
    "`astar`, ms",
    "Hopcross, ms",
    "Speed-up",
    "Wasm ÷ native",
    "Baseline's MiB",
    "Hopcross's MiB",
];

struct Comparison {
    cups: usize,
    bidirectional_ms: f64,
    bidirectional_bytes: usize,
    /// Absent if it was stopped for being the slower baseline.
    a_star_ms: Option<f64>,
    ours: Vec<Outcome>,
}

impl Comparison {
    fn run(case: &Case, engines: &mut Engines) -> Result<Self> {
        let Case { start, goal, moves, .. } = case;
        let bidirectional = || baselines::bidirectional(start, goal);
        let (found, first_ms, bidirectional_bytes) = once(bidirectional);
        ensure!(found == *moves, "bfs_bidirectional is wrong about {start}");
        let bidirectional_ms = steadied(first_ms, bidirectional);

        let a_star = || baselines::a_star(start, goal, first_ms);
        let (found, first_ms, _) = once(a_star);
        ensure!(found.is_none() || found == *moves, "astar is wrong about {start}");
        let a_star_ms = found.map(|_| steadied(first_ms, a_star));

        let ours = engines.run(&Job::solve(&case.spec()), *moves)?;
        let solved = ours.iter().all(|outcome| outcome.answers[0].status == "solved");
        ensure!(solved, "Hopcross did not solve {start}");
        Ok(Self { cups: start.len(), bidirectional_ms, bidirectional_bytes, a_star_ms, ours })
    }

    fn speed_up(&self) -> f64 {
        self.bidirectional_ms.min(self.a_star_ms.unwrap_or(f64::INFINITY)) / self.ours[0].ms
    }

    fn wasm_factor(&self) -> Option<f64> {
        Some(self.ours.get(1)?.ms / self.ours[0].ms)
    }
}

pub fn random(engines: &mut Engines) -> Result<()> {
    let comparisons = run_set("random", "Random pairs", engines)?;
    print_means("All", &comparisons);
    let least = |over_ms: f64| {
        let is_over = |one: &&Comparison| one.ours[0].ms * one.speed_up().max(1.0) > over_ms;
        ratio(
            comparisons
                .iter()
                .filter(is_over)
                .map(Comparison::speed_up)
                .fold(f64::INFINITY, f64::min),
        )
    };
    let (any, slow) = (least(0.0), least(1.0));
    println!("\nThe least speed-up is {any}; where either side takes over 1 ms, it is {slow}.");
    if let Some(most) = comparisons.iter().filter_map(Comparison::wasm_factor).reduce(f64::max) {
        println!("Wasm takes at most {} the native time on any pair.", ratio(most));
    }
    Ok(())
}

pub fn hard(engines: &mut Engines) -> Result<()> {
    run_set("hard", "Colour swaps", engines).map(drop)
}

/// Prints a row for each length.
fn run_set(set: &str, title: &str, engines: &mut Engines) -> Result<Vec<Comparison>> {
    let mut cases = cases::read("reference/frogs-bench.tsv")?;
    cases.retain(|case| case.set == set);
    report::heading(title, &COLUMNS);
    let mut comparisons = Vec::new();
    for group in cases.chunk_by(|a, b| a.start.len() == b.start.len()) {
        let first = comparisons.len();
        for case in group {
            comparisons.push(Comparison::run(case, engines)?);
        }
        print_means(&comparisons[first].cups.to_string(), &comparisons[first..]);
    }
    Ok(comparisons)
}

/// Geometric means of the times and ratios, and the greatest peaks of memory.
fn print_means(label: &str, comparisons: &[Comparison]) {
    let mean = |figure: &dyn Fn(&Comparison) -> Option<f64>| {
        let logs: Option<f64> = comparisons.iter().map(|one| figure(one).map(f64::ln)).sum();
        logs.map(|logs| (logs / comparisons.len() as f64).exp())
    };
    let peak = |bytes: &dyn Fn(&Comparison) -> usize| {
        mib(comparisons.iter().map(bytes).max().unwrap_or(0))
    };
    let engines = 0..comparisons[0].ours.len();
    let times = engines.clone().filter_map(|engine| mean(&|one| Some(one.ours[engine].ms)));
    let peaks = engines.map(|engine| peak(&|one| one.ours[engine].peak_bytes));
    // A stopped run counts as the time that it was given.
    let a_star = mean(&|one| one.a_star_ms.or(Some(one.bidirectional_ms)));
    let stopped = if comparisons.iter().any(|one| one.a_star_ms.is_none()) { "> " } else { "" };
    let cell = |figure: Option<f64>, write: fn(f64) -> String| figure.map_or("-".into(), write);
    report::row(&[
        &label,
        &cell(mean(&|one| Some(one.bidirectional_ms)), rounded),
        &format!("{stopped}{}", cell(a_star, rounded)),
        &Vec::from_iter(times.map(rounded)).join(" / "),
        &cell(mean(&|one| Some(one.speed_up())), ratio),
        &cell(mean(&Comparison::wasm_factor), ratio),
        &peak(&|one| one.bidirectional_bytes),
        &Vec::from_iter(peaks).join(" / "),
    ]);
}
