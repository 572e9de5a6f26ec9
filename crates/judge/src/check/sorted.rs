use std::collections::BinaryHeap;

/// A stable sort by a heap. The standard sorts add several KB to the wasm for each type.
pub(crate) fn sorted_by<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut items = Vec::from_iter(items.into_iter().map(Some));
    let keys = BinaryHeap::from_iter(items.iter().flatten().map(key).zip(0..));
    keys.into_sorted_vec().into_iter().filter_map(|(_, at): (K, usize)| items[at].take()).collect()
}

pub(crate) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    BinaryHeap::from_iter(items).into_sorted_vec()
}
