//! A puzzle of the user's own.

mod explored;

use std::hash::Hash;

use self::explored::Explored;
use crate::graph::labels_of;
use crate::{Algorithm, Answer, Budget, Cost, Memory, Search, SolutionSet, Solutions, Solver};

/// A puzzle of your own: a start, the moves from any state, and a goal test.
///
/// Write those three, and you get the other methods. Their results hold your own states and moves.
/// The shortest solutions are the cheapest, and a solution ends at the first goal that it meets.
///
/// ```
/// use hopcross_core::{Budget, Cost, Memory, SearchProblem, SolutionSet};
///
/// /// From 1 to a target. Adding one costs 1, and doubling costs 2.
/// #[derive(Clone)]
/// struct CountTo(u32);
///
/// impl SearchProblem for CountTo {
///     type State = u32;
///     type Move = &'static str;
///
///     fn start(&self) -> u32 {
///         1
///     }
///
///     fn moves(&self, &number: &u32) -> Vec<(&'static str, u32, Cost)> {
///         vec![("add one", number + 1, 1.into()), ("double", 2 * number, 2.into())]
///     }
///
///     fn is_goal(&self, &number: &u32) -> bool {
///         number == self.0
///     }
/// }
///
/// let answer = CountTo(10).solve(&Budget::default());
/// assert_eq!(answer.cost, Some(6.into()));
/// let mut cheapest = CountTo(10).solutions(SolutionSet::Shortest, &Memory::default());
/// assert_eq!(cheapest.count(u64::MAX).count, "2");
/// assert_eq!(cheapest.get(2)?.unwrap().states, [1, 2, 4, 5, 10]);
/// # Ok::<(), hopcross_core::Error>(())
/// ```
///
/// Each search takes a clone of the puzzle, so put any large table in an `Arc`. There may be endlessly
/// many states: the budget then ends the search. Its memory counts the size of each state and move,
/// but not what they own on the heap, so an array is counted in full and a `Vec` is not.
pub trait SearchProblem: Clone + Send + Sync + 'static {
    /// One position. States that are equal are taken as the same.
    type State: Clone + Eq + Hash + Send + Sync + 'static;
    /// The label of a move.
    type Move: Clone + Send + Sync + 'static;

    /// The first state.
    fn start(&self) -> Self::State;

    /// The legal moves from a state, each with where it leads and what it costs. Their order numbers
    /// the solutions. Two moves to the same state make two different solutions.
    ///
    /// A cost must be above 0, and at most [1,000,000](Cost::MOST_FOR_A_MOVE). A search panics on any
    /// other, because free moves would give endlessly many cheapest solutions.
    fn moves(&self, state: &Self::State) -> Vec<(Self::Move, Self::State, Cost)>;

    /// Any number of states may be goals.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// A guess at the cost from a state to a goal. It guides only [`Algorithm::Greedy`] and
    /// [`Algorithm::AStar`], with either [`Estimate`](crate::Estimate). No answer or count rests on it,
    /// so it may be too high.
    fn estimate(&self, _state: &Self::State) -> Cost {
        Cost::ZERO
    }

    /// Finds a cheapest solution, or as much about one as the budget allows.
    fn solve(&self, budget: &Budget) -> Answer<Self::State, Self::Move> {
        let mut solver = self.solver(&budget.memory);
        solver.advance(budget.work);
        solver.best()
    }

    /// [`Self::solve`] in instalments.
    fn solver(&self, memory: &Memory) -> Solver<Self::State, Self::Move> {
        Solver::by_cost(Explored::new(self, memory), memory)
    }

    /// Prepares to count and list solutions.
    fn solutions(&self, set: SolutionSet, memory: &Memory) -> Solutions<Self::State, Self::Move> {
        let (graph, labels) = (Explored::new(self, memory), labels_of::<Explored<Self>, _, _>);
        match set {
            SolutionSet::Shortest => {
                Solutions::shortest(|meter| graph.shortest_states(meter), labels, memory)
            }
            SolutionSet::LoopFree => Solutions::loop_free(Box::new(graph), labels, memory),
        }
    }

    /// Prepares a textbook search. [`Algorithm::Bidirectional`] cannot run, as no moves lead backwards.
    fn search(&self, algorithm: Algorithm, budget: &Budget) -> Search<Self::State, Self::Move> {
        let graph = Box::new(Explored::new(self, &budget.memory));
        Search::on(graph, labels_of::<Explored<Self>, _, _>, algorithm, budget)
    }
}
