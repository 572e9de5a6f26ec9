//! The events themselves: their order, and their agreement with what the page is shown.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::trace::EventKind::{self, *};
use crate::{Memory, Place, Refusal};

fn samples() -> Vec<(Puzzle, Algorithm)> {
    let puzzles = [
        river(3, 3, 2),
        river(4, 4, 2),
        river(1, 1, 1),
        Puzzle::river(4, 2, 3, false).unwrap(),
        frogs("WWW*BBB", "BBB*WWW"),
        frogs("WR**B", "B**RW"),
        frogs("*WB", "*WB"),
    ];
    puzzles.iter().flat_map(|puzzle| ALGORITHMS.map(|each| (puzzle.clone(), each))).collect()
}

fn states(events: &[Event], kind: EventKind) -> Vec<&str> {
    events.iter().filter(|e| e.kind == kind).filter_map(|e| e.state.as_deref()).collect()
}

#[test]
fn single_steps_equal_one_long_step_and_skipping() {
    for (puzzle, algorithm) in samples() {
        let mut whole = search(&puzzle, algorithm, 3000);
        let mut single = search(&puzzle, algorithm, 3000);
        let events = whole.step(5000);
        for event in &events {
            assert!(!single.is_finished());
            assert_eq!(single.step(1), std::slice::from_ref(event));
        }
        assert!(single.is_finished() && single.step(1).is_empty());
        assert_eq!(single.snapshot(), whole.snapshot());
        assert_eq!(run_to_end(search(&puzzle, algorithm, 3000)).snapshot(), whole.snapshot());
    }
}

#[test]
fn the_frontier_shown_is_the_one_that_the_events_imply() {
    for (puzzle, algorithm) in samples() {
        let mut search = search(&puzzle, algorithm, 3000);
        let (mut open, mut peak) = (BTreeSet::new(), 0);
        let mut heads: Vec<Option<String>> = Vec::new();
        while let Some(event) = search.step(1).pop() {
            let side = usize::from(event.backward);
            let key = (side, event.state.clone());
            match (event.kind, algorithm.uses_stack()) {
                (Started | Generated, _) => _ = open.insert(key),
                (Expanded | Backtracked, true) | (Expanded, false) => {
                    assert_eq!(heads[side], event.state, "{algorithm:?} must take the head");
                    if event.kind == Backtracked || !algorithm.uses_stack() {
                        assert!(open.remove(&key));
                    }
                }
                (Solution, false) if algorithm != Algorithm::Bidirectional => _ = open.remove(&key),
                (Exhausted, true) => open.clear(),
                _ => {}
            }
            peak = peak.max(open.len());
            let Snapshot { counters, frontiers, .. } = search.snapshot();
            assert_eq!(counters.frontier as usize, open.len());
            assert_eq!(counters.peak_frontier as usize, peak);
            assert_eq!(frontiers.iter().map(|each| each.size).sum::<u32>(), counters.frontier);
            heads = frontiers
                .iter()
                .map(|frontier| Some(frontier.head.first()?.state.clone()))
                .collect();
        }
    }
}

/// Worked out on paper from the order of moves.
#[test]
fn breadth_first_opens_as_a_hand_trace_does() {
    let events = trace(&river(3, 3, 2), Algorithm::BreadthFirst, 1000);
    let opening: Vec<_> =
        events[..9].iter().map(|e| (e.kind, e.action.as_deref(), e.state.as_deref())).collect();
    let by_hand = [
        (Started, None, Some("3,3,L")),
        (Expanded, None, Some("3,3,L")),
        (Generated, Some("0,1"), Some("3,2,R")),
        (Generated, Some("0,2"), Some("3,1,R")),
        (Unsafe, Some("1,0"), None),
        (Unsafe, Some("2,0"), None),
        (Generated, Some("1,1"), Some("2,2,R")),
        (Expanded, Some("0,1"), Some("3,2,R")),
        (Repeat, Some("0,1"), Some("3,3,L")),
    ];
    assert_eq!(opening, by_hand);
    let outnumbered = Refusal::MonksOutnumbered { place: Place::Left, monks: 2, monsters: 3 };
    assert_eq!(events[4].reason, Some(outnumbered));
}

#[test]
fn ties_go_to_the_lower_estimate_and_then_the_older_state() {
    let swap = frogs("WWWW*BBBB", "BBBB*WWWW");
    for (algorithm, counts_depth) in
        [(Algorithm::AStar(Estimate::Simple), true), (Algorithm::Greedy(Estimate::Strong), false)]
    {
        let mut waiting = BTreeMap::new();
        for (step, event) in trace(&swap, algorithm, 9999).into_iter().enumerate() {
            let (g, h) = (if counts_depth { event.depth } else { 0 }, event.estimate.unwrap_or(0));
            match event.kind {
                Started | Generated | Improved => _ = waiting.insert(event.state, (g + h, h, step)),
                Expanded | Solution => {
                    let best = waiting.values().min().copied();
                    assert_eq!(waiting.remove(&event.state), best);
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_star_takes_shorter_ways_and_never_expands_a_state_twice() {
    let events = trace(&frogs("WWWW*BBBB", "BBBB*WWWW"), Algorithm::AStar(Estimate::Simple), 9999);
    assert!(!states(&events, Improved).is_empty());
    let expanded = states(&events, Expanded);
    assert_eq!(BTreeSet::from_iter(&expanded).len(), expanded.len());
}

#[test]
fn an_unsolvable_river_runs_out_of_states() {
    for algorithm in ALGORITHMS {
        let search = run_to_end(search(&river(4, 4, 2), algorithm, 100_000));
        let Snapshot { event, counters, .. } = search.snapshot();
        assert_eq!((event.kind, counters.moves), (Exhausted, None), "{algorithm:?}");
    }
}

#[test]
fn every_budget_ends_a_search_with_an_event_that_says_so() {
    let long = frogs("WWWWWWWWWWWW*BBBBBBBBBBBB", "BBBBBBBBBBBB*WWWWWWWWWWWW");
    for algorithm in ALGORITHMS {
        for steps in [1, 2, 50] {
            let events = trace(&long, algorithm, steps);
            assert_eq!((events.len() as u64, events.last().unwrap().kind), (steps, OutOfSteps));
        }
        let mut limited = Recording::new(&long, algorithm, &Budget::default(), 40);
        while !limited.seek(Destination::Step(u32::MAX), u32::MAX) {}
        let Snapshot { event, counters, .. } = limited.snapshot();
        assert_eq!((event.kind, counters.states), (OutOfMemory, 40));
    }
    let budget = Budget { memory: Memory::mib(1), ..Budget::default() };
    let run = || run_to_end(Search::new(&long, Algorithm::BreadthFirst, &budget)).snapshot();
    let first = run();
    assert_eq!(first.event.kind, OutOfMemory);
    assert_eq!(run(), first, "the first run must give its memory back");
}
