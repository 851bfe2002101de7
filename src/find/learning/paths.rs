//! What one decided edge forces, each with the clause that says why.
//!
//! The rules are those of [`Fragments`](crate::shared::fragments::Fragments): a node takes exactly
//! the links that it needs, and a path may not close before it is whole.

use super::open_edges::{OpenEdges, halves_of, linked};
use crate::memory;
use crate::run::{Budget, Limit};
use crate::sat::{Literal, Propagated, Sat};
use alloc::vec::Vec;

/// A longer path is left to close, and is then found as a loop of the cover. Its links would make a
/// long clause that seldom applies again.
const LONGEST_TRACED: usize = 128;

#[derive(Clone, Copy)]
struct Node {
    /// The links that it still needs, and how many more edges it can lose.
    need: u32,
    spare: i32,
    /// The other end of its path, while it needs a link.
    mate: u32,
    /// Its linked halves, which fill from the back.
    links: [u32; 2],
}

pub(super) struct Paths {
    nodes: Vec<Node>,
    /// The links that a whole cycle still needs.
    wanting: usize,
    /// The undo log: each literal, with the ends of the path that it made.
    log: Vec<(Literal, [u32; 2])>,
    /// Scratch: the links of one path, negated.
    traced: Vec<Literal>,
}

impl Paths {
    pub fn new(edges: &OpenEdges, budget: &mut Budget) -> Result<Self, Limit> {
        let nodes = budget.table(edges.nodes(), |node| {
            let (need, halves) = (edges.need(node as u32), edges.halves(node as u32).len());
            let spare = halves as i32 - need as i32;
            Node { need: need as u32, spare, mate: edges.twin(node as u32), links: [0; 2] }
        })?;
        let wanting = nodes.iter().map(|node| node.need as usize).sum::<usize>() / 2;
        let log = memory::with_capacity(edges.len())?;
        Ok(Self { nodes, wanting, log, traced: Vec::with_capacity(LONGEST_TRACED) })
    }

    /// Forgets all but the first `kept` literals.
    pub fn undo(&mut self, kept: usize, edges: &OpenEdges) {
        for (literal, ends) in
            self.log.drain(kept..).rev().filter(|entry| edges.is_an_edge(entry.0))
        {
            for (half, end) in halves_of(literal).into_iter().zip(ends) {
                let node = edges.owner(half);
                if literal.is_positive() {
                    self.nodes[node as usize].need += 1;
                    self.nodes[end as usize].mate = node;
                } else {
                    self.nodes[node as usize].spare += 1;
                }
            }
            self.wanting += usize::from(literal.is_positive());
        }
    }

    /// Keeps the log in step with a literal that is no edge.
    pub fn pass_over(&mut self, literal: Literal) {
        self.log.push((literal, [0; 2]));
    }

    /// A node with no edge to spare takes those that it has.
    pub fn drop_edge(&mut self, literal: Literal, edges: &OpenEdges, sat: &mut Sat) -> Propagated {
        let pair = halves_of(literal).map(|half| edges.owner(half));
        self.log.push((literal, pair));
        for node in pair {
            self.nodes[node as usize].spare -= 1;
        }
        for node in pair {
            let Node { need, spare, .. } = self.nodes[node as usize];
            if spare > 0 || need == 0 {
                continue;
            }
            let literals = edges.halves(node).iter().copied().map(linked);
            let explanation = sat.explain(literals.clone())?;
            // It may have lost more, of which it has yet to hear.
            let left = literals.filter(|&edge| sat.conclude(edge, explanation).is_ok()).count();
            if left < edges.need(node) {
                return Err(explanation.into());
            }
        }
        Ok(())
    }

    /// A node with all its links loses its other edges, and so does a path the edge between its
    /// ends.
    pub fn link(&mut self, literal: Literal, edges: &OpenEdges, sat: &mut Sat) -> Propagated {
        let halves = halves_of(literal);
        let pair = halves.map(|half| edges.owner(half));
        let ends = pair.map(|node| self.nodes[node as usize].mate);
        self.log.push((literal, ends));
        self.wanting -= 1;
        for side in 0..2 {
            let node = &mut self.nodes[pair[side] as usize];
            node.need -= 1;
            node.links[node.need as usize] = halves[side];
            self.nodes[ends[side] as usize].mate = ends[1 - side];
        }
        for node in pair.into_iter().filter(|&node| self.nodes[node as usize].need == 0) {
            let links = &self.nodes[node as usize].links[..edges.need(node)];
            let explanation = sat.explain(links.iter().map(|&half| !linked(half)))?;
            for &half in edges.halves(node).iter().filter(|half| !links.contains(half)) {
                sat.conclude(!linked(half), explanation)?;
            }
        }
        if self.wanting > 1 { self.keep_open(ends, edges, sat) } else { Ok(()) }
    }

    /// Drops the edge between the ends of the path that the latest link has made.
    fn keep_open(&mut self, ends: [u32; 2], edges: &OpenEdges, sat: &mut Sat) -> Propagated {
        let latest = self.log.last().map(|entry| entry.0);
        let may_close = |&edge: &Literal| Some(edge) != latest && sat.value(edge) >= 0;
        let Some(closing) = edges.half(ends[0], ends[1]).map(linked).filter(may_close) else {
            return Ok(());
        };
        self.traced.clear();
        let (mut node, mut entered) = (edges.twin(ends[0]), None);
        while node != ends[1] {
            if self.traced.len() == LONGEST_TRACED {
                return Ok(());
            }
            let links = self.nodes[node as usize].links;
            let last = links[edges.need(node) - 1];
            let onward = if Some(last) == entered { links[0] } else { last };
            self.traced.push(!linked(onward));
            (node, entered) = (edges.twin(edges.beyond(onward)), Some(onward ^ 1));
        }
        let explanation = sat.explain(self.traced.iter().copied())?;
        sat.conclude(!closing, explanation)
    }
}
