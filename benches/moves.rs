//! Move generators side by side: offset scanning, `MoveTable`, bitboards and cozy-chess.
//!
//! To time your own piece, see `docs/benchmarking.md`.

mod common;

use common::{blank, group, time};
use cozy_chess::BitBoard;
use criterion::{Criterion, criterion_group, criterion_main};
use gridtour::{Board, King, Knight, MoveTable, Piece, Queen, Rook, Square, moves, perft};
use std::hint::black_box;

/// Walks every move from every square of 8x8, and sums up where they land. The squares are hidden
/// from the compiler, and each landing is kept, so that no generator is folded into a constant.
fn walk<M: Iterator<Item = Square>>(moves: impl Fn(Square) -> M) -> usize {
    let mut sum = 0;
    for index in 0..64 {
        for (row, col) in moves(black_box((index / 8, index % 8))) {
            sum += black_box(row * 8 + col);
        }
    }
    sum
}

fn attacks(piece: impl Piece) -> [u64; 64] {
    let board = Board::<8, 8>::new();
    std::array::from_fn(|from| {
        board.moves((from / 8, from % 8), &piece).map(|(row, col)| 1 << (row * 8 + col)).sum()
    })
}

fn squares(mut bits: u64) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some((index / 8, index % 8))
    })
}

fn generators(
    criterion: &mut Criterion,
    name: &str,
    piece: impl Piece + Copy,
    cozy: impl Fn(cozy_chess::Square, BitBoard) -> BitBoard,
) {
    let (board, dyn_board, blockers) =
        (Board::<8, 8>::new(), blank(8, 8), black_box(BitBoard::EMPTY));
    let (board, dyn_board) = (black_box(&board), black_box(&dyn_board));
    let (table, attacks) = (MoveTable::new(board, piece).unwrap(), attacks(piece));
    let dyn_piece: &dyn Piece = black_box(&piece);
    let peer = |(row, col): Square| {
        let landings = cozy(cozy_chess::Square::index(row * 8 + col), blockers).into_iter();
        landings.map(|to| (to.rank() as usize, to.file() as usize))
    };
    let expected = walk(peer);
    let mut group = group(criterion, &format!("{name} moves"));
    time(&mut group, "cozy-chess", expected, || walk(peer));
    time(&mut group, "bitboard", expected, || walk(|from| squares(attacks[from.0 * 8 + from.1])));
    time(&mut group, "MoveTable", expected, || walk(|from| table.moves(from)));
    time(&mut group, "Board, static piece", expected, || walk(|from| board.moves(from, piece)));
    time(&mut group, "Board, dyn piece", expected, || walk(|from| board.moves(from, dyn_piece)));
    time(&mut group, "DynBoard, static piece", expected, || {
        walk(|from| moves(dyn_board, from, piece))
    });
    time(&mut group, "DynBoard, dyn piece", expected, || {
        walk(|from| moves(dyn_board, from, dyn_piece))
    });
}

fn all_generators(criterion: &mut Criterion) {
    use cozy_chess::{get_bishop_moves, get_king_moves, get_knight_moves, get_rook_moves};
    generators(criterion, "knight", Knight, |from, holes| get_knight_moves(from) & !holes);
    generators(criterion, "king", King, |from, holes| get_king_moves(from) & !holes);
    generators(criterion, "rook", Rook, |from, holes| get_rook_moves(from, holes) & !holes);
    generators(criterion, "queen", Queen, |from, holes| {
        (get_rook_moves(from, holes) | get_bishop_moves(from, holes)) & !holes
    });
}

/// A hand-written `perft`, which counts its last level in bulk.
fn u64_recursion(attacks: &[u64; 64], from: usize, free: u64, depth: u32) -> u64 {
    let mut moves = attacks[from % 64] & free;
    if depth == 1 {
        return moves.count_ones().into();
    }
    let mut paths = 0;
    while moves != 0 {
        let to = moves.trailing_zeros() as usize;
        moves &= moves - 1;
        paths += u64_recursion(attacks, to, free & !(1 << to), depth - 1);
    }
    paths
}

fn perfts(criterion: &mut Criterion) {
    let cases: [(&str, &dyn Piece, u32); 3] =
        [("knight", &Knight, 8), ("knight", &Knight, 12), ("queen", &Queen, 5)];
    for (name, piece, depth) in cases {
        let (board, attacks) = (Board::<8, 8>::new(), attacks(piece));
        let by_hand = || u64_recursion(black_box(&attacks), 0, !1, black_box(depth));
        let mut group = group(criterion, &format!("{name} perft {depth}"));
        let expected = by_hand();
        time(&mut group, "u64 recursion", expected, by_hand);
        time(&mut group, "perft", Ok(expected), || perft(black_box(&board), (0, 0), piece, depth));
    }
}

criterion_group!(benches, all_generators, perfts);
criterion_main!(benches);
