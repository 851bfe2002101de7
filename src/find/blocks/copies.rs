//! The blocks' tours side by side and not joined: most of a cover, for a board with holes or walls.

use super::layout::Layout;
use super::shape::Shape;
use super::{FEWEST_BLOCKS, smallest_side};
use crate::board::Size;
use crate::graph::Rectangle;
use crate::memory::{self, TryPush};
use crate::run::{Budget, Limit, Random};
use crate::shared::matching::OPEN;
use alloc::vec::Vec;

/// The two links of each square, with room for `nodes`. If the colours leave a square over, the
/// first block has an open tour, whose ends are each one link short. `None` if the piece could not
/// tour the blocks.
pub(crate) fn links(
    board: Rectangle,
    nodes: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Vec<[u32; 2]>>, Limit> {
    let layout = Layout::new(board.size, smallest_side(board), (0, 0))?;
    if layout.bands.area() < FEWEST_BLOCKS {
        return Ok(None);
    }
    // For each size of block, the links of its squares in reading order, from the block's corner.
    let mut shapes: Vec<(Size, Vec<[u32; 2]>)> = Vec::new();
    let mut loose_ends = None;
    let mut links = memory::with_capacity(nodes)?;
    for row in 0..board.size.height {
        budget.spend(board.size.width)?;
        let first = layout.block_of((row, 0));
        for block in first..first + layout.bands.width {
            let (corner, size) = layout.bounds(block);
            let known = shapes.iter().position(|shape| shape.0 == size).unwrap_or(shapes.len());
            if known == shapes.len() {
                let ends = [(size.area() % 2 == 1).then_some(0), None];
                let Some(shape) = Shape::new(board, size, ends, random, budget)? else {
                    return Ok(None);
                };
                loose_ends = loose_ends.or(ends[0].and(shape.walk.last().copied()));
                shapes.try_push((size, shape.links()?))?;
            }
            let in_row = &shapes[known].1[(row - corner.0) * size.width..][..size.width];
            let corner = board.size.index(corner) as u32;
            links.extend(in_row.iter().map(|pair| pair.map(|offset| corner + offset)));
        }
    }
    if let Some(last) = loose_ends {
        (links[0][0], links[last as usize][1]) = (OPEN, OPEN);
    }
    Ok(Some(links))
}
