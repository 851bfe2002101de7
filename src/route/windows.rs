//! Lengthens a path by solving small windows on it exactly, again and again.
//!
//! A window is the squares round one that the path misses, or round a shortest way from there to
//! another. Each segment of the path outside it becomes one edge. Of equally good answers one is
//! taken by chance, so missed squares wander until they meet others that they can be taken in with.
//!
//! A change rewrites the path, so a long path is worked on one *stretch* at a time.

use super::best::Best;
use super::exact::{self, Decomposition, Subgraph};
use super::instance::Instance;
use super::places::{Places, mark};
use crate::graph::reach::Reach;
use crate::memory::{self, NoMemory, TryPush};
use crate::run::{Budget, ITEMS_A_STEP, Limit, Random};
use alloc::vec::Vec;

/// The fewest moves in a stretch. A longer one takes longer to rewrite, and a shorter one leaves
/// more of each window to other stretches.
const STRETCH: usize = 1 << 16;
/// The squares in the first window, and the fewest in any.
pub(super) const FIRST_SIZE: usize = 32;
const LEAST_SIZE: usize = 8;
/// The size of the windows is kept at what would take a turn to cover the board this many times.
const COVERS_A_TURN: u64 = 4;
/// A window may take this many steps for each of its squares, however short the turn.
const LEAST_EFFORT: u64 = 100;
/// One window in this many is round. The others join two missed squares, of which the second lies
/// within a ball of up to 2 to the power of `LONGEST_WINDOW` windows.
const ONE_ROUND_IN: usize = 4;
const LONGEST_WINDOW: usize = 5;
/// A window is given up when it has taken this many times its steps, or at once if it is likely to
/// take this many. The segments of the path prune it, which the estimate does not know.
const MOST_OVERRUN: u64 = 3;
const MOST_LIKELY_OVERRUN: u64 = 64;

/// In place of a rank: a node that the path misses, and one that a window must leave alone.
const MISSED: u32 = u32::MAX;
const ELSEWHERE: u32 = u32::MAX - 1;

struct Windows<'a> {
    instance: &'a Instance,
    /// The stretch, and each node's rank in it.
    path: Vec<u32>,
    ranks: Vec<u32>,
    window: Places,
    size: &'a mut usize,
    /// The steps that a window should take for each of its squares.
    effort: u64,
    /// The nodes that have been near the middle of a window in this pass.
    is_done: Vec<bool>,
    reach: Reach,
    random: &'a mut Random,
}

/// Looks once at each missed square that lies beside the path, or stops at `until`. The `size` of
/// the windows is fitted to a `turn` of so many steps.
pub(super) fn improve(
    instance: &Instance,
    best: &mut Best,
    size: &mut usize,
    turn: u64,
    until: u64,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let len = instance.len();
    let rank = |node| if node < len && best.has_hope(node as u32) { MISSED } else { ELSEWHERE };
    let mut windows = Windows {
        instance,
        path: Vec::new(),
        ranks: budget.table(len + 1, rank)?,
        window: Places::new(instance)?,
        size,
        effort: (turn / len as u64 / COVERS_A_TURN).max(LEAST_EFFORT),
        is_done: memory::zeroed(len)?,
        reach: Reach::new(len)?,
        random,
    };
    budget.spend(len / 4)?;
    mark(&mut windows.ranks, &best.route, ELSEWHERE);
    let mut path = instance.framed(&best.route)?;
    let mut end = path.len();
    while end > 1 && budget.steps() < until && !best.is_proved() {
        let begin = end.saturating_sub(STRETCH + windows.random.below(STRETCH));
        windows.path = memory::copied(&path[begin..end])?;
        // What was gained is kept, even at a limit.
        let outcome = windows.stretch((best.bound - best.score) as usize, until, budget);
        path.try_reserve(windows.path.len()).map_err(NoMemory::from)?;
        path.splice(begin..end, windows.path.drain(..));
        let route = instance.unframed(&path);
        best.offer(instance, route, route.len(), budget)?;
        outcome?;
        end = begin + 1;
    }
    Ok(())
}

impl Windows<'_> {
    /// It stops early if it gains the `most` squares that it can.
    fn stretch(&mut self, most: usize, until: u64, budget: &mut Budget) -> Result<(), Limit> {
        let (longest, mut centres) = (self.path.len() + most, Vec::new());
        self.path.iter().zip(0..).for_each(|(&node, rank)| self.ranks[node as usize] = rank);
        for &node in self.path.iter().filter(|&&node| node != self.instance.hub()) {
            budget.spend(1)?;
            let mut missed =
                self.instance.neighbours(node).filter(|&next| self.ranks[next as usize] == MISSED);
            missed.try_for_each(|next| centres.try_push(next))?;
        }
        self.random.shuffle(&mut centres);
        for centre in centres {
            if budget.steps() >= until || self.path.len() >= longest {
                break;
            } else if self.is_done[centre as usize] || self.ranks[centre as usize] != MISSED {
                continue;
            }
            self.pick(centre, budget)?;
            let (size, began) = (self.window.nodes.len(), budget.steps());
            let steps = self.effort.saturating_mul(*self.size as u64);
            let is_solved = match self.solve(steps, until, budget) {
                Err(Limit::Memory) => false,
                outcome => outcome?,
            };
            if !is_solved || budget.steps() - began > steps {
                *self.size =
                    LEAST_SIZE.max(*self.size - self.size.div_ceil(if is_solved { 16 } else { 4 }));
            } else if size >= *self.size {
                *self.size += self.size.div_ceil(16);
            }
        }
        mark(&mut self.ranks, &self.path, ELSEWHERE);
        Ok(())
    }

    fn pick(&mut self, centre: u32, budget: &mut Budget) -> Result<(), Limit> {
        let Self { instance, ranks, window, reach, random, .. } = self;
        let is_allowed = |node: u32| ranks[node as usize] != ELSEWHERE;
        window.clear();
        window.add(centre);
        if random.below(ONE_ROUND_IN) > 0 {
            let (ball, mut far) =
                (self.size.saturating_mul(1 << random.below(LONGEST_WINDOW + 1)), centre);
            reach.start_at(centre as usize);
            while reach.nearest_first.len() < ball
                && let Some(node) = reach.next_within(*self.size / 3)
            {
                budget.spend(1)?;
                far = if ranks[node] == MISSED { node as u32 } else { far };
                let onward = instance.neighbours(node as u32).filter(|&next| is_allowed(next));
                onward.for_each(|next| reach.add(next as usize));
            }
            for left in (0..reach.moves_to(far as usize)).rev() {
                window.add(far);
                let nearer =
                    instance.neighbours(far).filter(|&next| reach.moves_to(next as usize) == left);
                far = nearer.max_by_key(|_| random.word()).unwrap_or(centre);
            }
        }
        window.grow(instance, *self.size, &is_allowed, budget)?;
        let middle = &window.nodes[..window.nodes.len().div_ceil(3)];
        mark(&mut self.is_done, middle, true);
        Ok(())
    }

    /// False if the window would take far more than so many `steps`.
    fn solve(&mut self, steps: u64, until: u64, budget: &mut Budget) -> Result<bool, Limit> {
        let Self { instance, path, window, random, .. } = self;
        let last = path.len() - 1;
        let ranks = window.nodes.iter().map(|&node| self.ranks[node as usize]);
        let missed = ranks.clone().filter(|&rank| rank == MISSED).count();
        let inner = ranks.filter(|&rank| (1..last).contains(&(rank as usize)));
        let mut ranks = memory::collected(inner.chain([0, last as u32]))?;
        ranks.sort_unstable();
        if ranks.len() == 2 && path[0] == path[last] {
            return Ok(true);
        }
        let places = memory::collected(ranks.iter().map(|&rank| window.add(path[rank as usize])))?;
        let is_at_an_end = |end: usize, next: usize| {
            path[end] == instance.hub() && window.of(path[next]).is_some()
        };
        let may_move_ends = is_at_an_end(0, 1) || is_at_an_end(last, last - 1);
        let mut subgraph =
            Subgraph::new(instance, window, Some([path[0], path[last]]), may_move_ends, budget)?;
        for nth in (1..ranks.len()).filter(|&nth| ranks[nth] > ranks[nth - 1] + 1) {
            subgraph.add_segment(
                [places[nth - 1], places[nth]],
                ranks[nth - 1] as usize + 1..ranks[nth] as usize,
            )?;
        }

        let Some(mut decomposition) = Decomposition::new(&subgraph, random, budget)? else {
            return Ok(false);
        };
        decomposition.anneal(steps / 3, random, budget)?;
        if !decomposition.fits() || decomposition.work() / MOST_LIKELY_OVERRUN > steps {
            return Ok(false);
        }
        let until = until.min(budget.steps().saturating_add(steps.saturating_mul(MOST_OVERRUN)));
        let Some(uses) =
            exact::solve(&subgraph, &decomposition, missed + 1, until, random, budget)?.uses
        else {
            return Ok(false);
        };
        let better = subgraph.route(&uses, path)?;
        mark(&mut self.ranks, path, MISSED);
        better.iter().zip(0..).for_each(|(&node, rank)| self.ranks[node as usize] = rank);
        *path = better;
        budget.spend(path.len() / ITEMS_A_STEP).map(|()| true)
    }
}
