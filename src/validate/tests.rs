//! The vector checks against the scalar one. A false "no" from them would show only as lost speed.

use super::explain::Numbered;
use super::numbers::Numbers;
use super::{quick, stencil};
use crate::board::{Rows, Size};
use crate::lattice::{Lattice, Ray};
use crate::oracle::random::rays;
use crate::oracle::{blank, config};
use crate::{Cell, CustomPiece, DynBoard, King, Knight, Search};
use proptest::prelude::*;
use proptest::sample::Index;

fn compare(board: &DynBoard, start: (usize, usize), piece: &CustomPiece) {
    let size = Size::of(board).unwrap();
    let count = size.area() - Rows::tally(board).holes;
    let scalar = Numbered::read(&|square| Rows::value(board, square), size, start, count)
        .and_then(|numbered| numbered.follow(Lattice::new(board, piece).unwrap()))
        .ok();
    assert_eq!(quick::accept(board, size, Rows::tally(board), start, piece), scalar);

    let first = Rows::row(board, start.0)[start.1];
    let numbers = Numbers { first, last: first + (count - 1) as i32, count };
    let leaps = Ray::all(piece).filter(|ray| ray.reach == 1);
    assert_eq!(stencil::accept(board, size, numbers, leaps), scalar.map(|summary| summary.end()));
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn vector_and_scalar_checks_agree(
        (width, height) in prop_oneof![8 => (6..10usize, 6..10usize), 8 => (6..20usize, 6..20usize), 4 => (6..70usize, 6..150usize), 1 => (4090..4110usize, 6..8usize)],
        knight in any::<bool>(),
        more in prop::option::of(rays()),
        holes in prop::collection::vec(any::<Index>(), 0..3),
        first in prop_oneof![Just(1), -9..9, Just(i32::MIN + 1)],
        changed in any::<[Index; 2]>(),
    ) {
        let mut board = blank(width, height);
        let square = |index: &Index| board.size().square(index.index(width * height));
        let (holes, changed): (Vec<_>, _) = (holes.iter().map(square).collect(), changed.each_ref().map(square));
        let more = CustomPiece::new(more.into_iter().flatten().map(|ray| ray.0));
        let piece = if knight { more.or(Knight) } else { more.or(King) };
        for hole in holes.into_iter().filter(|_| !knight) {
            board.set(hole, Cell::Hole).unwrap();
        }
        let search = if knight { Search::new(&board, Knight) } else { Search::new(&board, King) };
        let tour = search.first_number(first).find().unwrap();
        let mut board = DynBoard::from_grid(&tour).unwrap();
        compare(&board, tour.start(), &piece);

        // The first change repeats a number, and the second makes that a swap.
        for [to, from] in [changed, [changed[1], changed[0]]] {
            if !changed.contains(&tour.start()) {
                board.set(to, tour.get(from).unwrap()).unwrap();
                compare(&board, tour.start(), &piece);
            }
        }
    }
}
