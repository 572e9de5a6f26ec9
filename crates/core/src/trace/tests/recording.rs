//! A recording shows, at any step and in any order, what a plain search shows on reaching that step.

use super::*;
use crate::{EventKind, Memory};

const STEPS: u32 = 60_000;

fn record(algorithm: Algorithm, memory: Memory) -> (Puzzle, Recording) {
    let swap = frogs("WWWWWWW*BBBBBBB", "BBBBBBB*WWWWWWW");
    let budget = Budget::default().with_work(STEPS.into()).with_memory(memory);
    let recording = Recording::new(&swap, algorithm, &budget, u32::MAX);
    (swap, recording)
}

/// Returns how many instalments it took.
fn seek(recording: &mut Recording, destination: Destination) -> usize {
    (1..).find(|_| recording.seek(destination, 100)).unwrap()
}

#[test]
fn any_step_in_any_order() {
    for algorithm in ALGORITHMS {
        let (swap, mut recording) = record(algorithm, Memory::default());
        for step in [40_000, 39_999, 31_807, 31_808, 2, 50_000, 1, 20_000, u32::MAX, 59_000] {
            seek(&mut recording, Destination::Step(step));
            let mut plain = search(&swap, algorithm, STEPS.into());
            while plain.counters().steps < step && !plain.is_finished() {
                plain.skip((step - plain.counters().steps).into());
            }
            assert_eq!(recording.snapshot(), plain.snapshot(), "{algorithm:?} at {step}");
        }
    }
}

#[test]
fn a_step_back_replays_only_from_the_checkpoint() {
    let (_, mut recording) = record(Algorithm::BreadthFirst, Memory::default());
    let from_the_start = seek(&mut recording, Destination::Step(STEPS));
    for step in (STEPS - 50..STEPS).rev() {
        assert!(seek(&mut recording, Destination::Step(step)) * 25 < from_the_start);
    }
}

#[test]
fn solutions_are_found_in_order_and_again() {
    let book = river(3, 3, 2);
    let events = trace(&book, Algorithm::DepthFirst, 1000);
    let stops =
        (1..).zip(&events).filter(|(_, e)| e.path.is_some() || e.kind == EventKind::Exhausted);
    let mut recording = Recording::new(&book, Algorithm::DepthFirst, &Budget::default(), u32::MAX);
    for _ in 0..2 {
        let mut step = 1;
        for (expected, _) in stops.clone() {
            seek(&mut recording, Destination::SolutionAfter(step));
            step = recording.snapshot().counters.steps;
            assert_eq!(step, expected);
        }
    }
}

#[test]
fn a_log_that_outgrows_its_memory_ends_the_search_and_can_still_be_shown() {
    let (_, mut recording) = record(Algorithm::IterativeDeepening, Memory::mib(1));
    seek(&mut recording, Destination::Step(u32::MAX));
    assert_eq!(recording.snapshot().event.kind, EventKind::OutOfMemory);
    seek(&mut recording, Destination::Step(100));
    assert_eq!(recording.snapshot().counters.steps, 100);
}
