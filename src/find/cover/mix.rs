//! Takes the pattern out of a tour.
//!
//! [`Worms`] change its links at random until nothing is left of their order. That breaks the tour
//! into many cycles, which [`merge`] joins again. If it cannot, each half of the board is tried on
//! its own. Merging favours some tours, so the result is no even draw. The time is near linear.

use super::draft::Draft;
use super::merge::{self, Preference};
use super::worm::Worms;
use crate::memory;
use crate::problem::{Network, Ring};
use crate::run::{Budget, Limit, Random};
use crate::shared::matching::{Matching, OPEN};
use alloc::vec::Vec;
use core::ops::Range;

/// Up to this many squares, more worms and longer slides cost little.
const THOROUGH_UP_TO: usize = 1 << 12;
const FEW_MOVES: usize = 4;

/// How far a slide may go. Longer ones add time and little variety.
const REACH: usize = 4;
const THOROUGH_REACH: usize = 16;

/// On a large board, the ends take a step for each so many squares, which still carries them far.
const END_STRIDE: usize = 8;

/// Each try that fails costs a merging of the whole board.
const MOST_FAILURES: usize = 8;

/// Another cycle of the ring, as [`Ring::walk`] gives it. `walk` goes round one either way. A brief
/// mix leaves some likeness, and serves for a series of them.
pub(crate) fn mix(
    whole: &Ring,
    walk: &[u32],
    is_brief: bool,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<u32>, Limit> {
    let reach = if walk.len() <= THOROUGH_UP_TO { THOROUGH_REACH } else { REACH };
    let is_shortened = reach < whole.graph().longest_reach();
    let ring = &if is_shortened { whole.shortened(reach)? } else { whole.clone() };
    let mut draft = Draft { ring, cover: along(ring, walk, budget)?, random, budget };
    let (mut waiting, mut failures) = (Vec::from_iter(Some(0..ring.graph().area())), 0);
    let mut mixed = None;
    while let Some(squares) = waiting.pop().filter(|_| failures < MOST_FAILURES) {
        let before = memory::copied(&draft.cover.links)?;
        stir(&mut draft, squares.clone(), is_brief)?;
        if let Some(walk) = merge::into_one(&mut draft, 1, Preference::AtRandom)? {
            mixed = Some(walk);
        } else {
            (draft.cover.links, failures) = (before, failures + 1);
            let middle = squares.start.midpoint(squares.end);
            waiting.splice(..0, [middle..squares.end, squares.start..middle]);
        }
    }
    Ok(mixed.map_or_else(|| memory::collected(ring.walk(|node| draft.cover.links[node])), Ok)?)
}

/// The cover that has the links of a walk.
fn along(ring: &Ring, walk: &[u32], budget: &mut Budget) -> Result<Matching, Limit> {
    let mut cover = Matching::new(ring, budget)?;
    for pair in walk.windows(2) {
        budget.work(1)?;
        cover.link(pair[0] as usize, ring.entrance(pair[1] as usize));
    }
    let (mut start, mut end) = (walk[0] as usize, walk[walk.len() - 1] as usize);
    if let Some([first, second]) = ring.terminals() {
        if !ring.accepts(0, start) {
            (start, end) = (end, start);
        }
        cover.link(first, ring.entrance(start));
        cover.link(second, end);
    } else {
        cover.link(end, ring.entrance(start));
    }
    Ok(cover)
}

fn stir(draft: &mut Draft, squares: Range<usize>, is_brief: bool) -> Result<(), Limit> {
    let Draft { ring, cover, random, budget } = draft;
    let is_small = ring.problem.len() <= THOROUGH_UP_TO;
    // The worms from each node, and the moves that each may try.
    let (passes, tries) = if is_brief {
        (1, 12)
    } else if is_small {
        // It can afford more, and its shape may call for longer ones.
        (6, 24)
    } else if ring.graph().most_moves() > FEW_MOVES {
        (1, 6)
    } else {
        // Most tries fail. Among holes or walls, the first tour also runs along the rows.
        (if ring.graph().rectangle().is_some() { 1 } else { 2 }, 12)
    };
    let given = [ring.problem.start(), ring.problem.end()];
    let terminals = ring.terminals().into_iter().flatten().zip(given);
    let free: Vec<_> = terminals.filter(|(_, given)| given.is_none()).map(|end| end.0).collect();
    let beside = budget.table(ring.nodes(), |_| OPEN)?;
    let mut worms = Worms { ring, cover, random, beside, trail: Vec::new() };
    for _ in 0..passes {
        for index in squares.clone().filter(|&index| ring.need(index) > 0) {
            worms.send(index, tries, budget)?;
            // A worm from a terminal moves an end of the tour by a square or two.
            if is_small || index % END_STRIDE == 0 {
                free.iter().try_for_each(|&terminal| worms.send(terminal, tries, budget))?;
            }
        }
    }
    Ok(())
}
