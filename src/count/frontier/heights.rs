//! Counts a rectangle at one height after another, from one sweep of its rows.
//!
//! The first rows are swept alike on any board that is high enough for their moves. So the sweep of
//! the highest board stops that many rows short of each height, and a second one goes on from its
//! layer to finish the lower board. That is quick, since few states can be finished so soon.

use super::layer::Layer;
use super::order::Order;
use super::sweeper::{Bookmark, Old, Sweeper, Tables};
use crate::problem::Ring;
use crate::run::{Budget, Limit};
use num_bigint::BigUint;

pub(crate) struct Heights {
    ring: Ring,
    order: Order,
    tables: Tables,
    stop: Option<(Layer, Bookmark)>,
}

impl Heights {
    /// The `order` is by rows, and the terminals of the `ring` suit every height.
    pub fn new(ring: Ring, order: Order, memory: usize) -> Result<Self, Limit> {
        Ok(Self { tables: Tables::new(&order, memory)?, ring, order, stop: None })
    }

    /// Counts the tours of a ring that is the same but for its height, which is more than the last
    /// one's. It has at least two rows more than a move crosses, so that no cycle is complete
    /// before the first sweep stops.
    pub fn count(&mut self, lower: &Ring, budget: &mut Budget) -> Result<BigUint, Limit> {
        let Self { ring, order, tables, stop } = self;
        let (graph, squares) = (lower.graph(), lower.problem.len());
        let mut sweeper = match stop.take() {
            Some(stop) => Sweeper::resume(ring, order, tables, stop),
            None => Sweeper::new(ring, order, tables, budget)?,
        };
        sweeper.steps.sure = squares;
        sweeper.sweep_to(squares - graph.rows_crossed() * graph.size().width, budget)?;

        let (layer, bookmark) = sweeper.stop();
        let mut sweeper = Sweeper::resume(lower, order, tables, (layer, bookmark.clone()));
        let step = sweeper.next_step(budget)?;
        *stop = Some((sweeper.take(&step, Old::Kept, budget)?, bookmark));
        sweeper.sweep_to(squares, budget)?;
        Ok(sweeper.layer.total() * super::back::tours_per_cycle(lower))
    }
}
