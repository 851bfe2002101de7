//! The grounds that lie round a region: the crossed ways at its edge, and the pieces of line that
//! fence it.

use super::grounds::{Grounds, MOST_IN_A_REGION};
use super::line;
use crate::deduce::sheet::Way;
use crate::hint::Rule;
use alloc::vec::Vec;

/// A part of the board has no ways in but these two.
pub(super) fn two_ways_in(grounds: &mut Grounds, way: usize, other: usize) -> Option<()> {
    let map = grounds.sheet.map;
    let leads_outside = |way| map.is_outside(map.ends(way)[1]);
    // That would be the whole board, and its two ends.
    (!(leads_outside(way) && leads_outside(other))).then_some(())?;
    part(grounds, map.ends(way), &[way, other])?;
    map.ends(other).into_iter().for_each(|node| grounds.name_square(Rule::TwoWaysIn, node));
    Some(())
}

pub(super) fn cut_off(grounds: &mut Grounds, one: usize, other: usize) -> Option<()> {
    let between = grounds.sheet.map.way_between(one, other);
    let between = between.filter(|&way| grounds.sheet.states[way] != Way::Crossed);
    part(grounds, [one, other], between.as_slice())
}

/// The smaller of the parts on two `sides` of the `barred` ways. The outside is in no part.
fn part(grounds: &mut Grounds, sides: [usize; 2], barred: &[usize]) -> Option<()> {
    let sheet = grounds.sheet;
    let flood = |grounds: &mut Grounds, first| {
        let reach = &mut grounds.space.reach;
        reach.start_at(first);
        while let Some(node) = reach.next_within(usize::MAX) {
            grounds.work += sheet.map.ways(node).len();
            if sheet.map.is_outside(node) || reach.nearest_first.len() > MOST_IN_A_REGION {
                return None;
            }
            for (way, to) in sheet.map.ways(node) {
                if sheet.states[way] != Way::Crossed && !barred.contains(&way) {
                    reach.add(to);
                }
            }
        }
        Some((reach.nearest_first.len(), first))
    };
    let (_, first) = sides.into_iter().filter_map(|first| flood(grounds, first)).min()?;
    flood(grounds, first)?;
    (!sides.iter().all(|&side| grounds.space.reach.has(side))).then_some(())?;
    name_the_region(grounds, Rule::TwoWaysIn, |_, _| true)
}

/// Names the nodes that have been reached, and takes as premises the crossed ways from there to the
/// other nodes that `matter`.
fn name_the_region(
    grounds: &mut Grounds,
    rule: Rule,
    matter: impl Fn(&Grounds, usize) -> bool,
) -> Option<()> {
    let sheet = grounds.sheet;
    for nth in 0..grounds.space.reach.nearest_first.len() {
        let node = grounds.space.reach.nearest_first[nth] as usize;
        for (way, to) in sheet.ways(node, Way::Crossed) {
            if !grounds.space.reach.has(to) && matter(grounds, to) {
                grounds.way(way, Way::Crossed)?;
            }
        }
        grounds.step(rule).region.push(sheet.map.square(node));
    }
    Some(())
}

/// No route leads from the first of two waypoints to the second, unless by the `barred` way.
pub(super) fn only_route(grounds: &mut Grounds, ends: [u32; 2], way: Option<usize>) -> Option<()> {
    let mut leg = Leg { own: Some(ends[0]), barred: way, fences: Vec::new() };
    let mut size = |grounds: &mut Grounds, [from, to]: [u32; 2]| {
        leg.own = Some(from);
        leg.flood(grounds, grounds.waypoint(from)?)?;
        Some((grounds.space.reach.nearest_first.len(), [from, to]))
    };
    // A link is known by the waypoint that it leaves, and a dead end by the smaller region.
    let sides = [ends, [ends[1], ends[0]]].into_iter().take(if way.is_some() { 1 } else { 2 });
    let (_, [from, to]) = sides.filter_map(|ends| size(grounds, ends)).min()?;
    size(grounds, [from, to])?;
    leg.take_fences(grounds, Rule::OnlyRoute, &[to])?;
    [from, to].into_iter().try_for_each(|place| grounds.name_waypoint(Rule::OnlyRoute, place))
}

/// A way leads from a waypoint's piece to no neighbour, but for one that it is joined to already.
pub(super) fn wrong_turn(grounds: &mut Grounds, from: u32, way: usize) -> Option<()> {
    let [one, other] = grounds.sheet.map.ends(way);
    let (tip, far, links) = [(one, other), (other, one)].into_iter().find_map(|(tip, far)| {
        let (place, links) = grounds.next_waypoint(tip, tip)?;
        (place == from).then_some((tip, far, links))
    })?;
    // A way straight into another waypoint's piece is out of order, which is another rule.
    grounds.next_waypoint(far, far).is_none().then_some(())?;
    grounds.links(tip, tip, links)?;
    let mut leg = Leg { own: None, barred: Some(way), fences: Vec::new() };
    leg.flood(grounds, far)?;
    grounds.name_waypoint(Rule::WrongTurn, from)?;
    let mut goals = Vec::new();
    for neighbour in from.checked_sub(1).into_iter().chain([from + 1]) {
        if let Some(links) = line::links_between(grounds, from, neighbour) {
            links.into_iter().try_for_each(|way| grounds.way(way, Way::Drawn))?;
        } else if grounds.waypoint(neighbour).is_some() {
            grounds.name_waypoint(Rule::WrongTurn, neighbour)?;
            goals.push(neighbour);
        }
    }
    leg.take_fences(grounds, Rule::WrongTurn, &goals)
}

/// A search for all the squares that the line between two waypoints could use.
struct Leg {
    /// The waypoint whose own pieces it may go along.
    own: Option<u32>,
    barred: Option<usize>,
    fences: Vec<Fence>,
}

/// A node at which the search stopped, which is so many links from a waypoint.
struct Fence {
    node: usize,
    waypoint: u32,
    links: usize,
}

impl Leg {
    fn flood(&mut self, grounds: &mut Grounds, first: usize) -> Option<()> {
        let (sheet, map) = (grounds.sheet, grounds.sheet.map);
        self.fences.clear();
        grounds.space.reach.start_at(first);
        while let Some(node) = grounds.space.reach.next_within(usize::MAX) {
            (grounds.space.reach.nearest_first.len() <= MOST_IN_A_REGION).then_some(())?;
            for (way, to) in map.ways(node) {
                let state = sheet.states[way];
                grounds.work += 1;
                if state == Way::Crossed
                    || Some(way) == self.barred
                    || map.is_outside(to)
                    || grounds.space.reach.has(to)
                {
                    continue;
                }
                let met = if state == Way::Open {
                    grounds.next_waypoint(to, to)
                } else {
                    grounds.place_of(to).map(|place| (place, 0))
                };
                match met.filter(|&(place, _)| Some(place) != self.own) {
                    Some((waypoint, links)) => {
                        self.fences.push(Fence { node: to, waypoint, links });
                    }
                    None => grounds.space.reach.add(to),
                }
            }
        }
        Some(())
    }

    /// Takes all that keeps the region from these waypoints. Any other is a fence by itself.
    fn take_fences(&self, grounds: &mut Grounds, rule: Rule, goals: &[u32]) -> Option<()> {
        for &Fence { node, waypoint, links } in &self.fences {
            (!goals.contains(&waypoint)).then_some(())?;
            grounds.links(node, node, links)?;
        }
        name_the_region(grounds, rule, |grounds, node| {
            let is_a_fence = grounds.place_of(node).is_some_and(|place| !goals.contains(&place));
            !is_a_fence && !grounds.sheet.map.is_outside(node)
        })
    }
}
