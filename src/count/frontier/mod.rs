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
//! [`order`], a [`lookahead`], the board's [`mirror`] and, on a torus, the [`seam`] keep the layers
//! small, and a [`forecast`] gives up on those that will not fit.
//!
//! Time is linear in the length of the board and exponential in its width. Two layers are kept.
//! To draw a tour at random, [`back`] undoes the steps. One sweep can serve all the [`heights`] of
//! a board.

mod back;
mod batch;
mod chunk;
mod forecast;
mod front;
mod heights;
mod layer;
mod lookahead;
mod mirror;
mod order;
mod pairings;
mod seam;
mod step;
mod steps;
mod sweeper;
mod threads;

use crate::memory;
use crate::problem::Ring;
use crate::run::{Budget, Limit};
use back::KeptLayer;
pub(crate) use back::Swept;
use forecast::Forecast;
pub(crate) use heights::Heights;
pub(crate) use order::Order;
use sweeper::{Old, Sweeper, Tables};

/// Counts the tours of `ring`.
pub(crate) fn count(
    ring: Ring,
    order: Order,
    memory: usize,
    budget: &mut Budget,
) -> Result<Swept, Limit> {
    let (squares, mut tables) = (ring.problem.len(), Tables::new(&order, memory)?);
    let mut sweeper = Sweeper::new(&ring, &order, &mut tables, budget)?;
    let mut forecast = Forecast::new(&ring, &order, memory);
    let mut bytes = memory::with_capacity(squares)?;
    while sweeper.swept < squares
        && let states @ 1.. = sweeper.layer.states()
    {
        forecast.check(states, sweeper.swept, budget)?;
        let step = sweeper.next_step(budget)?;
        bytes.push(KeptLayer::bytes(&sweeper.layer, &step));
        sweeper.take(&step, Old::Freed, budget)?;
        sweeper.halve(&step, budget)?;
    }
    budget.progress.swept = squares;
    budget.poll()?;
    let last = sweeper.layer;
    Ok(Swept { ring, order, tables, bytes, last })
}
