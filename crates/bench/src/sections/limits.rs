//! How far the frog solver reaches on the default budget.

use anyhow::{Result, ensure};

use crate::cases;
use crate::engines::Engines;
use crate::job::Job;
use crate::report::{self, bounds, each, peaks, slices, times};

pub fn proofs(engines: &mut Engines) -> Result<()> {
    prove("Proofs at 25 and 27 cups", "crates/bench/cases/proofs.tsv", engines)
}

pub fn longest(engines: &mut Engines) -> Result<()> {
    prove("The longest proofs", "crates/bench/cases/longest.tsv", engines)
}

fn prove(title: &str, path: &str, engines: &mut Engines) -> Result<()> {
    report::heading(title, &["Row", "Jumps", "ms", "MiB", "Longest slice, ms"]);
    for case in cases::read(path)? {
        let runs = engines.run(&Job::solve(&case.spec()), case.moves)?;
        let jumps = each(&runs, |run| bounds(&run.answers[0]));
        report::row(&[&case.set, &jumps, &times(&runs), &peaks(&runs), &slices(&runs)]);
    }
    Ok(())
}

pub fn counts(engines: &mut Engines) -> Result<()> {
    let columns = ["Row", "Shortest solutions", "ms", "MiB", "Longest slice, ms"];
    report::heading("Exact counts", &columns);
    for case in cases::read("crates/bench/cases/counts.tsv")? {
        let runs = engines.run(&Job { count: true, ..Job::solve(&case.spec()) }, None)?;
        let count: Option<Vec<_>> = runs.iter().map(|run| run.count.clone()).collect();
        let count = count.map(|mut counts| counts.swap_remove(0));
        if let (Some(count), Some(expected)) = (&count, &case.shortest) {
            ensure!(count == expected, "{} has {expected} solutions, not {count}", case.start);
        }
        let count = count.unwrap_or("not finished".into());
        report::row(&[&case.set, &count, &times(&runs), &peaks(&runs), &slices(&runs)]);
    }
    Ok(())
}

pub fn long_rows(engines: &mut Engines) -> Result<()> {
    let columns = ["Row", "Jumps at 0.1 s", "At 1 s", "At 4 s", "MiB", "Longest slice, ms"];
    report::heading("Long rows", &columns);
    for case in cases::read("crates/bench/cases/long.tsv")? {
        let job = Job { checkpoints: vec![100.0, 1000.0, 4000.0], ..Job::solve(&case.spec()) };
        let runs = engines.run(&job, case.moves)?;
        let [soon, later, last] = [0, 1, 2].map(|at| each(&runs, |run| bounds(&run.answers[at])));
        report::row(&[&case.set, &soon, &later, &last, &peaks(&runs), &slices(&runs)]);
    }
    Ok(())
}
