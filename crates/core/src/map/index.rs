//! Finds a state's number from its text. To read the text as a state would take ten times as long.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::budget::{Lease, Meter, OutOfMemory};

/// A number and its control byte, in a table that is less than half full.
const BYTES_PER_STATE: usize = 12;

pub(super) struct Index {
    /// Where each line begins, and then where the next would.
    starts: Vec<u32>,
    table: HashTable<u32>,
}

impl Index {
    pub(super) async fn of(
        texts: &str,
        count: usize,
        meter: &Meter,
        lease: &mut Lease,
    ) -> Result<Self, OutOfMemory> {
        lease.grow(count * BYTES_PER_STATE)?;
        let (mut starts, mut table) = (lease.vec(count + 1)?, HashTable::with_capacity(count));
        starts.push(0);
        for (state, text) in (0..).zip(texts.split('\n')) {
            starts.push(starts[state as usize] + text.len() as u32 + 1);
            let hash_of = |&state: &u32| FxBuildHasher.hash_one(&texts[line(&starts, state)]);
            table.insert_unique(hash_of(&state), state, hash_of);
            meter.spend(6).await;
        }
        Ok(Self { starts, table })
    }

    pub(super) fn find(&self, texts: &str, text: &str) -> Option<u32> {
        let is_it = |&state: &u32| texts[line(&self.starts, state)] == *text;
        self.table.find(FxBuildHasher.hash_one(text), is_it).copied()
    }
}

fn line(starts: &[u32], state: u32) -> Range<usize> {
    starts[state as usize] as usize..starts[state as usize + 1] as usize - 1
}
