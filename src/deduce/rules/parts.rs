//! No part of the board may be cut off, so a part with only two ways in must use both.
//!
//! To find every such pair in one pass, label the ways with random words that cancel at each node,
//! by exclusive or. They then cancel round any part too, so a part's only two ways get the same
//! label (Pritchard and Thurimella). Two other ways might by chance, so a breadth-first search
//! checks each pair before it is used.

use super::Tools;
use crate::deduce::fact::{Applied, DeadEnd, Stop, Why};
use crate::deduce::sheet::{Sheet, Way};
use crate::memory;
use crate::run::{ITEMS_A_STEP, Limit, Random};
use alloc::vec::Vec;

/// A part with only two ways in must use both, and one with fewer is a dead end.
pub(in crate::deduce) fn no_part_cut_off(
    sheet: &mut Sheet,
    _: usize,
    tools: &mut Tools,
) -> Applied {
    let mut labelled = labels(sheet, tools)?;
    memory::sort_by_key(&mut labelled, |&(label, way)| (label, way as u32))?;
    for alike in labelled.chunk_by(|one, other| one.0 == other.0) {
        let (label, first) = alike[0];
        if label == 0 && cuts_off(sheet, &[first], tools)? {
            let [one, other] = sheet.map.ends(first);
            return Err(DeadEnd::CutOff(one as u32, other as u32).into());
        }
        for (nth, &(_, way)) in alike.iter().enumerate() {
            let other = if nth == 0 { alike[alike.len() - 1].1 } else { first };
            if sheet.states[way] == Way::Open
                && other != way
                && cuts_off(sheet, &[way, other], tools)?
            {
                sheet.decide(way, Way::Drawn, Why::OnlyTwoInto(other as u32))?;
            }
        }
    }
    Ok(())
}

/// Each way that is not crossed, after its label.
fn labels(sheet: &Sheet, tools: &mut Tools) -> Result<Vec<(u64, usize)>, Stop> {
    if cuts_off(sheet, &[], tools)? {
        let beyond = (0..sheet.map.node_count()).find(|&node| !tools.reaches[0].has(node));
        return Err(DeadEnd::CutOff(0, beyond.unwrap_or(0) as u32).into());
    }
    let reach = &tools.reaches[0];
    let mut random = Random::new(0);
    let mut labelled = tools.budget.table(sheet.map.way_count(), |way| (random.word(), way))?;
    // From the furthest node in, one way towards the first node is made to cancel the others.
    for node in reach.nearest_first.iter().rev().map(|&node| node as usize) {
        let mut ways = sheet.map.ways(node).filter(|&(way, _)| sheet.states[way] != Way::Crossed);
        let sum = ways.clone().fold(0, |sum, (way, _)| sum ^ labelled[way].0);
        if let Some((way, _)) = ways.find(|&(_, to)| reach.moves_to(to) < reach.moves_to(node)) {
            labelled[way].0 ^= sum;
        }
    }
    labelled.retain(|&(_, way)| sheet.states[way] != Way::Crossed);
    Ok(labelled)
}

/// Whether some node is out of reach of the first, without the `barred` ways. It leaves that search
/// in the first of the tools' reaches.
fn cuts_off(sheet: &Sheet, barred: &[usize], tools: &mut Tools) -> Result<bool, Limit> {
    tools.budget.spend(1 + sheet.map.way_count() / ITEMS_A_STEP)?;
    let reach = &mut tools.reaches[0];
    reach.start_at(0);
    while let Some(node) = reach.next_within(usize::MAX) {
        for (way, to) in sheet.map.ways(node) {
            if sheet.states[way] != Way::Crossed && !barred.contains(&way) {
                reach.add(to);
            }
        }
    }
    Ok(reach.nearest_first.len() < sheet.map.node_count())
}
