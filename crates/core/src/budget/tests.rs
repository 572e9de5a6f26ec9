use super::{Cache, Memory, OutOfMemory};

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
    let (memory, cache) = (Memory::mib(32), Cache::default());
    let mut in_use = cache.check_out(&memory);
    in_use.value.insert(memory.lease()).grow(20 * MIB).unwrap();
    assert_eq!(memory.lease().grow(20 * MIB), Err(OutOfMemory));
    drop(in_use);
    memory.lease().grow(5 * MIB).unwrap();
    assert!(cache.check_out(&memory).value.is_some());
    memory.lease().grow(20 * MIB).unwrap();
    assert!(cache.check_out(&memory).value.is_none());
}
