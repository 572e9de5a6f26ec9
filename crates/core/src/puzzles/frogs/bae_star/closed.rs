//! The rows that one side has expanded, each with its distance.
//!
//! An extendible hash table: a full segment splits in two, so it never pauses to rehash everything,
//! and leaves no outgrown buffers behind in a heap that cannot shrink.

use bytemuck::{Zeroable, try_zeroed_box};

use super::space::Key;
use crate::budget::{Lease, OutOfMemory};

const SLOTS: usize = 1 << 10;
const FULL: usize = SLOTS * 5 / 8;
/// The low bits of a hash choose the slot and the filter bit; those above, the segment.
const FILTER_BITS: u32 = 14;

#[derive(Clone, Copy, Zeroable)]
#[repr(C, packed(2))]
struct Slot<K> {
    key: K,
    /// The distance plus 1, or 0 if the slot is free.
    mark: u16,
}

struct Segment<K> {
    /// A bit for each hash present. Most look-ups miss, and end here on a predictable branch.
    filter: Box<[u64; 1 << (FILTER_BITS - 6)]>,
    slots: Box<[Slot<K>; SLOTS]>,
    len: usize,
    /// How many bits of the directory index all its keys share.
    shared_bits: u32,
}

impl<K: Key> Segment<K> {
    fn new(shared_bits: u32, lease: &mut Lease) -> Result<Self, OutOfMemory> {
        // The extra pays for its share of the directory and the list of segments.
        lease.grow(size_of::<[Slot<K>; SLOTS]>() + (1 << (FILTER_BITS - 3)) + 256)?;
        let (Ok(filter), Ok(slots)) = (try_zeroed_box(), try_zeroed_box()) else {
            return Err(OutOfMemory);
        };
        Ok(Self { filter, slots, len: 0, shared_bits })
    }

    /// The slot that holds `key`, or the free one where it belongs.
    fn find(&self, key: K, hash: usize) -> usize {
        let mut index = hash % SLOTS;
        while (self.slots[index].mark != 0) & ({ self.slots[index].key } != key) {
            index = (index + 1) % SLOTS;
        }
        index
    }

    fn put(&mut self, index: usize, slot: Slot<K>, hash: usize) {
        self.slots[index] = slot;
        self.filter[hash / 64 % self.filter.len()] |= 1 << (hash % 64);
        self.len += 1;
    }
}

fn hash(key: impl Key) -> usize {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = key.fold().wrapping_mul(ODD);
    ((mixed ^ mixed >> 32).wrapping_mul(ODD) >> 32) as usize
}

pub(super) struct Closed<K> {
    /// Segment numbers. The length is a power of two.
    directory: Vec<u32>,
    segments: Vec<Segment<K>>,
    lease: Lease,
}

impl<K: Key> Closed<K> {
    pub(super) fn new(mut lease: Lease) -> Result<Self, OutOfMemory> {
        Ok(Self { directory: vec![0], segments: vec![Segment::new(0, &mut lease)?], lease })
    }

    fn segment_for(&self, hash: usize) -> usize {
        let directory = self.directory.as_slice();
        directory[hash >> FILTER_BITS & (directory.len() - 1)] as usize
    }

    /// Whether it has outgrown the processor's nearer caches.
    pub(super) fn is_large(&self) -> bool {
        self.segments.len() > 32
    }

    /// Reads the slots where these keys belong, which brings them into the cache together.
    pub(super) fn fetch(&self, keys: impl Iterator<Item = K>) {
        let mark = |hash| self.segments[self.segment_for(hash)].slots[hash % SLOTS].mark;
        std::hint::black_box(keys.fold(0, |marks, key| marks | mark(hash(key))));
    }

    /// True of every key that it has, and of few others.
    #[inline(always)]
    pub(super) fn may_have(&self, key: K) -> bool {
        let hash = hash(key);
        let filter = &self.segments[self.segment_for(hash)].filter;
        filter[hash / 64 % filter.len()] >> (hash % 64) & 1 == 1
    }

    pub(super) fn distance(&self, key: K) -> Option<u32> {
        let hash = hash(key);
        let segment = &self.segments[self.segment_for(hash)];
        u32::from(segment.slots[segment.find(key, hash)].mark).checked_sub(1)
    }

    /// Adds a row unless it is there already, and says whether it did.
    pub(super) fn insert(&mut self, key: K, distance: u16) -> Result<bool, OutOfMemory> {
        let hash = hash(key);
        let number = self.segment_for(hash);
        let segment = &mut self.segments[number];
        let index = segment.find(key, hash);
        if segment.slots[index].mark != 0 {
            return Ok(false);
        }
        segment.put(index, Slot { key, mark: distance + 1 }, hash);
        if segment.len >= FULL {
            self.split(number, hash >> FILTER_BITS)?;
        }
        Ok(true)
    }

    /// Splits a segment, given any directory index that leads to it.
    #[cold]
    fn split(&mut self, number: usize, entry: usize) -> Result<(), OutOfMemory> {
        let bit = self.segments[number].shared_bits;
        if FILTER_BITS + bit == u32::BITS {
            return Err(OutOfMemory);
        }
        let mut high = Segment::new(bit + 1, &mut self.lease)?;
        let low = &mut self.segments[number];
        // Gathering the used slots first spares an unpredictable branch on each.
        let (mut used, mut count) = ([Slot::<K>::zeroed(); FULL + 1], 0);
        for slot in low.slots.iter_mut() {
            used[count] = std::mem::replace(slot, Slot::zeroed());
            count += usize::from(used[count].mark != 0);
        }
        low.filter.fill(0);
        (low.len, low.shared_bits) = (0, bit + 1);
        let halves = [low, &mut high];
        for &slot in &used[..count] {
            let hash = hash(slot.key);
            let half = &mut *halves[hash >> FILTER_BITS >> bit & 1];
            half.put(half.find(slot.key, hash), slot, hash);
        }
        if self.directory.len() == 1 << bit {
            self.directory.extend_from_within(..);
        }
        for entry in (entry % (1 << bit) + (1 << bit)..self.directory.len()).step_by(2 << bit) {
            self.directory[entry] = self.segments.len() as u32;
        }
        self.segments.push(high);
        Ok(())
    }
}
