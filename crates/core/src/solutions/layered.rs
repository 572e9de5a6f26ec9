//! The layered graph of the shortest solutions, with the ways on from each state counted.
//!
//! Edges are not stored: a big river has tens of millions. Two states in consecutive layers are
//! joined exactly if the rules join them.

use indexmap::IndexMap;
use num_bigint::BigUint;
use rustc_hash::FxBuildHasher;

use crate::findings::Findings;
use crate::rules::Rules;
use crate::work::{Lease, Meter, OutOfMemory};

/// A state's position in [`Layered::ways`]. The goal is 0, and the start comes last.
pub(super) type Node = usize;

pub(super) struct Layered<R: Rules> {
    pub(super) rules: R,
    /// For each state, the number of shortest paths from it to the goal.
    ways: IndexMap<R::State, BigUint, FxBuildHasher>,
    /// The nodes of each layer, by moves from the start.
    pub(super) layers: Vec<std::ops::Range<Node>>,
    _lease: Lease,
}

impl<R: Rules> Layered<R> {
    pub(super) async fn build(
        rules: R,
        memo: &R::Memo,
        findings: &Findings<R::State>,
        meter: &Meter,
    ) -> Result<Self, OutOfMemory> {
        let states = rules.shortest_layers(memo, findings, meter).await?;
        let nodes: usize = states.iter().map(Vec::len).sum();
        let mut lease = meter.lease();
        // The state twice (here and in `states`), its count, its hash and its index slot.
        lease
            .grow(nodes * (size_of::<(R::State, R::State, BigUint)>() + 4 * size_of::<usize>()))?;
        let mut ways: IndexMap<_, BigUint, _> =
            IndexMap::with_capacity_and_hasher(nodes, FxBuildHasher);
        let mut layers = Vec::new();
        for layer in states.into_iter().rev() {
            let first = ways.len();
            for state in layer {
                let mut sum = BigUint::from(u32::from(first == 0));
                let mut tried = 1;
                for (_, next) in rules.successors(state) {
                    // Neighbours in this layer are no nearer the goal.
                    if let Some((_, _, onward)) =
                        ways.get_full(&next).filter(|found| found.0 < first)
                    {
                        sum += onward;
                    }
                    tried += 2;
                }
                let bytes = sum.bits() as usize / 8;
                lease.grow(bytes + 24)?;
                // A clone has none of the spare capacity that adding leaves behind.
                ways.insert(state, sum.clone());
                meter.spend(tried + bytes / 16).await;
            }
            layers.push(first..ways.len());
        }
        layers.reverse();
        Ok(Self { rules, ways, layers, _lease: lease })
    }

    pub(super) fn total(&self) -> BigUint {
        self.ways.last().map(|(_, ways)| ways.clone()).unwrap_or_default()
    }

    pub(super) fn text(&self, node: Node) -> String {
        self.rules.write_state(self.state(node))
    }

    fn state(&self, node: Node) -> R::State {
        *self.ways.get_index(node).expect("nodes come from this graph").0
    }

    /// The next states on shortest paths from a node `depth` moves in, in move order.
    pub(super) fn children(&self, node: Node, depth: usize) -> impl Iterator<Item = Node> {
        let first = self.layers[depth].start;
        self.rules.successors(self.state(node)).filter_map(move |(_, next)| {
            self.ways.get_index_of(&next).filter(|&child| child < first)
        })
    }

    /// The solution with this number, which must be from 1 to the total. Each branch holds a known
    /// run of numbers, so whole branches are skipped by subtraction.
    pub(super) fn path(&self, number: &BigUint) -> Vec<Node> {
        let mut remaining = number.clone();
        let mut path = vec![self.layers[0].start];
        for depth in 0..self.layers.len() - 1 {
            let holds_it = |&child: &Node| {
                let holds = remaining <= self.ways[child];
                if !holds {
                    remaining -= &self.ways[child];
                }
                holds
            };
            let child = self.children(path[depth], depth).find(holds_it);
            path.push(child.expect("a node's ways are the sum of its children's"));
        }
        path
    }

    /// The inverse of [`Self::path`].
    pub(super) fn number(&self, path: &[Node]) -> BigUint {
        let mut number = BigUint::from(1u32);
        for (depth, step) in path.windows(2).enumerate() {
            for earlier in self.children(step[0], depth).take_while(|&child| child != step[1]) {
                number += &self.ways[earlier];
            }
        }
        number
    }

    /// The nodes of these states, if they are a shortest solution.
    pub(super) fn read_path(&self, states: &[String]) -> Option<Vec<Node>> {
        let node = |text: &String| self.ways.get_index_of(&self.rules.read_state(text).ok()?);
        let path: Vec<Node> = states.iter().map(node).collect::<Option<_>>()?;
        let joined = |depth: usize| {
            self.children(path[depth - 1], depth - 1).any(|child| child == path[depth])
        };
        let valid = path.len() == self.layers.len()
            && *path.first()? == self.layers[0].start
            && (1..path.len()).all(joined);
        valid.then_some(path)
    }
}
