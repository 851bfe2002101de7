//! Two changes that keep every square's visits, and bring new ones within reach of a window.
//!
//! ```text
//! a - b ~ c - d   ->   a - c ~ b - d                          a stretch is turned round
//! a - b ~ c - d   ->   a - d,  and  x - y  ->  x - c ~ b - y   a loop is moved, if c leads to b
//! ```

use super::legs::ANYWHERE;
use super::tools::{MOVES_A_STEP, Tools};
use super::walk::{Walk, either_side};
use crate::graph::{Adjacency, Side};
use crate::memory;
use crate::memory::NoMemory;

/// How far to look along a leg for a loop. Now and then the search for a stretch to turn goes up to
/// `FURTHEST` times as far, since a long one carries a free end across the board.
const REACH: usize = 20;
const FURTHEST: usize = 1 << 12;

fn leads(moves: &Adjacency, from: u32, side: Side, to: u32) -> bool {
    moves.of(from as usize, side).contains(&to)
}

/// The visits past `from` that are in its leg, each with the square of the next.
fn stretch(walk: &Walk, from: u32, side: Side) -> impl Iterator<Item = (u32, u32)> {
    let free = walk.past(from, side).take_while(|&visit| !walk.at(visit).is_fixed);
    free.map(move |visit| (visit, walk.at(walk.next(visit, side)).square))
}

/// Turns a random stretch that begins just past `from`, which costs nothing.
pub(super) fn turn_one(walk: &mut Walk, from: u32, tools: &mut Tools) {
    let Tools { moves, random, moves_read, .. } = tools;
    if !walk.is_reversible {
        return;
    }
    let side = either_side(random);
    let [a, b] = [from, walk.next(from, side)].map(|visit| walk.at(visit).square);
    let reach = REACH * FURTHEST / (1 + random.below(FURTHEST));
    let mut found = 0;
    let mut chosen = None;
    for (visit, d) in stretch(walk, from, side).skip(1).take(reach) {
        *moves_read += 1;
        if leads(moves, a, side, walk.at(visit).square)
            && (d == ANYWHERE || leads(moves, b, side, d))
        {
            found += 1;
            if random.below(found) == 0 {
                chosen = Some(visit);
            }
        }
    }
    if let Some(last) = chosen {
        walk.reverse(from, side, last);
    }
}

/// Cuts out the shortest loop that begins just past `from`, and puts it in elsewhere, in any leg,
/// unless that would cost more.
pub(super) fn move_one(walk: &mut Walk, from: u32, tools: &mut Tools) -> Result<(), NoMemory> {
    let Tools { ref moves, ref mut random, noise, ref mut moves_read } = *tools;
    let side = either_side(random);
    let [a, b] = [from, walk.next(from, side)].map(|visit| walk.at(visit).square);
    let closes =
        |(visit, d)| leads(moves, a, side, d) && leads(moves, walk.at(visit).square, side, b);
    *moves_read += REACH;
    let Some(last) = stretch(walk, from, side).take(REACH).position(closes) else {
        return Ok(());
    };
    let (length, leg) = (last + 1, walk.leg_past(from, side));
    let visits = memory::collected(walk.past(from, side).take(length))?;
    let square = |nth: usize| walk.at(visits[nth % length]).square;

    let mut best = (noise / 2.0, None);
    let turnings = if walk.is_reversible { &[Side::After, Side::Before][..] } else { &[side][..] };
    for entry in 0..length {
        let (first, last) = (square(entry), square(entry + length - 1));
        let landings = moves.of(first as usize, side.opposite());
        *moves_read += landings.len() * MOVES_A_STEP;
        for x in landings.iter().filter_map(|&square| walk.visits_to(square).next()) {
            for &side_in in turnings {
                let y = walk.next(x, side_in);
                if !leads(moves, last, side, walk.at(y).square)
                    || visits.contains(&x)
                    || visits.contains(&y)
                {
                    continue;
                }
                let mut cost = noise * (random.fraction() - 0.5);
                let new_leg = walk.leg_past(x, side_in);
                if new_leg != leg {
                    cost += walk.prices.of_growth(leg, -(length as i32));
                    cost += walk.prices.of_growth(new_leg, length as i32);
                }
                if cost < best.0 {
                    best = (cost, Some((x, side_in, entry)));
                }
            }
        }
    }
    let Some((x, side_in, entry)) = best.1 else { return Ok(()) };
    let squares = memory::collected((entry..entry + length).map(square))?;
    for _ in 0..length {
        walk.remove_next(from, side)?;
    }
    walk.insert(x, side_in, &squares)
}
