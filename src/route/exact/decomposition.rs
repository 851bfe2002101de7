//! A branch decomposition: the order in which a subgraph's edges are joined into ever larger
//! *clusters*.
//!
//! First the clusters are joined greedily, the smallest boundaries first. Then the tree is improved
//! by rotations, as Kalachev, Panteleev and Yung do for tensor networks:
//!
//! ```text
//! (a b) c   ->   (a c) b      Only the inner cluster changes.
//! ```

use super::cluster::{Cluster, Sizes, TOO_WIDE};
use super::subgraph::Subgraph;
use crate::groups::Groups;
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit, Random};
use alloc::vec::Vec;

/// Clusters are joined up to a boundary of so many nodes, which rotations may bring within reach.
const WIDEST: u32 = 26;
/// Annealing takes at most one step for this many of the joins.
const WORK_A_STEP: u64 = 4;
/// It rotates only the clusters that take more than the mean work, kept within these bounds. It
/// goes through them this many times before it looks afresh.
const LIGHT: [u64; 2] = [32, 1000];
const SWEEPS: usize = 4;
/// At first, a rotation may multiply the work of its two joins by up to one more than this.
const FIRST_HEAT: f32 = 2.0;

pub(in crate::route) struct Decomposition {
    /// First comes one for each edge, and last the root.
    pub(super) clusters: Vec<Cluster>,
    sizes: Sizes,
}

impl Decomposition {
    /// `None` if the subgraph is too wide, or has no two edges.
    pub fn new(
        subgraph: &Subgraph,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Limit> {
        let nodes_of = |edge: usize| {
            let [one, other] = subgraph.edges[edge].ends;
            [one.min(other), one.max(other)].into_iter().filter(|&node| Some(node) != subgraph.hub)
        };
        let (count, sizes) = (subgraph.edges.len(), Sizes::of(subgraph));
        let halves =
            (0..count).flat_map(|edge| nodes_of(edge).map(move |node| (node, edge as u32)));
        let edges_at = Groups::new(subgraph.nodes.len(), &memory::collected(halves)?)?;
        let mut clusters = memory::with_capacity(2 * count)?;
        for edge in 0..count {
            budget.spend(4)?;
            let degrees = nodes_of(edge).map(|node| (node, edges_at.get(node as usize).len()));
            clusters.push(Cluster::of_edge(degrees, sizes)?);
        }
        // As in a union-find forest, each cluster leads to the largest that holds it.
        let mut parents = budget.table(2 * count, |cluster| cluster)?;
        let mut roots = budget.table(count, |edge| edge)?;
        let (mut trial, mut neighbours) = (Cluster::default(), Vec::new());
        for width in 2..=WIDEST {
            random.shuffle(&mut roots);
            for root in &mut roots {
                while parents[*root] == *root {
                    list_neighbours(*root, &clusters, &edges_at, &mut parents, &mut neighbours)?;
                    let mut smallest = (u32::MAX, 0, 0);
                    for &other in &neighbours {
                        budget.read(4 * clusters[*root].boundary.len() + neighbours.len())?;
                        trial.join(&clusters[*root], &clusters[other], sizes)?;
                        smallest = smallest.min((trial.size, trial.work, other));
                    }
                    let (size, _, other) = smallest;
                    if size > width * sizes.thin {
                        break;
                    }
                    let mut joined = Cluster::default();
                    joined.join(&clusters[*root], &clusters[other], sizes)?;
                    joined.children = Some([*root, other]);
                    (parents[*root], parents[other]) = (clusters.len(), clusters.len());
                    *root = clusters.len();
                    clusters.push(joined);
                }
            }
            roots.retain(|&root| parents[root] == root);
            if roots.len() == 1 {
                return Ok((count > 1).then_some(Self { clusters, sizes }));
            }
        }
        Ok(None)
    }

    /// The likely steps of all the joins.
    pub fn work(&self) -> u64 {
        self.clusters.iter().map(|cluster| cluster.work).fold(0, u64::saturating_add)
    }

    /// Whether the nodes of every join fit in a state.
    pub fn fits(&self) -> bool {
        self.clusters.iter().all(|cluster| cluster.work < TOO_WIDE)
    }

    /// The clusters, each before its children.
    pub(super) fn top_down(&self) -> Result<Vec<usize>, Limit> {
        let mut order = memory::with_capacity(self.clusters.len())?;
        let mut stack = alloc::vec![self.clusters.len() - 1];
        while let Some(cluster) = stack.pop() {
            order.push(cluster);
            let mut children = self.clusters[cluster].children.into_iter().flatten();
            children.try_for_each(|child| stack.try_push(child))?;
        }
        Ok(order)
    }

    /// Tries rotations for at `most` so many steps, or for a part of the work that is left. At
    /// first it takes some that add work, as in simulated annealing, and at last none.
    pub fn anneal(
        &mut self,
        most: u64,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let (began, mut scratch, mut heavy) =
            (budget.steps(), <[Cluster; 2]>::default(), Vec::new());
        let mut steps = most;
        loop {
            let work = self.work();
            steps = steps.min(work / WORK_A_STEP);
            let Some(left @ 1..) = steps.checked_sub(budget.steps() - began) else { return Ok(()) };
            let heat = FIRST_HEAT * (left as f32 / steps as f32) * (left as f32 / steps as f32);
            let light = (work / self.clusters.len() as u64).clamp(LIGHT[0], LIGHT[1]);
            heavy.clear();
            budget.spend(1 + self.clusters.len() / 8)?;
            for (nth, cluster) in self.clusters.iter().enumerate() {
                if cluster.work >= light {
                    heavy.try_push(nth)?;
                }
            }
            for _ in 0..SWEEPS {
                for &parent in &heavy {
                    budget.spend(5)?;
                    let allowed = 1.0 + heat * random.fraction() * random.fraction();
                    self.rotate(parent, random.below(4), allowed, &mut scratch)?;
                }
            }
        }
    }

    /// Makes one of a cluster's four rotations, unless that multiplies its work by more than is
    /// `allowed`.
    fn rotate(
        &mut self,
        parent: usize,
        which: usize,
        allowed: f32,
        [inner, outer]: &mut [Cluster; 2],
    ) -> Result<(), Limit> {
        let clusters = &mut self.clusters;
        let Some(children) = clusters[parent].children else { return Ok(()) };
        let side = if clusters[children[which / 2]].children.is_some() {
            which / 2
        } else {
            1 - which / 2
        };
        let (pair, c) = (children[side], children[1 - side]);
        let Some([a, b]) =
            clusters[pair].children.map(|pair| [pair[which % 2], pair[1 - which % 2]])
        else {
            return Ok(());
        };
        inner.join(&clusters[a], &clusters[c], self.sizes)?;
        outer.join(inner, &clusters[b], self.sizes)?;
        if (inner.work + outer.work) as f32
            <= (clusters[parent].work + clusters[pair].work) as f32 * allowed
        {
            inner.children = Some([a, c]);
            core::mem::swap(&mut clusters[pair], inner);
            (clusters[parent].children, clusters[parent].work) = (Some([pair, b]), outer.work);
        }
        Ok(())
    }
}

fn find(parents: &mut [usize], mut cluster: usize) -> usize {
    while parents[cluster] != cluster {
        parents[cluster] = parents[parents[cluster]];
        cluster = parents[cluster];
    }
    cluster
}

/// Lists the other roots that share a node with a `root`.
fn list_neighbours(
    root: usize,
    clusters: &[Cluster],
    edges_at: &Groups,
    parents: &mut [usize],
    neighbours: &mut Vec<usize>,
) -> Result<(), Limit> {
    neighbours.clear();
    for border in &clusters[root].boundary {
        for &edge in edges_at.get(border.node as usize) {
            let other = find(parents, edge as usize);
            if other != root && !neighbours.contains(&other) {
                neighbours.try_push(other)?;
            }
        }
    }
    Ok(())
}
