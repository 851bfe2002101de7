//! Moves generated straight from a piece's offsets.

use super::leaps;
use crate::bits::members;
use crate::board::{Grid, Rules, Size, is_open};
use crate::lattice::{Ray, is_move};
use crate::piece::Piece;
use crate::square::Square;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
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
#[inline(always)]
pub fn moves<G: Grid + ?Sized, P: Piece>(grid: &G, from: Square, piece: P) -> Moves<'_, G, P> {
    let has_rules = !G::rules(grid).is_empty();
    let mut leaps = None;
    // The offsets of a piece that holds no data are constants. Any other would make tables each
    // time.
    if let Some((width, height)) = G::known_size(grid)
        && !has_rules
        && size_of::<P>() == 0
    {
        leaps = leaps::on_the_board(Size { width, height }, from, &piece);
        if let Some(leaps) = leaps.as_mut().filter(|_| G::tally(grid).holes > 0) {
            *leaps = leaps::between(*leaps, from, &piece, |square| is_open(grid, square));
        }
    }
    let (begun, listed) = if leaps.is_some() || !is_open(grid, from) {
        (usize::MAX, Vec::new())
    } else if has_rules {
        (usize::MAX, by_rules(grid, from, &piece))
    } else {
        (0, Vec::new())
    };
    let ray = Ray { offset: (0, 0), reach: 0 };
    Moves { grid, piece, from, leaps: leaps.map(u64::from), begun, ray, at: from, seen: 0, listed }
}

/// The moves from one square, from [`moves`]. It is `Clone` if the piece is, as `&piece` always is.
#[must_use]
pub struct Moves<'a, G: ?Sized, P> {
    grid: &'a G,
    piece: P,
    from: Square,
    /// For a few short leaps on a plain board, those that are left. No offset is then begun.
    leaps: Option<u64>,
    /// How many of the piece's offsets have been started on.
    begun: usize,
    /// What is left of the latest, and where it has come to.
    ray: Ray,
    at: Square,
    /// One bit for each square of an 8x8 tile: a destination is new if its bit is.
    seen: u64,
    /// On a board with rules, no offset is begun. The moves still to come are here, the next last.
    listed: Vec<Square>,
}

/// The moves from an open square of a board with rules, backwards.
#[inline(never)]
fn by_rules<G: Grid + ?Sized>(grid: &G, from: Square, piece: &impl Piece) -> Vec<Square> {
    let Rules { topology, walls, links: _, waypoints: _ } = &**G::rules(grid);
    let size = Size { width: G::row(grid, 0).len(), height: G::row_count(grid) };
    let (mut listed, mut reached) = (Vec::new(), BTreeSet::new());
    for ray in Ray::all(piece) {
        let mut at = from;
        for _ in 0..ray.reach {
            let is_legal =
                |&to: &Square| to != from && is_open(grid, to) && !walls.contains(at, to);
            let Some(to) = topology.step(size, at, ray.offset).filter(is_legal) else { break };
            if reached.insert(to) {
                listed.push(to);
            }
            at = to;
        }
    }
    listed.reverse();
    listed
}

impl<G: Grid + ?Sized, P: Piece> Iterator for Moves<'_, G, P> {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let grid = self.grid;
        let open = |square| is_open(grid, square);
        if let Some(leaps) = &mut self.leaps {
            let nth = members(*leaps).next()?;
            *leaps &= *leaps - 1;
            let offset = *self.piece.offsets().get(nth)?;
            return Some(Ray { offset, reach: 1 }.step(self.from));
        }
        loop {
            while self.ray.reach == 0 {
                let Some(&offset) = self.piece.offsets().get(self.begun) else {
                    return self.listed.pop();
                };
                self.ray = Ray::new(&self.piece, offset);
                self.at = self.from;
                self.begun += 1;
            }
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
        Self { piece: self.piece.clone(), listed: self.listed.clone(), ..*self }
    }
}

impl<G: ?Sized, P> fmt::Debug for Moves<'_, G, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Moves").field("from", &self.from).finish_non_exhaustive()
    }
}
