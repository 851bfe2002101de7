//! Lengthens a path by putting a longer segment in place of a shorter one.
//!
//! The segment's squares are freed. A breadth-first search from its last node picks some free
//! squares, and a depth-first search from its first node goes through them, keeping away from the
//! last for as long as it can. The deepest node that has a move to the last gives the new segment.
//!
//! One pass tries segments of one length all along the path, in linear time. Long ones find whole
//! regions that the path has missed, and short ones fill them.

use super::best::Best;
use super::instance::Instance;
use super::places::mark;
use crate::graph::Side;
use crate::graph::reach::Reach;
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit, Random};
use alloc::vec::Vec;

/// A search picks this many free squares for each move of the segment, and this many more.
const SQUARES_A_MOVE: usize = 4;
const SPARE_SQUARES: usize = 16;

struct Detours<'a> {
    instance: &'a Instance,
    /// The way that the path is being read.
    side: Side,
    is_free: Vec<bool>,
    /// The squares that the breadth-first search picked, with their distances from the last node.
    picked: Reach,
    /// The tree of the depth-first search, and its nodes.
    parents: Vec<u32>,
    seen: Vec<u32>,
    random: &'a mut Random,
}

/// One pass over a `route` for each length of segment, from the longest that a path can have. Each
/// result is offered as the `best`.
pub(super) fn grown(
    instance: &Instance,
    best: &mut Best,
    mut route: Vec<u32>,
    until: u64,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<u32>, Limit> {
    let mut is_free = budget.table(instance.len(), |node| best.has_hope(node as u32))?;
    budget.spend(instance.len() / 4)?;
    mark(&mut is_free, &route, false);
    let (picked, parents) = (Reach::new(instance.len())?, memory::zeroed(instance.len())?);
    let seen = memory::with_capacity(instance.len())?;
    let side = Side::BOTH[random.below(2)];
    let mut detours = Detours { instance, side, is_free, picked, parents, seen, random };
    let mut span = best.bound as usize;
    while span > 0 && budget.steps() < until && !best.is_proved() {
        let mut path = instance.framed(&route)?;
        if detours.side == Side::After {
            path.reverse();
        }
        let mut path = detours.pass(path, span, budget)?;
        if detours.side == Side::Before {
            path.reverse();
        }
        route = memory::copied(instance.unframed(&path))?;
        best.offer(instance, &route, route.len(), budget)?;
        (span, detours.side) = (span / 2, detours.side.opposite());
    }
    Ok(route)
}

impl Detours<'_> {
    /// `ahead` is the path from its last node to its first, and the result is the other way round.
    fn pass(
        &mut self,
        mut ahead: Vec<u32>,
        span: usize,
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Limit> {
        let mut done = memory::with_capacity(ahead.len())?;
        while let Some(from) = ahead.pop() {
            done.try_push(from)?;
            if from == self.instance.hub() || ahead.is_empty() {
                continue;
            }
            let inner = ahead.len().saturating_sub(span + self.random.below(span)) + 1;
            if let Some(last) =
                self.longer(from, ahead[inner - 1], &ahead[inner..], span, budget)?
            {
                ahead.drain(inner..).for_each(|node| self.is_free[node as usize] = true);
                let mut node = last;
                while node != from {
                    ahead.try_push(node)?;
                    self.is_free[node as usize] = false;
                    node = self.parents[node as usize];
                }
            }
            for _ in 1..span.min(ahead.len()) {
                done.try_push(ahead.pop().unwrap_or(from))?;
            }
        }
        Ok(done)
    }

    /// The last inner node of a segment that is no shorter than the one through `inner`.
    fn longer(
        &mut self,
        from: u32,
        to: u32,
        inner: &[u32],
        span: usize,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Limit> {
        budget.spend(1 + inner.len() / 2)?;
        let has_an_exit = |&node: &u32| self.exits(node) > 0;
        if !inner.iter().chain([&from]).any(has_an_exit) {
            return Ok(None);
        }
        mark(&mut self.is_free, inner, true);
        let most = SQUARES_A_MOVE * span + SPARE_SQUARES;
        let target = (to != self.instance.hub()).then_some(to);
        // Any square will do for a free end, so the squares are picked round the first node.
        let (root, side) = target.map_or((from, self.side), |to| (to, self.side.opposite()));
        self.picked.start_at(root as usize);
        while self.picked.nearest_first.len() < most
            && let Some(node) = self.picked.next_within(usize::MAX)
        {
            let moves = self.instance.moves(node as u32, side);
            budget.read(moves.len())?;
            for &next in moves.iter().filter(|&&next| self.is_free[next as usize]) {
                self.picked.add(next as usize);
            }
        }
        let (depth, last) = self.deepest(from, target.is_some(), budget)?;
        self.seen.drain(..).for_each(|node| self.is_free[node as usize] = true);
        mark(&mut self.is_free, inner, false);
        Ok((depth >= inner.len().max(1)).then_some(last))
    }

    /// The deepest node that a segment may have last, with its depth. The nodes that it has seen
    /// are left marked as taken.
    fn deepest(
        &mut self,
        from: u32,
        has_target: bool,
        budget: &mut Budget,
    ) -> Result<(usize, u32), Limit> {
        let (mut node, mut depth, mut deepest) = (from, 0, (0, from));
        let follows_warnsdorff = !has_target || self.random.below(2) == 0;
        loop {
            let moves = self.instance.moves(node, self.side);
            let (mut choice, mut chance) = (None, self.random.word());
            for &to in moves {
                if self.is_free[to as usize] && self.picked.has(to as usize) {
                    budget.read(moves.len())?;
                    let distance = self.picked.moves_to(to as usize);
                    let (exits, nearness) =
                        (self.exits(to), if has_target { !distance } else { distance });
                    chance = chance.rotate_left(7);
                    let key =
                        if follows_warnsdorff { (exits, nearness) } else { (nearness, exits) };
                    choice = choice.into_iter().chain([(key, chance, to)]).min();
                }
            }
            budget.read(moves.len())?;
            if let Some((_, _, to)) = choice {
                (self.parents[to as usize], self.is_free[to as usize]) = (node, false);
                self.seen.push(to);
                (node, depth) = (to, depth + 1);
                if !has_target || self.picked.moves_to(to as usize) == 1 {
                    deepest = deepest.max((depth, to));
                }
            } else if depth == 0 {
                return Ok(deepest);
            } else {
                (node, depth) = (self.parents[node as usize], depth - 1);
            }
        }
    }

    fn exits(&self, node: u32) -> usize {
        let moves = self.instance.moves(node, self.side);
        moves.iter().filter(|&&to| self.is_free[to as usize]).count()
    }
}
