//! The pocket behind a colour count.
//!
//! From one node of the [`Balance`], follow ways that are by turns unchosen and chosen. The nodes
//! that are left by unchosen ways are one colour of the pocket, the **needy** one. They get every
//! chosen way of the other colour, and their own ways elsewhere are all chosen too, so they have
//! nothing to spare (as in Hall's theorem).

use super::grounds::Grounds;
use crate::deduce::rules::pockets::Balance;
use crate::deduce::sheet::Way;
use crate::hint::Rule;
use alloc::vec::Vec;

/// The most squares that a player is asked to count.
const MOST_IN_A_POCKET: usize = 40;

/// A node of the balance to start from, and whether the needy nodes are the light ones.
type Seed = (usize, bool);

/// A drawn way leaves a needy square, and a crossed way one of the other colour. The pocket may lie
/// at either end of it.
pub(super) fn decided(grounds: &mut Grounds, balance: &Balance, way: usize) -> Option<()> {
    let [one, other] = grounds.sheet.map.ends(way);
    let other = other + grounds.sheet.map.node_count();
    let is_chosen = balance.ways(one).any(|way| way == (other, true));
    let seeds = [(one, is_chosen), (other, !is_chosen)].into_iter();
    let (_, seed) = seeds.filter_map(|seed| Some((flood(grounds, balance, seed)?, seed))).min()?;
    count(grounds, balance, seed)
}

pub(super) fn short(grounds: &mut Grounds, balance: &Balance) -> Option<()> {
    count(grounds, balance, (balance.short?, true))
}

/// Finds a pocket and gives its size, unless a player could not colour it.
fn flood(grounds: &mut Grounds, balance: &Balance, (first, is_light): Seed) -> Option<usize> {
    let (map, reach) = (grounds.sheet.map, &mut grounds.space.reach);
    let dark = map.node_count();
    reach.start_at(first);
    while let Some(node) = reach.next_within(usize::MAX) {
        let has_both_colours = reach.has((node + dark) % (2 * dark));
        if has_both_colours
            || map.is_outside(node % dark)
            || reach.nearest_first.len() > MOST_IN_A_POCKET
        {
            return None;
        }
        let is_needy = (node < dark) == is_light;
        for (to, is_chosen) in balance.ways(node) {
            grounds.work += 1;
            if is_chosen != is_needy {
                reach.add(to);
            }
        }
    }
    // One square by itself has just its two ways, which is another rule.
    Some(reach.nearest_first.len()).filter(|&len| len > 1)
}

/// Names the pocket and its three counts, and takes as premises all that they depend on.
///
/// They count the links that are drawn as well as those to come, so that the other steps of a proof
/// do not change them.
fn count(grounds: &mut Grounds, balance: &Balance, seed: Seed) -> Option<()> {
    let (sheet, map, dark) = (grounds.sheet, grounds.sheet.map, grounds.sheet.map.node_count());
    let (mut needy, mut others) = (Vec::new(), Vec::new());
    let (mut spent, mut elsewhere) = (0, 0);
    for nth in 0..flood(grounds, balance, seed)? {
        let copy = grounds.space.reach.nearest_first[nth] as usize;
        let (node, is_needy) = (copy % dark, (copy < dark) == seed.1);
        if is_needy { &mut needy } else { &mut others }.push(map.square(node));
        for (way, to) in map.ways(node) {
            let is_within = grounds.space.reach.has(if copy < dark { to + dark } else { to });
            match (is_within, is_needy, sheet.states[way]) {
                (false, true, Way::Crossed) => grounds.way(way, Way::Crossed)?,
                (false, true, _) => elsewhere += 1,
                (false, false, Way::Drawn) => {
                    grounds.way(way, Way::Drawn)?;
                    spent += 1;
                }
                _ => {}
            }
        }
    }
    let (need, given) = (2 * needy.len() as i32, 2 * others.len() as i32 - spent);
    let (row, col) = *needy.first()?;
    let step = grounds.step(Rule::Colours);
    (step.squares, step.numbers) = ([(row, col)].into(), [need, given, elsewhere].into());
    step.region = [&needy[..], &others].concat();
    // Where every move changes colour, these are the colours of a chessboard.
    step.dark = if (row + col) % 2 == 1 { needy } else { others };
    Some(())
}
