//! The order of a sweep that serves every height: row by row, and each row alike.

use super::estimate::Estimate;
use super::{LEAST_GAIN, NARROW_BEAM, Order, beam};
use crate::graph::Sweep;
use crate::memory;
use crate::problem::{Problem, Ring};
use crate::run::{Budget, Limit};
use crate::symmetry::{Symmetry, Transform};
use alloc::vec::Vec;

impl Order {
    /// `None` if the front is too wide. It uses the one mirror that those boards may share.
    pub fn by_rows(ring: &Ring, budget: &mut Budget) -> Result<Option<Self>, Limit> {
        let (width, left_right) = (ring.graph().size().width, Transform::of(Symmetry::LeftRight));
        let mirror = ring.terminals_under(left_right).map(|swaps| (left_right, swaps));
        // On this board one row has all its moves, and so do the squares that they lead down to.
        let rows = ring.graph().rows_crossed();
        let graph = ring.graph().with_height(3 * rows + 1)?;
        let Some(sample) = Ring::new(&Problem { graph, ..ring.problem.clone() })? else {
            return Ok(None);
        };
        let Some(plain) = Self::judge(&sample, Sweep::Rows, budget)? else { return Ok(None) };

        let row = rows * width..(rows + 1) * width;
        let mut places: Vec<_> = row.clone().map(|place| place as u32).collect();
        let estimate = Estimate::new(&sample, &plain.squares, &plain.places, budget)?;
        let profile = &estimate.profile(budget)?[row.start..=row.end];
        let cost = profile[1..].iter().sum::<f64>() / profile[0];
        // Out of their order, the squares of a row have many more pairings to number. A mirror
        // alone does not repay that.
        if beam::search(&estimate, None, row.clone(), NARROW_BEAM, budget)?.1 * LEAST_GAIN < cost {
            let images = mirror.map(|_| memory::collected(plain.images(&sample, left_right)));
            let images = images.transpose()?;
            places = beam::search(&estimate, images.as_deref(), row, NARROW_BEAM, budget)?.0;
        }
        let square = |place: usize| place - place % width + places[place % width] as usize % width;
        let squares = budget.table(ring.problem.len(), |place| square(place) as u32)?;
        let order = Self::measure(ring, squares, |_, _| false, budget)?;
        Ok(order.map(|order| Self { mirror, ..order }))
    }
}
