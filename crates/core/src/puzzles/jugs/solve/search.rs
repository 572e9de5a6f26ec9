//! Breadth-first search from the start and from the goals, a whole layer at a time, at whichever
//! end has the cheaper layer. The two share one table, so one look-up tells a new state from a known
//! one and from a meeting.
//!
//! Until they meet, no solution is as short as their depths together. So the first layer that meets
//! the other end does so in that end's last layer, and in every state there that is on a shortest
//! solution.

use super::faces::Faces;
use super::goals::Goals;
use super::pours::{Packed, Undo};
use super::table::{End, Mark, Table};
use crate::budget::{Chunks, Lease, Meter, OutOfMemory};
use crate::puzzles::jugs::{Amounts, Jugs};
use crate::rules::Rules;

/// States whose moves are looked up together.
const BATCH: usize = 16;

pub(super) enum Progress {
    Apart,
    Met,
    /// Every state that the start leads to has been met, and none is a goal.
    NoWayOn {
        reachable: u64,
    },
    /// Likewise every state that leads to a goal.
    NoWayBack,
}

/// The states at one distance from an end.
struct Layer {
    states: Chunks<Packed>,
    moves: u32,
    /// About how many look-ups the next layer takes.
    effort: u64,
    lease: Lease,
}

impl Layer {
    fn new(moves: u32, meter: &Meter) -> Self {
        Self { states: Chunks::new(), moves, effort: 0, lease: meter.lease() }
    }

    fn push(&mut self, state: Packed, effort: u64) -> Result<(), OutOfMemory> {
        self.states.make_room(1, 0, &mut self.lease)?;
        self.states.push(state);
        self.effort += effort;
        Ok(())
    }

    fn states(&self) -> impl Iterator<Item = Packed> {
        (0..self.states.len() as u32).map(|at| self.states[at])
    }
}

pub(super) struct Search<'a> {
    pub(super) jugs: &'a Jugs,
    pub(super) goals: Goals<'a>,
    from: Packed,
    table: Table,
    forward: Layer,
    /// `None` while the goals are too many to be worth listing. Each new state is then tested.
    backward: Option<Layer>,
    /// How many states the start is known to lead to.
    reached: u64,
    /// Where the ends have met. A state may be there several times.
    meeting: Layer,
}

impl<'a> Search<'a> {
    /// `from` must not be a goal.
    pub(super) fn new(jugs: &'a Jugs, from: Amounts, meter: &Meter) -> Result<Self, OutOfMemory> {
        let (goals, from) = (Goals::of(jugs, from), Packed::of(from));
        let (mut table, mut forward) = (Table::new(Faces::of(jugs), meter), Layer::new(0, meter));
        // At no effort, so that it goes first: a move backwards finds only states on the faces.
        forward.push(from, 0)?;
        if jugs.empty_and_full(from) != [0, 0] {
            table.add(from, Mark::new(End::Start, 0))?;
        }
        let meeting = Layer::new(0, meter);
        Ok(Self { jugs, goals, from, table, forward, backward: None, reached: 1, meeting })
    }

    pub(super) fn states(&self) -> usize {
        self.table.len()
    }

    /// The depths of both ends together.
    pub(super) fn moves(&self) -> u32 {
        self.forward.moves + self.backward.as_ref().map_or(0, |layer| layer.moves)
    }

    /// The fewest moves to a state that has a jug empty or full, if the search knows them.
    pub(super) fn moves_to(&self, state: Packed) -> Option<u32> {
        self.table.get(state).filter(|mark| mark.end() == End::Start).map(Mark::moves)
    }

    /// Adds one layer.
    pub(super) async fn advance(&mut self, meter: &Meter) -> Result<Progress, OutOfMemory> {
        self.table.consider_array(meter).await;
        if self.backward.is_none() && self.goals.candidate_count() < self.forward.effort {
            self.backward = Some(self.list_goals(meter).await?);
        }
        let (end, last) = match &mut self.backward {
            Some(backward) if backward.effort < self.forward.effort => (End::Goal, backward),
            _ => (End::Start, &mut self.forward),
        };
        if last.moves == Mark::MAX_MOVES {
            return Err(OutOfMemory);
        }
        let last = std::mem::replace(last, Layer::new(last.moves, meter));
        let next = self.layer_after(&last, end, meter).await?;
        let is_last = next.states.len() == 0;
        match end {
            End::Start => {
                self.reached += next.states.len() as u64;
                self.forward = next;
            }
            End::Goal => self.backward = Some(next),
        }
        Ok(match end {
            _ if self.meeting.states.len() > 0 => Progress::Met,
            End::Start if is_last => Progress::NoWayOn { reachable: self.reached },
            End::Goal if is_last => Progress::NoWayBack,
            _ => Progress::Apart,
        })
    }

    async fn list_goals(&mut self, meter: &Meter) -> Result<Layer, OutOfMemory> {
        let mut layer = Layer::new(0, meter);
        for candidate in self.goals.candidates() {
            if let Some(goal) = candidate
                && self.table.add(goal, Mark::new(End::Goal, 0))?.is_none()
            {
                layer.push(goal, self.jugs.earlier_count(goal))?;
            }
            meter.spend(4 + self.table.work()).await;
        }
        Ok(layer)
    }

    async fn layer_after(
        &mut self,
        last: &Layer,
        end: End,
        meter: &Meter,
    ) -> Result<Layer, OutOfMemory> {
        let (mut layer, mut found) = (Layer::new(last.moves + 1, meter), Vec::new());
        for first in (0..last.states.len()).step_by(BATCH) {
            found.clear();
            for at in first..last.states.len().min(first + BATCH) {
                self.list_away_from(end, last.states[at as u32], &mut found);
            }
            let work = found.len() * self.table.work();
            self.table.sift(&mut found, |mark| mark.is_none_or(|mark| mark.end() != end));
            self.add_to(&mut layer, end, &found)?;
            meter.spend(work + 3 * found.len()).await;
        }
        Ok(layer)
    }

    fn list_away_from(&self, end: End, state: Packed, found: &mut Vec<Packed>) {
        match end {
            End::Start => self.jugs.list_next(state, found),
            End::Goal => self.jugs.list_earlier(state, Undo::EveryWay, found),
        }
    }

    fn add_to(&mut self, layer: &mut Layer, end: End, found: &[Packed]) -> Result<(), OutOfMemory> {
        let (jugs, mark) = (self.jugs, Mark::new(end, layer.moves));
        let (tests_goal, next_count) = (self.backward.is_none(), jugs.next_count());
        for &state in found {
            match self.table.add(state, mark)? {
                Some(known) if known.end() != end => self.meeting.push(state, 0)?,
                Some(_) => {}
                None if tests_goal && jugs.is_goal(state.amounts()) => {
                    self.meeting.push(state, 0)?;
                }
                None if end == End::Start => layer.push(state, next_count)?,
                None => layer.push(state, jugs.earlier_count(state))?,
            }
        }
        Ok(())
    }

    /// Replaces `found` with the states that are one move from any of these and `moves` from the end.
    /// Returns the work done.
    fn list_towards(
        &self,
        end: End,
        moves: u32,
        states: &[Amounts],
        found: &mut Vec<Packed>,
    ) -> usize {
        found.clear();
        if end == End::Start && moves == 0 {
            found.push(self.from);
            return 1;
        }
        let other_end = if end == End::Start { End::Goal } else { End::Start };
        states.iter().for_each(|&state| self.list_away_from(other_end, Packed::of(state), found));
        let work = 2 * states.len() + found.len() * self.table.work();
        self.table.sift(found, |mark| mark == Some(Mark::new(end, moves)));
        work
    }

    /// A shortest way to the end from a state that is this many moves from it.
    pub(super) async fn way_to(
        &self,
        end: End,
        state: Packed,
        moves: u32,
        meter: &Meter,
    ) -> Vec<Amounts> {
        let (mut way, mut found) = (vec![state.amounts()], Vec::new());
        for left in (0..moves).rev() {
            let work = self.list_towards(end, left, &way[way.len() - 1..], &mut found);
            way.push(found[0].amounts());
            meter.spend(work).await;
        }
        way
    }

    /// Once the ends have met.
    pub(super) async fn shortest_path(&self, meter: &Meter) -> Vec<Amounts> {
        let (middle, before) = (self.meeting.states[0], self.forward.moves);
        let mut path = self.way_to(End::Start, middle, before, meter).await;
        path.reverse();
        path.extend(&self.way_to(End::Goal, middle, self.moves() - before, meter).await[1..]);
        path
    }

    /// Likewise. A state that has been gathered loses its place in the table, so it is found only once.
    pub(super) async fn shortest_layers(
        mut self,
        meter: &Meter,
    ) -> Result<Vec<Vec<Amounts>>, OutOfMemory> {
        let (middle, last) = (self.forward.moves as usize, self.moves() as usize);
        let (mut layers, mut lease) = (vec![Vec::new(); last + 1], meter.lease());
        let (mut gathered, mut found) = (Vec::new(), Vec::new());
        for state in self.meeting.states() {
            if self.table.retire(state) {
                lease.room_in_vec(&mut layers[middle])?;
                layers[middle].push(state.amounts());
            }
            meter.spend(1 + self.table.work()).await;
        }
        layers[0] = vec![self.from.amounts()];
        let back = (1..middle).rev().map(|to| (End::Start, to, to + 1, to));
        let on = (middle + 1..=last).map(|to| (End::Goal, last - to, to - 1, to));
        for (end, moves, from, to) in back.chain(on) {
            for batch in layers[from].chunks(BATCH) {
                let work = self.list_towards(end, moves as u32, batch, &mut found);
                found.retain(|&state| self.table.retire(state));
                let len = gathered.len() + found.len();
                lease.room_for(&mut gathered, len)?;
                gathered.extend(found.iter().map(|state| state.amounts()));
                meter.spend(work).await;
            }
            layers[to] = lease.vec(gathered.len())?;
            layers[to].append(&mut gathered);
        }
        Ok(layers)
    }
}
