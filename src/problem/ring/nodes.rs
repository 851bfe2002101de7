//! The nodes of a ring, and the edges between them.
//!
//! The first nodes have the squares' own indices. Then come the terminals, and then any entrances.
//!
//! For a one-way piece each square is two nodes, its entrance and its exit. They are twins as the
//! terminals are: linked to each other, and each in need of one more link. A move links an exit to
//! an entrance, so a cycle can only go one way, and no method has to know of directions.
//!
//! ```text
//! first terminal - entrance = exit - entrance = exit - second terminal
//! ```

use super::{Ring, Terminal};
use crate::graph::Graph;
use crate::memory::TryPush;
use crate::problem::Network;
use crate::run::{Budget, Limit};

const TERMINALS: usize = 2;

impl Ring {
    pub fn terminals(&self) -> Option<[usize; 2]> {
        let area = self.graph().area();
        self.terminals.map(|_| [area, area + 1])
    }

    pub fn is_terminal(&self, node: usize) -> bool {
        node.wrapping_sub(self.graph().area()) < TERMINALS
    }

    /// The node by which a tour comes to a square. It leaves by the node `index`.
    pub fn entrance(&self, index: usize) -> usize {
        if self.is_one_way() { self.graph().area() + TERMINALS + index } else { index }
    }

    /// The one or two nodes of a square.
    pub fn nodes_of(&self, index: usize) -> impl Iterator<Item = usize> {
        let first_entrance = self.entrance(0);
        (0..if self.is_one_way() { 2 } else { 1 }).map(move |nth| index + nth * first_entrance)
    }

    /// The moves that link a square's node, and what to add to a square that they lead to for its
    /// node. An exit leads to entrances, and an entrance back to exits.
    pub fn moves_at(&self, node: usize) -> (&Graph, usize) {
        match &self.backwards {
            None => (self.graph(), 0),
            Some(backwards) if self.index(node) != node => (backwards, 0),
            Some(_) => (self.graph(), self.entrance(0)),
        }
    }

    /// The square of a node that is no terminal.
    pub fn index(&self, node: usize) -> usize {
        node.checked_sub(self.graph().area() + TERMINALS).unwrap_or(node)
    }

    /// The node that this one is linked to for good, or itself if there is none.
    pub fn twin(&self, node: usize) -> usize {
        match node.checked_sub(self.graph().area()) {
            None => self.entrance(node),
            Some(0) => node + 1,
            Some(1) => node - 1,
            Some(_) => self.index(node),
        }
    }

    /// If the nodes of the squares make a bipartite graph, the side that this one is on.
    pub fn kind(&self, node: usize) -> Option<bool> {
        if self.is_one_way() { Some(self.index(node) == node) } else { self.problem.is_dark(node) }
    }

    pub fn adjacent(&self, one: usize, other: usize) -> bool {
        let (low, high) = (one.min(other), one.max(other));
        let area = self.graph().area();
        if high < area {
            !self.is_one_way() && self.graph().is_move(low, high)
        } else if self.is_terminal(high) {
            let is_an_exit_at_the_start = self.is_one_way() && high == area;
            low < area && !is_an_exit_at_the_start && self.accepts(high - area, low)
        } else if low < area {
            self.graph().is_move(low, self.index(high))
        } else {
            low == area && self.accepts(0, self.index(high))
        }
    }
}

impl Network for Ring {
    fn nodes(&self) -> usize {
        let area = self.graph().area();
        match (self.is_one_way(), self.terminals) {
            (true, _) => self.entrance(area),
            (false, Some(_)) => area + TERMINALS,
            (false, None) => area,
        }
    }

    fn need(&self, node: usize) -> usize {
        if node < self.graph().area() {
            usize::from(!self.graph().is_hole(node)) * self.directions()
        } else if self.is_terminal(node) {
            usize::from(self.terminals.is_some())
        } else {
            usize::from(!self.graph().is_hole(self.index(node)))
        }
    }

    #[inline]
    fn adjacent_to<'b>(&self, node: usize, budget: &'b mut Budget) -> Result<&'b [usize], Limit> {
        let (graph, area) = (self.graph(), self.graph().area());
        if self.is_terminal(node) {
            let side = node - area;
            let node_at = |index| if side == 0 { self.entrance(index) } else { index };
            if let Some(Terminal::Square(index)) = self.terminals.map(|ends| ends[side]) {
                return budget.lend([node_at(index)].into_iter());
            }
            budget.lend(0..area)?;
            budget.list.moves.retain(|&to| !graph.is_hole(to) && self.accepts(side, to));
            budget.list.moves.iter_mut().for_each(|to| *to = node_at(*to));
            return Ok(&budget.list.moves);
        }
        let (index, (moves, first)) = (self.index(node), self.moves_at(node));
        moves.moves(index, budget)?;
        let list = &mut budget.list.moves;
        if first > 0 {
            for to in list.iter_mut() {
                *to += first;
            }
        }
        if self.accepts(0, index) && node == self.entrance(index) {
            list.try_push(area)?;
        }
        if self.accepts(1, index) && node == index {
            list.try_push(area + 1)?;
        }
        Ok(list)
    }

    #[inline(always)]
    fn is_required(&self, one: usize, other: usize) -> bool {
        if self.problem.links().is_empty() {
            return false;
        }
        let (low, high) = (one.min(other), one.max(other));
        let square = self.index(high);
        self.problem.links().contains(low, square)
            && !self.problem.closes(low, square)
            // A move to an entrance keeps a link, but so would the move back.
            && (square == high || !self.graph().is_move(square, low))
    }

    fn distance(&self, one: usize, other: usize) -> u32 {
        if self.is_terminal(one) || self.is_terminal(other) {
            return u32::MAX;
        }
        self.graph().gap(self.index(one), self.index(other))
    }
}
