//! How the river's cost grows with its state graph.

use anyhow::{Result, ensure};

use crate::baselines;
use crate::engines::Engines;
use crate::job::{Job, Spec};
use crate::native::{once, steadied};
use crate::report::{self, bounds, peaks, ratio, slices, times};

/// Monks, monsters and seats.
const RIVERS: [[u32; 3]; 7] = [
    [100, 50, 2],
    [1000, 500, 2],
    [100, 50, 20],
    [1000, 500, 20],
    [1000, 1000, 20],
    [1000, 1000, 3],
    [1000, 1, 2],
];

pub fn growth(engines: &mut Engines) -> Result<()> {
    let columns = [
        "Monks/monsters/boat",
        "States",
        "Crossings",
        "ms",
        "Speed-up",
        "MiB",
        "Longest slice, ms",
    ];
    report::heading("Rivers", &columns);
    for river @ [monks, monsters, boat] in RIVERS {
        let (fewest, first_ms, _) = once(|| baselines::river(river));
        let baseline_ms = steadied(first_ms, || baselines::river(river));
        let runs = engines.run(&Job::solve(&Spec::River { monks, monsters, boat }), fewest)?;
        let status = if fewest.is_some() { "solved" } else { "unsolvable" };
        ensure!(runs.iter().all(|run| run.answers[0].status == status), "{river:?} is {status}");
        let safe = |left| (0..=monsters).filter(move |&n| baselines::is_safe(river, [left, n]));
        report::row(&[
            &format!("{monks}/{monsters}/{boat}"),
            &(2 * (0..=monks).flat_map(safe).count()),
            &bounds(&runs[0].answers[0]),
            &times(&runs),
            &ratio(baseline_ms / runs[0].ms),
            &peaks(&runs),
            &slices(&runs),
        ]);
    }
    Ok(())
}
