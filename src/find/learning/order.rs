//! The order of the waypoints, as clauses.
//!
//! Each square has the number of its leg, one variable a bit, and a link joins only squares whose
//! bits agree. The numbers are in Gray code, so a waypoint's two legs differ in one bit, which its
//! links leave out. Two waypoints can then be joined only if they are consecutive.
//!
//! ```text
//! waypoint    0      1      2      3
//! leg            00     01     11
//! bits        00     0-     -1     11
//! ```
//!
//! A learned clause can so say "not in this leg", whichever way the leg has come.

use super::open_edges::{OpenEdges, linked};
use crate::problem::{Network, Ring};
use crate::run::{Budget, Limit};
use crate::sat::{Literal, Sat};

/// The variables to set aside, after those of the edges.
pub(super) fn variables(ring: &Ring) -> usize {
    bits(ring) * ring.graph().area()
}

fn bits(ring: &Ring) -> usize {
    (usize::BITS - ring.problem.waypoints().inner().len().leading_zeros()) as usize
}

pub(super) fn add(
    ring: &Ring,
    edges: &OpenEdges,
    sat: &mut Sat,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let (bits, waypoints) = (bits(ring), ring.problem.waypoints());
    let has = |index: usize, bit, value| Literal::new(edges.len() + index * bits + bit, value);
    // The codes of the legs before a waypoint and after it.
    let codes = |index| {
        let place = waypoints.place(index)?;
        Some([place.max(1) - 1, place.min(waypoints.inner().len())].map(|leg| leg ^ leg >> 1))
    };
    for index in 0..ring.graph().area() {
        budget.pass(bits)?;
        if let Some([code, _]) = codes(index).or(ring.graph().is_hole(index).then_some([0; 2])) {
            (0..bits).try_for_each(|bit| sat.add(&[has(index, bit, code >> bit & 1 == 1)]))?;
        }
    }
    let mut agree = |pair: [usize; 2], unless: Option<Literal>| {
        budget.work(bits)?;
        if pair.iter().any(|&node| ring.is_terminal(node)) {
            return Ok(());
        }
        let [one, other] = pair.map(|node| ring.index(node));
        let changing = |index| codes(index).map_or(0, |[before, after]| before ^ after);
        let left_out = changing(one) | changing(other);
        for bit in (0..bits).filter(|bit| left_out >> bit & 1 == 0) {
            for value in [false, true] {
                let (here, there) = (has(one, bit, value), has(other, bit, !value));
                match unless {
                    Some(unlinked) => sat.add(&[here, there, unlinked])?,
                    None => sat.add(&[here, there])?,
                }
            }
        }
        Ok::<_, Limit>(())
    };
    for half in (0..2 * edges.len() as u32).step_by(2) {
        agree([edges.owner(half) as usize, edges.beyond(half) as usize], Some(!linked(half)))?;
    }
    for node in 0..ring.nodes() {
        for &to in &edges.forced.links[node][edges.forced.need(node)..ring.need(node)] {
            agree([node, to as usize], None)?;
        }
    }
    Ok(())
}
