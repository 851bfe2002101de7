//! The order in which to sweep the squares: by rows, by columns, or outwards from one square.

use crate::error::Limit;
use crate::memory;
use crate::moves::Graph;
use crate::run::Budget;
use alloc::vec::Vec;

/// The most squares that a key has digits for, beside the two terminals.
const WIDEST_WINDOW: usize = 30;

pub(crate) struct Order {
    pub(super) squares: Vec<u32>,
    pub(super) places: Vec<u32>,
    /// Any two squares that are a move apart fall within a run of this many.
    pub(super) window: usize,
    /// A rough measure of the work: the sum over the sweep of 4 to the power of the front's size.
    pub cost: u128,
}

impl Order {
    /// What choosing an order takes at its peak.
    pub const BYTES_A_SQUARE: usize = 24;

    /// The cheapest order, or `None` if the front is too wide in all of them.
    pub fn best(graph: &Graph, budget: &mut Budget) -> Result<Option<Self>, Limit> {
        let size = graph.size;
        let by_rows = memory::collected(graph.indices().map(|index| index as u32))?;
        let mut best = Self::judge(graph, by_rows, budget)?;
        let down = |col| (0..size.height).map(move |row| size.index((row, col)));
        let by_columns = (0..size.width).flat_map(down).filter(|&index| !graph.is_hole(index));
        let by_columns = memory::collected(by_columns.map(|index| index as u32))?;
        let mut consider = |order: Option<Self>, margin: u128| {
            if let Some(order) = order
                && best.as_ref().is_none_or(|best| order.cost * margin < best.cost)
            {
                best = Some(order);
            }
        };
        consider(Self::judge(graph, by_columns, budget)?, 1);
        // A slanting front has more states than its size suggests, so it must win clearly.
        consider(Self::judge(graph, outwards(graph, budget)?, budget)?, 256);
        Ok(best)
    }

    fn judge(graph: &Graph, squares: Vec<u32>, budget: &mut Budget) -> Result<Option<Self>, Limit> {
        let mut places: Vec<u32> = memory::zeroed(graph.size.area())?;
        for (&index, place) in squares.iter().zip(0..) {
            places[index as usize] = place;
        }
        // Bit `d` of `front` says whether the square `d` places ahead has a swept neighbour.
        let (mut window, mut cost, mut front) = (1, 0, 0u64);
        for (place, &index) in squares.iter().enumerate() {
            budget.work(1)?;
            graph.each_move(index as usize, |to| {
                let ahead = (places[to] as usize).saturating_sub(place);
                window = window.max(ahead + 1);
                front |= 1 << ahead.min(WIDEST_WINDOW);
            });
            if window > WIDEST_WINDOW {
                return Ok(None);
            }
            front >>= 1;
            cost += 1 << (2 * front.count_ones());
        }
        Ok(Some(Self { squares, places, window, cost }))
    }
}

/// Breadth first, from the square that a first such search finds last. It suits a bent corridor.
fn outwards(graph: &Graph, budget: &mut Budget) -> Result<Vec<u32>, Limit> {
    let mut squares: Vec<u32> = memory::with_capacity(graph.squares)?;
    for _ in 0..2 {
        let furthest = squares.last().map(|&index| index as usize);
        let mut reached: Vec<bool> = memory::zeroed(graph.size.area())?;
        squares.clear();
        for root in furthest.into_iter().chain(graph.indices()) {
            let mut done = squares.len();
            squares.extend((!core::mem::replace(&mut reached[root], true)).then_some(root as u32));
            while let Some(&from) = squares.get(done) {
                budget.work(1)?;
                done += 1;
                graph.each_short_move(from as usize, |to| {
                    squares
                        .extend((!core::mem::replace(&mut reached[to], true)).then_some(to as u32));
                });
            }
        }
    }
    Ok(squares)
}
