//! A lower bound on the moves between two squares. Proofs and pruning rely on it.

use super::Graph;

impl Graph {
    /// False only if no `moves` moves lead from one square to the other. Exact for one move.
    ///
    /// No move crosses more rows, columns or both than the widest that the graph has. Distances
    /// are measured the shorter way round.
    pub fn may_reach(&self, from: usize, to: usize, moves: usize) -> bool {
        if moves == 1 {
            return self.is_move(from, to);
        } else if self.is_listed() {
            return true;
        }
        let ((down, right), span) = (self.lattice.squares.offset(from, to), self.profile.span);
        let (rows, cols) = (down.unsigned_abs() as usize, right.unsigned_abs() as usize);
        rows <= span.rows.saturating_mul(moves)
            && cols <= span.cols.saturating_mul(moves)
            && rows + cols <= span.both.saturating_mul(moves)
    }
}
