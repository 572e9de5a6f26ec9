use std::collections::BTreeSet;

use hopcross_core::explore::{StateGraph, StateGraphBuilder};
use hopcross_core::{Algorithm, Budget, Memory, Puzzle, Search};

use crate::support::{frogs, river};

fn map(puzzle: &Puzzle, counted: usize, listed: usize) -> StateGraph {
    let mut builder = StateGraphBuilder::new(puzzle, &Memory::default(), counted, listed);
    std::iter::repeat_with(|| builder.advance(50)).flatten().next().unwrap().unwrap()
}

fn total(graph: &StateGraph) -> u32 {
    graph.totals.iter().sum()
}

#[test]
fn the_books_river_has_sixteen_states_and_its_solutions_are_marked() {
    let graph = map(&river(3, 3, 2), 100, 100);
    assert_eq!((total(&graph), graph.states.len(), graph.complete), (16, 16, true));
    let marked: BTreeSet<_> =
        graph.states.iter().filter(|s| s.shortest).map(|s| &*s.state).collect();
    let book = include_str!("../../../../reference/river-3-3-2.txt");
    assert_eq!(marked, book.split_whitespace().collect());
    // A chain of 16 states with two diamonds in it.
    assert_eq!(graph.states.iter().map(|state| state.next.len()).sum::<usize>(), 2 * 17);
}

#[test]
fn a_large_graph_is_counted_and_lists_what_fits() {
    let swap = frogs("WWWWWWW*BBBBBBB", "BBBBBBB*WWWWWWW");
    let roomy = map(&swap, 100_000, 10_000);
    assert_eq!((total(&roomy), roomy.complete), (51_480, true));
    assert_eq!(roomy.states.len() as u32, roomy.shortest);
    let depths: Vec<_> = map(&swap, 100_000, 45).states.iter().map(|state| state.depth).collect();
    assert_eq!(depths, Vec::from_iter(0..=44));
    assert!(map(&swap, 100_000, 44).states.is_empty());
    let partial = map(&swap, 1000, 100);
    assert_eq!((partial.complete, partial.shortest, partial.states.len()), (false, 0, 0));
}

#[test]
fn an_unsolvable_puzzle_has_no_shortest_states() {
    let graph = map(&river(4, 4, 2), 100, 100);
    assert_eq!((graph.complete, graph.shortest), (true, 0));
    let mut search = Search::new(&river(4, 4, 2), Algorithm::BreadthFirst, &Budget::default());
    search.skip(1000);
    let explored = search.counters();
    assert_eq!((explored.expanded, explored.frontier), (total(&graph), 0));
}
