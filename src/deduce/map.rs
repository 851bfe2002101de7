//! The graph written out as lists, which the rules read again and again.
//!
//! A **node** is a square that is not a hole, and a **way** joins two nodes that a move joins in
//! either direction. A line with ends gets one more node, the **outside**, which has a way to each
//! square that may be an end. Every solution is then one loop, with two ways at each node.
//!
//! ```text
//! 1 - 2 - 3
//!  \     /
//!  outside
//! ```

use crate::graph::{Adjacency, Side};
use crate::groups::Groups;
use crate::memory::{self, TryPush};
use crate::problem::Problem;
use crate::run::{Budget, Limit, Receipt};
use crate::square::Square;
use alloc::vec::Vec;

/// About what a move takes, in the lists here and on the sheet.
const BYTES_A_MOVE: u64 = 40;

pub(crate) struct Map<'a> {
    pub problem: &'a Problem,
    /// The graph's index for each node, and the node for each index.
    indices: Vec<u32>,
    nodes: Vec<u32>,
    is_loop: bool,
    moves: Adjacency,
    ends: Vec<(u32, u32)>,
    ways: Groups,
    _receipt: Receipt,
}

impl<'a> Map<'a> {
    /// The problem has been prepared. Time and memory are linear in the moves.
    pub fn new(problem: &'a Problem, budget: &mut Budget) -> Result<Self, Limit> {
        let (graph, len) = (&problem.graph, problem.len());
        let most_moves = graph.most_moves_in_all().min(len as u64 * graph.most_moves() as u64);
        let receipt = budget.pay(most_moves.saturating_mul(BYTES_A_MOVE))?;
        let indices = memory::collected(graph.indices().map(|index| index as u32))?;
        let mut nodes: Vec<u32> = memory::zeroed(graph.area())?;
        for (node, &index) in (0..).zip(&indices) {
            nodes[index as usize] = node;
        }
        budget.spend(len * graph.steps_a_square())?;
        let moves = Adjacency::new(graph, len, &|index| nodes[index], budget)?;
        let mut ends = moves.edges()?;

        // Waypoints cut a closed tour open, and a loop of two would take one way twice.
        let is_loop = problem.is_closed() && problem.waypoints().in_order().is_empty() && len > 2;
        if !is_loop {
            let known = problem.start().zip(problem.end());
            for (node, &index) in (0..).zip(&indices) {
                if known.is_none_or(|(start, end)| [start, end].contains(&(index as usize))) {
                    ends.try_push((node, len as u32))?;
                }
            }
        }
        let mut halves = memory::with_capacity(2 * ends.len())?;
        for (&(one, other), way) in ends.iter().zip(0..) {
            halves.extend([(one, way), (other, way)]);
        }
        let ways = Groups::new(len + 1, &halves)?;
        Ok(Self { problem, indices, nodes, is_loop, moves, ends, ways, _receipt: receipt })
    }

    /// The number of squares, which is also the outside's node and its rank.
    pub fn len(&self) -> usize {
        self.indices.len()
    }

    pub(super) fn node_count(&self) -> usize {
        self.len() + usize::from(!self.is_loop)
    }

    pub(super) fn outside(&self) -> Option<usize> {
        (!self.is_loop).then_some(self.len())
    }

    pub(super) fn is_outside(&self, node: usize) -> bool {
        node == self.len()
    }

    pub(super) fn node(&self, index: usize) -> usize {
        self.nodes[index] as usize
    }

    pub(super) fn index(&self, node: usize) -> usize {
        self.indices[node] as usize
    }

    pub(super) fn square(&self, node: usize) -> Square {
        self.problem.square(self.index(node))
    }

    /// The next rank round the loop, which may be the outside's.
    pub(super) fn round(&self, rank: usize, side: Side) -> usize {
        let last = self.node_count() - 1;
        match side {
            Side::Before if rank == 0 => last,
            Side::Before => rank - 1,
            Side::After if rank == last => 0,
            Side::After => rank + 1,
        }
    }

    /// The next rank that a square has.
    pub(super) fn next(&self, rank: usize, side: Side) -> Option<usize> {
        Some(self.round(rank, side)).filter(|&next| next < self.len())
    }

    /// The squares that can come just before this one, or just after.
    pub(super) fn moves(&self, node: usize, side: Side) -> impl ExactSizeIterator<Item = usize> {
        self.moves.of(node, side).iter().map(|&to| to as usize)
    }

    pub(super) fn is_move(&self, from: usize, to: usize) -> bool {
        self.moves(from, Side::After).any(|node| node == to)
    }

    pub(super) fn way_count(&self) -> usize {
        self.ends.len()
    }

    /// The two nodes of a way. The outside comes second.
    pub(super) fn ends(&self, way: usize) -> [usize; 2] {
        [self.ends[way].0 as usize, self.ends[way].1 as usize]
    }

    pub(super) fn other_end(&self, way: usize, node: usize) -> usize {
        let [one, other] = self.ends(way);
        if one == node { other } else { one }
    }

    /// Each way of a node, with the node that it leads to.
    pub(super) fn ways(
        &self,
        node: usize,
    ) -> impl ExactSizeIterator<Item = (usize, usize)> + Clone {
        let ways = self.ways.get(node).iter().map(|&way| way as usize);
        ways.map(move |way| (way, self.other_end(way, node)))
    }

    /// The ways of the problem's links. Where a closed tour is cut open, the outside stands for the
    /// closing move, and so for a link there.
    pub(super) fn linked_ways(&self) -> impl Iterator<Item = usize> {
        let is_cut_open = !self.is_loop && self.len() > 2;
        let is_a_way = move |&(one, other): &_| !(is_cut_open && self.problem.closes(one, other));
        let links = self.problem.links().pairs().filter(is_a_way);
        links.filter_map(|(one, other)| self.way_between(self.node(one), self.node(other)))
    }

    pub(super) fn way_between(&self, node: usize, other: usize) -> Option<usize> {
        self.ways(node).find(|&(_, to)| to == other).map(|(way, _)| way)
    }
}
