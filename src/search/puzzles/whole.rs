//! Turns a question into a [`Puzzle`], and a puzzle back into its question.

use crate::board::{DynBoard, Grid, Tour};
use crate::conflicts::Conflict;
use crate::deduce::{Ladder, Map, Verdict};
use crate::error::InputError;
use crate::memory;
use crate::piece::{CustomPiece, Piece};
use crate::problem::{Given, Problem};
use crate::puzzle::{Puzzle, Question};
use crate::run::TourError;
use crate::search::parts::Part;
use crate::search::{Search, Uniqueness, uniqueness};

impl Search {
    /// Grades a board that has exactly one solution, and keeps it with its question.
    ///
    /// The grade may be `Guesswork`. It costs a [`uniqueness`](Self::uniqueness) and a
    /// [`grade`](Self::grade). Under [`part`](Self::part), the solution is the only one in that
    /// part, and the board gains numbers that rule out those in the others.
    ///
    /// ```
    /// use gridtour::{DynBoard, Grade, Search, Wazir};
    ///
    /// let numbrix: DynBoard = "1 . 3\n. . .\n7 . .".parse()?;
    /// let puzzle = Search::new(&numbrix, Wazir).end((2, 2)).to_puzzle()?;
    /// assert_eq!(puzzle.grade(), Grade::Easy);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The same as `uniqueness`, or [`InputError::SeveralSolutions`].
    pub fn to_puzzle(&self) -> Result<Puzzle, TourError> {
        self.refuse_symmetric("to_puzzle")?;
        let (mut job, mut written) = self.begin_on_puzzle()?;
        let mut problem = job.problem.clone();
        let mut settle = |problem: &Problem, part| {
            (job.problem, job.part, job.mixed) = (problem.clone(), part, false);
            uniqueness::settle(&mut job)
        };
        let solution = match settle(&problem, self.part)? {
            Uniqueness::Unique(only) => only,
            Uniqueness::Ambiguous(one, other) => {
                let square = problem.square(difference(&problem, &one, &other).index);
                return Err(InputError::SeveralSolutions { square }.into());
            }
        };
        // Another version of the crate splits a question in another way, so a part is not kept.
        while !self.part.is_whole()
            && let Uniqueness::Ambiguous(one, other) = settle(&problem, Part::WHOLE)?
        {
            let given =
                difference(&problem, &solution, if one == solution { &other } else { &one });
            memory::insert_sorted(&mut problem.constraints.givens, given)?;
            memory::insert_sorted(&mut written, given)?;
        }
        let map = Map::new(&problem, &mut job.budget)?;
        let ladder = Ladder::of(&problem, !written.is_empty());
        let grade = Verdict::of(&map, ladder, &mut job.budget)?.grade(&mut job.budget)?;
        let board = DynBoard::showing(&solution, written.iter().map(|given| given.index))?;
        let question = Some(self.question()?);
        Ok(Puzzle { board, solution, grade, question })
    }

    /// A figure that is higher where people find a puzzle harder. It orders puzzles of one kind,
    /// within a grade and across grades, `Guesswork` included.
    ///
    /// It counts the squares for each clue, the turns of the solution and, a little, the grade. It
    /// was measured against one person's ratings of Zips, and is untested for numbers. Another
    /// version may give other figures. It costs a [`to_puzzle`](Self::to_puzzle).
    ///
    /// ```
    /// use gridtour::{DynBoard, Recipe, Search, Wazir};
    ///
    /// let zips = Search::new(&DynBoard::new(7, 7)?, Wazir);
    /// let mut pack = Vec::new();
    /// for seed in 0..5 {
    ///     let zip = zips.clone().seed(seed).generate(Recipe::waypoints())?;
    ///     pack.push((zip.search().rating()?, zip));
    /// }
    /// pack.sort_by_key(|level| level.0);
    /// assert!(pack[0].0 < pack[4].0);
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// # Errors
    /// The same as `to_puzzle`, so a board with several solutions has no rating.
    pub fn rating(&self) -> Result<u32, TourError> {
        self.refuse_a_selection("rating")?;
        Ok(self.to_puzzle()?.rating())
    }
}

/// The first square that two different tours number differently, with its rank in the one.
fn difference(problem: &Problem, one: &Tour, other: &Tour) -> Given {
    let index = problem.graph.indices().find(|&index| one.rank(index) != other.rank(index));
    let index = index.unwrap_or(one.start);
    Given { rank: one.rank(index), index }
}

impl Puzzle {
    /// The question to which the [`solution`](Self::solution) is the only answer.
    ///
    /// If the puzzle was stored without its piece, each question gives [`InputError::NoPiece`].
    /// [`Puzzle`] has an example.
    pub fn search(&self) -> Search {
        self.search_on(&self.board)
    }

    /// The same question on a player's board, which is taken as it stands, with its own rules.
    ///
    /// ```
    /// use gridtour::{Cell, DynBoard, King, Recipe, Search};
    ///
    /// let puzzle = Search::new(&DynBoard::new(5, 5)?, King).generate(Recipe::numbers())?;
    /// let mut played = puzzle.board().clone();
    /// played.set((2, 2), Cell::Number(99))?;
    /// assert_eq!(puzzle.search_on(&played).conflicts()?.len(), 1);
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    pub fn search_on(&self, board: &DynBoard) -> Search {
        match &self.question {
            Some(question) => self.ask(question, board),
            None => Search::with_setup(Err(InputError::NoPiece)),
        }
    }

    /// The same board and solution as a puzzle for `piece`, graded afresh.
    ///
    /// This is for a puzzle that was stored in version 1, which has no piece. It takes the loosest
    /// question to which the solution is the only answer, trying `closed` before `start`, and
    /// `start` before `end`. Each of those eight costs a [`to_puzzle`](Search::to_puzzle), and as a
    /// rule the first or the second will do.
    ///
    /// ```
    /// use gridtour::{DynBoard, Knight, Recipe, Search, Wazir};
    ///
    /// let puzzle = Search::new(&DynBoard::new(5, 5)?, Wazir).generate(Recipe::numbers())?;
    /// assert_eq!(puzzle.with_piece(Wazir)?, puzzle);
    /// assert!(puzzle.with_piece(Knight).is_err());
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// # Errors
    /// [`InputError::WrongPiece`] if the piece cannot play the solution,
    /// [`InputError::SeveralSolutions`] if it always has another, or a lack of memory.
    pub fn with_piece(&self, piece: impl Piece) -> Result<Self, TourError> {
        self.with_loosest_question(CustomPiece::default().or(piece))
    }

    fn with_loosest_question(&self, piece: CustomPiece) -> Result<Self, TourError> {
        let (start, end) = (Some(self.solution.start()), Some(self.solution.end()));
        let loosest_first = [
            (false, None, None),
            (true, None, None),
            (false, start, None),
            (false, None, end),
            (true, start, None),
            (true, None, end),
            (false, start, end),
            (true, start, end),
        ];
        let mut refusal = None;
        for (closed, start, end) in loosest_first {
            let question = Question { piece: piece.clone(), closed, start, end };
            if let Some(conflict) = self.first_conflict(&question)? {
                let squares = conflict.squares();
                let (from, to) = (squares[0], squares[squares.len() - 1]);
                refusal.get_or_insert(InputError::WrongPiece { from, to });
                continue;
            }
            match self.ask(&question, &self.board).to_puzzle() {
                Ok(puzzle) => {
                    // A loop may have been entered on another square, so the old numbers stay.
                    let solution = Tour { closed: puzzle.solution.closed, ..self.solution.clone() };
                    return Ok(Self { solution, ..puzzle });
                }
                Err(TourError::Input(several @ InputError::SeveralSolutions { .. })) => {
                    refusal = Some(several);
                }
                Err(error) => return Err(error),
            }
        }
        Err(refusal.unwrap_or(InputError::NoPiece).into())
    }

    /// Why the solution is no answer to `question`, if it is none.
    pub(crate) fn first_conflict(
        &self,
        question: &Question,
    ) -> Result<Option<Conflict>, InputError> {
        Ok(self.ask(question, &self.solution).conflicts()?.into_iter().next())
    }

    fn ask(&self, question: &Question, grid: &impl Grid) -> Search {
        let &Question { ref piece, closed, start, end } = question;
        let mut search = Search::new(grid, piece).first_number(self.solution.first_number());
        (search.request.closed, search.request.start, search.request.end) = (closed, start, end);
        search
    }
}
