//! Plain breadth-first search: the solver that any puzzle gets without writing its own.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::findings::Findings;
use crate::rules::Rules;
use crate::work::{Lease, Meter, OutOfMemory};

/// States in the order found, each with its distance from the first.
pub(crate) struct Distances<S> {
    pub(crate) of: IndexMap<S, u32, FxBuildHasher>,
    _lease: Lease,
}

/// Searches outwards from `origin` until `target` is found or no state is left.
pub(crate) async fn measure<R: Rules>(
    rules: &R,
    origin: R::State,
    target: Option<R::State>,
    meter: &Meter,
) -> Result<Distances<R::State>, OutOfMemory> {
    let mut lease = meter.lease();
    let mut found = IndexMap::default();
    found.insert(origin, 0);
    let mut expanded = 0;
    while let Some((&state, &distance)) = found.get_index(expanded) {
        if Some(state) == target {
            break;
        }
        let mut tried = 1;
        for (_, next) in rules.successors(state) {
            if found.len() == found.capacity() {
                found = enlarged(&found, &mut lease, meter).await?;
            }
            found.entry(next).or_insert(distance + 1);
            tried += 1;
        }
        expanded += 1;
        meter.spend(tried).await;
    }
    Ok(Distances { of: found, _lease: lease })
}

/// A copy with twice the room, made in instalments: a big map's own growth would not pause.
async fn enlarged<S: Copy + Eq + std::hash::Hash>(
    map: &IndexMap<S, u32, FxBuildHasher>,
    lease: &mut Lease,
    meter: &Meter,
) -> Result<IndexMap<S, u32, FxBuildHasher>, OutOfMemory> {
    let mut larger = IndexMap::default();
    // Seven times a power of two is what a hash table of 7/8 load holds with nothing wasted.
    lease.reserve_in_map(&mut larger, 7 * (map.len() / 7 + 1).next_power_of_two())?;
    for (&state, &distance) in map {
        larger.insert(state, distance);
        meter.spend(4).await;
    }
    Ok(larger)
}

impl<S: Copy + Eq + std::hash::Hash> Distances<S> {
    /// The neighbours of `state` that are one move nearer the origin.
    fn nearer<R: Rules<State = S>>(&self, rules: &R, state: S) -> impl Iterator<Item = S> {
        let wanted = self.of[&state].wrapping_sub(1);
        rules
            .successors(state)
            .map(|(_, next)| next)
            .filter(move |next| self.of.get(next) == Some(&wanted))
    }
}

pub(crate) async fn solve<R: Rules>(
    rules: &R,
    from: R::State,
    findings: &Findings<R::State>,
    meter: &Meter,
) -> Result<(), OutOfMemory> {
    let distances = measure(rules, from, Some(rules.goal()), meter).await?;
    let Some(&moves) = distances.of.get(&rules.goal()) else {
        findings.prove_unsolvable(distances.of.len() as u64);
        return Ok(());
    };
    let back = |&state: &R::State| distances.nearer(rules, state).next();
    let mut path: Vec<_> = std::iter::successors(Some(rules.goal()), back).collect();
    path.reverse();
    findings.offer(path);
    findings.prove_at_least(moves);
    Ok(())
}

pub(crate) async fn shortest_layers<R: Rules>(
    rules: &R,
    meter: &Meter,
) -> Result<Vec<Vec<R::State>>, OutOfMemory> {
    let distances = measure(rules, rules.goal(), Some(rules.start()), meter).await?;
    let mut layers = Vec::new();
    let mut layer = Vec::from_iter(distances.of.get_key_value(&rules.start()).map(|(&s, _)| s));
    while !layer.is_empty() {
        let mut next = indexmap::IndexSet::with_hasher(FxBuildHasher);
        for &state in &layer {
            next.extend(distances.nearer(rules, state));
            meter.spend(rules.moves(state).count()).await;
        }
        layers.push(std::mem::replace(&mut layer, next.into_iter().collect()));
    }
    Ok(layers)
}
