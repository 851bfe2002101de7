//! Two colours that every move alternates between.

use crate::moves::Graph;
use crate::square::Square;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Colouring {
    /// Whether the row, and whether the column, counts towards the colour: each 0 or 1.
    weights: (usize, usize),
    /// The squares with the colour of `(0, 0)`.
    pub light: usize,
    pub dark: usize,
}

impl Colouring {
    /// A chessboard, alternate rows or alternate columns: the first that fits the piece.
    pub fn of(graph: &Graph) -> Option<Self> {
        if graph.longest_reach() != 1 {
            return None;
        }
        let mut colouring = [(1, 1), (1, 0), (0, 1)]
            .map(|weights| Self { weights, light: 0, dark: 0 })
            .into_iter()
            .find(|this| graph.rays().iter().all(|ray| this.is_dark(ray.step((0, 0)))))?;
        let (size, (row_weight, col_weight)) = (graph.size, colouring.weights);
        let (odd_rows, odd_cols) = (size.height / 2 * row_weight, size.width / 2 * col_weight);
        colouring.dark = odd_rows * (size.width - odd_cols) + odd_cols * (size.height - odd_rows);
        if graph.has_holes() {
            let holes = (0..size.area()).filter(|&index| graph.is_hole(index));
            colouring.dark -= holes.filter(|&hole| colouring.is_dark(size.square(hole))).count();
        }
        colouring.light = graph.squares - colouring.dark;
        Some(colouring)
    }

    #[inline]
    pub fn is_dark(self, (row, col): Square) -> bool {
        (row & self.weights.0) != (col & self.weights.1)
    }
}
