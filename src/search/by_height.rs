//! The lazy list of the counts at each height.

use super::job::Job;
use super::plan::heights::SharedSweep;
use super::request::Setup;
use super::{Search, counting};
use crate::board::Rules;
use crate::count::Count;
use crate::error::InputError;
use crate::find::Strategy;
use crate::problem::Problem;
use crate::run::Limit;
use core::fmt;
use core::iter::FusedIterator;

/// The count at each height from 1, from
/// [`Search::counts_by_height`](crate::Search::counts_by_height) or
/// [`Search::cycle_counts_by_height`](crate::Search::cycle_counts_by_height). A [`Limit`] is the
/// last item.
#[must_use]
pub struct CountsByHeight {
    /// Its problem is that of the height last counted.
    job: Job,
    whole: Problem,
    /// The heights that are still to come.
    heights: core::ops::Range<usize>,
    sweep: Option<SharedSweep>,
}

impl Search {
    /// The [`count`](Self::count) for the board's width at each height from 1 to its own, lazily.
    ///
    /// The heights share one sweep, so all of them take little longer than the last would alone.
    /// A slider's, and those that are less than the width, are counted one by one. The limits hold
    /// for the whole list.
    ///
    /// ```
    /// use gridtour::{Board, Count, Search, Wazir};
    ///
    /// let counts = Search::new(&Board::<2, 5>::new(), Wazir).counts_by_height()?;
    /// assert_eq!(counts.collect::<Result<Vec<Count>, _>>()?, [2, 8, 16, 28, 44]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Bad input. The board must be a blank rectangle or cylinder, and the only setter that may
    /// change the question is [`closed`](Self::closed).
    pub fn counts_by_height(&self) -> Result<CountsByHeight, InputError> {
        self.refuse_all_but_a_strip("counts_by_height")?;
        Ok(CountsByHeight::new(self.begin()?))
    }

    /// The same for [`count_cycles`](Self::count_cycles).
    ///
    /// ```
    /// use gridtour::{Board, Knight, Search};
    ///
    /// let counts = Search::new(&Board::<3, 14>::new(), Knight).cycle_counts_by_height()?;
    /// let counts: Vec<_> = counts.skip(9).collect::<Result<_, _>>()?;
    /// assert_eq!(counts, [16, 0, 176, 0, 1536]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`counts_by_height`](Self::counts_by_height).
    pub fn cycle_counts_by_height(&self) -> Result<CountsByHeight, InputError> {
        self.refuse_all_but_a_strip("cycle_counts_by_height")?;
        Ok(CountsByHeight::new(self.begin_on_cycles("cycle_counts_by_height")?))
    }

    /// Refuses all that could not be the same at every height.
    fn refuse_all_but_a_strip(&self, question: &'static str) -> Result<(), InputError> {
        self.refuse_a_selection(question)?;
        let ends = [("start", self.request.start), ("end", self.request.end)];
        if let Some((setter, _)) = ends.into_iter().find(|(_, square)| square.is_some()) {
            return Err(InputError::RefusedSetter { setter, question });
        }
        let Setup { graph, numbers, .. } = self.setup()?;
        let Rules { topology, walls, links, waypoints } = &**graph.rules();
        let features = [
            ("a hole", graph.holes().next().map(|hole| graph.square(hole))),
            ("a number", numbers.first().map(|&(_, index)| graph.square(index as usize))),
            ("a wall", walls.iter().next().map(|wall| wall.0)),
            ("a link", links.iter().next().map(|link| link.0)),
            ("a waypoint", waypoints.first().copied()),
            ("an edge that is joined to the bottom", topology.wraps_rows().then_some((0, 0))),
        ];
        match features.into_iter().find_map(|(feature, square)| Some((feature, square?))) {
            Some((feature, square)) => Err(InputError::NotAStrip { question, feature, square }),
            None => Ok(()),
        }
    }
}

impl CountsByHeight {
    fn new(job: Job) -> Self {
        let heights = 1..job.problem.graph.size().height + 1;
        Self { whole: job.problem.clone(), job, heights, sweep: None }
    }

    fn count(&mut self, height: usize) -> Result<Count, Limit> {
        let Self { job, whole, sweep, .. } = self;
        if job.strategy == Strategy::Auto && SharedSweep::first_height(whole) == Some(height) {
            let mut whole = whole.clone();
            whole.examine(&mut job.budget)?;
            *sweep = SharedSweep::new(&whole, &mut job.budget)?;
        }
        job.set_problem(Problem { graph: whole.graph.with_height(height)?, ..whole.clone() });
        let Some(sweep) = sweep else { return counting::count(job) };
        job.problem.examine(&mut job.budget)?;
        let tours = sweep.count(&job.problem, &mut job.budget)?;
        counting::finish(job, tours)
    }
}

impl Iterator for CountsByHeight {
    type Item = Result<Count, Limit>;

    fn next(&mut self) -> Option<Self::Item> {
        let height = self.heights.next()?;
        let count = self.count(height);
        if count.is_err() || self.heights.is_empty() {
            (self.heights, self.sweep) = (0..0, None);
        }
        Some(count)
    }
}

impl FusedIterator for CountsByHeight {}

impl fmt::Debug for CountsByHeight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CountsByHeight").field("heights", &self.heights).finish_non_exhaustive()
    }
}
