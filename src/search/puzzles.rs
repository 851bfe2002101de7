//! The questions that a puzzle game puts.

use super::{Search, finding, plan};
use crate::board::DynBoard;
use crate::conflicts::{self, Conflict};
use crate::error::{InputError, Limit, TourError};
use crate::find::Strategy;
use crate::find::cover::Randomness;
use crate::memory;
use crate::puzzle;
use crate::run::Unlimited;
use alloc::vec::Vec;

impl Search {
    /// Lists what a player can see is wrong with a half-finished board, and solves nothing.
    ///
    /// That is a number that is repeated or out of range, consecutive numbers that are not a move
    /// apart, a number that denies the start or the end, a link that the line cannot keep, and
    /// waypoints out of order. A full board with no conflict is solved. The time is near linear in
    /// the numbers and the rules, so no limit applies, and a game can ask at each key press.
    /// [`Conflict`] has an example.
    ///
    /// # Errors
    /// The grid is malformed, or a setter does not fit it. No number on the grid is an error.
    pub fn conflicts(&self) -> Result<Vec<Conflict>, InputError> {
        let setup = self.setup()?;
        let mut problem = setup.without_numbers().problem(&self.request)?;
        problem.graph.prepare_tests(&mut Unlimited)?;
        Ok(conflicts::all(&problem, setup.numbers())?)
    }

    /// Makes a puzzle with exactly one solution, from which no added given can be removed.
    ///
    /// It keeps the grid's holes, givens and rules, and a start or an end becomes a given. The
    /// solver needs to know only the board, the piece, the first number and whether the tour is
    /// closed. It costs one uniqueness check a square, and those grow steeply with the board.
    /// It is often too hard for a person, for whom there is [`generate`](Self::generate).
    ///
    /// ```
    /// use gridtour::{Board, King, Search};
    ///
    /// let hidato = Search::new(&Board::<6, 5>::new(), King).seed(7).puzzle()?;
    /// assert_eq!(Search::new(&hidato, King).count()?, 1);
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// # Errors
    /// The same as [`find`](Self::find).
    pub fn puzzle(&self) -> Result<DynBoard, TourError> {
        let (mut problem, mut budget) = self.begin()?;
        let shown = memory::copied(problem.givens()).map_err(Limit::from)?;
        plan::prepare(&mut problem, Strategy::Auto, &mut budget)?;
        let tour = finding::first(&problem, Randomness::Everywhere, &mut budget)?.tour;
        Ok(puzzle::minimal(&problem, &shown, &tour, &mut budget)?)
    }
}
