//! Keeps a cover that agrees with the decided edges, or says which of them rule every cover out.
//!
//! Tutte's gadget makes a cover a plain matching. A node has a *socket* for each link that it
//! needs. An edge is in the cover if its halves are matched to sockets, and out if to each other.
//!
//! ```text
//! socket \                 / socket      to link the edge, cut the middle
//!         half ------- half
//! socket /                 \ socket      to drop it, cut the sides
//! ```
//!
//! Edmonds's search mends the matching from the last one, so it mostly reads only what lies near a
//! change. Where it fails, the tree that it grew is the proof, be that a count of colours or one of
//! odd components. The proof rests only on the cuts that would have let the tree grow.

use super::open_edges::{OpenEdges, halves_of, linked};
use crate::memory::{self, NoMemory, TryPush};
use crate::run::{Budget, Limit};
use crate::sat::{Literal, Propagated, Sat};
use alloc::vec::Vec;

const NONE: u32 = u32::MAX;

/// How far a vertex is from the root of the search, along edges that are by turns out and in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Unreached,
    Odd,
    Even,
}

#[derive(Clone, Copy)]
struct Vertex {
    mate: u32,
    /// The next on the way to the root, by an edge outside the matching.
    parent: u32,
    /// Leads, as in a union-find forest, to the base of its blossom.
    base: u32,
    depth: Depth,
    /// Whether it is on one of the two ways to the root that are being compared.
    is_marked: bool,
}

pub(super) struct Blossom {
    pub edges: OpenEdges,
    /// The halves, and then two sockets for each node.
    vertices: Vec<Vertex>,
    first_socket: u32,
    /// Every vertex with no mate is among these.
    unmatched: Vec<u32>,
    /// The last search's vertices, and its even ones in the order that they are read.
    reached: Vec<u32>,
    queue: Vec<u32>,
    /// Scratch: the vertices that are marked.
    marked: Vec<u32>,
}

impl Blossom {
    /// It begins with each edge in turn that still fits.
    pub fn new(edges: OpenEdges, budget: &mut Budget) -> Result<Self, Limit> {
        let first_socket = 2 * edges.len();
        let count = first_socket + 2 * edges.nodes();
        u32::try_from(count).map_err(|_| Limit::Memory)?;
        let mut this = Self {
            vertices: budget.table(count, |vertex| Vertex {
                mate: if vertex < first_socket { vertex as u32 ^ 1 } else { NONE },
                parent: NONE,
                base: vertex as u32,
                depth: Depth::Unreached,
                is_marked: false,
            })?,
            first_socket: first_socket as u32,
            unmatched: Vec::new(),
            reached: memory::with_capacity(count)?,
            queue: memory::with_capacity(count)?,
            marked: memory::with_capacity(count)?,
            edges,
        };
        for half in (0..first_socket as u32).step_by(2) {
            budget.work(1)?;
            let pair = [half, half + 1].map(|half| this.edges.owner(half));
            let free = |node| this.sockets(node).find(|&socket| this.mate(socket) == NONE);
            if let [Some(one), Some(other)] = pair.map(free) {
                this.pair(half, one);
                this.pair(half + 1, other);
            }
        }
        let sockets = (0..this.edges.nodes() as u32).flat_map(|node| this.sockets(node));
        this.unmatched = memory::collected(sockets.filter(|&socket| this.mate(socket) == NONE))?;
        Ok(this)
    }

    fn sockets(&self, node: u32) -> core::ops::Range<u32> {
        let first = self.first_socket + 2 * node;
        first..first + self.edges.need(node) as u32
    }

    fn at(&mut self, vertex: u32) -> &mut Vertex {
        &mut self.vertices[vertex as usize]
    }

    fn mate(&self, vertex: u32) -> u32 {
        self.vertices[vertex as usize].mate
    }

    fn pair(&mut self, one: u32, other: u32) {
        self.at(one).mate = other;
        self.at(other).mate = one;
    }

    /// Whether the edge of a half is in the cover, once that is mended.
    pub fn has(&self, half: u32) -> bool {
        self.mate(half) != half ^ 1
    }

    /// A node's halves in the cover, once that is mended.
    pub fn links(&self, node: u32) -> impl Iterator<Item = u32> {
        self.sockets(node).map(|socket| self.mate(socket))
    }

    /// Takes out of the matching what a decided edge has cut. True if that was anything.
    pub fn obey(&mut self, literal: Literal) -> Result<bool, NoMemory> {
        let halves @ [one, other] = halves_of(literal);
        if self.has(one) == literal.is_positive() {
            return Ok(false);
        }
        for mate in halves.map(|half| self.mate(half)).into_iter().filter(|&mate| mate != NONE) {
            self.at(mate).mate = NONE;
            self.unmatched.try_push(mate)?;
        }
        if !literal.is_positive() {
            self.pair(one, other);
        }
        Ok(true)
    }

    pub fn mend(&mut self, sat: &mut Sat, budget: &mut Budget) -> Propagated {
        while let Some(&root) = self.unmatched.last() {
            if self.mate(root) == NONE && !self.augment(root, sat, budget)? {
                return Err(sat.explain(self.cuts(sat)?.into_iter())?.into());
            }
            self.unmatched.pop();
        }
        Ok(())
    }

    /// Finds `root` a mate, and leaves no other vertex without one.
    fn augment(&mut self, root: u32, sat: &Sat, budget: &mut Budget) -> Result<bool, Limit> {
        for vertex in self.reached.drain(..) {
            let entry = &mut self.vertices[vertex as usize];
            (entry.depth, entry.base) = (Depth::Unreached, vertex);
        }
        self.queue.clear();
        self.reach(root, Depth::Even);
        let mut read = 0;
        while let Some(&from) = self.queue.get(read) {
            read += 1;
            budget.spend(read % 2)?;
            let is_done = if let Some(socket) = from.checked_sub(self.first_socket) {
                let mut places = self.edges.halves.span(socket as usize / 2);
                budget.pass(places.len())?;
                places.any(|place| {
                    let half = self.edges.halves.members[place];
                    sat.value(linked(half)) >= 0 && self.follow(from, half)
                })
            } else {
                (sat.value(linked(from)) == 0 && self.follow(from, from ^ 1))
                    || self.sockets(self.edges.owner(from)).any(|to| self.follow(from, to))
            };
            if is_done {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn reach(&mut self, vertex: u32, depth: Depth) {
        self.at(vertex).depth = depth;
        self.reached.push(vertex);
        if depth == Depth::Even {
            self.queue.push(vertex);
        }
    }

    /// Follows an edge from an even vertex. True if that has found the root its mate.
    fn follow(&mut self, from: u32, to: u32) -> bool {
        let Vertex { mate, depth, .. } = *self.at(to);
        match depth {
            Depth::Odd => {}
            Depth::Even => self.shrink(from, to),
            Depth::Unreached if mate == NONE => {
                self.flip(from, to);
                return true;
            }
            Depth::Unreached => {
                self.at(to).parent = from;
                self.reach(to, Depth::Odd);
                self.reach(mate, Depth::Even);
            }
        }
        false
    }

    fn flip(&mut self, mut from: u32, mut to: u32) {
        loop {
            let old = self.mate(from);
            self.pair(from, to);
            if old == NONE {
                return;
            }
            (from, to) = (self.at(old).parent, old);
        }
    }

    fn base(&mut self, mut vertex: u32) -> u32 {
        while self.at(vertex).base != vertex {
            let above = self.at(vertex).base;
            self.at(vertex).base = self.at(above).base;
            vertex = self.at(vertex).base;
        }
        vertex
    }

    /// An edge between two even vertices closes an odd loop. Each vertex of it can be reached by
    /// going one way round or the other, so all are even, and they count as one from now on.
    fn shrink(&mut self, one: u32, other: u32) {
        if self.base(one) == self.base(other) {
            return;
        }
        let base = self.fork(one, other);
        for (mut vertex, mut across) in [(one, other), (other, one)] {
            while self.base(vertex) != base {
                self.at(vertex).parent = across;
                across = self.mate(vertex);
                if self.at(across).depth == Depth::Odd {
                    self.at(across).depth = Depth::Even;
                    self.queue.push(across);
                }
                for member in [vertex, across] {
                    if self.at(member).base == member {
                        self.at(member).base = base;
                    }
                }
                vertex = self.at(across).parent;
            }
        }
    }

    /// The base at which the ways from two even vertices to the root meet.
    fn fork(&mut self, mut one: u32, mut other: u32) -> u32 {
        loop {
            if one != NONE {
                one = self.base(one);
                if self.at(one).is_marked {
                    break;
                }
                self.at(one).is_marked = true;
                self.marked.push(one);
                let mate = self.mate(one);
                one = if mate == NONE { NONE } else { self.at(mate).parent };
            }
            (one, other) = (other, one);
        }
        self.marked.drain(..).for_each(|vertex| self.vertices[vertex as usize].is_marked = false);
        one
    }

    /// After a failed search, the decided edges that it failed by.
    fn cuts(&mut self, sat: &Sat) -> Result<Vec<Literal>, NoMemory> {
        let mut cuts = Vec::new();
        for nth in 0..self.queue.len() {
            let from = self.queue[nth];
            if let Some(socket) = from.checked_sub(self.first_socket) {
                for place in self.edges.halves.span(socket as usize / 2) {
                    let half = self.edges.halves.members[place];
                    // The two halves would lead on to the far node's sockets, which are alike.
                    let to = self.sockets(self.edges.beyond(half)).start;
                    if sat.value(linked(half)) < 0 && self.would_matter(from, to) {
                        cuts.try_push(linked(half))?;
                    }
                }
            } else if sat.value(linked(from)) > 0 && self.would_matter(from, from ^ 1) {
                cuts.try_push(!linked(from))?;
            }
        }
        Ok(cuts)
    }

    /// An edge from an even vertex adds nothing if it leads to an odd one, or stays in its blossom.
    fn would_matter(&mut self, from: u32, to: u32) -> bool {
        self.at(to).depth != Depth::Odd && self.base(to) != self.base(from)
    }
}
