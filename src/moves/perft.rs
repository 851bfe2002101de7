//! The common workload for move generators: count the paths of one length.

use crate::bits::members;
use crate::board::Grid;
use crate::error::InputError;
use crate::lattice::{Lattice, MoveList};
use crate::memory::{self, NoMemory, TryPush};
use crate::piece::Piece;
use crate::square::Square;
use alloc::vec::Vec;

/// Counts the paths of exactly `depth` moves from `start` that visit no square twice.
///
/// The moves are those of [`moves`](crate::moves), so numbers, links and waypoints block nothing.
/// The time is in proportion to the count at `depth - 1`.
///
/// ```
/// use gridtour::{Board, Knight, perft};
///
/// assert_eq!(perft(&Board::<8, 8>::new(), (0, 0), Knight, 3), Ok(50));
/// ```
///
/// # Errors
/// The grid is empty, ragged or too large, or `start` is off the board or on a hole.
pub fn perft(
    grid: &(impl Grid + ?Sized),
    start: Square,
    piece: impl Piece,
    depth: u32,
) -> Result<u64, InputError> {
    count_paths(&Lattice::new(grid, &piece)?, start, depth as usize)
}

fn count_paths(lattice: &Lattice, start: Square, depth: usize) -> Result<u64, InputError> {
    let start = lattice.squares.index_of(start)?;
    if depth == 0 || depth >= lattice.squares.len {
        return Ok(u64::from(depth == 0));
    }
    if lattice.squares.size.area() > 64 || depth < 3 {
        return Ok(on_heap(lattice, start, depth)?);
    }
    let (mut attacks, mut list) = ([0; 64], MoveList::default());
    for from in lattice.squares.indices() {
        lattice.list_moves(from, usize::MAX, &mut list)?;
        attacks[from] = list.moves.iter().map(|to| 1 << to).sum();
    }
    Ok(on_bitboard(&attacks, start, !(1 << start), depth))
}

/// Recurses less than 64 deep, and counts the last three levels in place.
#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+popcnt+bmi1+bmi2")))]
fn on_bitboard(attacks: &[u64; 64], from: usize, free: u64, depth: usize) -> u64 {
    let mut paths = 0;
    for to in members(attacks[from % 64] & free) {
        let free = free & !(1 << to);
        if depth > 3 {
            paths += on_bitboard(attacks, to, free, depth - 1);
            continue;
        }
        for reply in members(attacks[to % 64] & free) {
            // No square attacks itself, so the reply need not leave `free`.
            paths += u64::from((attacks[reply % 64] & free).count_ones());
        }
    }
    paths
}

fn on_heap(lattice: &Lattice, start: usize, depth: usize) -> Result<u64, NoMemory> {
    let mut visited: Vec<bool> = memory::zeroed(lattice.squares.size.area())?;
    let mut path: Vec<usize> = Vec::new();
    // Each square still to try, with the length of the path that leads to it.
    let mut pending = Vec::new();
    pending.try_push((start, 0))?;
    let mut paths = 0;
    let mut list = MoveList::default();
    while let Some((from, length)) = pending.pop() {
        path.drain(length..).for_each(|left| visited[left] = false);
        let mut count = |to: usize| paths += u64::from(!visited[to]);
        if length + 1 == depth && lattice.each_simple_move(from, usize::MAX, &mut count) {
            continue;
        }
        lattice.list_moves(from, usize::MAX, &mut list)?;
        if length + 1 == depth {
            list.moves.iter().copied().for_each(count);
            continue;
        }
        visited[from] = true;
        path.try_push(from)?;
        pending.try_reserve(list.moves.len())?;
        pending.extend(list.moves.iter().filter(|&&to| !visited[to]).map(|&to| (to, length + 1)));
    }
    Ok(paths)
}
