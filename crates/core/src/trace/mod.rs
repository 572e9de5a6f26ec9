//! The textbook searches, one event at a time.
//!
//! Each algorithm is an `async fn` that reports to its [`Context`] and pauses after
//! every report. The reports grow a [`SearchTree`](tree::SearchTree). States are numbers from a
//! [`Graph`], so all this is compiled only once.

mod algorithms;
mod context;
mod event;
mod log;
mod progress;
mod recording;
mod snapshot;
mod telling;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::{Arc, Mutex};

pub use algorithms::Algorithm;
pub use event::{Counters, Event, EventKind};
pub use recording::{Destination, Guide, Recording};
pub use snapshot::{Frontier, Snapshot, Waiting};
pub(crate) use tree::NodeStatus;

use self::context::Context;
use self::progress::Progress;
use crate::budget::{Task, lock};
use crate::graph::{Graph, Labels};
use crate::{Budget, Puzzle};

/// A textbook search that reports everything it does.
///
/// The events depend only on the puzzle, the algorithm and the budget, however they are fetched.
/// The last is a solution, [`EventKind::Exhausted`], or says which budget ran out.
///
/// ```
/// use hopcross_core::{Algorithm, Budget, Puzzle, Search};
///
/// let river = Puzzle::river(3, 3, 2, true)?;
/// let mut search = Search::new(&river, Algorithm::DepthFirst, &Budget::default());
/// let solutions: Vec<_> = search.step(1000).into_iter().filter_map(|event| event.path).collect();
/// assert!(search.is_finished());
/// assert_eq!(solutions.len(), 4);
/// assert_eq!(solutions[0][..3], ["3,3,L", "3,1,R", "3,2,L"]);
/// # Ok::<(), hopcross_core::Error>(())
/// ```
pub struct Search<S = String, M = String> {
    task: Task<()>,
    progress: Arc<Mutex<Progress>>,
    labels: Labels<S, M>,
}

impl Search {
    /// Prepares a search. Each event takes one unit of the budget's work.
    pub fn new(puzzle: &Puzzle, algorithm: Algorithm, budget: &Budget) -> Self {
        Self::on(puzzle.graph(&budget.memory), puzzle.labels(), algorithm, budget)
    }
}

impl<S: 'static, M: 'static> Search<S, M> {
    pub(crate) fn on(
        graph: Box<dyn Graph>,
        labels: Labels<S, M>,
        algorithm: Algorithm,
        budget: &Budget,
    ) -> Self {
        let progress = Arc::new(Mutex::new(Progress::new(graph, algorithm, budget)));
        Self { task: begin(&progress, algorithm, budget), progress, labels }
    }

    /// The events that are still to come. Each step is taken when its event is asked for.
    ///
    /// ```
    /// use hopcross_core::{Algorithm, Budget, Puzzle, Search};
    ///
    /// let frogs = Puzzle::frogs("*WWBB", "WWBB*", 3)?;
    /// let mut search = Search::new(&frogs, Algorithm::BreadthFirst, &Budget::default());
    /// assert_eq!(search.events().find_map(|event| event.actions).unwrap(), ["3>1", "5>3"]);
    /// # Ok::<(), hopcross_core::Error>(())
    /// ```
    pub fn events(&mut self) -> impl Iterator<Item = Event<S, M>> {
        std::iter::from_fn(|| self.take_step().then(|| self.event()))
    }

    /// Takes up to `steps` steps and returns their events: fewer only if the search ends.
    pub fn step(&mut self, steps: usize) -> Vec<Event<S, M>> {
        self.events().take(steps).collect()
    }

    /// Takes up to `steps` steps without reporting them, and pauses early at a solution.
    /// Returns `true` if it is at one.
    pub fn skip(&mut self, steps: u64) -> bool {
        (0..steps)
            .map_while(|_| self.take_step().then(|| lock(&self.progress).tree.latest.kind))
            .any(|kind| kind == EventKind::Solution)
    }

    /// The totals so far.
    pub fn counters(&self) -> Counters {
        lock(&self.progress).tree.counters
    }

    /// Whether the last event has happened.
    pub fn is_finished(&self) -> bool {
        self.task.is_finished()
    }

    fn event(&self) -> Event<S, M> {
        let progress = lock(&self.progress);
        progress.tree.event((self.labels)(&*progress.graph))
    }

    fn take_step(&mut self) -> bool {
        let running = !self.is_finished();
        self.task.advance(1);
        running
    }
}

/// Apart from [`Search`], so that the algorithms are compiled once whatever its types.
fn begin(progress: &Arc<Mutex<Progress>>, algorithm: Algorithm, budget: &Budget) -> Task<()> {
    Task::new(&budget.memory, |meter| {
        let context = Context::new(progress.clone(), meter);
        async move { context.finish(algorithm.run(&context).await) }
    })
}

/// As [`Search::events`], but it owns the search. A search is no iterator itself, because
/// `Iterator::skip` would hide [`Search::skip`].
pub struct EventIter<S = String, M = String>(Search<S, M>);

impl<S: 'static, M: 'static> Iterator for EventIter<S, M> {
    type Item = Event<S, M>;

    fn next(&mut self) -> Option<Event<S, M>> {
        self.0.events().next()
    }
}

impl<S: 'static, M: 'static> IntoIterator for Search<S, M> {
    type Item = Event<S, M>;
    type IntoIter = EventIter<S, M>;

    fn into_iter(self) -> EventIter<S, M> {
        EventIter(self)
    }
}
