//! The judge on programs that are closures. The command's tests have real ones.

use hopcross_core::{Budget, Path, Puzzle, SolutionSet, Solutions, solve};
use hopcross_judge::{Case, Ending, Habit, Judge, Missing, Report, Run, Stage, Verdict, formats};

use crate::cases::format;

fn finished(output: &str) -> Run<'_> {
    Run { ending: Ending::Finished, output, ms: 1.0, has_read: true }
}

/// Also gives the cases that were run.
fn judge_runs(
    mut judge: Judge,
    mut program: impl FnMut(&Case) -> (Ending, String, f64),
) -> (Report, Vec<Case>) {
    let mut cases = Vec::new();
    while let Some(case) = judge.case().cloned() {
        let (ending, output, ms) = program(&case);
        judge.record(Run { ending, output: &output, ms, has_read: true });
        cases.push(case);
    }
    (judge.report().clone(), cases)
}

/// A program that reads this format, crashes on any other, and prints from a shortest path.
fn judge(name: &str, print: impl Fn(&Puzzle, Option<Path>) -> String) -> Report {
    let (own, kind) = (format(name), name.split(' ').next().unwrap());
    let program = |case: &Case| {
        let is_own = |puzzle: &Puzzle| own.input(puzzle).is_some_and(|it| it.text == case.input);
        let Some(puzzle) = own.puzzle(&case.input).filter(is_own) else {
            return (Ending::Crashed, String::new(), 1.0);
        };
        let path = puzzle.path_through(&solve(&puzzle, &Budget::default()).path).ok();
        (Ending::Finished, print(&puzzle, path.filter(|_| case.moves.is_some())), 1.0)
    };
    judge_runs(Judge::new(formats(kind), 1), program).0
}

fn count(path: &Option<Path>) -> i64 {
    path.as_ref().map_or(-1, |path| path.moves.len() as i64)
}

fn kinds(report: &Report) -> Vec<Verdict> {
    report.failures.iter().map(|failure| failure.verdict).collect()
}

#[track_caller]
fn assert_passes(report: &Report) {
    let samples = report.failures.iter().map(|it| &it.sample).chain(&report.doubted);
    let shown = Vec::from_iter(samples.map(|it| (it.count, &it.case.input, &it.output, &it.flaw)));
    assert!(shown.is_empty() && report.passed == report.total, "{:?} {shown:#?}", kinds(report));
    assert!(report.total > 20 && !report.is_format_doubtful);
}

const READABLE: [&str; 9] = [
    "frogs lanqiao",
    "tiles lanqiao",
    "tiles line",
    "tiles grid",
    "tiles luogu",
    "river line",
    "river lines",
    "jugs pots",
    "jugs lines",
];

#[test]
fn each_format_is_found_whether_the_program_is_right_or_one_out() {
    for name in READABLE {
        let right = judge(name, |_, path| count(&path).to_string());
        assert_passes(&right);
        let wrong = judge(name, |_, path| (count(&path) + 1).to_string());
        assert!(wrong.off_by == Some(1) && !wrong.is_format_doubtful && wrong.passed == 0);
        let constant = judge(name, |_, _| "999".into());
        assert!(right.off_by.is_none() && constant.off_by.is_none() && constant.is_format_doubtful);
        assert_eq!([right.format, wrong.format], [name.split(' ').nth(1); 2]);
    }
}

#[test]
fn printed_states_are_an_answer() {
    for name in ["frogs", "tiles luogu", "river", "jugs"] {
        assert_passes(&judge(name, |_, path| {
            path.map_or("无解".into(), |it| it.states.join("\n"))
        }));
    }
}

#[test]
fn the_answers_of_poj_are_read() {
    let letter = |pair: &[String]| {
        let gap = |state: &String| state.replace(['/', ','], "").find('0').unwrap() as i32;
        ['u', '?', 'l', '?', 'r', '?', 'd'][(gap(&pair[1]) - gap(&pair[0]) + 3) as usize]
    };
    assert_passes(&judge("tiles line", |_, path| {
        path.map_or("unsolvable".into(), |it| String::from_iter(it.states.windows(2).map(letter)))
            + "\n"
    }));
    let operation = |action: &String| match action.split_once('>').unwrap() {
        ("0", jug) => format!("\nFILL({jug})"),
        (jug, "0") => format!("\nDROP({jug})"),
        (from, to) => format!("\nPOUR({from},{to})"),
    };
    let pots = |extra: i64| {
        judge("jugs", |_, path| match &path {
            Some(it) => {
                (count(&path) + extra).to_string()
                    + &String::from_iter(it.moves.iter().map(operation))
            }
            None => "impossible".into(),
        })
    };
    assert_passes(&pots(0));
    let miscounted = pots(2);
    assert_eq!(kinds(&miscounted), [Verdict::WrongTotal]);
}

#[test]
fn prompts_and_words_may_surround_the_number() {
    for (before, none) in [
        ("Enter the number of monks: Enter the number of monsters: Enter boat capacity: ", "None"),
        ("M = C = K = ", "-1"),
        ("River crossing\nMissionaries: Cannibals: Boat size: ", "-1"),
        ("monks> monsters> seats> ", "-1"),
        ("Enter monks monsters seats ", "None"),
        ("请输入传教士人数：请输入野人人数：请输入船的容量：最少步数：", "无解"),
        ("Monks?\nMonsters?\nSeats?\nMinimum crossings: ", "No solution"),
    ] {
        assert_passes(&judge("river lines", |_, path| {
            format!("{before}{}\n", path.map_or(none.into(), |it| it.moves.len().to_string()))
        }));
    }
    assert_passes(&judge("jugs lines", |_, path| {
        let states = path.map(|it| it.states.join("\n").replace(',', " "));
        let prompts = "Enter jug 1 capacity: Enter jug 2 capacity: Enter the target: ";
        format!("{prompts}{}", states.unwrap_or("Not possible".into()))
    }));
}

#[test]
fn each_kind_of_failure_is_counted_and_has_a_small_input() {
    let report = judge("frogs", |puzzle, path| match count(&path) {
        0 => "0\n2".into(),
        moves @ 6.. if puzzle.start().starts_with('W') => (moves + 1).to_string(),
        20.. => String::new(),
        moves => moves.to_string(),
    });
    assert_eq!(kinds(&report), [Verdict::SeveralNumbers, Verdict::TooHigh, Verdict::NoOutput]);
    let samples = || report.failures.iter().map(|failure| &failure.sample);
    assert_eq!(report.passed + samples().map(|it| it.count).sum::<u32>(), report.total);
    assert_eq!(Vec::from_iter(samples().map(|it| it.case.moves)), [0, 6, 20].map(Some));
    assert_eq!(samples().next().unwrap().count, 34);
}

#[test]
fn faulty_steps_are_told_apart() {
    let with = |spoil: fn(&mut Vec<String>)| {
        judge("frogs", |_, path| {
            let mut states = path.unwrap().states;
            if states.len() > 6 {
                spoil(&mut states);
            }
            states.join("\n")
        })
    };
    assert_eq!(kinds(&with(|states| _ = states.pop())), [Verdict::Unfinished]);
    assert_eq!(kinds(&with(|states| _ = states.remove(3))), [Verdict::IllegalStep]);
    let detour = with(|states| _ = states.splice(2..2, [states[2].clone(), states[1].clone()]));
    assert_eq!(kinds(&detour), [Verdict::NotShortest]);
}

#[test]
fn a_program_that_prints_every_solution_gets_cases_with_few() {
    let report = judge("river", |puzzle, _| {
        let all = Solutions::new(puzzle, SolutionSet::LoopFree, &Default::default());
        String::from_iter(
            all.into_iter().take(1000).map(|path| path.unwrap().states.join("\n") + "\n\n"),
        )
    });
    assert_eq!(report.habit, Some(Habit::PrintsEverySolution));
    assert_passes(&report);
}

#[test]
fn a_slow_program_is_timed_on_one_family_and_not_run_for_ever() {
    let (report, cases) = judge_runs(Judge::new(formats("frogs"), 1), |case| {
        match 10.0 + 0.01 * 3f64.powi(if case.stage == Stage::Edge { 0 } else { case.size as i32 })
        {
            5000.0.. => (Ending::TimedOut, String::new(), 5000.0),
            ms => (Ending::Finished, case.moves.unwrap().to_string(), ms),
        }
    });
    assert_eq!(kinds(&report), [Verdict::TimedOut]);
    assert!(cases.iter().filter(|case| case.size >= 12 && case.stage > Stage::Edge).count() <= 3);
    assert!(cases.iter().any(|case| case.stage == Stage::Hardest), "smaller ones are still run");
    assert_eq!((report.judged - report.passed, report.judged < report.total), (2, true));
    let growth = report.growth.unwrap();
    assert_eq!(Vec::from_iter(growth.times.iter().map(|it| it.size)), Vec::from_iter(5..=12));
    assert!(growth.times[7].is_over && (growth.factor.unwrap() - 3.0).abs() < 0.2);

    let mut spent = 0.0;
    let (report, _) = judge_runs(Judge::new(formats("frogs"), 1), |_| {
        spent += 4000.0;
        (Ending::Finished, "99".into(), 4000.0)
    });
    assert!(spent <= 85_000.0 && report.judged < report.total);
}

#[test]
fn never_ending_without_a_solution_does_not_cost_the_other_cases() {
    let (report, cases) = judge_runs(Judge::new(formats("river"), 1), |case| match case.moves {
        Some(moves) => (Ending::Finished, moves.to_string(), 1.0),
        None => (Ending::TimedOut, String::new(), 5000.0),
    });
    let solvable = hopcross_judge::Cases::new(format("river"), 1).filter_map(|case| case.moves);
    assert_eq!(report.passed as usize, solvable.count());
    assert!(
        report.fails_only_unsolvable && cases.iter().filter(|it| it.moves.is_none()).count() < 4
    );
}

#[test]
fn a_program_that_ignores_its_input_is_run_once_unless_its_format_is_given() {
    for (mut judge, is_over) in
        [(Judge::new(formats("river"), 1), true), (Judge::in_format(format("river"), 1), false)]
    {
        judge.record(Run { has_read: false, ..finished("11") });
        assert_eq!(judge.case().is_none(), is_over);
        assert_eq!(judge.report().habit, is_over.then_some(Habit::IgnoresInput));
    }
}

#[test]
fn the_same_steps_for_every_input_show_that_it_is_ignored() {
    let steps = solve(&Puzzle::river(3, 3, 2, true).unwrap(), &Budget::default()).path.join("\n");
    for (output, habit) in [(&*steps, Some(Habit::IgnoresInput)), ("11", None), ("Bad input", None)]
    {
        let program = |_: &Case| (Ending::Finished, output.into(), 1.0);
        assert_eq!(judge_runs(Judge::new(formats("river"), 1), program).0.habit, habit);
    }
}

#[test]
fn what_a_program_waits_for_is_named() {
    let class = "class Solution:\n    def solve(self, rows: List[str]):\n        print(1)\n";
    for (ending, output, errors, source, missing) in [
        (Ending::Finished, "", "", class, Some(Missing::Caller)),
        (
            Ending::Crashed,
            "",
            "NameError: name 'List' is not defined",
            class,
            Some(Missing::Caller),
        ),
        (Ending::Crashed, "", "Error: Main method not found in class A", "", Some(Missing::Caller)),
        (
            Ending::Finished,
            "",
            "",
            "WAYS = [(0, 1)]\nclass Solution:\n    pass",
            Some(Missing::Caller),
        ),
        (
            Ending::Crashed,
            "",
            "f() missing 2 required positional",
            "f(*sys.argv[1:])",
            Some(Missing::Arguments),
        ),
        (Ending::Finished, "", "", "def main():\n    pass\nmain()", None),
        (
            Ending::Crashed,
            "",
            "IndexError: list index",
            "row = sys.argv[1]",
            Some(Missing::Arguments),
        ),
        (Ending::Crashed, "", "IndexError: list index", "row = [][1]", None),
        (Ending::Finished, "Usage: a.out START", "", "", Some(Missing::Arguments)),
        (Ending::Finished, "11\nMemory usage: 3 MB", "", "", None),
        (Ending::Crashed, "", "FileNotFoundError: 'in.txt'", "", Some(Missing::File)),
    ] {
        let run = Run { ending, ..finished(output) };
        assert_eq!(Missing::of(run, errors, source), missing, "{output}{errors} {source}");
    }
}
