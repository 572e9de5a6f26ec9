//! Which end of the search has met each state, and after how many moves. It begins as a hash table,
//! and becomes an array over the [`Faces`] once that is worth filling.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::faces::Faces;
use super::pours::{ALL_BITS, Packed, STATE_BITS};
use crate::budget::{Lease, Meter, OutOfMemory};

/// Many small tables, because one large one could not pause while it grows.
const SHARD_BITS: u32 = 8;
/// To clear this many places in the array takes about as long as to hash one state.
const PLACES_PER_STATE: u64 = 128;
/// An entry and its control byte, in a table that is at most 7/8 full.
const BYTES_PER_ENTRY: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Start,
    Goal,
}

/// An end and a number of moves from it. It is never 0, and fits above a state in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mark(u16);

impl Mark {
    pub(super) const MAX_MOVES: u32 = (1 << (63 - STATE_BITS)) - 2;
    const RETIRED: Self = Self(1);

    pub(super) fn new(end: End, moves: u32) -> Self {
        Self((moves as u16 + 1) << 1 | end as u16)
    }

    pub(super) fn end(self) -> End {
        if self.0 & 1 == End::Start as u16 { End::Start } else { End::Goal }
    }

    pub(super) fn moves(self) -> u32 {
        u32::from(self.0 >> 1) - 1
    }
}

/// Only for states that have a jug empty or full.
pub(super) struct Table {
    faces: Faces,
    /// One of these two is empty.
    shards: Vec<HashTable<u64>>,
    array: Vec<u16>,
    len: usize,
    lease: Lease,
}

impl Table {
    pub(super) fn new(faces: Faces, meter: &Meter) -> Self {
        let shards = vec![HashTable::new(); 1 << SHARD_BITS];
        Self { faces, shards, array: Vec::new(), len: 0, lease: meter.lease() }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The work of looking up one state.
    pub(super) fn work(&self) -> usize {
        if self.array.is_empty() { 4 } else { 1 }
    }

    #[inline(always)]
    pub(super) fn get(&self, state: Packed) -> Option<Mark> {
        if !self.array.is_empty() {
            return Some(Mark(self.array[self.faces.number(state)])).filter(|mark| mark.0 != 0);
        }
        self.get_from_shard(state)
    }

    fn get_from_shard(&self, state: Packed) -> Option<Mark> {
        let hash = hash(state);
        let entry = self.shards[shard(hash)].find(hash, |&entry| split(entry).0 == state);
        entry.map(|&entry| split(entry).1)
    }

    /// Keeps the states that are wanted, going by their marks. With no branch on a mark, the processor
    /// fetches many at once.
    pub(super) fn sift(&self, states: &mut Vec<Packed>, is_wanted: impl Fn(Option<Mark>) -> bool) {
        let mut kept = 0;
        for at in 0..states.len() {
            let state = states[at];
            states[kept] = state;
            kept += usize::from(is_wanted(self.get(state)));
        }
        states.truncate(kept);
    }

    /// Marks a state that has no mark yet, and otherwise returns the one that it has.
    #[inline]
    pub(super) fn add(&mut self, state: Packed, mark: Mark) -> Result<Option<Mark>, OutOfMemory> {
        if let known @ Some(_) = self.get(state) {
            return Ok(known);
        }
        if self.array.is_empty() {
            self.add_to_shard(state, mark)?;
        } else {
            self.array[self.faces.number(state)] = mark.0;
        }
        self.len += 1;
        Ok(None)
    }

    /// Gives a state a mark that is no number of moves. `false` if it had that already.
    pub(super) fn retire(&mut self, state: Packed) -> bool {
        let old = if self.array.is_empty() {
            let hash = hash(state);
            let entry = self.shards[shard(hash)].find_mut(hash, |&entry| split(entry).0 == state);
            let entry = entry.expect("the state has been met");
            split(std::mem::replace(entry, join(state, Mark::RETIRED))).1
        } else {
            Mark(std::mem::replace(&mut self.array[self.faces.number(state)], Mark::RETIRED.0))
        };
        old != Mark::RETIRED
    }

    fn add_to_shard(&mut self, state: Packed, mark: Mark) -> Result<(), OutOfMemory> {
        let shard = &mut self.shards[shard(hash(state))];
        if shard.len() == shard.capacity() {
            self.lease.grow(shard.capacity().max(4) * BYTES_PER_ENTRY)?;
        }
        shard.insert_unique(hash(state), join(state, mark), |&entry| hash(split(entry).0));
        Ok(())
    }

    /// Changes to the array, if there are states enough and it leaves room for the search's layers.
    pub(super) async fn consider_array(&mut self, meter: &Meter) {
        let places = self.faces.len();
        let is_worth_it = self.len as u64 * PLACES_PER_STATE >= places
            && meter.memory().could_hold(places * size_of::<u16>() as u64 * 3 / 2);
        if !self.array.is_empty() || !is_worth_it {
            return;
        }
        let mut lease = meter.lease();
        let Ok(mut array) = lease.vec(places as usize) else { return };
        meter.fill(&mut array, 0).await;
        for shard in std::mem::take(&mut self.shards) {
            for (state, mark) in shard.iter().map(|&entry| split(entry)) {
                array[self.faces.number(state)] = mark.0;
            }
            meter.spend(2 * shard.len()).await;
        }
        (self.array, self.lease) = (array, lease);
    }
}

fn join(state: Packed, mark: Mark) -> u64 {
    state.0 | u64::from(mark.0) << STATE_BITS
}

fn split(entry: u64) -> (Packed, Mark) {
    (Packed(entry & ALL_BITS), Mark((entry >> STATE_BITS) as u16))
}

fn hash(state: Packed) -> u64 {
    FxBuildHasher.hash_one(state)
}

/// Mixes the hash again: a table uses both its lowest and its highest bits.
fn shard(hash: u64) -> usize {
    ((hash as u32).wrapping_mul(0x9e37_79b9) >> (32 - SHARD_BITS)) as usize
}
