//! Maps that are too large for brute force.

use hopcross_core::map::{Limits, MapBuilder, Mark, Marker, StateMap};
use hopcross_core::recording::{Destination, Recording};
use hopcross_core::{Algorithm, Budget, Error, Memory, Puzzle, SolutionSet, Solutions};

use crate::support::{frogs, river};

const ROOMY: Limits = Limits { states: 250_000, moves: 4_000_000 };

fn swap(each: usize) -> Puzzle {
    let (white, black) = ("W".repeat(each), "B".repeat(each));
    frogs(&format!("{white}*{black}"), &format!("{black}*{white}"))
}

fn finish(mut builder: MapBuilder, work: u64) -> Result<StateMap, Error> {
    std::iter::repeat_with(|| builder.advance(work)).flatten().next().unwrap()
}

fn space(puzzle: &Puzzle, limits: Limits) -> StateMap {
    finish(MapBuilder::of_space(puzzle, limits, &Memory::default()), 5000).unwrap()
}

pub fn mapped_states(puzzle: &Puzzle) -> usize {
    space(puzzle, ROOMY).places.len()
}

/// With the count of the solutions.
fn paths(puzzle: &Puzzle, limits: Limits, work: u64) -> (Result<StateMap, Error>, String) {
    let mut solutions = Solutions::new(puzzle, SolutionSet::Shortest, &Memory::default());
    let count = solutions.count(u64::MAX).count;
    (finish(MapBuilder::of_solutions(&solutions, limits, &Memory::default()).unwrap(), work), count)
}

/// The moves of shortest solutions out of each column but the last: their two places and their share.
fn ribbons(map: &StateMap) -> Vec<Vec<(f32, f32, f32)>> {
    let network = &map.network;
    let out_of = |state: usize| {
        (network.first_moves[state] as usize..network.first_moves[state + 1] as usize)
            .filter(|&at| map.shares[at] > 0.0)
            .map(move |at| {
                (map.places[state], map.places[network.targets[at] as usize], map.shares[at])
            })
    };
    let columns = network.columns.windows(2).map(|ends| ends[0] as usize..ends[1] as usize);
    let columns = columns.map(|column| Vec::from_iter(column.flat_map(out_of)));
    columns.take_while(|moves| !moves.is_empty()).collect()
}

#[test]
fn the_shares_out_of_each_column_add_up_to_1() {
    let tiles = Puzzle::tiles("867254301", "123456780").unwrap();
    for (puzzle, moves, on_paths, reachable) in
        [(swap(5), 24, 334, 2772), (swap(7), 44, 5274, 51_480), (tiles, 31, 527, 181_440)]
    {
        let maps = [paths(&puzzle, ROOMY, 5000).0.unwrap(), space(&puzzle, ROOMY)];
        assert_eq!(maps.each_ref().map(|map| map.places.len()), [on_paths, reachable]);
        for map in maps {
            assert_eq!(map.passing.iter().filter(|tally| tally.digits > 0.0).count(), on_paths);
            assert_eq!(ribbons(&map).len(), moves);
            for column in ribbons(&map) {
                let sum: f64 = column.iter().map(|ribbon| f64::from(ribbon.2)).sum();
                assert!((sum - 1.0).abs() < 1e-6, "{sum} in {puzzle:?}");
            }
        }
    }
}

#[test]
fn counts_past_the_range_of_a_float_keep_their_digits_and_their_shares() {
    let (map, count) = paths(&river(1000, 900, 3), ROOMY, 5000);
    let map = map.unwrap();
    assert!(count.len() > 308, "{}", count.len());
    let digits = format!("{:.0}", map.passing[0].digits);
    assert_eq!(digits.len() + map.passing[0].zeros as usize, count.len());
    assert_eq!(digits[..10], count[..10]);
    for column in ribbons(&map) {
        assert!((column.iter().map(|ribbon| f64::from(ribbon.2)).sum::<f64>() - 1.0).abs() < 1e-6);
    }
    assert!(map.shares.iter().all(|&share| share > 0.0));
}

#[test]
fn the_ribbons_cross_far_less_than_in_the_order_that_they_were_found() {
    let crossings = |map: &StateMap| -> usize {
        let count = |column: Vec<(f32, f32, f32)>| -> usize {
            let pairs = column.iter().flat_map(|a| column.iter().map(move |b| (a, b)));
            pairs.filter(|(a, b)| a.0 < b.0 && a.1 > b.1).count()
        };
        ribbons(map).into_iter().map(count).sum()
    };
    for puzzle in [swap(5), swap(7)] {
        let mut map = paths(&puzzle, ROOMY, 5000).0.unwrap();
        let laid_out = crossings(&map);
        map.places = (0..map.places.len()).map(|state| state as f32).collect();
        assert!(2 * laid_out < crossings(&map), "{laid_out} against {}", crossings(&map));
    }
}

#[test]
fn the_layout_is_the_same_whatever_the_instalments() {
    let [one, other] = [7, u64::MAX].map(|work| paths(&swap(5), ROOMY, work).0.unwrap());
    assert_eq!((one.network, one.order, one.places), (other.network, other.order, other.places));
}

#[test]
fn past_a_limit_the_space_keeps_its_whole_columns_and_the_paths_are_refused() {
    let whole = space(&swap(5), Limits { states: 2772, ..ROOMY }).network;
    assert!(whole.is_complete);
    for limits in [Limits { states: 333, ..ROOMY }, Limits { moves: 400, ..ROOMY }] {
        let part = space(&swap(5), limits).network;
        let states = part.first_moves.len() - 1;
        assert!(!part.is_complete && states > 50 && states <= limits.states);
        assert!(
            part.targets.len() <= limits.moves
                && part.targets.iter().all(|&to| (to as usize) < states)
        );
        assert!(whole.columns.starts_with(&part.columns) && whole.texts.starts_with(&part.texts));
        assert_eq!(paths(&swap(5), limits, 5000).0.err(), Some(Error::OutOfMemory));
    }
}

#[test]
fn the_two_halves_of_a_bidirectional_search_are_marked_apart() {
    let (puzzle, map) = (swap(5), space(&swap(5), ROOMY));
    let mut recording =
        Recording::new(&puzzle, Algorithm::Bidirectional, &Budget::default(), u32::MAX);
    while !recording.seek(Destination::Step(2000), 2000) {}
    let marks = Marker::default().marks(&recording, &map, u64::MAX).unwrap();
    let count =
        |wanted: [Mark; 2]| marks.iter().filter(|mark| wanted.contains(mark)).count() as u32;
    let counters = recording.snapshot().counters;
    assert_eq!([marks[0], marks[map.network.goals[0] as usize]], [Mark::Done, Mark::DoneFromGoal]);
    assert_eq!(count([Mark::Waiting, Mark::WaitingFromGoal]), counters.frontier);
    assert_eq!(count([Mark::Done, Mark::DoneFromGoal]), counters.expanded);
}
