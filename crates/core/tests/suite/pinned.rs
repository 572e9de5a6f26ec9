//! The Rust API that every later release must keep: names, types, traits and codes. Only add here.
//! Most of it is checked by compiling.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use hopcross_core::{
    Algorithm, Answer, Budget, Count, Counters, Error, Estimate, Event, EventKind, Memory, Page,
    Place, Puzzle, Refusal, Search, SolutionSet, Solutions, Solver, Status, Step, solve, step,
};
use serde::Serialize;

macro_rules! implement {
    ($($name:ty),+ => $traits:tt) => { $(implement!(@one $name, $traits);)+ };
    (@one $name:ty, [$($bound:tt)+]) => {{
        fn check<T: $($bound)+>() {}
        check::<$name>();
    }};
}

macro_rules! has_fields {
    ($name:ident { $($field:ident: $kind:ty),+ }) => {
        $(let _: fn($name) -> $kind = |value| value.$field;)+
    };
}

fn assert_error_codes(errors: &[Error], codes: &str) {
    assert_eq!(Vec::from_iter(errors.iter().map(Error::code)).join(" "), codes);
    assert_names(errors, codes);
}

/// `names` are the values' own in JSON, or their `code` fields.
fn assert_names(values: &[impl Serialize], names: &str) {
    let found = values.iter().map(|value| {
        let json = serde_json::to_value(value).unwrap();
        json.get("code").unwrap_or(&json).as_str().unwrap().to_owned()
    });
    assert_eq!(Vec::from_iter(found).join(" "), names);
}

fn moves(puzzle: Result<Puzzle, Error>) -> Option<u32> {
    solve(&puzzle.unwrap(), &Budget::default()).moves
}

#[test]
fn functions() -> Result<(), Error> {
    assert_eq!(moves(Puzzle::river(3u32, 3u32, 2u32, true)), Some(11));
    let frogs: Puzzle = Puzzle::frogs("*WWBB", "WWBB*", 3u32)?;
    assert_eq!([frogs.start(), frogs.goal()], ["*WWBB".to_owned(), "WWBB*".to_owned()]);
    let made: Step = step(&frogs, "*WWBB", "5>1")?;
    assert_eq!(made, Err::<String, _>(Refusal::TooFar { reach: 3 }));

    let budget = Budget::default().with_work(1_000_000u64).with_memory(Memory::mib(16u32));
    let mut solver = Solver::new(&frogs, &Memory::default());
    assert!(solver.advance(u64::MAX));
    assert_eq!(solver.best(), solve(&frogs, &budget));

    let mut solutions = Solutions::new(&frogs, SolutionSet::Shortest, &budget.memory);
    assert_eq!(solutions.count(u64::MAX).count, "1");
    assert_eq!(solutions.page("1", 5usize, u64::MAX)?.paths, [["*WWBB", "WW*BB", "WWBB*"]]);

    let mut search = Search::new(&frogs, Algorithm::AStar(Estimate::Strong), &budget);
    assert_eq!(search.step(1usize)[0].kind, EventKind::Started);
    assert!(search.skip(u64::MAX) && search.is_finished());
    assert_eq!(search.counters().moves, Some(2));
    Ok(())
}

#[test]
fn types() {
    implement!(Puzzle, Budget, Memory => [Clone + Debug + Send + Sync + Unpin]);
    implement!(Puzzle, Budget, Memory => [UnwindSafe + RefUnwindSafe]);
    implement!(Solver, Solutions, Search => [Send + Unpin]);
    implement!(Solver, Solutions => [Debug]);
    implement!(Answer, Count, Page, Event, Error => [Clone + Debug + Eq + Send + Sync + Serialize]);
    implement!(Status, Refusal, Place, EventKind, Counters => [Copy + Debug + Eq + Serialize]);
    implement!(SolutionSet, Algorithm, Estimate => [Copy + Debug + Eq]);
    implement!(Budget, Memory, Counters => [Default]);
    implement!(Error => [std::error::Error]);

    has_fields!(Budget { work: u64, memory: Memory });
    has_fields!(Answer { status: Status, moves: Option<u32>, lower_bound: Option<u32> });
    has_fields!(Answer { path: Vec<String>, reachable: Option<String> });
    has_fields!(Count { count: String, exact: bool, done: bool });
    has_fields!(Page { paths: Vec<Vec<String>>, next: Option<String> });
    has_fields!(Event { kind: EventKind, depth: u32, estimate: Option<u32>, backward: bool });
    has_fields!(Event { state: Option<String>, from: Option<String>, action: Option<String> });
    has_fields!(Event { limit: Option<u32>, reason: Option<Refusal>, path: Option<Vec<String>> });
    has_fields!(Counters { steps: u32, expanded: u32, generated: u32, unsafe_moves: u32 });
    has_fields!(Counters { repeats: u32, solutions: u32, moves: Option<u32>, states: u32 });
    has_fields!(Counters { frontier: u32, peak_frontier: u32 });

    // Callers may match these two with no wildcard, so they can gain no variant.
    let (Status::Solved | Status::Unsolvable | Status::Bounded) = Status::Solved;
    let (Place::Left | Place::Right | Place::Boat) = Place::Left;
    assert_names(
        &[Status::Solved, Status::Unsolvable, Status::Bounded],
        "solved unsolvable bounded",
    );
    assert_names(&[Place::Left, Place::Right, Place::Boat], "left right boat");

    use Algorithm::*;
    let _ = [DepthFirst, BreadthFirst, Bidirectional, IterativeDeepening, Greedy(Estimate::Simple)];
    let _ = SolutionSet::LoopFree;
}

#[test]
fn event_kinds() {
    use EventKind::*;
    assert_names(
        &[Started, Expanded, Generated, Unsafe, Repeat, Improved, Cutoff, Backtracked],
        "started expanded generated unsafe repeat improved cutoff backtracked",
    );
    assert_names(
        &[Solution, Exhausted, OutOfSteps, OutOfMemory],
        "solution exhausted out-of-steps out-of-memory",
    );
}

#[test]
fn refusals() {
    use Refusal::*;
    let (place, monks, monsters, cup) = (Place::Left, 1u32, 1u32, 1u32);
    assert_names(
        &[
            EmptyBoat,
            BoatOverloaded { limit: 1u32 },
            NotEnoughPassengers { place, monks, monsters },
            MonksOutnumbered { place, monks, monsters },
            NoSuchCup { cup },
            NoFrog { cup },
            CupTaken { cup },
            TooFar { reach: 1u32 },
            OverEmptyCup { cup },
        ],
        "empty-boat boat-overloaded not-enough-passengers monks-outnumbered no-such-cup no-frog \
         cup-taken too-far over-empty-cup",
    );
}

#[test]
fn errors() {
    use Error::*;
    let (row, limit, field) = (1u8, 1usize, "field");
    assert_error_codes(
        &[
            MissingRow { row },
            ExtraRow { rows: 1usize },
            UnknownSymbol { row, cup: 1usize, symbol: String::new() },
            TooManyCups { row, cups: 1usize, limit },
            NoEmptyCup { row },
            LengthMismatch { start: 1usize, goal: 1usize },
            FrogMismatch { symbol: 'W', start: 1u32, goal: 1u32 },
            TooMuchText { limit },
            TooManyMoves { limit },
            OutOfRange { field, min: 1u32, max: 1u32 },
            NobodyToCarry,
            OutnumberedAtStart { monks: 1u32, monsters: 1u32 },
            BadState { example: String::new() },
            BadMove { example: "" },
            BadArgument { field, expected: "" },
            OutOfMemory,
        ],
        "missing-row extra-row unknown-symbol too-many-cups no-empty-cup length-mismatch \
         frog-mismatch too-much-text too-many-moves out-of-range nobody-to-carry \
         outnumbered-at-start bad-state bad-move bad-argument out-of-memory",
    );
}

/// The jugs, the tiles, the ferry and one-way frogs. All above also passes on the first release.
mod more_puzzles {
    use super::*;

    #[test]
    fn constructors() {
        assert_eq!(moves(Puzzle::jugs("8,5,3", "8,0,0", "4,4,0", false)), Some(7));
        assert_eq!(moves(Puzzle::tiles("2,8,3/1,6,4/7,0,5", "1,2,3/8,0,4/7,6,5")), Some(5));
        assert_eq!(moves(Puzzle::one_way_frogs("WWW*BBB", "BBB*WWW", 2u32)), Some(15));
        assert_eq!(moves(Puzzle::ferry_story("family")), Some(17));
        let rules: &[(&str, &[&str], &[&str])] = &[("fox", &["hen"], &["Ann"])];
        let weights: Option<(&[u32], u32)> = Some((&[2, 1, 1], 3));
        let ferry = Puzzle::ferry(&["Ann", "fox", "hen"], 2u32, &["Ann"], rules, weights);
        assert_eq!(moves(ferry), Some(3));
        assert_eq!(moves(Puzzle::river(3, 3, 2, true).unwrap().begun_at("2,2,R")), Some(10));
    }

    #[test]
    fn refusals_and_event_kinds() {
        use Refusal::*;
        let (jug, tile, passenger) = (1u32, 1u32, 1u32);
        assert_names(
            &[
                NoSuchJug { jug },
                NoTap,
                SameJug,
                JugEmpty { jug },
                JugFull { jug },
                WrongWay { cup: 1u32 },
                NoSuchTile { tile },
                NotBesideGap { tile },
                NoSuchPassenger { passenger },
                OnOtherBank { passenger },
                NoRower,
                TooHeavy { weight: 1u32, limit: 1u32 },
                Harmed { who: 1u32, harms: 1u32, place: Place::Boat },
            ],
            "no-such-jug no-tap same-jug jug-empty jug-full wrong-way no-such-tile not-beside-gap \
             no-such-passenger on-other-bank no-rower too-heavy harmed",
        );
        assert_names(&[EventKind::NotReversible], "not-reversible");
    }

    #[test]
    fn errors() {
        use Error::*;
        let (field, jugs, rows, min, max) = ("field", 1usize, 1usize, 1usize, 1usize);
        let text = String::new;
        assert_error_codes(
            &[
                JugCount { jugs, min, max },
                AmountCount { field, amounts: 1usize, jugs },
                BadAmount { field, text: text() },
                DoesNotFit { field, jug: Some(1usize), amount: 1u32, size: 1u32 },
                OneWayColour { cup: 1u32, symbol: 'R' },
                MissingBoard { field },
                BadTile { field, text: text() },
                BoardShape { field, cells: 1usize, rows },
                RepeatedTile { field, tile: 1u32 },
                MissingTile { field, tile: 1u32 },
                BoardMismatch { rows, columns: 1usize },
                ListLength { field, count: 1usize, min, max },
                BadName { field, name: text(), limit: 1usize },
                RepeatedName { field, name: text() },
                UnknownPassenger { field, name: text() },
                UnsafeStart { field, who: text(), harms: text() },
            ],
            "jug-count amount-count bad-amount does-not-fit one-way-colour missing-board bad-tile \
             board-shape repeated-tile missing-tile board-mismatch list-length bad-name \
             repeated-name unknown-passenger unsafe-start",
        );
    }
}

/// New in 0.2.0.
mod own_puzzles {
    use hopcross_core::{Cost, Path, SearchProblem};

    use super::*;

    #[derive(Clone)]
    struct Roads;

    impl SearchProblem for Roads {
        type State = char;
        type Move = u8;

        fn start(&self) -> char {
            'S'
        }

        fn moves(&self, town: &char) -> Vec<(u8, char, Cost)> {
            match town {
                'S' => vec![(1, 'G', 9u32.into()), (2, 'A', Cost::from_thousandths(2500u64))],
                'A' => vec![(3, 'G', Cost::ONE), (4, 'G', Cost::ONE)],
                _ => vec![],
            }
        }

        fn is_goal(&self, town: &char) -> bool {
            *town == 'G'
        }

        fn estimate(&self, _: &char) -> Cost {
            Cost::ZERO
        }
    }

    #[test]
    fn a_search_problem() -> Result<(), Error> {
        let (budget, least) = (Budget::default(), Cost::from_thousandths(3500));
        let answer: Answer<char, u8> = Roads.solve(&budget);
        assert_eq!([answer.cost, answer.cost_bound], [Some(least); 2]);
        assert_eq!((answer.moves, answer.lower_bound), (Some(2), Some(3)));
        let mut solver: Solver<char, u8> = Roads.solver(&budget.memory);
        assert!(solver.advance(u64::MAX) && solver.best() == answer);

        let mut cheapest: Solutions<char, u8> =
            Roads.solutions(SolutionSet::Shortest, &budget.memory);
        assert_eq!(cheapest.count(u64::MAX).count, "2");
        assert!(cheapest.graph().is_some());
        let second: Path<char, u8> = cheapest.get(2)?.unwrap();
        assert_eq!((second.cost(), &second.moves), (least, &vec![2, 4]));
        assert_eq!(cheapest.into_iter().last(), Some(Ok(second)));

        let mut search: Search<char, u8> = Roads.search(Algorithm::UniformCost, &budget);
        assert_eq!(search.events().last().unwrap().cost, least);
        let fewest = Roads.search(Algorithm::BreadthFirst, &budget).into_iter().last().unwrap();
        assert_eq!(fewest.cost, 9.into());
        Ok(())
    }

    #[test]
    fn types() {
        implement!(Cost => [Copy + Debug + Default + Ord + std::hash::Hash + std::fmt::Display]);
        implement!(Cost => [Serialize + From<u32> + Into<f64> + std::ops::Add + std::iter::Sum]);
        implement!(Path => [Clone + Debug + Default + Eq + Serialize]);
        has_fields!(Answer { cost: Option<Cost>, cost_bound: Option<Cost>, actions: Vec<String> });
        has_fields!(Event { cost: Cost, actions: Option<Vec<String>> });
        has_fields!(Path { states: Vec<String>, moves: Vec<String> });
        assert_eq!(Cost::MOST_FOR_A_MOVE.thousandths(), 1_000_000_000u64);
        assert_eq!(moves(Puzzle::custom("S A; A G 2", "S", "G", "S 1", true)), Some(2));
    }

    #[test]
    fn codes() {
        use Error::*;
        let (field, line, is_json) = ("field", 1usize, false);
        let text = String::new;
        assert_error_codes(
            &[
                GivenTwice { field },
                MissingLoad { field },
                MixedUnits { field },
                MissingField { field },
                BadLine { field, line, text: text(), is_json },
                BadCost { field, line, text: text(), is_json },
                TwoValues { field, line, text: text(), is_json },
                UnclearCost { line, text: text() },
                UnclearHeader { line, text: text() },
                UnknownState { field, name: text(), nearest: text() },
                TableTooLarge { field, limit: 1usize },
                BadJson { field, line, column: 1usize },
            ],
            "given-twice missing-load mixed-units missing-field bad-line bad-cost two-values \
             unclear-cost unclear-header unknown-state table-too-large bad-json",
        );
        assert_names(&[Refusal::NoSuchMove], "no-such-move");
    }
}
