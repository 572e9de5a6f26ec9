use std::sync::Arc;

use super::{Evictable, Lease, Memory, Meter, OutOfMemory, SharedWork, Task};

const MIB: usize = 1 << 20;

#[test]
fn a_big_lease_leaves_a_reserve_for_small_ones() {
    let memory = Memory::mib(256);
    let mut big = memory.lease();
    big.grow(248 * MIB).unwrap();
    assert_eq!(big.grow(1), Err(OutOfMemory));
    let mut small = [(); 5].map(|()| memory.lease());
    let granted = small.each_mut().map(|lease| lease.grow(2 * MIB).is_ok());
    assert_eq!(granted, [true, true, true, true, false]);
}

#[test]
fn a_cache_gives_way_unless_it_is_in_use() {
    let (memory, cache) = (Memory::mib(32), Evictable::default());
    let mut in_use = cache.check_out(&memory);
    in_use.value.insert(memory.lease()).grow(20 * MIB).unwrap();
    assert_eq!(memory.lease().grow(20 * MIB), Err(OutOfMemory));
    drop(in_use);
    memory.lease().grow(5 * MIB).unwrap();
    assert!(cache.check_out(&memory).value.is_some());
    memory.lease().grow(20 * MIB).unwrap();
    assert!(cache.check_out(&memory).value.is_none());
}

/// Works a while on a shared result that takes 2 MiB, and says whether it got that if it ends.
fn share_in(memory: &Memory, work: u64) -> Option<bool> {
    let shared = memory.shared::<SharedWork<Lease>>(0);
    let algorithm = |meter: Meter| async move {
        meter.spend(1_000_000).await;
        let mut lease = meter.lease();
        lease.grow(2 * MIB).map(|()| lease)
    };
    let finish = |meter| async move { shared.finish(&meter, algorithm).await.is_ok() };
    Task::new(memory, finish).advance(work)
}

#[test]
fn shared_work_goes_with_its_budget_whether_finished_or_not() {
    for (work, outcome) in [(7_000, None), (u64::MAX, Some(true))] {
        let memory = Memory::default();
        assert_eq!(share_in(&memory, work), outcome);
        let shared = Arc::downgrade(&memory.shared::<SharedWork<Lease>>(0));
        assert!(shared.upgrade().is_some());
        drop(memory);
        assert!(shared.upgrade().is_none());
    }
}

#[test]
fn shared_work_that_fails_on_a_small_budget_is_begun_again_on_a_larger_one() {
    let small = Memory::mib(1);
    assert_eq!(share_in(&small, u64::MAX), Some(false));
    assert_eq!(share_in(&small, 7_000), None);
    assert_eq!(share_in(&Memory::default().with_tables_of(&small), u64::MAX), Some(true));
}
