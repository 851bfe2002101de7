//! The questions for a board that may have no tour.

use super::Search;
use super::plan::routes::{self, Found};
use super::plan::takes;
use super::request::Request;
use crate::board::{DynBoard, Route, Tour};
use crate::error::InputError;
use crate::memory::TryPush;
use crate::problem::Problem;
use crate::route::{Goal, Router};
use crate::run::{Budget, Halt, TourError};
use crate::square::Cell;
use alloc::vec::Vec;

impl Search {
    /// Finds a path that visits as many squares as it can, each once.
    ///
    /// If [`find`](Self::find) gets a tour quickly, it is that tour. The [`Route`] has a proved
    /// bound, and says whether it meets it. A board of up to 20 squares is always solved exactly,
    /// and so are most narrow ones.
    ///
    /// With no limit set, it stops after a number of steps that grows with the board, and gives its
    /// best so far. With [`max_steps`](Self::max_steps) or a timeout, it goes on until its route is
    /// proved best or the limit comes, and then does the same.
    ///
    /// ```
    /// use gridtour::{DynBoard, Search, Wazir};
    ///
    /// let map: DynBoard = "
    ///     . . . .
    ///     . # . #
    ///     . . . ."
    ///     .parse()?;
    /// let path = Search::new(&map, Wazir).closed().longest()?;
    /// assert_eq!(path.missed().collect::<Vec<_>>(), [(0, 3), (2, 3)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A proof that there is no route at all, or a limit that came before the first one. Bad input
    /// includes a given number, a link, a waypoint, a [`part`](Self::part) and
    /// [`mixed`](Self::mixed).
    pub fn longest(&self) -> Result<Route, TourError> {
        self.route(Goal::Longest, "longest")
    }

    /// Finds a walk that visits every square that it can, in as few visits as it can.
    ///
    /// It always has the most different squares that any walk has. The [`Route`] has a proved bound
    /// on the visits. All else is as for [`longest`](Self::longest).
    ///
    /// ```
    /// use gridtour::{Board, Knight, Search};
    ///
    /// let walk = Search::new(&Board::<4, 4>::new(), Knight).walk()?;
    /// assert_eq!((walk.squares().len(), walk.missed().count()), (17, 0));
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// # Errors
    /// The same as [`longest`](Self::longest).
    pub fn walk(&self) -> Result<Route, TourError> {
        self.route(Goal::Walk, "walk")
    }

    fn route(&self, goal: Goal, question: &'static str) -> Result<Route, TourError> {
        self.refuse_a_selection(question)?;
        self.refuse_mixed(question)?;
        let setup = self.setup()?;
        let no_ends = Request { start: None, end: None, first_number: 0, ..self.request };
        let unnumbered = setup.problem(&no_ends, &[])?;
        let number = setup.numbers.first().map(|&(_, index)| ("a number", index as usize));
        if let Some((clue, index)) = number.or(takes::clue_against_routes(&unnumbered)) {
            return Err(InputError::RouteWithClue {
                question,
                clue,
                square: unnumbered.square(index),
            }
            .into());
        }
        let mut problem = setup.problem(&self.request, &[])?;
        let budget = &mut Budget::new(&self.limits, problem.len())?;
        problem.examine(budget)?;
        let (visits, bound) = best_route(&problem, goal, budget)?;
        (budget.progress.best, budget.progress.bound) = (visits.len(), bound);
        budget.tell_the_end();
        let size = problem.graph.size();
        let mut board = DynBoard::new(size.width, size.height)?;
        board.rules = problem.graph.rules().clone();
        for hole in (0..size.area()).filter(|&index| problem.graph.is_hole(index)) {
            board.set_at(hole, Cell::Hole);
        }
        Ok(Route::new(board, visits, problem.first_number, problem.is_closed(), bound)?)
    }
}

/// The indices of the route's squares, and the bound.
fn best_route(
    problem: &Problem,
    goal: Goal,
    budget: &mut Budget,
) -> Result<(Vec<u32>, usize), Halt> {
    // A walk that comes back to its start can do no better than a closed tour, and one more visit.
    let comes_back = problem.start() == problem.end() && !problem.is_closed() && problem.len() > 1;
    let again = problem.start().filter(|_| goal == Goal::Walk && comes_back);
    let mut of_a_tour = problem.clone();
    if again.is_some() {
        of_a_tour.constraints.givens.pop();
        of_a_tour.constraints.closed = true;
    }
    let along = |tour: Tour, budget: &mut Budget| {
        let mut visits = problem.path(&tour, budget)?;
        again.map(|start| visits.try_push(start as u32)).transpose()?;
        let bound = visits.len();
        Ok((visits, bound))
    };
    let found = routes::quick_tour(&of_a_tour, budget)?;
    if let Found::Tour(tour) = found {
        return along(tour, budget);
    }

    let mut router = Router::new(problem, goal, budget)?;
    // From here on there is a route, so a limit only ends the work on it.
    if let Ok(Some(tour)) = routes::improve(&mut router, &of_a_tour, goal, &found, budget)
        && let Ok(answer) = along(tour, budget)
    {
        return Ok(answer);
    }
    Ok(router.finish())
}
