//! Seeded random 4×4 boards: one at a time from cold, as a batch, and against a general library.

use anyhow::{Result, ensure};

use crate::baselines;
use crate::engines::Engines;
use crate::job::{Job, Outcome, Spec};
use crate::native::once;
use crate::report::{self, mib, ratio, rounded};

const SEED: u64 = 15;
const BOARDS: usize = 100;
/// The first boards are also solved from cold, each in a page of its own.
const COLD_BOARDS: usize = 20;
const BASELINE_LIMIT_MS: f64 = 20_000.0;
/// The baseline would take many minutes on all the boards, so it begins no more after this long.
const BASELINE_TOTAL_MS: f64 = 150_000.0;

/// By board, and then by engine.
type Runs = [Vec<Outcome>];

pub fn random(engines: &mut Engines) -> Result<()> {
    let boards = boards();
    let jobs = |count| boards.iter().map(move |board| Job { count, ..Job::solve(&spec(board)) });
    let mut cold = Vec::new();
    for job in jobs(false).take(COLD_BOARDS) {
        cold.extend(engines.visit(&[job])?);
    }
    let runs = engines.visit(&Vec::from_iter([false, false, true].into_iter().flat_map(jobs)))?;
    let [batch, warm, counts] = [0, 1, 2].map(|pass| &runs[pass * BOARDS..][..BOARDS]);
    for others in [&cold, warm] {
        for ((board, first), again) in boards.iter().zip(batch).zip(others) {
            let fewest = first[0].answers[0].moves.filter(|_| is_proven(&first[0]));
            again[0].answers[0].check(&spec(board).puzzle(), fewest)?;
        }
    }

    let columns = [
        "Run",
        "Boards proven",
        "Mean, ms",
        "Median",
        "Worst",
        "In all",
        "First solution, worst",
        "MiB",
        "Longest slice, ms",
    ];
    report::heading("Random 4×4 boards", &columns);
    row("Each from cold", &cold);
    row("Batch, tables included", batch);
    row("Again, with the tables", warm);
    row("Exact counts, with the tables", counts);
    let tables = each(batch, |engine| rounded(total_ms(batch, engine) - total_ms(warm, engine)));
    println!("\nStarting with no tables costs the batch {tables} ms.");
    compare(&boards, warm)
}

fn boards() -> Vec<[u8; 16]> {
    let mut random = fastrand::Rng::with_seed(SEED);
    let shuffled = std::iter::repeat_with(|| {
        let mut tiles = std::array::from_fn(|tile| tile as u8);
        random.shuffle(&mut tiles);
        tiles
    });
    shuffled.filter(baselines::is_solvable).take(BOARDS).collect()
}

fn spec(board: &[u8; 16]) -> Spec {
    let row = |row: &[u8]| Vec::from_iter(row.iter().map(u8::to_string)).join(",");
    Spec::Tiles { start: Vec::from_iter(board.chunks(4).map(row)).join("/") }
}

fn is_proven(run: &Outcome) -> bool {
    run.count.is_some() || run.answers.iter().any(|answer| answer.status == "solved")
}

fn each(runs: &Runs, figure: impl Fn(usize) -> String) -> String {
    Vec::from_iter((0..runs[0].len()).map(figure)).join(" / ")
}

fn total_ms(runs: &Runs, engine: usize) -> f64 {
    runs.iter().map(|run| run[engine].ms).sum()
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    (figures[(figures.len() - 1) / 2] + figures[figures.len() / 2]) / 2.0
}

fn row(name: &str, runs: &Runs) {
    let of = |engine: usize| runs.iter().map(move |run| &run[engine]);
    let most = |figure: fn(&Outcome) -> Option<f64>| {
        each(runs, |engine| {
            of(engine).filter_map(figure).reduce(f64::max).map_or("–".into(), rounded)
        })
    };
    let proven = each(runs, |engine| of(engine).filter(|run| is_proven(run)).count().to_string());
    report::row(&[
        &name,
        &format!("{proven} of {}", runs.len()),
        &each(runs, |engine| rounded(total_ms(runs, engine) / runs.len() as f64)),
        &each(runs, |engine| rounded(median(of(engine).map(|run| run.ms)))),
        &most(|run| Some(run.ms)),
        &each(runs, |engine| rounded(total_ms(runs, engine))),
        &most(|run| run.first_solution_ms),
        &each(runs, |engine| mib(of(engine).map(|run| run.peak_bytes).max().unwrap_or(0))),
        &most(|run| Some(run.longest_slice_ms)),
    ]);
}

/// Natively, against `pathfinding`'s `idastar`, which also checks the fewest moves.
fn compare(boards: &[[u8; 16]], warm: &Runs) -> Result<()> {
    let (mut tried, mut spent_ms, mut times) = (0, 0.0, Vec::new());
    while tried < boards.len() && spent_ms < BASELINE_TOTAL_MS {
        let (board, ours) = (&boards[tried], &warm[tried][0]);
        let (fewest, ms, _) = once(|| baselines::ida_star(board, BASELINE_LIMIT_MS));
        ours.answers[0].check(&spec(board).puzzle(), fewest)?;
        times.extend(fewest.map(|_| [ms, ours.ms]));
        (tried, spent_ms) = (tried + 1, spent_ms + ms);
    }
    ensure!(!times.is_empty(), "the baseline finished no board");
    let [theirs, ours] = [0, 1].map(|side| times.iter().map(|ms| ms[side]).sum::<f64>());
    let speed_ups = || times.iter().map(|[theirs, ours]| theirs / ours);
    println!(
        "\n`idastar` had time for the first {tried} boards, and finished {} of them within {} s \
         each. On those it took {} ms and Hopcross, with its tables, {} ms: {} in all, {} on the \
         median board and {} at the least.",
        times.len(),
        BASELINE_LIMIT_MS / 1000.0,
        rounded(theirs),
        rounded(ours),
        ratio(theirs / ours),
        ratio(median(speed_ups())),
        ratio(speed_ups().fold(f64::INFINITY, f64::min)),
    );
    Ok(())
}
