//! The questions that a puzzle game puts.

mod design;
mod generating;
mod own_solution;
mod solutions;
mod whole;

use super::job::Job;
use super::request::Request;
use super::{Search, mixing, plan};
use crate::board::DynBoard;
use crate::conflicts::{self, Conflict};
use crate::deduce::{Ladder, Map, Verdict};
use crate::error::InputError;
use crate::grade::Grade;
use crate::hint::Hint;
use crate::memory::{self, NoMemory};
use crate::piece::CustomPiece;
use crate::problem::Given;
use crate::prove;
use crate::puzzle::{self, Question};
use crate::run::{Budget, Halt, Limits, TourError};
use crate::square::Square;
use alloc::vec::Vec;
pub use design::Design;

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
        self.refuse_a_selection("conflicts")?;
        let setup = self.setup()?;
        let mut problem = setup.problem(&self.request, &[])?;
        let unlimited = &mut Budget::new(&Limits::default(), 0)?;
        problem.graph.prepare_tests(unlimited).map_err(|_| NoMemory)?;
        Ok(conflicts::all(&problem, &setup.numbers)?)
    }

    /// Gives the next action, by the rules of the lowest [`Grade`] that has one. Among those, it is
    /// the one with the fewest steps.
    ///
    /// Taking each hint in turn finishes a puzzle below `Guesswork`. `None` means that the board is
    /// finished, or that no argument was found that fits in a hint. A board with numbers gets
    /// numbers, and one with only waypoints, links or a loop gets links. It first makes sure that
    /// there is a solution, and as a rule costs less than [`grade`](Self::grade). [`Hint`] has an
    /// example.
    ///
    /// # Errors
    /// The same as [`grade`](Self::grade). So a hint never builds on a player's mistake.
    pub fn hint(&self) -> Result<Option<Hint>, TourError> {
        self.refuse_a_selection("hint")?;
        let (Job { problem, mut budget, .. }, written) = self.begin_on_puzzle()?;
        let map = Map::new(&problem, &mut budget)?;
        Ok(judge(&map, &written, &mut budget)?.player.hint(&written, &mut budget)?)
    }

    /// Gives the hint that fills `square` or, on a line, draws its next link, at whatever grade
    /// that takes.
    ///
    /// If the whole argument is longer than 12 steps, it begins with
    /// [earlier](crate::Rule::Earlier) numbers or links, and `hint_at` explains each of those in
    /// turn. `None` means that the square is finished, or that hints do not reach it. It plays the
    /// puzzle as far as that square, so it can cost a few times what [`grade`](Self::grade) does.
    ///
    /// ```
    /// use gridtour::{Action, DynBoard, Recipe, Search, Wazir};
    ///
    /// let zip = Search::new(&DynBoard::new(6, 6)?, Wazir).generate(Recipe::waypoints())?;
    /// let (mut board, mut head) = (zip.board().clone(), zip.solution().start());
    /// while let Some(hint) = zip.search_on(&board).hint_at(head)? {
    ///     let Action::Link { from, to, .. } = hint.action else { break };
    ///     board.add_link(from, to)?;
    ///     head = to;
    /// }
    /// assert_eq!(head, zip.solution().end());
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// # Errors
    /// The same as [`hint`](Self::hint), or the square is a hole or off the board.
    pub fn hint_at(&self, square: Square) -> Result<Option<Hint>, TourError> {
        self.refuse_a_selection("hint_at")?;
        let index = self.setup()?.problem(&self.request, &[])?.graph.index_of(square)?;
        let (Job { problem, mut budget, .. }, written) = self.begin_on_puzzle()?;
        let map = Map::new(&problem, &mut budget)?;
        Ok(judge(&map, &written, &mut budget)?.player.hint_at(index, &written, &mut budget)?)
    }

    /// Says how hard the puzzle is for a person. Below `Guesswork`, it has exactly one solution.
    ///
    /// With numbers, time and memory are near linear in the moves and in the squares that each
    /// missing number can reach. A line, or a trial, takes more passes over the board. If the rules
    /// stall, it also costs a [`find`](Self::find). [`Grade`] has the rules and an example.
    ///
    /// # Errors
    /// A proof that there is no solution, a limit that was reached first, or bad input, which
    /// includes a number that is repeated or out of range.
    pub fn grade(&self) -> Result<Grade, TourError> {
        self.refuse_a_selection("grade")?;
        let (Job { problem, mut budget, .. }, written) = self.begin_on_puzzle()?;
        let map = Map::new(&problem, &mut budget)?;
        Ok(judge(&map, &written, &mut budget)?.grade(&mut budget)?)
    }

    /// Makes a puzzle with exactly one solution, from which no added given can be removed.
    ///
    /// It keeps the grid's holes, givens and rules, and a start or an end becomes a given. The
    /// solver needs to know only the board, the piece, the first number and whether the tour is
    /// closed. It costs one uniqueness check a square, and those grow steeply with the board.
    /// It is often too hard for a person, for whom there is [`generate`](Self::generate).
    ///
    /// ```
    /// use gridtour::{Board, King, Search, Uniqueness};
    ///
    /// let hidato = Search::new(&Board::<6, 5>::new(), King).seed(7).puzzle()?;
    /// assert!(matches!(Search::new(&hidato, King).uniqueness()?, Uniqueness::Unique(_)));
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// # Errors
    /// The same as [`find`](Self::find), or [`InputError::AlreadySolved`] if a board of several
    /// squares has every number.
    pub fn puzzle(&self) -> Result<DynBoard, TourError> {
        self.refuse_a_selection("puzzle")?;
        let Job { mut problem, mut budget, .. } = self.begin()?;
        let shown = memory::copied(problem.givens())?;
        plan::prepare(&mut problem, true, &mut budget)?;
        let tour = mixing::find(&problem, &mut budget)?.tour;
        if problem.len() > 1 && self.setup()?.numbers.len() == problem.len() {
            return Err(InputError::AlreadySolved.into());
        }
        Ok(puzzle::minimal(&problem, &shown, &tour, &mut budget)?)
    }

    /// The question as a puzzle holds it.
    fn question(&self) -> Result<Question, InputError> {
        let Request { start, end, closed, first_number: _, seed: _, symmetries: _ } = self.request;
        let add = |piece: CustomPiece, &(offset, reach)| piece.with(offset, reach);
        let piece = self.setup()?.moves.iter().fold(CustomPiece::default(), add);
        Ok(Question { piece, closed, start, end })
    }

    /// The question after the quick proofs, and the numbers that the grid itself has.
    fn begin_on_puzzle(&self) -> Result<(Job, Vec<Given>), TourError> {
        let (mut job, written) = self.begin_on_shape()?;
        prove::arithmetic(&job.problem, &mut job.budget)?;
        Ok((job, written))
    }

    /// The same, for a board that need have no tour as it stands.
    fn begin_on_shape(&self) -> Result<(Job, Vec<Given>), TourError> {
        let mut job = self.begin()?;
        let given = |&held| Given::numbered(held, job.problem.first_number);
        let written = memory::collected(self.setup()?.numbers.iter().map(given))?;
        plan::prepare(&mut job.problem, true, &mut job.budget)?;
        Ok((job, written))
    }
}

/// The rules' verdict on a board that has a solution.
fn judge<'a>(map: &'a Map, written: &[Given], budget: &mut Budget) -> Result<Verdict<'a>, Halt> {
    let verdict = Verdict::of(map, Ladder::of(map.problem, !written.is_empty()), budget)?;
    if verdict.least.is_none() {
        let mut problem = map.problem.clone();
        plan::reduce(&mut problem, budget)?;
        plan::first(&problem, budget)?;
    }
    Ok(verdict)
}
