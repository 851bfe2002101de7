//! Compares a player's board with the solution.

use super::puzzle::Puzzle;
use crate::board::DynBoard;
use crate::hint::Action;
use crate::square::Cell;
use alloc::vec::Vec;

impl Puzzle {
    /// The numbers and then the links on a player's `board` that are not in the solution, in
    /// reading order.
    ///
    /// Unlike [`conflicts`](crate::Search::conflicts), it finds those that do not show yet. It
    /// solves nothing, and takes one pass over the board.
    ///
    /// ```
    /// use gridtour::{Action, Cell, DynBoard, Search, Wazir};
    ///
    /// let mut board: DynBoard = "1 . 3\n. . .\n7 . 9".parse()?;
    /// let puzzle = Search::new(&board, Wazir).to_puzzle()?;
    /// board.set((1, 0), Cell::Number(2))?;
    /// let mistakes = puzzle.mistakes(&board);
    /// assert!(matches!(mistakes[..], [Action::Place { square: (1, 0), number: 2, .. }]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn mistakes(&self, board: &DynBoard) -> Vec<Action> {
        let solution = &self.solution;
        let numbers = board.size().squares().filter_map(|square| match board.get(square) {
            held @ Some(Cell::Number(number)) if held != solution.get(square) => {
                Some(Action::Place { square, number })
            }
            _ => None,
        });
        let round_the_loop = self.is_closed().then(|| solution.square_count() - 1);
        let is_taken = |&(from, to): &_| match (solution.get(from), solution.get(to)) {
            (Some(Cell::Number(one)), Some(Cell::Number(other))) => {
                [Some(1), round_the_loop].contains(&Some(one.abs_diff(other) as usize))
            }
            _ => false,
        };
        let links = board.links().filter(|link| !is_taken(link));
        numbers.chain(links.map(|(from, to)| Action::Link { from, to })).collect()
    }
}
