//! What holds for all the moves of a graph, worked out once.

use crate::colouring::Colouring;
use crate::lattice::{Lattice, Ray};
use crate::square::Offset;

/// How many rows and columns some moves cross, and the most that one crosses of both together.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub rows: usize,
    pub cols: usize,
    pub both: usize,
}

impl Span {
    fn include(&mut self, (down, right): Offset, repeats: usize) {
        let [rows, cols] =
            [down, right].map(|by| repeats.saturating_mul(by.unsigned_abs() as usize));
        self.rows = self.rows.max(rows);
        self.cols = self.cols.max(cols);
        self.both = self.both.max(rows.saturating_add(cols));
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Profile {
    pub most_moves: usize,
    pub most_short_moves: usize,
    pub longest_reach: usize,
    pub span: Span,
    /// The span with each slide cut to one repeat.
    pub short_span: Span,
    /// The first colouring in which every move changes colour.
    pub colouring: Option<Colouring>,
}

impl Profile {
    pub fn of(Lattice { squares, rays, .. }: &Lattice) -> Self {
        let (most_moves, rays) = (rays.most_moves, &rays.in_order);
        let mut profile = Self { most_moves, most_short_moves: rays.len(), ..Self::default() };
        for &Ray { offset, reach } in rays {
            profile.longest_reach = profile.longest_reach.max(reach);
            profile.span.include(offset, reach);
            profile.short_span.include(offset, 1);
        }
        // Two repeats of any offset come back to the first colour.
        if profile.longest_reach == 1 {
            // Two lines of the same parity meet where the edges of an odd side are joined.
            let (size, topology, span) = (squares.size, squares.topology, profile.span);
            let rows_alternate = !topology.wraps_rows() || size.height % 2 == 0 || span.rows == 0;
            let cols_alternate = !topology.wraps_cols() || size.width % 2 == 0 || span.cols == 0;
            let candidates = [
                (rows_alternate && cols_alternate).then_some(Colouring::Chessboard),
                rows_alternate.then_some(Colouring::Rows),
                cols_alternate.then_some(Colouring::Columns),
            ];
            let alternates = |by: &Colouring| rays.iter().all(|ray| by.is_dark(ray.step((0, 0))));
            profile.colouring = candidates.into_iter().flatten().find(alternates);
        }
        profile
    }

    /// For moves that are listed, each of which counts as a leap. The spans are then only hints.
    pub fn listed(self, most_moves: usize, colouring: Option<Colouring>) -> Self {
        Self { most_moves, most_short_moves: most_moves, longest_reach: 1, colouring, ..self }
    }
}
