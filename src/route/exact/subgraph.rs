//! Some of the squares, as a search for the cheapest cycle.
//!
//! An open route becomes a cycle through the hub, or through an edge from its end to its start that
//! it must use. A path costs 1 for each square that it misses, and a walk for each move.

use crate::graph::Side;
use crate::groups::Groups;
use crate::memory::{self, TryPush};
use crate::route::instance::{Goal, Instance};
use crate::route::places::Places;
use crate::run::{Budget, Limit};
use alloc::vec::Vec;
use core::ops::Range;

/// A cost above that of any route.
pub(super) const NEVER: u32 = 1 << 31;

/// What a cycle does with an edge.
pub(super) const UNUSED: usize = 0;
pub(super) const FORWARDS: usize = 1;
/// A one-way path goes backwards along it, and a walk goes both ways.
pub(super) const OTHERWISE: usize = 2;

pub(super) struct Edge {
    /// Places among the subgraph's nodes.
    pub ends: [u32; 2],
    /// The cost of each use.
    pub costs: [u32; 3],
    /// The ranks of the squares within it, if it stands for a segment of a path.
    inner: Range<usize>,
}

pub(in crate::route) struct Subgraph {
    pub(super) is_a_walk: bool,
    pub(super) is_one_way: bool,
    pub(super) nodes: Vec<u32>,
    pub(super) edges: Vec<Edge>,
    /// The place of the node that the route is read from, which it must visit.
    pub(super) first: Option<u32>,
    /// The place of the hub, if it has an edge to every node.
    pub(super) hub: Option<u32>,
}

impl Subgraph {
    /// The `places` hold the `frame`. The hub gets its edges only if the route `may_move_ends`.
    pub fn new(
        instance: &Instance,
        places: &Places,
        frame: Option<[u32; 2]>,
        may_move_ends: bool,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let (is_a_walk, is_one_way) = (instance.goal == Goal::Walk, !instance.reversible);
        let hub = places.of(instance.hub()).filter(|_| may_move_ends);
        let nodes = memory::copied(&places.nodes)?;
        let cost = |is_allowed: bool| if is_allowed { 0 } else { NEVER };
        let mut edges = Vec::new();
        let mut add = |ends, costs| edges.try_push(Edge { ends, costs, inner: 0..0 });
        for (&node, place) in nodes.iter().zip(0..).filter(|&(&node, _)| node != instance.hub()) {
            let moves = instance.moves(node, Side::After);
            budget.read(moves.len())?;
            for (to, there) in moves.iter().filter_map(|&to| Some((to, places.of(to)?))) {
                let comes_back = !is_one_way || instance.moves(to, Side::After).contains(&node);
                let costs =
                    if is_a_walk { [0, 1, 2] } else { [0, 0, cost(is_one_way && comes_back)] };
                if !comes_back || node < to {
                    add([place, there], costs)?;
                }
            }
            if let Some((hub, frame)) = hub.zip(frame) {
                let [starts, ends] = frame.map(|end| end == instance.hub());
                add([hub, place], [0, cost(starts || !is_one_way), cost(ends && is_one_way)])?;
            }
        }
        let frame = frame.and_then(|[first, last]| Some([places.of(first)?, places.of(last)?]));
        if let Some([first, last]) = frame.filter(|[first, last]| first != last) {
            add([last, first], [NEVER, 0, NEVER])?;
        }
        Ok(Self { is_a_walk, is_one_way, nodes, edges, first: frame.map(|frame| frame[0]), hub })
    }

    /// The cost of leaving out every node and every edge.
    pub(super) fn weight(&self) -> u64 {
        let edges: u64 = self.edges.iter().map(|edge| u64::from(edge.costs[UNUSED])).sum();
        edges + self.nodes.len() as u64 + if self.first.is_some() { NEVER.into() } else { 0 }
    }

    /// Adds a segment of a path, which goes between two places by the squares of these ranks.
    pub fn add_segment(&mut self, ends: [u32; 2], inner: Range<usize>) -> Result<(), Limit> {
        Ok(self.edges.try_push(Edge { ends, costs: [inner.len() as u32, 0, NEVER], inner })?)
    }

    /// The framed route that makes these `uses` of the edges. The segments come from `path`.
    ///
    /// It is an Euler trail, which Hierholzer's method finds.
    pub fn route(&self, uses: &[u8], path: &[u32]) -> Result<Vec<u32>, Limit> {
        // Twice an edge's number leads forwards along it, and the next number backwards.
        let (mut exits, mut left) = (Vec::new(), memory::copied(uses)?);
        for ((edge, &how), nth) in self.edges.iter().zip(uses).zip(0..) {
            let how = usize::from(how);
            for way in (0..2).filter(|_| how != UNUSED && edge.costs[UNUSED] != NEVER) {
                if !self.is_one_way || how == FORWARDS + way {
                    exits.try_push((edge.ends[way], 2 * nth + way as u32))?;
                }
            }
        }
        let first = self.first.or(exits.first().map(|exit| exit.0)).unwrap_or(0);
        let exits = Groups::new(self.nodes.len(), &exits)?;
        let (mut stack, mut route) = (alloc::vec![(first, None)], Vec::new());
        while let Some(&(place, came_by)) = stack.last() {
            let mut ways = exits.get(place as usize).iter().map(|&way| way as usize);
            if let Some(way) = ways.find(|way| left[way / 2] > 0) {
                left[way / 2] = if self.is_a_walk { left[way / 2] - 1 } else { 0 };
                stack.try_push((self.edges[way / 2].ends[1 - way % 2], Some(way)))?;
                continue;
            }
            stack.pop();
            route.try_push(self.nodes[place as usize])?;
            if let Some(way) = came_by {
                let (inner, begin) = (&path[self.edges[way / 2].inner.clone()], route.len());
                inner.iter().try_for_each(|&node| route.try_push(node))?;
                if way % 2 == 0 {
                    route[begin..].reverse();
                }
            }
        }
        route.reverse();
        Ok(route)
    }
}
