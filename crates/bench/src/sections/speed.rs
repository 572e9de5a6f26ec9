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

struct Race {
    cups: usize,
    bidirectional_ms: f64,
    bidirectional_bytes: usize,
    /// Absent if it was stopped for being the slower baseline.
    a_star_ms: Option<f64>,
    ours: Vec<Outcome>,
}

impl Race {
    fn run(case: &Case, engines: &mut Engines) -> Result<Self> {
        let Case { start, goal, moves, .. } = case;
        let bidirectional = || baselines::bidirectional(start, goal);
        let (found, first_ms, bidirectional_bytes) = once(bidirectional);
        ensure!(found == moves.or(found), "bfs_bidirectional is wrong about {start}");
        let moves = &found;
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
    let races = run_set("random", "Random pairs", engines)?;
    print_means("All", &races);
    let least = |over_ms: f64| {
        let is_over = |race: &&Race| race.ours[0].ms * race.speed_up().max(1.0) > over_ms;
        ratio(races.iter().filter(is_over).map(Race::speed_up).fold(f64::INFINITY, f64::min))
    };
    let (any, slow) = (least(0.0), least(1.0));
    println!("\nThe least speed-up is {any}; where either side takes over 1 ms, it is {slow}.");
    if let Some(most) = races.iter().filter_map(Race::wasm_factor).reduce(f64::max) {
        println!("Wasm takes at most {} the native time on any pair.", ratio(most));
    }
    Ok(())
}

pub fn hard(engines: &mut Engines) -> Result<()> {
    run_set("hard", "Colour swaps and other hard rows", engines)?;
    for case in cases::read("crates/bench/cases/hard.tsv")? {
        print_means(&case.set, &[Race::run(&case, engines)?]);
    }
    Ok(())
}

/// Prints a row for each length.
fn run_set(set: &str, title: &str, engines: &mut Engines) -> Result<Vec<Race>> {
    let mut cases = cases::read("reference/frogs-bench.tsv")?;
    cases.retain(|case| case.set == set);
    report::heading(title, &COLUMNS);
    let mut races = Vec::new();
    for group in cases.chunk_by(|a, b| a.start.len() == b.start.len()) {
        let first = races.len();
        for case in group {
            races.push(Race::run(case, engines)?);
        }
        print_means(&races[first].cups.to_string(), &races[first..]);
    }
    Ok(races)
}

/// Geometric means of the times and ratios, and the greatest peaks of memory.
fn print_means(label: &str, races: &[Race]) {
    let mean = |figure: &dyn Fn(&Race) -> Option<f64>| {
        let logs: Option<f64> = races.iter().map(|race| figure(race).map(f64::ln)).sum();
        logs.map(|logs| (logs / races.len() as f64).exp())
    };
    let peak = |bytes: &dyn Fn(&Race) -> usize| mib(races.iter().map(bytes).max().unwrap_or(0));
    let engines = 0..races[0].ours.len();
    let times = engines.clone().filter_map(|engine| mean(&|race| Some(race.ours[engine].ms)));
    let peaks = engines.map(|engine| peak(&|race| race.ours[engine].peak_bytes));
    // A stopped run counts as the time that it was given.
    let a_star = mean(&|race| race.a_star_ms.or(Some(race.bidirectional_ms)));
    let stopped = if races.iter().any(|race| race.a_star_ms.is_none()) { "> " } else { "" };
    let cell = |figure: Option<f64>, write: fn(f64) -> String| figure.map_or("-".into(), write);
    report::row(&[
        &label,
        &cell(mean(&|race| Some(race.bidirectional_ms)), rounded),
        &format!("{stopped}{}", cell(a_star, rounded)),
        &Vec::from_iter(times.map(rounded)).join(" / "),
        &cell(mean(&|race| Some(race.speed_up())), ratio),
        &cell(mean(&Race::wasm_factor), ratio),
        &peak(&|race| race.bidirectional_bytes),
        &Vec::from_iter(peaks).join(" / "),
    ]);
}
