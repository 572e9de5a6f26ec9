//! Numbers states in the order that they are met.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::StateId;
use crate::budget::{Chunks, Lease, OutOfMemory};

/// Many small tables, because one large one could not pause while it grows.
const SHARD_BITS: u32 = 6;
/// A number and its control byte, in a table that has just doubled.
const INDEX_BYTES: usize = 12;

pub(crate) struct Numbering<S> {
    states: Chunks<S>,
    shards: Vec<HashTable<StateId>>,
    lease: Lease,
}

impl<S: Eq + Hash> Numbering<S> {
    pub(crate) fn new(lease: Lease) -> Self {
        Self { states: Chunks::new(), shards: vec![HashTable::new(); 1 << SHARD_BITS], lease }
    }

    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    pub(crate) fn state(&self, id: StateId) -> &S {
        &self.states[id]
    }

    pub(crate) fn find(&self, state: &S) -> Option<StateId> {
        let hash = FxBuildHasher.hash_one(state);
        self.shards[shard(hash)].find(hash, |&id| self.states[id] == *state).copied()
    }

    /// Makes room for this many states in all, because to grow the tables takes longer than to fill them.
    pub(crate) fn reserve(&mut self, count: usize) -> Result<(), OutOfMemory> {
        self.states.make_room(count.saturating_sub(self.len()), INDEX_BYTES, &mut self.lease)?;
        let hash_of: &dyn Fn(&StateId) -> u64 = &|&id| FxBuildHasher.hash_one(&self.states[id]);
        self.shards.iter_mut().for_each(|shard| shard.reserve(count >> SHARD_BITS, hash_of));
        Ok(())
    }

    pub(crate) fn number(&mut self, state: S) -> Result<StateId, OutOfMemory> {
        if let Some(id) = self.find(&state) {
            return Ok(id);
        }
        self.states.make_room(1, INDEX_BYTES, &mut self.lease)?;
        let id = self.states.len() as StateId;
        self.states.push(state);
        insert(&mut self.shards, id, &|&id| FxBuildHasher.hash_one(&self.states[id]));
        Ok(id)
    }
}

/// Mixes the hash again: a table uses both its lowest and its highest bits.
fn shard(hash: u64) -> usize {
    ((hash as u32).wrapping_mul(0x9e37_79b9) >> (32 - SHARD_BITS)) as usize
}

/// Not generic, so that the code that grows a table is compiled once.
fn insert(shards: &mut [HashTable<StateId>], id: StateId, hash_of: &dyn Fn(&StateId) -> u64) {
    let hash = hash_of(&id);
    shards[shard(hash)].insert_unique(hash, id, hash_of);
}
