//! What two puzzles have in common if one is the other, turned or mirrored.

use crate::common;
use gridtour::{Cell, DynBoard, Square};

type Place = (isize, isize);

/// The squares that are no holes, each with any number, and then the walls, the links and the
/// waypoints.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Outline(Vec<(Place, Option<i32>)>, [Vec<[Place; 2]>; 2], Vec<Place>);

impl Outline {
    /// The least of the board's outlines: as it stands and after each turn, mirrored or not.
    pub fn of(board: &DynBoard, is_hex: bool) -> Option<Self> {
        // Six of the one turn, or four of the other, come back to the beginning.
        let turn = |(row, col): Place| if is_hex { (row + col, -row) } else { (col, -row) };
        let views = (0..6).flat_map(|turns| [(turns, false), (turns, true)]);
        let seen = views.map(|(turns, is_mirrored)| {
            Self::seen(board, |(row, col)| {
                let (row, col) = if is_mirrored { (col, row) } else { (row, col) };
                (0..turns).fold((row as isize, col as isize), |place, _| turn(place))
            })
        });
        seen.min()
    }

    /// Places are counted from the first square of the `view`.
    fn seen(board: &DynBoard, view: impl Fn(Square) -> Place) -> Self {
        let first = common::squares(board).map(&view).min().unwrap_or_default();
        let place = |square| (view(square).0 - first.0, view(square).1 - first.1);
        let number = |square| match board.get(square) {
            Some(Cell::Number(number)) => Some(number),
            _ => None,
        };
        let pair = |(one, other)| [place(one).min(place(other)), place(one).max(place(other))];
        Self(
            sorted(common::squares(board).map(|square| (place(square), number(square)))),
            [sorted(board.walls().map(pair)), sorted(board.links().map(pair))],
            board.waypoints().iter().copied().map(place).collect(),
        )
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    items
}
