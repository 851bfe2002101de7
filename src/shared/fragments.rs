//! The edges linked so far, the edges still possible, and all that they force.
//!
//! Linked edges form paths. A node with all its links loses its other edges, a node with no edge
//! to spare takes those it has, and the edge between the ends of a path goes unless it completes
//! the cycle. Each node's possible edges are a prefix of its list, so an undo only moves counts.

use super::waypoint_order::WaypointOrder;
use crate::memory;
use crate::problem::{Network, Ring};
use crate::run::{Budget, Limit, Receipt};
use alloc::vec::Vec;

/// How many of the latest links `tightest` looks at, so that a branch costs constant time.
const RECENT_LINKS: usize = 48;

/// What a node and a half take, here and in the search and the filter that stand on these tables.
const BYTES_A_NODE: u64 = 160;
const BYTES_A_HALF: u64 = 16;
/// The same with room for what is not paid for, such as the tours.
const MOST_BYTES_A_NODE: u64 = 256;
const MOST_BYTES_A_HALF: u64 = 20;

#[derive(Clone, Copy, Default)]
struct Node {
    /// Its possible edges are `halves[begin..end]`.
    begin: u32,
    end: u32,
    need: u32,
    /// The other end of its path, while it needs a link.
    mate: u32,
}

/// An edge, as one of its nodes sees it.
#[derive(Clone, Copy, Default)]
struct Half {
    to: u32,
    twin: u32,
}

#[derive(Clone, Copy)]
struct Link {
    nodes: [u32; 2],
    /// The ends of the path that it made.
    ends: [u32; 2],
}

#[derive(Clone, Copy)]
pub(crate) struct Mark {
    linked: usize,
    shortened: usize,
}

pub(crate) struct Fragments {
    nodes: Vec<Node>,
    halves: Vec<Half>,
    /// Each node's links, which fill from the back. Those that it still needs are free to write on.
    pub links: Vec<[u32; 2]>,
    /// The number of links in a whole cycle.
    goal: usize,
    /// The most edges that a square has, and so what one link may cost.
    pub most_moves: usize,
    terminals: Option<[usize; 2]>,
    /// The two undo logs: each link made, and each node whose list lost an edge.
    linked: Vec<Link>,
    shortened: Vec<u32>,
    /// Nodes with no edge to spare.
    forced: Vec<u32>,
    /// Once the rules are imposed, no edge that would break the waypoints' order stays possible.
    order: Option<WaypointOrder>,
    _receipts: [Receipt; 2],
}

impl Fragments {
    /// Whether a search on these tables is sure to fit in `memory`, and its edges in 32 bits.
    pub fn fit(ring: &Ring, memory: usize) -> bool {
        // A square may also have an edge to each terminal, and each edge is stored twice.
        let halves = ring.graph().most_moves().min(ring.nodes()) as u64 + 4;
        let bytes = ring.nodes() as u64 * (halves * MOST_BYTES_A_HALF + MOST_BYTES_A_NODE);
        bytes <= memory as u64 && u32::try_from(ring.problem.len() as u64 * halves).is_ok()
    }

    pub fn new(ring: &Ring, budget: &mut Budget) -> Result<Self, Limit> {
        let for_nodes = budget.pay(ring.nodes() as u64 * BYTES_A_NODE)?;
        let mut nodes = memory::with_capacity(ring.nodes())?;
        let mut edges = budget.ledger.table();
        let mut count = 0usize;
        let mut forced = memory::with_capacity(ring.nodes())?;
        for index in 0..ring.nodes() {
            let begin = u32::try_from(count).map_err(|_| Limit::Memory)?;
            let need = ring.need(index) as u32;
            nodes.push(Node { begin, end: begin, need, mate: ring.twin(index) as u32 });
            budget.survey(ring.graph().most_moves())?;
            let neighbours = if need > 0 { ring.adjacent_to(index, budget)? } else { &[] };
            count = count.saturating_add(neighbours.len());
            edges.reserve(neighbours.len())?;
            let later = neighbours.iter().filter(|&&to| to > index);
            edges.extend(later.map(|&to| (index as u32, to as u32)));
            forced.extend((neighbours.len() <= need as usize).then_some(index as u32));
        }
        let for_halves = budget
            .pay(u32::try_from(count).map_or(u64::MAX, |count| u64::from(count) * BYTES_A_HALF))?;
        let mut halves = budget.table(count, |_| Half::default())?;
        for &(from, to) in edges.iter() {
            let (here, there) = (nodes[from as usize].end, nodes[to as usize].end);
            halves[here as usize] = Half { to, twin: there };
            halves[there as usize] = Half { to: from, twin: here };
            nodes[from as usize].end += 1;
            nodes[to as usize].end += 1;
        }
        let terminals = ring.terminals();
        let goal = ring.problem.len() + usize::from(terminals.is_some());

        let (linked, shortened) = (memory::with_capacity(goal)?, memory::with_capacity(count)?);
        let most_moves = ring.graph().most_moves();
        Ok(Self {
            links: memory::zeroed(nodes.len())?,
            nodes,
            halves,
            goal,
            most_moves,
            terminals,
            linked,
            shortened,
            forced,
            order: None,
            _receipts: [for_nodes, for_halves],
        })
    }

    /// Puts the board's waypoints and links into effect. False at a contradiction.
    pub fn impose_rules(&mut self, ring: &Ring, budget: &mut Budget) -> Result<bool, Limit> {
        self.order = WaypointOrder::new(ring)?;
        for &waypoint in ring.problem.waypoints().in_order() {
            budget.pass(self.most_moves)?;
            if !ring.nodes_of(waypoint).all(|node| self.keep_order_at(node)) {
                return Ok(false);
            }
        }
        for (one, other) in ring.required_edges() {
            budget.heavy_step(self.most_moves)?;
            if self.need(one) == 0 || !self.link(one, other) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Draws what the latest link means for the waypoints. False if that leaves a node too few. It
    /// is kept apart, so that a search without them stays lean.
    #[inline(never)]
    fn keep_order_after_link(&mut self) -> bool {
        let nth = self.linked.len() - 1;
        let Link { nodes, ends } = self.linked[nth];
        let learned = self.order.as_mut().and_then(|order| order.link(nth, nodes, ends));
        learned.is_none_or(|end| self.keep_order_at(end))
    }

    /// Drops the edges at the end of a path that would put the waypoints out of order. False if
    /// that leaves a node too few.
    fn keep_order_at(&mut self, end: usize) -> bool {
        // From the back, because a dropped edge changes places with the last.
        for half in (self.nodes[end].begin as usize..self.nodes[end].end as usize).rev() {
            let Half { to, twin } = self.halves[half];
            let to = to as usize;
            let stays = self.order.as_ref().is_none_or(|order| order.may_link(end, to));
            if !(stays || self.lose(end, half) && self.lose(to, twin as usize)) {
                return false;
            }
        }
        true
    }

    pub fn is_cycle(&self) -> bool {
        self.linked.len() == self.goal
    }

    pub fn links_to_go(&self) -> usize {
        self.goal - self.linked.len()
    }

    /// The other end of the path that ends at `node`, which is itself if it has no links.
    pub fn mate(&self, node: usize) -> usize {
        self.nodes[node].mate as usize
    }

    /// The possible edges of a node that still needs a link.
    pub fn neighbours(&self, node: usize) -> impl ExactSizeIterator<Item = usize> {
        let Node { begin, end, .. } = self.nodes[node];
        self.halves[begin as usize..end as usize].iter().map(|half| half.to as usize)
    }

    /// How many edges a node has to spare.
    pub fn slack(&self, node: usize) -> i64 {
        let Node { begin, end, need, .. } = self.nodes[node];
        i64::from(end - begin) - i64::from(need)
    }

    /// The node to branch on: a terminal, or else the end of a path that has the fewest choices.
    pub fn tightest(&self) -> usize {
        let needy = |&node: &usize| self.nodes[node].need > 0;
        if let Some(terminal) = self.terminals.and_then(|pair| pair.into_iter().find(needy)) {
            return terminal;
        }
        let mut best = (i64::MAX, 0);
        for link in self.linked.iter().rev().take(RECENT_LINKS) {
            for end in link.ends.map(|end| end as usize) {
                let slack = if needy(&end) { self.slack(end) } else { i64::MAX };
                best = if slack < best.0 { (slack, end) } else { best };
            }
            if best.0 == 1 {
                break;
            }
        }
        if self.linked.is_empty() {
            let all = (0..self.nodes.len()).filter(needy);
            return all.min_by_key(|&node| self.slack(node)).unwrap_or(0);
        }
        best.1
    }

    pub fn mark(&self) -> Mark {
        Mark { linked: self.linked.len(), shortened: self.shortened.len() }
    }

    pub fn undo(&mut self, mark: Mark) {
        self.forced.clear();
        if let Some(order) = &mut self.order {
            order.undo(mark.linked);
        }
        for node in self.shortened.drain(mark.shortened..) {
            self.nodes[node as usize].end += 1;
        }
        for Link { nodes, ends } in self.linked.drain(mark.linked..).rev() {
            for side in 0..2 {
                self.nodes[nodes[side] as usize].need += 1;
                self.nodes[ends[side] as usize].mate = nodes[side];
            }
        }
    }

    /// Moves one half of an edge out of its node's possible ones.
    #[inline(always)]
    fn detach(&mut self, node: usize, half: usize) {
        self.nodes[node].end -= 1;
        let last = self.nodes[node].end as usize;
        let (gone, moved) = (self.halves[half], self.halves[last]);
        (self.halves[half], self.halves[last]) = (moved, gone);
        self.halves[moved.twin as usize].twin = half as u32;
        self.halves[gone.twin as usize].twin = last as u32;
        self.shortened.push(node as u32);
    }

    /// Takes an edge from a node. False if it is left with too few.
    #[inline(always)]
    fn lose(&mut self, node: usize, half: usize) -> bool {
        self.detach(node, half);
        let slack = self.slack(node);
        if slack == 0 {
            self.forced.push(node as u32);
        }
        slack >= 0
    }

    fn find(&self, node: usize, to: usize) -> Option<usize> {
        let nth = self.neighbours(node).position(|other| other == to)?;
        Some(self.nodes[node].begin as usize + nth)
    }

    /// Rules out an edge, if it is still possible. False if that leaves a node too few.
    #[inline(always)]
    pub fn drop_edge(&mut self, one: usize, other: usize) -> bool {
        // A terminal's list is long.
        let is_terminal = self.terminals.is_some_and(|terminals| terminals.contains(&one));
        let (near, far) = if is_terminal { (other, one) } else { (one, other) };
        self.find(near, far).is_none_or(|half| {
            let twin = self.halves[half].twin as usize;
            self.lose(near, half) && self.lose(far, twin)
        })
    }

    /// Links a possible edge. False if that leaves a node too few.
    pub fn link(&mut self, node: usize, to: usize) -> bool {
        self.find(node, to).is_some_and(|half| self.link_half(node, half))
    }

    #[inline(always)]
    fn link_half(&mut self, node: usize, half: usize) -> bool {
        let Half { to, twin } = self.halves[half];
        let pair = [node, to as usize];
        let ends = pair.map(|node| self.nodes[node].mate);
        self.linked.push(Link { nodes: [node as u32, to], ends });
        self.detach(node, half);
        self.detach(to as usize, twin as usize);
        for side in 0..2 {
            self.nodes[ends[side] as usize].mate = ends[1 - side];
            let node = &mut self.nodes[pair[side]];
            node.need -= 1;
            self.links[pair[side]][node.need as usize % 2] = pair[1 - side] as u32;
        }
        for node in pair {
            let Node { begin, end, need, .. } = self.nodes[node];
            if need > 0 {
                continue;
            }
            for half in begin..end {
                let Half { to, twin } = self.halves[half as usize];
                if !self.lose(to as usize, twin as usize) {
                    return false;
                }
            }
        }
        if self.order.is_some() && !self.keep_order_after_link() {
            return false;
        }
        self.linked.len() + 1 >= self.goal || self.drop_edge(ends[0] as usize, ends[1] as usize)
    }

    /// Links every forced edge. False at a contradiction.
    pub fn propagate(&mut self, budget: &mut Budget) -> Result<bool, Limit> {
        while let Some(node) = self.forced.pop() {
            let node = node as usize;
            while self.nodes[node].need > 0 {
                budget.heavy_step(self.most_moves)?;
                if self.slack(node) < 0 || !self.link_half(node, self.nodes[node].end as usize - 1)
                {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

/// What is still undecided.
impl Network for Fragments {
    fn nodes(&self) -> usize {
        self.nodes.len()
    }

    fn need(&self, node: usize) -> usize {
        self.nodes[node].need as usize
    }

    fn adjacent_to<'b>(&self, node: usize, budget: &'b mut Budget) -> Result<&'b [usize], Limit> {
        budget.lend(self.neighbours(node))
    }
}
