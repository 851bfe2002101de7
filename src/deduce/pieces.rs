//! The pieces of line that have been drawn, traced in one pass over the board.
//!
//! A **tip** is a node with fewer than two ways drawn. A square with none is a piece by itself.

use super::fact::{DeadEnd, Stop};
use super::sheet::{Sheet, Way};
use crate::memory;
use crate::run::{Budget, ITEMS_A_STEP};
use alloc::vec::Vec;

pub(super) struct Pieces {
    /// For each tip, the other tip of its piece.
    far: Vec<Option<u32>>,
    /// For each tip, the first waypoint along its piece, by its place in the order.
    nearest: Vec<Option<u32>>,
    /// For each waypoint, whether a piece joins it to the next. The outside counts as one more,
    /// after the last and before the first.
    is_joined: Vec<bool>,
}

impl Pieces {
    /// It is a dead end if a piece closes early, or has waypoints out of order. No node has more
    /// than two ways drawn.
    pub fn trace(sheet: &Sheet, budget: &mut Budget) -> Result<Self, Stop> {
        let (map, nodes) = (sheet.map, sheet.map.node_count());
        budget.spend(1 + map.way_count() / ITEMS_A_STEP)?;
        let mut places = memory::filled(nodes, None)?;
        let has_waypoints = sheet.waypoint_count > 0;
        let stops = sheet.waypoints().chain(map.outside().filter(|_| has_waypoints));
        for (place, node) in (0..).zip(stops) {
            places[node] = Some(place);
        }
        let (far, nearest) = (memory::filled(nodes, None)?, memory::filled(nodes, None)?);
        let mut pieces =
            Self { far, nearest, is_joined: memory::zeroed(sheet.waypoint_count + 1)? };
        let mut traced = 0;
        for tip in (0..nodes).filter(|&node| sheet.drawn_at(node) < 2) {
            if pieces.far[tip].is_none() {
                let far = pieces.follow(sheet, tip, &places, &mut traced)?;
                (pieces.far[tip], pieces.far[far]) = (Some(far as u32), Some(tip as u32));
            }
        }
        if traced == 0 {
            pieces.follow(sheet, 0, &places, &mut traced)?;
        }
        if traced == nodes { Ok(pieces) } else { Err(DeadEnd::EarlyLoop.into()) }
    }

    /// Goes along the piece at `tip`, counts its nodes, and gives the last.
    fn follow(
        &mut self,
        sheet: &Sheet,
        tip: usize,
        places: &[Option<u32>],
        traced: &mut usize,
    ) -> Result<usize, Stop> {
        let (mut last, mut latest) = (tip, None);
        for node in along(sheet, tip) {
            if let Some(place) = places[node] {
                if let Some(latest) = latest {
                    let leg = self.leg(latest as usize, place as usize);
                    self.is_joined[leg.ok_or(DeadEnd::OutOfOrder(latest, place))?] = true;
                }
                self.nearest[tip].get_or_insert(place);
                latest = Some(place);
            }
            (last, *traced) = (node, *traced + 1);
        }
        self.nearest[last] = latest;
        Ok(last)
    }

    /// Each tip, with the other tip of its piece.
    pub fn tips(&self) -> impl Iterator<Item = (usize, usize)> {
        self.far.iter().enumerate().filter_map(|(tip, far)| Some((tip, (*far)? as usize)))
    }

    pub fn far(&self, tip: usize) -> usize {
        self.far[tip].map_or(tip, |far| far as usize)
    }

    pub fn nearest_waypoint(&self, tip: usize) -> Option<usize> {
        self.nearest[tip].map(|place| place as usize)
    }

    /// The one that comes first, if two waypoints are next to each other in the order.
    pub fn leg(&self, one: usize, other: usize) -> Option<usize> {
        match one.abs_diff(other) {
            1 => Some(one.min(other)),
            apart if apart == self.is_joined.len() - 1 => Some(one.max(other)),
            _ => None,
        }
    }

    /// The waypoints before and after this one, unless it is joined to them already.
    pub fn partners(&self, waypoint: usize) -> [Option<usize>; 2] {
        let before = waypoint.checked_sub(1).filter(|&before| !self.is_joined[before]);
        [before, (!self.is_joined[waypoint]).then_some(waypoint + 1)]
    }
}

/// The nodes of a piece from one tip, or once round a loop.
pub(super) fn along<'a>(sheet: &'a Sheet, tip: usize) -> impl Iterator<Item = usize> + 'a {
    [tip].into_iter().chain(onwards(sheet, tip, tip).map(|(_, to)| to).filter(move |&to| to != tip))
}

/// Each drawn way from `first` on, with the node that it leads to, until the line stops or is back
/// at `first`. It does not set off towards `behind`.
pub(super) fn onwards<'a>(
    sheet: &'a Sheet,
    first: usize,
    mut behind: usize,
) -> impl Iterator<Item = (usize, usize)> + 'a {
    let mut next = Some(first);
    core::iter::from_fn(move || {
        let at = next.filter(|&at| sheet.drawn_at(at) > usize::from(at != behind))?;
        let (way, to) = sheet.ways(at, Way::Drawn).find(|&(_, to)| to != behind)?;
        (behind, next) = (at, Some(to).filter(|&to| to != first));
        Some((way, to))
    })
}
