//! Changes a cover at random, by one small cycle of edges that are by turns in it and out.
//!
//! This is the worm algorithm (Prokof'ev and Svistunov).
//! A worm cuts a link, which leaves its tail and its head each one short. The head links to a
//! random neighbour, whose old partner is then the head, until the head can link to the tail. If
//! that does not happen soon, all is put back. A worm is about as likely as the one that undoes it,
//! so many of them favour no direction and no shape.

use crate::problem::{Network, Ring};
use crate::run::{Budget, Limit, Random};
use crate::shared::matching::{FIXED, Matching, OPEN};
use alloc::vec::Vec;

pub(super) struct Worms<'a> {
    pub ring: &'a Ring,
    pub cover: &'a mut Matching,
    pub random: &'a mut Random,
    /// For each node, the latest tail that it is a neighbour of.
    pub beside: Vec<u32>,
    /// For each move of the present worm: the head, its new partner, and the head after that.
    pub trail: Vec<[u32; 3]>,
}

impl Worms<'_> {
    /// Lets one worm go from `tail`, which may try so many moves.
    pub fn send(&mut self, tail: usize, tries: usize, budget: &mut Budget) -> Result<(), Limit> {
        budget.spend(1)?;
        let [first, _] = self.partners(tail);
        if !self.may_part(tail, first) {
            return Ok(());
        }
        if !self.ring.is_terminal(tail) {
            let (moves, first) = self.ring.moves_at(tail);
            let mark = |to| self.beside[first + to] = tail as u32;
            moves.each_move(self.ring.index(tail), budget, mark)?;
        }
        self.cover.unlink(tail, first as usize);
        self.trail.clear();
        let mut head = first as usize;
        for _ in 0..tries {
            let Some(taken) = self.draw(head, tail) else { continue };
            let [one, other] = self.partners(taken);
            let closes = [self.closes(one, tail), self.closes(other, tail)];
            let side = usize::from(closes[1] & !closes[0]);
            let next = [one, other][side];
            if !self.may_part(taken, next) {
                continue;
            }
            self.cover.replace(head, OPEN, taken as u32);
            self.cover.replace(taken, next, head as u32);
            self.cover.replace(next as usize, taken as u32, OPEN);
            if closes[side] {
                self.cover.link(next as usize, tail);
                return Ok(());
            }
            self.trail.push([head as u32, taken as u32, next]);
            head = next as usize;
        }
        for &[head, taken, next] in self.trail.iter().rev() {
            self.cover.replace(next as usize, OPEN, taken);
            self.cover.replace(taken as usize, head, next);
            self.cover.replace(head as usize, taken, OPEN);
        }
        self.cover.link(tail, first as usize);
        Ok(())
    }

    /// A new partner for the head, unless the move that is drawn gives none.
    #[inline(always)]
    fn draw(&mut self, head: usize, tail: usize) -> Option<usize> {
        let (moves, first) = self.ring.moves_at(head);
        let taken = first + moves.random_move(self.ring.index(head), self.random)?;
        ((taken != tail) & !self.cover.linked(head, taken)).then_some(taken)
    }

    /// In a random order. A node that needs one link gives it twice.
    fn partners(&mut self, node: usize) -> [u32; 2] {
        let (links, side) = (self.cover.links[node], self.random.below(2));
        if links[1] == FIXED { [links[0]; 2] } else { [links[side], links[1 - side]] }
    }

    /// Whether a square's node could link to the tail.
    #[inline(always)]
    fn closes(&self, node: u32, tail: usize) -> bool {
        if self.ring.is_terminal(tail) {
            return self.ring.adjacent(node as usize, tail);
        }
        (self.beside[node as usize] == tail as u32) & !self.cover.linked(tail, node as usize)
    }

    /// A terminal has no moves to draw, so it is never the head.
    fn may_part(&self, node: usize, partner: u32) -> bool {
        !self.ring.is_terminal(partner as usize) && !self.ring.is_required(node, partner as usize)
    }
}
