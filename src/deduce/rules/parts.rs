//! No part of the board may be cut off, so a part with only two ways in must use both.
//!
//! To find every such pair in one pass, take a spanning tree. Each other way closes a loop in it,
//! and adds a random word to the label of each way of that loop, by exclusive or. A loop that
//! enters a part must leave it, so a part's only two ways get the same label (Pritchard and
//! Thurimella). Two other ways might by chance, so a flood checks each pair before it is used.

use super::Tools;
use crate::deduce::fact::{DeadEnd, Step, Stop, Why};
use crate::deduce::sheet::{Sheet, Way};
use crate::memory;
use crate::run::{Budget, ITEMS_A_STEP, Limit, Random};
use alloc::vec::Vec;

/// A part with only two ways in must use both, and one with fewer is a dead end.
pub(in crate::deduce) fn no_part_cut_off(sheet: &mut Sheet, _: usize, tools: &mut Tools) -> Step {
    let nodes = sheet.map.node_count();
    let mut labelled = labels(sheet, tools.budget)?;
    memory::sort_by_key(&mut labelled, |&(label, way)| (label, way as u32))?;
    for alike in labelled.chunk_by(|one, other| one.0 == other.0) {
        let (label, first) = alike[0];
        if label == 0 && flood(sheet, &[first], tools.budget)?.len() < nodes {
            return Err(Stop::Impossible(DeadEnd::CutOff));
        }
        for (nth, &(_, way)) in alike.iter().enumerate() {
            let other = if nth == 0 { alike[alike.len() - 1].1 } else { first };
            if sheet.states[way] == Way::Open
                && other != way
                && flood(sheet, &[way, other], tools.budget)?.len() < nodes
            {
                sheet.decide(way, Way::Drawn, Why::OnlyTwoInto(other as u32))?;
            }
        }
    }
    Ok(())
}

/// Each way that is not crossed, after its label.
fn labels(sheet: &Sheet, budget: &mut Budget) -> Result<Vec<(u64, usize)>, Stop> {
    let (map, tree) = (sheet.map, flood(sheet, &[], budget)?);
    if tree.len() < map.node_count() {
        return Err(Stop::Impossible(DeadEnd::CutOff));
    }
    let mut is_in_tree: Vec<bool> = memory::zeroed(map.way_count())?;
    tree.iter().filter_map(|&(_, way)| way).for_each(|way| is_in_tree[way] = true);
    let mut labelled = memory::with_capacity(map.way_count())?;
    // What each node has yet to pass up the tree. A label cancels where its two ends meet.
    let (mut carried, mut random) = (memory::zeroed::<u64>(map.node_count())?, Random::new(0));
    let others = (0..map.way_count()).filter(|&way| !is_in_tree[way]);
    for way in others.filter(|&way| sheet.states[way] != Way::Crossed) {
        let label = random.word();
        map.ends(way).into_iter().for_each(|node| carried[node] ^= label);
        labelled.push((label, way));
    }
    for &(node, way) in tree.iter().rev() {
        if let Some(way) = way {
            carried[map.other_end(way, node)] ^= carried[node];
            labelled.push((carried[node], way));
        }
    }
    Ok(labelled)
}

/// The nodes that can be reached from the first without the `barred` ways, nearest first, each with
/// the way that it is reached by.
fn flood(
    sheet: &Sheet,
    barred: &[usize],
    budget: &mut Budget,
) -> Result<Vec<(usize, Option<usize>)>, Limit> {
    let map = sheet.map;
    budget.spend(1 + map.way_count() / ITEMS_A_STEP)?;
    let mut reached = memory::with_capacity(map.node_count())?;
    let mut is_reached: Vec<bool> = memory::zeroed(map.node_count())?;
    reached.push((0, None));
    is_reached[0] = true;
    let mut nth = 0;
    while let Some(&(node, _)) = reached.get(nth) {
        for (way, to) in map.ways(node) {
            if !is_reached[to] && sheet.states[way] != Way::Crossed && !barred.contains(&way) {
                is_reached[to] = true;
                reached.push((to, Some(way)));
            }
        }
        nth += 1;
    }
    Ok(reached)
}
