//! A lower bound on the moves between two squares. Proofs and pruning rely on it.

use super::Graph;

impl Graph {
    /// False only if no `moves` moves lead from one square to the other. Exact for one move.
    ///
    /// No move crosses more rows, columns or both than the widest that the graph has.
    #[inline]
    pub fn may_reach(&self, from: usize, to: usize, moves: usize) -> bool {
        if moves == 1 {
            return self.is_move(from, to);
        }
        let (from, to, span) = (self.square(from), self.square(to), self.profile.span);
        let (rows, cols) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        rows <= span.rows.saturating_mul(moves)
            && cols <= span.cols.saturating_mul(moves)
            && rows + cols <= span.both.saturating_mul(moves)
    }
}
