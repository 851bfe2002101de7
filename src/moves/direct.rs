//! Moves generated straight from a piece's offsets.

use crate::board::{Grid, Rules, Size, is_open};
use crate::graph::{Ray, is_move};
use crate::piece::Piece;
use crate::square::Square;
use alloc::collections::BTreeSet;
use core::fmt;
use core::iter::FusedIterator;

/// The squares that `piece` can move to from `from`, each once, in the piece's own order.
///
/// Walls and joined edges are obeyed. Numbers, links and waypoints block nothing. A hole, or a
/// square off the grid, has no moves.
///
/// ```
/// use gridtour::{DynBoard, Rook, moves};
///
/// let board: DynBoard = "
///     . 7 . # .
///     . . . . ."
///     .parse()?;
/// assert!(moves(&board, (0, 0), Rook).eq([(0, 1), (0, 2), (1, 0)]));
/// # Ok::<(), gridtour::ParseError>(())
/// ```
///
/// On a board without rules it allocates nothing, so it rules out a repeat by looking back over the
/// earlier offsets. For a piece with hundreds of them, or to ask many times, build a
/// [`MoveTable`](crate::MoveTable).
#[inline]
pub fn moves<G: Grid + ?Sized, P: Piece>(grid: &G, from: Square, piece: P) -> Moves<'_, G, P> {
    let begun = if is_open(grid, from) { 0 } else { usize::MAX };
    let (ray, reached) = (Ray { offset: (0, 0), reach: 0 }, None);
    Moves { grid, piece, from, begun, ray, at: from, seen: 0, reached }
}

/// The moves from one square, from [`moves`]. It is `Clone` if the piece is, as `&piece` always is.
#[must_use]
pub struct Moves<'a, G: ?Sized, P> {
    grid: &'a G,
    piece: P,
    from: Square,
    /// How many of the piece's offsets have been started on.
    begun: usize,
    /// What is left of the latest, and where it has come to.
    ray: Ray,
    at: Square,
    /// One bit for each square of an 8x8 tile: a destination is new if its bit is.
    seen: u64,
    /// On a board with rules, every destination so far.
    reached: Option<BTreeSet<Square>>,
}

impl<G: Grid + ?Sized, P: Piece> Moves<'_, G, P> {
    /// Goes on to a ray that has a repeat left, unless there are no more.
    #[inline]
    fn find_a_ray(&mut self) -> Option<()> {
        while self.ray.reach == 0 {
            self.ray = Ray::new(&self.piece, *self.piece.offsets().get(self.begun)?);
            self.at = self.from;
            self.begun += 1;
        }
        Some(())
    }

    fn next_by_rules(&mut self) -> Option<Square> {
        let grid = self.grid;
        let Rules { topology, walls, links: _, waypoints: _ } = &**G::rules(grid);
        let size = Size { width: G::row(grid, 0).len(), height: G::row_count(grid) };
        loop {
            self.find_a_ray()?;
            let is_legal =
                |&to: &Square| to != self.from && is_open(grid, to) && !walls.contains(self.at, to);
            let Some(to) = topology.step(size, self.at, self.ray.offset).filter(is_legal) else {
                self.ray.reach = 0;
                continue;
            };
            self.at = to;
            self.ray.reach -= 1;
            if self.reached.get_or_insert_default().insert(to) {
                return Some(to);
            }
        }
    }
}

impl<G: Grid + ?Sized, P: Piece> Iterator for Moves<'_, G, P> {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let grid = self.grid;
        if !G::rules(grid).is_empty() {
            return self.next_by_rules();
        }
        let open = |square| is_open(grid, square);
        loop {
            self.find_a_ray()?;
            self.at = self.ray.step(self.at);
            if !open(self.at) {
                self.ray.reach = 0;
                continue;
            }
            self.ray.reach -= 1;
            let bit = 1 << (self.at.0 % 8 * 8 + self.at.1 % 8);
            if self.seen & bit == 0
                || !is_move(Ray::all(&self.piece).take(self.begun - 1), self.from, self.at, open)
            {
                self.seen |= bit;
                return Some(self.at);
            }
        }
    }
}

impl<G: Grid + ?Sized, P: Piece> FusedIterator for Moves<'_, G, P> {}

// Deriving these would ask the same of the grid.
impl<G: ?Sized, P: Clone> Clone for Moves<'_, G, P> {
    fn clone(&self) -> Self {
        Self { piece: self.piece.clone(), reached: self.reached.clone(), ..*self }
    }
}

impl<G: ?Sized, P> fmt::Debug for Moves<'_, G, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Moves").field("from", &self.from).finish_non_exhaustive()
    }
}
