//! Cover, then merge: finds a tour in near-linear time.
//!
//! First give every node of the ring the links that it needs. That is a *cover* by cycles (a
//! 2-factor), and [`merge`] then joins them into one. An attempt may fail, which proves nothing;
//! but if there is no cover at all, the matching says why. The board's own links are made first,
//! and never undone. It takes about 20 bytes a node.
//!
//! [`repair`] begins from copied blocks, on a large board with few holes or walls. [`mix`] takes
//! the pattern out of a tour in the same way, from a random change of its cover.

mod complete;
mod cycles;
mod draft;
mod merge;
mod mix;
mod pairing;
mod repair;
mod worm;

use crate::memory;
use crate::problem::Ring;
use crate::run::{Budget, Halt, Limit, Random, Reason};
use crate::shared::matching::{Matching, Shortage};
use alloc::vec::Vec;
use complete::complete;
use draft::Draft;
use merge::Preference;

pub(crate) use mix::mix;
pub(crate) use repair::repair;

/// Each random choice varies the tour, and tends to leave a square short of a link. A sweep makes
/// them at about this many squares, or at one in `RAREST_RANDOM_CHOICE` if that is more.
const RANDOM_CHOICES: usize = 2048;
const RAREST_RANDOM_CHOICE: usize = 64;

/// The squares of a cycle, as [`Ring::walk`] gives them.
///
/// Each `attempt`, from 0, doubles the longest slide, the bands and the patience. Short slides
/// nearly always suffice, and spare a slider its long lists of moves.
pub(crate) fn cycle(
    whole: &Ring,
    attempt: u32,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Vec<u32>>, Halt> {
    let effort = 2usize.saturating_pow(attempt);
    let shortened = effort < whole.graph().longest_reach();
    let ring = if shortened { whole.shortened(effort)? } else { whole.clone() };
    let cover = Matching::new(&ring, budget)?;
    let mut draft = Draft { ring: &ring, cover, random, budget };
    if !draft.link_as_required(whole)? {
        return Ok(None);
    }
    link_greedily(&mut draft, ring.graph().band().saturating_mul(effort))?;
    if complete(&mut draft, usize::MAX)? {
        return Ok(merge::into_one(&mut draft, effort, Preference::InOrder)?);
    } else if !shortened && let Some(shortage) = draft.cover.shortage(whole, draft.budget)? {
        return Err(whole.problem.refuted(too_few_moves(whole, shortage, budget)?));
    }
    Ok(None)
}

/// Sweeps the board, linking each square to later ones. The earliest of them has the fewest
/// chances left, so taking it leaves few squares short; a random one gives variety.
///
/// No link leaves its `band` of indices. Otherwise every shortage would be pushed to the last rows.
fn link_greedily(draft: &mut Draft, band: usize) -> Result<(), Limit> {
    let Draft { ring, cover, random, budget } = draft;
    let area = ring.graph().area();
    let (band, mut band_end) = (band.min(area), 0);
    let one_random_in = (area / RANDOM_CHOICES).clamp(1, RAREST_RANDOM_CHOICE);
    let mut options = memory::with_capacity(ring.graph().most_moves())?;
    for index in ring.graph().indices() {
        budget.spend(ring.graph().steps_a_square())?;
        if index >= band_end {
            band_end = (index / band + 1) * band;
        }
        for from in ring.nodes_of(index) {
            if cover.wanting(from) == 0 {
                continue;
            }
            options.clear();
            let (moves, first) = ring.moves_at(from);
            moves.each_move(index, budget, |to| {
                if (index..band_end).contains(&to) && cover.wanting(first + to) > 0 {
                    options.push(first + to);
                }
            })?;
            if !ring.problem.links().is_empty() {
                options.retain(|&to| !cover.linked(from, to));
            }
            for _ in 0..cover.wanting(from).min(options.len()) {
                let nth = match random.below(one_random_in) {
                    0 => random.below(options.len()),
                    _ => (0..options.len()).min_by_key(|&nth| options[nth]).unwrap_or(0),
                };
                cover.link(from, options.swap_remove(nth));
            }
        }
    }
    Ok(())
}

/// Restates a shortage in terms of squares alone: a link to a terminal is not a move.
fn too_few_moves(ring: &Ring, shortage: Shortage, budget: &mut Budget) -> Result<Reason, Limit> {
    if ring.is_one_way() {
        return Ok(Reason::Exhausted { steps: budget.steps() });
    }
    let Shortage { mut nodes, needed, available } = shortage;
    let with_terminals = nodes.len();
    nodes.retain(|&node| !ring.is_terminal(node));
    memory::sort_by_key(&mut nodes, |&node| (0, node as u32))?;
    let ends_among = (0..2).filter(|&side| nodes.iter().any(|&node| ring.accepts(side, node)));
    let not_moves = with_terminals - nodes.len() + ends_among.count();
    let squares = memory::collected(nodes.iter().map(|&node| ring.problem.square(node)))?;
    let (needed, available) = (needed - not_moves, available - not_moves);
    Ok(Reason::TooFewMoves { squares, needed, available, colouring: ring.colouring_of_ends() })
}
