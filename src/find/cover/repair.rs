//! Makes a tour from a cover of the same board without its holes and rules.
//!
//! Few holes break few links. So the rest of the cover is copied at the speed of memory, and only
//! the breaks are searched from.

use super::complete::complete;
use super::draft::Draft;
use super::merge::{self, Preference};
use crate::problem::{Network, Ring};
use crate::run::{Budget, Limit, Random};
use crate::shared::matching::{FIXED, Matching, OPEN};
use alloc::vec::Vec;

/// With more than one break in so many squares, a cover that is made afresh has fewer.
const SQUARES_A_BREAK: usize = 8;
/// A chain may search one node in so many. A board that needs more is likely to have no tour.
const SQUARES_A_SEARCHED_NODE: usize = 8;

/// The squares of a cycle, as [`Ring::walk`] gives them. `links` are those of every index, by short
/// moves that go both ways.
pub(crate) fn repair(
    whole: &Ring,
    mut links: Vec<[u32; 2]>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Vec<u32>>, Limit> {
    let (ring, graph) = (&whole.shortened(1)?, whole.graph());
    links.resize(ring.nodes(), [OPEN, FIXED]);
    let (mut cover, mut breaks) = (Matching::with_links(links)?, 0);
    for hole in graph.holes() {
        budget.work(1)?;
        let partners = core::mem::replace(&mut cover.links[hole], [FIXED; 2]);
        for partner in partners.into_iter().filter(|&to| to < FIXED && !graph.is_hole(to as usize))
        {
            cover.replace(partner as usize, hole as u32, OPEN);
            breaks += 1;
        }
    }
    for (one, other) in graph.barred_pairs() {
        budget.work(1)?;
        if cover.linked(one, other) {
            cover.unlink(one, other);
            breaks += 2;
        }
    }
    let mut draft = Draft { ring, cover, random, budget };
    let is_a_cover = breaks <= graph.len() / SQUARES_A_BREAK
        && draft.link_as_required(whole)?
        && complete(&mut draft, graph.len() / SQUARES_A_SEARCHED_NODE)?;
    if is_a_cover { merge::into_one(&mut draft, 1, Preference::InOrder) } else { Ok(None) }
}
