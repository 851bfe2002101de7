//! Move generation against cozy-chess and published `perft` values.

use crate::common::{blank, config};
use cozy_chess::{BitBoard, get_bishop_moves, get_king_moves, get_knight_moves, get_rook_moves};
use gridtour::{
    Bishop, Board, Cell, CustomPiece, DynBoard, King, Knight, MoveTable, Offset, Piece, Queen,
    Rook, Square, moves, perft,
};
use proptest::prelude::*;

#[test]
fn the_knight_has_its_known_perft() {
    let counts: Vec<_> =
        (0..=8).map(|depth| perft(&blank(8, 8), (0, 0), Knight, depth).unwrap()).collect();
    assert_eq!(counts, [1, 2, 10, 50, 268, 1268, 5852, 27_168, 121_418]);
    assert_eq!(perft(&blank(5, 5), (0, 0), Knight, 24), Ok(304));
    assert_eq!(perft(&blank(5, 5), (0, 0), Knight, u32::MAX), Ok(0));
}

#[test]
fn the_knight_has_its_documented_order() {
    let order = [(-2, -1), (-1, -2), (1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1)];
    assert_eq!([Knight.offsets(), CustomPiece::leaper(2, 1).offsets()], [order; 2]);
}

/// A sum, so that a repeated destination shows.
fn bits(squares: impl Iterator<Item = Square>) -> u128 {
    squares.map(|(row, col)| 1 << (row * 8 + col)).sum()
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn chess_pieces_move_as_in_cozy_chess(sparse in prop_oneof![1 => Just([0; 2]), 9 => any::<[u64; 2]>()]) {
        let holes = BitBoard(sparse[0] & sparse[1]);
        let square = |at: cozy_chess::Square| (at.rank() as usize, at.file() as usize);
        let mut board = Board::<8, 8>::new();
        holes.into_iter().for_each(|hole| board.set(square(hole), Cell::Hole).unwrap());
        let pieces: [&dyn Piece; 5] = [&Knight, &King, &Rook, &Bishop, &Queen];
        for (nth, piece) in pieces.into_iter().enumerate() {
            let table = MoveTable::new(&board, piece).unwrap();
            for from in !holes {
                let (rook, bishop) = (get_rook_moves(from, holes), get_bishop_moves(from, holes));
                let attacks = [get_knight_moves(from), get_king_moves(from), rook, bishop, rook | bishop];
                let expected = u128::from((attacks[nth] & !holes).0);
                prop_assert_eq!(bits(moves(&board, square(from), piece)), expected);
                prop_assert_eq!(bits(table.moves(square(from))), expected);
            }
        }
    }
}

/// A piece that holds no data, and so has offsets that are known at compile time.
macro_rules! constant_pieces {
    ($($name:ident: $offsets:expr;)*) => {$(
        #[derive(Clone, Copy)]
        struct $name;

        impl Piece for $name {
            fn offsets(&self) -> &[Offset] {
                &$offsets
            }
        }
    )*};
}
constant_pieces! {
    Lopsided: [(3, -1), (0, 3), (-3, -3), (-1, 0)];
    Repeating: [(0, 1), (1, 0), (0, 1), (0, 0)];
    Long: [(4, 1), (-4, 1), (i32::MIN, i32::MAX)];
}

fn assert_moves_as_tabled(board: &DynBoard, piece: impl Piece + Copy) {
    let table = MoveTable::new(board, piece).unwrap();
    for from in (0..=board.height()).flat_map(|row| (0..=board.width()).map(move |col| (row, col)))
    {
        assert!(board.moves(from, piece).eq(table.moves(from)), "{from:?} on\n{board}");
    }
    assert_eq!(board.moves((usize::MAX, 0), piece).count(), 0);
}

#[test]
fn constant_pieces_move_as_their_tables_say() {
    for (width, height) in (1..=11).flat_map(|width| [1, 3, 8, 9, 20].map(|height| (width, height)))
    {
        let mut board = blank(width, height);
        for _ in 0..2 {
            assert_moves_as_tabled(&board, Knight);
            assert_moves_as_tabled(&board, King);
            assert_moves_as_tabled(&board, Rook);
            assert_moves_as_tabled(&board, Lopsided);
            assert_moves_as_tabled(&board, Repeating);
            assert_moves_as_tabled(&board, Long);
            board.set((height / 2, width / 3), Cell::Hole).unwrap();
        }
    }
}
