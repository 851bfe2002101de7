//! Counts cycles by sweeping the board, one square at a time.
//!
//! All that the unswept part needs to know of the links made so far is a state: how many links each
//! square near the front has, and which ends belong to one path. Each step gives the next square
//! its links in every way, and adds up the counts of the states that then agree.
//!
//! The numbers of links make a *key* ([`step`]), and the ends make a *pairing* ([`pairings`]). A
//! layer is sorted by key, and each key has a *group* of pairings with their counts. A choice of
//! links adds a constant to a key, so the next layer is a merge of sorted runs ([`batch`]), and it
//! changes every pairing of a group by one table. No state is ever hashed.
//!
//! [`steps`] works out each square's choices over its [`front`], and [`sweeper`] takes them. A good
//! [`order`], a [`lookahead`] and, on a torus, the [`seam`] keep the layers small, and a
//! [`forecast`] gives up on those that will not fit.
//!
//! Time is linear in the length of the board and exponential in its width. Two layers are kept.

mod batch;
mod chunk;
mod forecast;
mod front;
mod layer;
mod lookahead;
mod order;
mod pairings;
mod seam;
mod step;
mod steps;
mod sweeper;

use crate::error::Limit;
use crate::problem::Ring;
use crate::run::Budget;
use forecast::Forecast;
use num_bigint::BigUint;
pub(crate) use order::Order;
use sweeper::{Sweeper, Tables};

/// The number of cycles in `ring`, or `None` if the budget counts `until` steps first.
pub(crate) fn count(
    ring: &Ring,
    order: &Order,
    memory: usize,
    until: u64,
    budget: &mut Budget,
) -> Result<Option<BigUint>, Limit> {
    let mut tables = Tables::new(order, memory)?;
    let mut sweeper = Sweeper::new(ring, order, &mut tables, budget)?;
    let mut forecast = Forecast::new(ring, order, memory);
    while sweeper.swept < ring.problem.len() && sweeper.layer.states() > 0 {
        forecast.check(sweeper.layer.states(), sweeper.swept, budget)?;
        if !sweeper.advance(until, budget)? {
            return Ok(None);
        }
    }
    budget.progress.swept = ring.problem.len();
    budget.poll()?;
    // Of each pair of twin cycles, only the one that meets the first terminal first was kept.
    let kept = sweeper.layer.total();
    Ok(Some(if ring.has_twin_terminals() { kept * 2u8 } else { kept }))
}
