//! The hot recursion, and the lazy list of tours, against hand-written searches.

mod common;

use common::{group, time};
use criterion::{Criterion, criterion_group, criterion_main};
use gridtour::{Board, Knight, Piece, Reason, Search, Strategy, TourError};
use std::hint::black_box;

/// Backtracking as it is taught.
fn array_recursion(
    board: &mut [[u8; 5]; 5],
    row: i32,
    col: i32,
    number: u8,
    steps: &mut u64,
) -> bool {
    *steps += 1;
    board[row as usize][col as usize] = number;
    if number == 25 {
        return true;
    }
    for &(down, right) in Knight.offsets() {
        let (row, col) = (row + down, col + right);
        if (0..5).contains(&row)
            && (0..5).contains(&col)
            && board[row as usize][col as usize] == 0
            && array_recursion(board, row, col, number + 1, steps)
        {
            return true;
        }
    }
    board[row as usize][col as usize] = 0;
    false
}

fn plain(criterion: &mut Criterion) {
    let mut group = group(criterion, "plain 5x5 from (1,0)");
    time(&mut group, "array recursion", Some(1_829_421), || {
        let mut steps = 0;
        (!array_recursion(&mut [[0; 5]; 5], black_box(1), 0, 1, &mut steps)).then_some(steps)
    });
    let search = Search::new(&Board::<5, 5>::new(), Knight).start((1, 0)).strategy(Strategy::Plain);
    time(&mut group, "find", Some(1_829_421), || match search.find() {
        Err(TourError::Impossible(Reason::Exhausted { steps, .. })) => Some(steps),
        _ => None,
    });
}

/// Counts the ways from `at` through all of `free` to square 0. A neighbour that would be left
/// with one link must come next, and two such neighbours end the branch.
fn bitboard_recursion(attacks: &[u64; 64], at: usize, free: u64) -> u64 {
    if free == 0 || attacks[0] & free == 0 {
        return u64::from(free == 0 && attacks[at] & 1 == 1);
    }
    let mut choices = attacks[at] & free;
    let (mut rest, mut forced) = (if at == 0 { 0 } else { choices }, 0u64);
    while rest != 0 {
        let to = rest.trailing_zeros();
        rest &= rest - 1;
        let links = attacks[to as usize % 64] & (free | 1);
        forced |= u64::from(links & links.wrapping_sub(1) == 0) << to;
    }
    if forced != 0 {
        choices = if forced.is_power_of_two() { forced } else { 0 };
    }
    let mut tours = 0;
    while choices != 0 {
        let to = choices.trailing_zeros() as usize % 64;
        choices &= choices - 1;
        tours += bitboard_recursion(attacks, to, free & !(1 << to));
    }
    tours
}

fn listing(criterion: &mut Criterion) {
    let board = Board::<7, 6>::new();
    let mut attacks = [0; 64];
    for (from, attacks) in attacks.iter_mut().enumerate().take(42) {
        board.moves((from / 7, from % 7), Knight).for_each(|to| *attacks |= 1 << (to.0 * 7 + to.1));
    }
    let mut group = group(criterion, "list closed 7x6 from a corner");
    time(&mut group, "bitboard recursion", 2_135_276, || {
        bitboard_recursion(black_box(&attacks), 0, (1 << 42) - 2)
    });
    let search = Search::new(&board, Knight).start((0, 0)).closed();
    time(&mut group, "tours", 2_135_276, || {
        search.tours().unwrap().filter(|tour| black_box(tour).is_ok()).count()
    });
}

criterion_group!(benches, plain, listing);
criterion_main!(benches);
