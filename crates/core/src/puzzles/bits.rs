//! A word as a set of small numbers.

/// The positions of the set bits, lowest first.
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// [`bits`], for indexing.
pub(super) fn indices(mask: u64) -> impl Iterator<Item = usize> {
    bits(mask).map(|bit| bit as usize)
}
