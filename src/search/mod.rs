//! The front of the crate: checks a question, and hands it to the methods that suit it.

mod by_height;
mod classes;
mod counting;
mod direction;
mod events;
mod job;
mod mixing;
mod parts;
mod plan;
#[cfg(feature = "puzzles")]
mod puzzles;
mod request;
#[cfg(feature = "routes")]
mod routes;
mod samples;
mod shortcuts;
#[cfg(all(test, feature = "full"))]
mod tests;
mod tours;
mod uniqueness;

use crate::board::{Grid, Tour};
use crate::count::Count;
use crate::error::InputError;
use crate::find::Strategy;
use crate::find::backtrack::Backtrack;
use crate::piece::Piece;
use crate::run::{Budget, Limits, Progress, TourError};
use crate::square::Square;
use crate::symmetry::{Symmetries, Symmetry, Transform};
use alloc::sync::Arc;
pub use by_height::CountsByHeight;
use core::fmt;
use core::ops::ControlFlow;
pub use events::{Event, Events};
use job::Job;
use parts::Part;
use plan::takes;
#[cfg(feature = "puzzles")]
pub use puzzles::Design;
use request::{Request, Setup};
pub use samples::Samples;
pub use shortcuts::find_tour;
pub use tours::Tours;
pub use uniqueness::Uniqueness;

/// A question about the tours of one board by one piece.
///
/// Holes, given numbers and rules come from the grid, and the setters add the rest. A setter is
/// obeyed, or else refused by name. Bad input is reported when one of these is called:
///
/// | to | ask |
/// | --- | --- |
/// | find | [`find`](Self::find), [`tours`](Self::tours), [`cycles`](Self::cycles), [`events`](Self::events) |
/// | count | [`count`](Self::count), [`count_cycles`](Self::count_cycles) |
/// | count up to turns and mirrors | [`count_classes`](Self::count_classes), [`count_cycle_classes`](Self::count_cycle_classes) |
/// | count at every height | [`counts_by_height`](Self::counts_by_height), [`cycle_counts_by_height`](Self::cycle_counts_by_height) |
/// | draw at random | [`samples`](Self::samples), or `find` after [`mixed`](Self::mixed) |
/// | do without a tour | [`longest`](Self::longest), [`walk`](Self::walk) |
/// | make a puzzle | [`generate`](Self::generate), [`design`](Self::design), [`puzzle`](Self::puzzle) |
/// | check one | [`uniqueness`](Self::uniqueness), [`to_puzzle`](Self::to_puzzle), [`grade`](Self::grade), [`rating`](Self::rating) |
/// | play one | [`conflicts`](Self::conflicts), [`hint`](Self::hint), [`hint_at`](Self::hint_at) |
///
/// ```
/// use gridtour::{CustomPiece, DynBoard, Search};
///
/// let zebra = CustomPiece::leaper(2, 3);
/// let tour = Search::new(&DynBoard::new(16, 5)?, zebra).start((4, 0)).closed().find()?;
/// assert!(tour.is_closed());
/// # Ok::<(), gridtour::TourError>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Search {
    setup: Result<Setup, InputError>,
    request: Request,
    strategy: Strategy,
    mixed: bool,
    part: Part,
    limits: Limits,
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("request", &self.request).finish_non_exhaustive()
    }
}

impl Search {
    /// Asks for any tour of `grid`, numbered from 1, with no limit on steps or time.
    pub fn new(grid: &(impl Grid + ?Sized), piece: impl Piece) -> Self {
        Self::with_setup(Setup::read(grid, &piece))
    }

    fn with_setup(setup: Result<Setup, InputError>) -> Self {
        let request = Request {
            start: None,
            end: None,
            closed: false,
            first_number: 1,
            seed: 0,
            symmetries: Symmetries::NONE,
        };
        let limits = Limits::default();
        Self { setup, request, strategy: Strategy::Auto, mixed: false, part: Part::WHOLE, limits }
    }

    /// Fixes the first square.
    pub fn start(mut self, square: Square) -> Self {
        self.request.start = Some(square);
        self
    }

    /// Fixes the last square.
    pub fn end(mut self, square: Square) -> Self {
        self.request.end = Some(square);
        self
    }

    /// Requires a move from the last square to the first. Without this, closed tours are included.
    pub fn closed(mut self) -> Self {
        self.request.closed = true;
        self
    }

    /// Keeps only the tours whose set of moves this turn or mirror maps onto itself, direction
    /// aside.
    ///
    /// The closing move is among them only under [`closed`](Self::closed), and for cycles. An open
    /// tour can only be turned end for end, so it never has a quarter turn. Call this again to ask
    /// for several symmetries at once.
    ///
    /// The search or the count is made on a half or a quarter of the board, and always by
    /// [`Strategy::Auto`]. But with inner waypoints, with numbers other than an opening, or with a
    /// one-way piece that the symmetry turns round, it lists all the tours to keep the symmetric
    /// ones.
    ///
    /// ```
    /// use gridtour::{Board, Knight, Reason, Search, Symmetry, TourError};
    ///
    /// let four_fold = |search: Search| search.closed().symmetric(Symmetry::QuarterTurn).find();
    /// assert!(four_fold(Search::new(&Board::<10, 10>::new(), Knight))?.is_closed());
    /// let refusal = four_fold(Search::new(&Board::<8, 8>::new(), Knight));
    /// assert!(matches!(refusal, Err(TourError::Impossible(Reason::ShiftColour { .. }))));
    /// # Ok::<(), TourError>(())
    /// ```
    ///
    /// The board's shape, holes and rules must have the symmetry, and so must the piece, or putting
    /// a question gives [`InputError::NoSuchSymmetry`] or [`InputError::BrokenSymmetry`]. Ends and
    /// given numbers need not. `events`, routes, the counts by height and all questions about
    /// puzzles but `uniqueness` refuse this setter.
    pub fn symmetric(mut self, symmetry: Symmetry) -> Self {
        self.request.symmetries = self.request.symmetries.with(Transform::of(symmetry));
        self
    }

    /// Numbers the tour from `number`. Numbers on the grid are read on the same scale.
    pub fn first_number(mut self, number: i32) -> Self {
        self.request.first_number = number;
        self
    }

    /// Chooses how to find, list, trace and count tours. Puzzles and symmetric tours always use
    /// `Auto`.
    pub fn strategy(mut self, strategy: Strategy) -> Self {
        self.strategy = strategy;
        self
    }

    /// Makes [`find`](Self::find) give a tour with no visible pattern, at any size, unless the
    /// piece or the board forces one.
    ///
    /// Without this, a large tour is made of repeated blocks. With it, `find` always uses `Auto`
    /// and takes longer, though still near linear time. Some tours come more often than others;
    /// for an even draw there is [`samples`](Self::samples).
    ///
    /// [`tours`](Self::tours) and [`cycles`](Self::cycles) begin with such a tour, and go on to
    /// those most like it. [`events`](Self::events) refuses this setter.
    ///
    /// ```
    /// use gridtour::{DynBoard, Search, Wazir};
    ///
    /// let maze = Search::new(&DynBoard::new(100, 100)?, Wazir).closed().mixed().seed(7).find()?;
    /// assert!(maze.is_closed());
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    pub fn mixed(mut self) -> Self {
        self.mixed = true;
        self
    }

    /// Varies the samples, and the tour or the puzzle that [`Strategy::Auto`] gives.
    ///
    /// One seed gives one result on every platform, within a version of the crate.
    pub fn seed(mut self, seed: u64) -> Self {
        self.request.seed = seed;
        self
    }

    /// Keeps one of so many shares of the tours, to spread a long job over processes or machines.
    ///
    /// The `index` counts from 0. The shares have no tour in common, hold every tour between them,
    /// and are of much the same size. Within a version of the crate they depend only on the board,
    /// the piece, the ends and `of`, and so not on the machine, the strategy, the seed or a limit.
    ///
    /// Each question first draws some tours, to see where to split. A listing then does only its
    /// own share of the work. A count that sweeps the board saves less time than that, and little
    /// memory. A share may be empty, and `find` then gives
    /// [`Reason::EmptyPart`](crate::Reason::EmptyPart).
    ///
    /// ```
    /// use gridtour::{Board, Count, Knight, Search};
    ///
    /// let part = |index| Search::new(&Board::<6, 6>::new(), Knight).part(index, 4).count_cycles();
    /// assert_eq!((0..4).map(part).sum::<Result<Count, _>>()?, 9862);
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// If `index` is not less than `of`, putting a question gives [`InputError::NoSuchPart`].
    /// `events`, routes, the counts of classes and by height, `puzzle`, `generate`, `grade`,
    /// `rating`, `hint`, `hint_at` and `conflicts` refuse a part.
    pub fn part(mut self, index: usize, of: usize) -> Self {
        self.part = Part { index, of };
        self
    }

    /// Gives up, with [`Limit::Steps`](crate::Limit::Steps), rather than take more steps than this.
    ///
    /// In backtracking a step is one visit to a square, the start included. The other methods of
    /// `Auto` count small pieces of their own work. So does its first look at the board, if the
    /// piece has hundreds of moves from each square of a large one.
    ///
    /// At this limit or any other, [`longest`](Self::longest) and [`walk`](Self::walk) give their
    /// best so far if they have one.
    pub fn max_steps(mut self, steps: u64) -> Self {
        self.limits.max_steps = Some(steps);
        self
    }

    /// Bounds the tables that grow with a search or a count, in bytes. The default is 2 GiB.
    ///
    /// A job that needs more gives [`Limit::Memory`](crate::Limit::Memory), and a count that no
    /// amount would help gives [`Limit::TooWide`](crate::Limit::TooWide). The board, its tours and
    /// the quick first tries at a tour are not counted. They take some tens of bytes a square.
    ///
    /// A route takes a few hundred besides, and goes without a method that would pass the limit.
    pub fn max_memory(mut self, bytes: usize) -> Self {
        self.limits.max_memory = bytes;
        self
    }

    /// Gives up, with [`Limit::Time`](crate::Limit::Time), this long after the question is put.
    ///
    /// For the lazy iterators, that includes the time between items.
    ///
    /// On `wasm32-unknown-unknown` this needs the `web` feature, which reads JavaScript's clock.
    /// Without it, putting the question gives [`InputError::NoClock`].
    #[cfg(feature = "std")]
    pub fn timeout(mut self, timeout: core::time::Duration) -> Self {
        self.limits.timeout = Some(timeout);
        self
    }

    /// Calls `watcher` at the outset and then up to thousands of times a second, on the calling
    /// thread. A break stops the search with [`Limit::Stopped`](crate::Limit::Stopped).
    ///
    /// ```
    /// use gridtour::{Board, Knight, Limit, Search, TourError};
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let search = Search::new(&Board::<6, 6>::new(), Knight)
    ///     .watch(|progress| if progress.swept < 10 { Continue(()) } else { Break(()) });
    /// assert_eq!(search.count(), Err(TourError::Limit(Limit::Stopped)));
    /// ```
    pub fn watch(
        mut self,
        watcher: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        self.limits.watcher = Some(Arc::new(watcher));
        self
    }

    /// Finds one tour.
    ///
    /// Under `Auto` the time is near linear in the squares for most boards. The problem is
    /// NP-complete, so some boards take exponential time; set a limit where that matters.
    ///
    /// # Errors
    /// A proof that there is no tour, a limit that was reached first, or bad input. Where there is
    /// none, [`longest`](Self::longest) and [`walk`](Self::walk) give the best route instead.
    pub fn find(&self) -> Result<Tour, TourError> {
        let mut job = self.begin()?.for_finding();
        job.prepare()?;
        if !job.part.is_whole() {
            job.part.fix_start(&mut job.problem);
        }
        if job.strategy == Strategy::Auto {
            return Ok(job.first()?.tour);
        }
        Ok(Backtrack::first(&job.problem, job.strategy, &mut job.budget)?)
    }

    /// Lists every tour once, lazily, in memory that does not grow with the list.
    ///
    /// A limit comes as an item too. To learn how many tours there are, ask for their
    /// [`count`](Self::count) or their [`uniqueness`](Self::uniqueness).
    ///
    /// ```
    /// use gridtour::{DynBoard, Search, Wazir};
    ///
    /// for tour in Search::new(&DynBoard::new(3, 3)?, Wazir).start((1, 1)).tours()? {
    ///     assert_eq!(tour?.start(), (1, 1));
    /// }
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// # Errors
    /// Bad input. If there is no tour, the list is empty.
    pub fn tours(&self) -> Result<Tours, InputError> {
        Ok(Tours::new(self.begin()?))
    }

    /// Lists every cycle once, lazily. [`count_cycles`](Self::count_cycles) is the list's length.
    ///
    /// Each comes as a closed tour that starts on the board's first square, in reading order.
    ///
    /// ```
    /// use gridtour::{DynBoard, Search, Wazir};
    ///
    /// let mut grand_tour = DynBoard::new(4, 4)?;
    /// grand_tour.add_link((0, 1), (1, 1))?;
    /// let loops: Result<Vec<_>, _> = Search::new(&grand_tour, Wazir).cycles()?.collect();
    /// assert_eq!(loops?.len(), 2);
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// # Errors
    /// Bad input, which includes a start, an end, a given number or a waypoint.
    pub fn cycles(&self) -> Result<Tours, InputError> {
        Ok(Tours::new(self.begin_on_cycles("cycles")?))
    }

    /// Traces a backtracking search for the first tour, lazily.
    ///
    /// Under `Auto` this is the search with pruning, after the proofs that need no search. It is
    /// slower than [`find`](Self::find) on hard boards, and may end in another tour.
    ///
    /// ```
    /// use gridtour::{Board, Event, Knight, Search, Strategy};
    ///
    /// let search = Search::new(&Board::<5, 5>::new(), Knight).start((0, 0));
    /// let events = search.strategy(Strategy::Plain).events()?;
    /// assert_eq!(events.filter(|event| matches!(event, Event::Backtrack { .. })).count(), 263);
    /// # Ok::<(), gridtour::InputError>(())
    /// ```
    ///
    /// # Errors
    /// Bad input, which includes [`part`](Self::part), [`symmetric`](Self::symmetric) and
    /// [`mixed`](Self::mixed).
    pub fn events(&self) -> Result<Events, InputError> {
        self.refuse_a_selection("events")?;
        self.refuse_mixed("events")?;
        Ok(Events { job: self.begin()?, search: None, finished: false })
    }

    /// Counts the tours that [`tours`](Self::tours) would list: each has a start and a direction.
    ///
    /// Under `Auto` the time is linear in the board's long side and exponential in its short side.
    /// That holds after an opening, 1 to k, too. With other given numbers or inner waypoints, or
    /// under another strategy, it lists the tours.
    ///
    /// ```
    /// use gridtour::{Board, Knight, Search};
    ///
    /// let search = Search::new(&Board::<6, 5>::new(), Knight);
    /// assert_eq!(search.count()?, 37_568);
    /// assert_eq!(search.count_cycles()?, 8);
    /// assert_eq!(search.closed().count()?, 8 * 30 * 2);
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// # Errors
    /// A limit, or bad input. If there is no tour, the count is 0.
    pub fn count(&self) -> Result<Count, TourError> {
        Ok(counting::count(&mut self.begin()?)?)
    }

    /// Counts closed tours as textbooks do: with no start, no direction, and three squares or more.
    ///
    /// Direction does count if the piece has a move on this board that it cannot reverse. The cost
    /// and an example are under [`count`](Self::count).
    ///
    /// # Errors
    /// A limit, or bad input, which includes a start, an end, a given number or a waypoint.
    pub fn count_cycles(&self) -> Result<Count, TourError> {
        Ok(counting::count(&mut self.begin_on_cycles("count_cycles")?)?)
    }

    /// Draws from [`tours`](Self::tours) without end. Each draw is independent, every tour has
    /// exactly the same chance, and the [`seed`](Self::seed) fixes the sequence.
    ///
    /// It first makes the [`count`](Self::count), without the help of a mirror. If all the count's
    /// tables fit in [`max_memory`](Self::max_memory) together, a draw then takes time near linear
    /// in the squares. If not, or if the count lists its tours, draws come in batches, and each
    /// batch costs one count or several.
    ///
    /// ```
    /// use gridtour::{Board, Knight, Search};
    ///
    /// for tour in Search::new(&Board::<6, 6>::new(), Knight).closed().samples()?.take(3) {
    ///     assert!(tour?.is_closed());
    /// }
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// # Errors
    /// A proof that there is no tour, bad input, or whatever limit the count meets.
    pub fn samples(&self) -> Result<Samples, TourError> {
        Ok(Samples::new(self.begin()?)?)
    }

    /// Gives a puzzle's only solution, or two of several.
    ///
    /// A closed question with no start, end, number or waypoint asks for a loop, which is one
    /// solution wherever it is entered, as in [`cycles`](Self::cycles). The cost is that of
    /// [`find`](Self::find), and then of a complete search for a second solution.
    ///
    /// ```
    /// use gridtour::{DynBoard, Search, Uniqueness, Wazir};
    ///
    /// let numbrix: DynBoard = "
    ///     1 . .
    ///     . . .
    ///     . . 9"
    ///     .parse()?;
    /// assert!(matches!(Search::new(&numbrix, Wazir).uniqueness()?, Uniqueness::Ambiguous(..)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A proof that there is no solution, a limit that was reached first, or bad input.
    pub fn uniqueness(&self) -> Result<Uniqueness, TourError> {
        Ok(uniqueness::settle(&mut self.begin()?)?)
    }

    fn setup(&self) -> Result<&Setup, InputError> {
        self.setup.as_ref().map_err(InputError::clone)
    }

    /// For a question that is about all of a board's tours. The only part of one is the whole.
    fn refuse_a_part(&self, question: &'static str) -> Result<(), InputError> {
        self.setup()?;
        self.part.check()?;
        if self.part.is_whole() {
            return Ok(());
        }
        Err(InputError::RefusedSetter { setter: "part", question })
    }

    fn refuse_symmetric(&self, question: &'static str) -> Result<(), InputError> {
        self.setup()?;
        if self.request.symmetries == Symmetries::NONE {
            return Ok(());
        }
        Err(InputError::RefusedSetter { setter: "symmetric", question })
    }

    /// Refuses both setters that keep only some of the tours.
    fn refuse_a_selection(&self, question: &'static str) -> Result<(), InputError> {
        self.refuse_a_part(question)?;
        self.refuse_symmetric(question)
    }

    fn refuse_mixed(&self, question: &'static str) -> Result<(), InputError> {
        if self.mixed {
            Err(InputError::RefusedSetter { setter: "mixed", question })
        } else {
            Ok(())
        }
    }

    /// Checks the question and starts the clock.
    fn begin(&self) -> Result<Job, InputError> {
        let setup = self.setup()?;
        self.part.check()?;
        let budget = Budget::new(&self.limits, setup.graph.len())?;
        let problem = setup.problem(&self.request, &setup.numbers)?;
        let Self { mixed, part, .. } = *self;
        let strategy = takes::strategy(&problem, self.strategy);
        Ok(Job { problem, budget, strategy, mixed, part, of_cycles: false })
    }

    /// The same for cycles, which are the closed tours from any one start.
    fn begin_on_cycles(&self, question: &'static str) -> Result<Job, InputError> {
        let mut job = self.begin()?;
        if let Some(index) = takes::numbered_square(&job.problem) {
            return Err(InputError::NumberedCycle { square: job.problem.square(index), question });
        }
        job.problem.constraints.closed = true;
        Ok(Job { problem: job.problem.with_any_start(), of_cycles: true, ..job })
    }
}
