//! Where the blocks lie, and the route through them from a tour's start to its end.

use crate::board::Size;
use crate::memory::{self, NoMemory};
use crate::problem::Problem;
use crate::run::{Budget, Limit};
use crate::square::Square;
use alloc::vec::Vec;

/// The board, cut into blocks that are numbered in reading order. Only the anchor's block can have
/// an odd area.
pub(super) struct Layout {
    rows: Vec<usize>,
    cols: Vec<usize>,
    /// How many blocks there are each way.
    pub bands: Size,
}

/// The indices where a block's tour starts and ends, if they are fixed. With neither it is closed.
pub(super) type Ends = [Option<usize>; 2];

impl Layout {
    /// Blocks of about `side` by `side`. On a narrow board they grow long to keep their area.
    pub fn new(board: Size, side: usize, anchor: Square) -> Result<Self, NoMemory> {
        let along = |across: usize| side.max(side.saturating_mul(side) / across);
        let rows = cuts(board.height, along(board.width), anchor.0)?;
        let cols = cuts(board.width, along(board.height), anchor.1)?;
        Ok(Self { bands: Size { width: cols.len() - 1, height: rows.len() - 1 }, rows, cols })
    }

    pub fn block_of(&self, (row, col): Square) -> usize {
        let band = |cuts: &[usize], at| cuts.partition_point(|&cut| cut <= at) - 1;
        self.bands.index((band(&self.rows, row), band(&self.cols, col)))
    }

    /// A block's top left square, and its size.
    pub fn bounds(&self, block: usize) -> (Square, Size) {
        let (row, col) = self.bands.square(block);
        let (top, left) = (self.rows[row], self.cols[col]);
        ((top, left), Size { width: self.cols[col + 1] - left, height: self.rows[row + 1] - top })
    }

    /// The next block on the way to `goal`: first along the column, and then along the row.
    pub fn towards(&self, block: usize, goal: usize) -> usize {
        let same_row = self.bands.square(block).0 == self.bands.square(goal).0;
        let stride = if same_row { 1 } else { self.bands.width };
        if goal > block { block + stride } else { block - stride }
    }

    /// A move from `block` into its neighbour `next` that can end a tour of `block` from `entry`.
    /// It keeps away from the corners, where an end may leave a block without a tour.
    pub fn crossing(
        &self,
        problem: &Problem,
        [block, next]: [usize; 2],
        entry: usize,
        budget: &mut Budget,
    ) -> Result<Option<[usize; 2]>, Limit> {
        let ((top, left), size) = self.bounds(block);
        let sideways = self.bands.square(block).0 == self.bands.square(next).0;
        let (deep, long) =
            if sideways { (size.width, size.height) } else { (size.height, size.width) };
        let can_end = |&exit: &Square| {
            let exit = problem.graph.size().index(exit);
            let same_colour = problem.is_dark(exit) == problem.is_dark(entry);
            exit != entry && (problem.colours.is_none() || same_colour == (size.area() % 2 == 1))
        };
        let from_the_border = (0..size.area()).map(|nth| {
            let depth = if next > block { deep - 1 - nth / long } else { nth / long };
            let along = (nth + long / 2) % long;
            if sideways { (top + along, left + depth) } else { (top + depth, left + along) }
        });
        for exit in from_the_border.filter(can_end) {
            let exit = problem.graph.size().index(exit);
            let is_in_next = |&&to: &&usize| {
                self.block_of(problem.square(to)) == next && Some(to) != problem.end()
            };
            if let Some(&landing) =
                problem.graph.short_moves(exit, budget)?.iter().rfind(is_in_next)
            {
                return Ok(Some([exit, landing]));
            }
        }
        Ok(None)
    }
}

/// The boundaries of bands about `side` wide. All are even, but the one that holds `anchor` is odd
/// if `length` is; so every band up to that one begins on an even line.
fn cuts(length: usize, side: usize, anchor: usize) -> Result<Vec<usize>, NoMemory> {
    let bands = (length / side.next_multiple_of(2)).max(1);
    let (pairs, spare) = (length / 2 / bands, length / 2 % bands);
    memory::collected((0..=bands).map(|band| {
        let cut = 2 * (band * pairs + band.min(spare));
        if cut > anchor || band == bands { cut + length % 2 } else { cut }
    }))
}
