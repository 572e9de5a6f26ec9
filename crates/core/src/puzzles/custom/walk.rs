//! The table as the searches see it, and its solver. Its size follows from the table's, so it takes
//! nothing from the memory budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Custom, Edges, Move, State};
use crate::budget::{Meter, OutOfMemory};
use crate::graph::{Edge, Graph, Labelled, StateId, Tried, Way, Weighted};
use crate::solve::{AnySolver, Cheapest, HasSolution, Layering, ShortestStates};
use crate::{Cost, Error, Estimate, Memory, Refusal, Solver};

const UNMET: StateId = StateId::MAX;
/// The work of following one move.
const MOVE_WORK: usize = 3;

/// The searches need states numbered as they meet them, so each has a second number here.
pub(super) struct Walk {
    puzzle: Arc<Custom>,
    states: Vec<State>,
    ids: Vec<StateId>,
    /// Only in the graph of the cheapest solutions: the least cost from the start to each state.
    least_costs: Vec<Cost>,
}

impl Walk {
    pub(super) fn new(puzzle: &Arc<Custom>, origin: State) -> Self {
        let ids = vec![UNMET; puzzle.edges.names.len()];
        let mut walk =
            Self { puzzle: puzzle.clone(), states: Vec::new(), ids, least_costs: Vec::new() };
        walk.number(origin);
        walk
    }

    fn number(&mut self, state: State) -> StateId {
        let id = &mut self.ids[state as usize];
        if *id == UNMET {
            *id = self.states.len() as StateId;
            self.states.push(state);
        }
        *id
    }

    fn moves(&self, state: StateId) -> &[Move] {
        self.puzzle.edges.from(self.states[state as usize])
    }

    /// A state's moves backwards are numbered after its own, so that a number alone tells the cost.
    fn action(&self, state: StateId, action: usize) -> Option<Move> {
        let own = self.moves(state);
        let back = || {
            self.puzzle.reversed.get()?.from(self.states[state as usize]).get(action - own.len())
        };
        own.get(action).or_else(back).copied()
    }
}

impl Edges {
    /// Only the moves. They keep their labels' numbers.
    fn reversed(&self) -> Self {
        let mut first_moves = vec![0; self.first_moves.len()];
        self.moves.iter().for_each(|one| first_moves[one.to as usize] += 1);
        (1..first_moves.len()).for_each(|state| first_moves[state] += first_moves[state - 1]);
        let mut moves = self.moves.clone();
        for from in (0..self.names.len() as State).rev() {
            for &one in self.from(from).iter().rev() {
                first_moves[one.to as usize] -= 1;
                moves[first_moves[one.to as usize] as usize] = Move { to: from, ..one };
            }
        }
        Self { first_moves, moves, ..Self::default() }
    }
}

impl Graph for Walk {
    fn len(&self) -> usize {
        self.states.len()
    }

    fn is_goal(&self, state: StateId) -> bool {
        self.puzzle.is_goal[self.states[state as usize] as usize]
    }

    fn is_dead_end(&self, _: StateId) -> bool {
        false
    }

    /// The only bound that is sure. The user's estimate may be too high.
    fn estimate(&self, _: StateId, _: Estimate) -> u32 {
        0
    }

    fn reverse(&mut self) -> Option<StateId> {
        let [goal] = self.puzzle.goals[..] else { return None };
        self.puzzle.reversed.get_or_init(|| self.puzzle.edges.reversed());
        Some(self.number(goal))
    }

    fn attempt(
        &mut self,
        state: StateId,
        way: Way,
        skip: usize,
    ) -> Result<Option<Tried>, OutOfMemory> {
        let own = self.moves(state).len();
        let action = match way {
            Way::Forwards if skip >= own => return Ok(None),
            Way::Forwards => skip,
            Way::Backwards => skip.max(own),
        };
        Ok(self.action(state, action).map(|one| (action as u32, Some(self.number(one.to)))))
    }

    fn expand(
        &mut self,
        state: StateId,
        _: Option<u32>,
        edges: &mut Vec<Edge>,
    ) -> Result<usize, OutOfMemory> {
        edges.clear();
        for (action, at) in (0..).zip(self.puzzle.edges.range(self.states[state as usize])) {
            edges.push(Edge { action, to: self.number(self.puzzle.edges.moves[at].to) });
        }
        Ok(4 + MOVE_WORK * edges.len())
    }

    fn known_edges(&self, state: StateId, edges: &mut Vec<Edge>) -> usize {
        let least = |id: StateId| self.least_costs.get(id as usize).copied();
        edges.clear();
        for (action, one) in (0..).zip(self.moves(state)) {
            let to = self.ids[one.to as usize];
            if to != UNMET && least(state).map(|cost| cost + one.cost()) == least(to) {
                edges.push(Edge { action, to });
            }
        }
        self.moves(state).len()
    }

    fn weighted(&self) -> Option<&dyn Weighted> {
        Some(self)
    }
}

impl Weighted for Walk {
    fn has_costs(&self) -> bool {
        self.puzzle.has_costs
    }

    fn cost(&self, state: StateId, action: u32) -> Cost {
        self.action(state, action as usize).expect("the move has been tried").cost()
    }

    fn estimated_cost(&self, state: StateId) -> Cost {
        let state = self.states[state as usize] as usize;
        self.puzzle.estimates.get(state).copied().unwrap_or_default()
    }
}

impl Labelled<String, String> for Walk {
    fn label(&self, state: StateId) -> String {
        self.puzzle.edges.names.get(self.states[state as usize]).into()
    }

    fn describe(&self, state: StateId, _: Way, action: u32) -> (String, Option<Refusal>) {
        let action = self.action(state, action as usize).expect("the move has been tried");
        (self.puzzle.edges.label(action).into(), None)
    }
}

impl AnySolver for Arc<Custom> {
    /// A table is solved so soon that what was known before is not worth keeping.
    fn solve(&self, path: &[String], _: u32, memory: &Memory) -> Result<Solver, Error> {
        let origin = path.first().map_or(Ok(self.start), |state| self.read_state(state))?;
        Ok(Solver::by_cost(Walk::new(self, origin), memory))
    }

    fn shortest_states(&self, meter: Meter) -> (Layering, HasSolution) {
        let has_solution = Arc::new(AtomicBool::new(false));
        let (puzzle, told) = (self.clone(), has_solution.clone());
        let layering = async move {
            let mut search = Cheapest::new(Walk::new(&puzzle, puzzle.start), &meter);
            search.run(|search| told.store(search.goal.is_some(), Relaxed), &meter).await?;
            let (states, layers) = search.shortest_states(&meter, &mut meter.lease()).await?;
            let mut part = Walk::new(&puzzle, puzzle.start);
            for state in states {
                part.number(search.graph.states[state as usize]);
                part.least_costs.push(search.cost_to(state));
            }
            Ok(ShortestStates { graph: Box::new(part), layers, ways: None })
        };
        (Box::pin(layering), Box::new(move || has_solution.load(Relaxed)))
    }
}
