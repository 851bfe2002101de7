//! How hard people find a puzzle.
//!
//! People seem to guess and back up more than they deduce. So what counts most is how much room the
//! clues leave, and how often the solution does not simply go on.

use super::puzzle::Puzzle;
use crate::board::Tour;
use crate::grade::Grade;
use alloc::vec::Vec;

/// What each is worth, in turns of the solution. Over the rated Zips, the first gives the room
/// between clues the same spread as the turns. Their ratings hardly depend on the grade, which
/// weighs only enough to order puzzles that are otherwise alike.
const A_SQUARE_A_CLUE: usize = 10;
const A_GRADE: usize = 5;

impl Puzzle {
    pub(crate) fn rating(&self) -> u32 {
        let board = &self.board;
        let clues = board.numbered().count() + board.waypoints().len() + board.links().len();
        let turns = turns(&self.solution, self.is_closed());
        rating(self.solution.square_count(), clues, turns, self.grade)
    }
}

/// The `clues` are the numbers, the waypoints and the links.
pub(super) fn rating(squares: usize, clues: usize, turns: usize, grade: Grade) -> u32 {
    (A_SQUARE_A_CLUE * squares / clues.max(1) + turns + A_GRADE * grade as usize) as u32
}

/// How many moves differ from the one before.
pub(super) fn turns(tour: &Tour, is_closed: bool) -> usize {
    let (path, topology): (Vec<_>, _) = (tour.squares().collect(), tour.rules.topology);
    let wrapped =
        |by: isize, side: usize, wraps| if wraps { by.rem_euclid(side as isize) } else { by };
    let offset = |nth: usize| {
        let (from, to) = (path[nth % path.len()], path[(nth + 1) % path.len()]);
        let (down, right) = (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize);
        (
            wrapped(down, tour.height(), topology.wraps_rows()),
            wrapped(right, tour.width(), topology.wraps_cols()),
        )
    };
    let corners = if is_closed { path.len() } else { path.len().saturating_sub(2) };
    (0..corners).filter(|&nth| offset(nth) != offset(nth + 1)).count()
}
