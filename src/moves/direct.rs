//! Moves generated straight from a piece's offsets.

use crate::board::{Grid, is_open};
use crate::graph::{Ray, is_move};
use crate::piece::Piece;
use crate::square::Square;

/// The squares that `piece` can move to from `from`, each once, in the piece's own order.
///
/// Numbers on the grid block nothing. A hole, or a square off the grid, has no moves.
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
/// It allocates nothing, so it rules out a repeat by looking back over the earlier offsets. For a
/// piece with hundreds of them, or to ask many times, build a [`MoveTable`](crate::MoveTable).
#[inline]
pub fn moves(
    grid: &(impl Grid + ?Sized),
    from: Square,
    piece: impl Piece,
) -> impl Iterator<Item = Square> {
    let open = move |square| is_open(grid, square);
    let mut begun = if open(from) { 0 } else { usize::MAX };
    let (mut ray, mut at) = (Ray { offset: (0, 0), reach: 0 }, from);
    // One bit for each square of an 8x8 tile: a destination is new if its bit is.
    let mut seen = 0u64;
    core::iter::from_fn(move || {
        loop {
            while ray.reach == 0 {
                (ray, at) = (Ray::new(&piece, *piece.offsets().get(begun)?), from);
                begun += 1;
            }
            at = ray.step(at);
            if !open(at) {
                ray.reach = 0;
                continue;
            }
            ray.reach -= 1;
            let bit = 1 << (at.0 % 8 * 8 + at.1 % 8);
            if seen & bit == 0 || !is_move(Ray::all(&piece).take(begun - 1), from, at, open) {
                seen |= bit;
                return Some(at);
            }
        }
    })
}
