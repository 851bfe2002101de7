//! How hard people find a puzzle.
//!
//! People seem to guess and back up more than they deduce. So what counts most is how much room the
//! clues leave, and how often the solution does not simply go on.

use super::puzzle::Puzzle;
use crate::board::Topology;
use crate::square::Cell;
use alloc::vec::Vec;

/// What each is worth, in turns of the solution. Over the rated Zips, the first gives the room
/// between clues the same spread as the turns. Their ratings hardly depend on the grade, which
/// weighs only enough to order puzzles that are otherwise alike.
const A_SQUARE_A_CLUE: usize = 10;
const A_GRADE: usize = 5;

impl Puzzle {
    pub(crate) fn rating(&self) -> u32 {
        let (board, path): (_, Vec<_>) = (&self.board, self.solution.squares().collect());
        let numbers = path.iter().filter(|&&square| board.get(square) != Some(Cell::Blank));
        let clues = numbers.count() + board.waypoints().len() + board.links().len();

        let wrapped =
            |by: isize, side: usize, wraps| if wraps { by.rem_euclid(side as isize) } else { by };
        let offset = |nth: usize| {
            let (from, to) = (path[nth % path.len()], path[(nth + 1) % path.len()]);
            let (down, right) = (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize);
            (
                wrapped(down, board.height(), board.topology() == Topology::Torus),
                wrapped(right, board.width(), board.topology() != Topology::Flat),
            )
        };
        let corners = if self.is_closed() { path.len() } else { path.len().saturating_sub(2) };
        let turns = (0..corners).filter(|&nth| offset(nth) != offset(nth + 1)).count();

        (A_SQUARE_A_CLUE * path.len() / clues.max(1) + turns + A_GRADE * self.grade as usize) as u32
    }
}
