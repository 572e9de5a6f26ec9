//! Many seeded frog rows, to find those that the solver does worst on.

use anyhow::Result;
use fastrand::Rng;

use crate::engines::Engines;
use crate::job::{Answer, Job, Outcome, Spec};
use crate::report::{self, bounds, each, peaks, rounded, times};

const PATTERNS: usize = 500;
const SHOWN: usize = 5;
const SHUFFLES: usize = 12;

/// Rows of 33 cups in two to six blocks. Half of the goals have the start's frogs in reverse order,
/// which sends them the furthest.
pub fn blocks(engines: &mut Engines) -> Result<()> {
    let mut random = Rng::with_seed(33);
    let mut pair = || {
        let white = [16, 16, 16, 15, 14, 11][random.usize(..6)];
        let start = in_blocks([white, 32 - white], &mut random);
        let goal = match random.bool() {
            true => start.chars().rev().collect(),
            false => in_blocks([white, 32 - white], &mut random),
        };
        [start, goal].map(|frogs| with_empty_cup(frogs, &mut random))
    };
    let pairs = Vec::from_iter((0..PATTERNS).map(|_| pair()));
    let outcomes = engines.visit(&Vec::from_iter(pairs.iter().map(job)))?;
    let mut ranked = Vec::from_iter(pairs.iter().zip(outcomes));
    ranked.sort_by(|(_, a), (_, b)| b[0].ms.total_cmp(&a[0].ms));

    let title = format!("The slowest of {PATTERNS} block patterns of 33 cups");
    report::heading(&title, &["Start and goal", "Jumps", "ms", "MiB"]);
    for (pair @ [start, goal], _) in &ranked[..SHOWN] {
        // Alone this time, since a page's memory never shrinks.
        let runs = engines.run_once(&job(pair), None)?;
        let jumps = each(&runs, |run| bounds(&run.answers[0]));
        report::row(&[&format!("`{start}` `{goal}`"), &jumps, &times(&runs), &peaks(&runs)]);
    }
    let by_engine = |figure: &dyn Fn(Vec<&Outcome>) -> String| {
        let runs = |engine: usize| Vec::from_iter(ranked.iter().map(|(_, runs)| &runs[engine]));
        Vec::from_iter((0..ranked[0].1.len()).map(|engine| figure(runs(engine)))).join(" / ")
    };
    let proven = by_engine(&|runs| {
        runs.iter().filter(|run| run.answers[0].status == "solved").count().to_string()
    });
    let [median, most] = [PATTERNS / 2, PATTERNS - 1].map(|rank| {
        by_engine(&|mut runs| {
            runs.sort_by(|a, b| a.ms.total_cmp(&b.ms));
            rounded(runs[rank].ms)
        })
    });
    println!("\n{proven} are proven, in a median of {median} ms and at most {most}.");
    Ok(())
}

/// Random pairs of 64 cups, on the whole default budget.
pub fn shuffles(engines: &mut Engines) -> Result<()> {
    let columns = ["Pair", "Jumps", "Solution above the bound, %", "ms", "MiB"];
    report::heading("Random pairs of 64 cups", &columns);
    let mut random = Rng::with_seed(64);
    for number in 1..=SHUFFLES {
        let pair = [(); 2].map(|()| {
            let mut cups = Vec::from_iter(format!("{}W*", "WB".repeat(31)).chars());
            random.shuffle(&mut cups);
            String::from_iter(cups)
        });
        let runs = engines.run_once(&job(&pair), None)?;
        let jumps = each(&runs, |run| bounds(&run.answers[0]));
        let apart = each(&runs, |run| percent_apart(&run.answers[0]));
        report::row(&[&number, &jumps, &apart, &times(&runs), &peaks(&runs)]);
    }
    Ok(())
}

fn percent_apart(answer: &Answer) -> String {
    let percent = |(least, most)| 100.0 * (f64::from(most) / f64::from(least) - 1.0);
    answer.lower_bound.zip(answer.moves).map_or("-".into(), |pair| format!("{:.1}", percent(pair)))
}

fn job([start, goal]: &[String; 2]) -> Job {
    Job::solve(&Spec::Frogs { start: start.clone(), goal: goal.clone(), reach: 3 })
}

/// This many white and black frogs, each colour in at most three blocks.
fn in_blocks(counts: [usize; 2], random: &mut Rng) -> String {
    let (mut left, first, blocks) = (counts, random.usize(..2), random.usize(2..=6));
    let mut frogs = String::new();
    for block in 0..blocks {
        let (colour, later) = ((first + block) % 2, (blocks - 1 - block) / 2);
        let count = if later == 0 { left[colour] } else { random.usize(1..=left[colour] - later) };
        left[colour] -= count;
        frogs += &["W", "B"][colour].repeat(count);
    }
    frogs
}

/// At either end, in the middle or anywhere.
fn with_empty_cup(mut frogs: String, random: &mut Rng) -> String {
    let places = [0, frogs.len(), frogs.len() / 2, random.usize(..=frogs.len())];
    frogs.insert(places[random.usize(..places.len())], '*');
    frogs
}
