//! Large jugs, ferries and one-way frogs, solved and counted, against a plain breadth-first search.

use anyhow::{Result, ensure};

use crate::baselines::breadth_first::{Ferry, Jugs, OneWaySwap, Plain};
use crate::engines::Engines;
use crate::job::{Job, Outcome, Spec};
use crate::native::once;
use crate::report::{self, bounds, each, peaks, ratio, rounded, slices, times};

pub fn large(engines: &mut Engines) -> Result<()> {
    let columns =
        ["Puzzle", "Task", "Result", "Baseline, ms", "ms", "Speed-up", "MiB", "Longest slice, ms"];
    report::heading("Large jugs, ferries and one-way frogs", &columns);
    jugs(engines, [31, 29, 23, 19, 17], [15, 15, 15, 15, 0])?;
    jugs(engines, [1000, 999, 998], [500, 500, 0])?;
    jugs(engines, [841, 604, 565], [164, 0, 495])?;
    ferry(engines, 16, 8)?;
    ferry(engines, 16, 5)?;
    one_way_swap(engines, 10, 3)?;
    one_way_swap(engines, 10, 5)?;
    one_way_swap(engines, 13, 3)
}

fn jugs<const N: usize>(engines: &mut Engines, sizes: [u16; N], goal: [u16; N]) -> Result<()> {
    let list = |amounts: [u16; N]| amounts.map(|amount| amount.to_string()).join(",");
    let name = format!("Jugs {} to {}, tap", list(sizes), list(goal));
    let spec = Spec::Jugs { sizes: sizes.into(), goal: goal.into(), tap: true };
    compare(engines, &name, &spec, &Jugs { sizes, goal })
}

fn ferry(engines: &mut Engines, passengers: u32, seats: u32) -> Result<()> {
    let names = ('a'..).take(passengers as usize).map(String::from).collect();
    let name = format!("Ferry of {passengers}, {seats} seats");
    let spec = Spec::Ferry { passengers: names, boat: seats };
    compare(engines, &name, &spec, &Ferry { passengers, seats })
}

fn one_way_swap(engines: &mut Engines, each: u32, reach: u32) -> Result<()> {
    let [white, black] = ["W", "B"].map(|frog| frog.repeat(each as usize));
    let (start, goal) = (format!("{white}*{black}"), format!("{black}*{white}"));
    let name = format!("One-way swap, {} cups, reach {reach}", start.len());
    let spec = Spec::OneWayFrogs { start, goal, reach, one_way: true };
    compare(engines, &name, &spec, &OneWaySwap { each, reach })
}

fn compare(engines: &mut Engines, name: &str, spec: &Spec, baseline: &impl Plain) -> Result<()> {
    let print = |task: &str, result: String, baseline_ms: f64, runs: &[Outcome]| {
        let speed_up = each(runs, |run| ratio(baseline_ms / run.ms));
        let [ms, mib, slice] = [times(runs), peaks(runs), slices(runs)];
        report::row(&[&name, &task, &result, &rounded(baseline_ms), &ms, &speed_up, &mib, &slice]);
    };
    let (fewest, baseline_ms, _) = once(|| baseline.fewest_moves());
    let runs = engines.run(&Job::solve(spec), fewest)?;
    print("Solve", each(&runs, |run| bounds(&run.answers[0])), baseline_ms, &runs);

    let (expected, baseline_ms, _) = once(|| baseline.shortest_solutions().to_string());
    let runs = engines.run(&Job { count: true, ..Job::solve(spec) }, None)?;
    for count in runs.iter().filter_map(|run| run.count.as_ref()) {
        ensure!(*count == expected, "{name} has {expected} solutions, not {count}");
    }
    let result = match expected.len() {
        _ if runs.iter().any(|run| run.count.is_none()) => "not finished".into(),
        digits @ 20.. => format!("{digits} digits"),
        _ => expected,
    };
    print("Count", result, baseline_ms, &runs);
    Ok(())
}
