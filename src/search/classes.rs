//! Counts tours up to turns and mirrors, by Burnside's lemma: the classes are as many as the tours
//! that each symmetry of the question maps onto themselves, on average.

use super::job::Job;
use super::{Search, counting, plan};
use crate::count::Count;
use crate::problem::Problem;
use crate::run::{Limit, TourError, unless_refuted};
use alloc::vec::Vec;
use num_bigint::BigUint;

impl Search {
    /// Counts the tours that are different in shape, which the literature calls geometrically
    /// distinct.
    ///
    /// A tour is taken as its set of moves, with no direction. That has the closing move only under
    /// [`closed`](Self::closed). Two are in one class if a turn or a mirror of the whole question
    /// maps one onto the other. So it must keep the board, its rules and the piece, and any ends,
    /// numbers and [symmetry](Self::symmetric) that are asked for. The shifts round a cylinder or a
    /// torus are not among them.
    ///
    /// It costs a [`count`](Self::count), and a symmetric one for each kind of symmetry.
    ///
    /// ```
    /// use gridtour::{Board, Knight, Search};
    ///
    /// let search = Search::new(&Board::<5, 5>::new(), Knight);
    /// assert_eq!(search.count_classes()?, 112);
    /// assert_eq!(search.start((0, 0)).count_classes()?, 152);
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// # Errors
    /// A limit, or bad input, which includes a [`part`](Self::part).
    pub fn count_classes(&self) -> Result<Count, TourError> {
        self.refuse_a_part("count_classes")?;
        Ok(Count(classes(&mut self.begin()?)?))
    }

    /// The same for the cycles that [`count_cycles`](Self::count_cycles) counts.
    ///
    /// ```
    /// use gridtour::{Board, Knight, Search, Symmetry};
    ///
    /// let search = Search::new(&Board::<6, 6>::new(), Knight);
    /// assert_eq!(search.count_cycle_classes()?, 1245);
    /// assert_eq!(search.symmetric(Symmetry::QuarterTurn).count_cycle_classes()?, 5);
    /// # Ok::<(), gridtour::TourError>(())
    /// ```
    ///
    /// # Errors
    /// A limit, or bad input, which includes a part, a start, an end, a number or a waypoint.
    pub fn count_cycle_classes(&self) -> Result<Count, TourError> {
        self.refuse_a_part("count_cycle_classes")?;
        let mut job = self.begin_on_cycles("count_cycle_classes")?;
        // The start that stands for all the others is no part of the question.
        job.problem.constraints.givens.clear();
        job.of_cycles = false;
        Ok(Count(if job.problem.len() < 3 { BigUint::ZERO } else { classes(&mut job)? }))
    }
}

fn classes(job: &mut Job) -> Result<BigUint, Limit> {
    if unless_refuted(plan::prepare(&mut job.problem, true, &mut job.budget))?.is_none() {
        return Ok(BigUint::ZERO);
    }
    let question = job.problem.clone();
    let own = question.own_symmetries()?;
    // Two groups that look alike after one of those symmetries have equally many tours.
    let kinds = own.iter().filter_map(|transform| {
        let group = question.symmetries.with(transform);
        own.iter().map(|view| group.seen_after(view)).min()
    });
    let kinds: Vec<_> = kinds.collect();
    let mut total = BigUint::ZERO;
    for (nth, &kind) in kinds.iter().enumerate().filter(|&(nth, kind)| !kinds[..nth].contains(kind))
    {
        let mut problem = question.clone();
        problem.set_symmetries(kind);
        let sets = sets_of_moves(job, problem)?;
        if nth == 0 && sets == BigUint::ZERO {
            break;
        }
        total += sets * kinds.iter().filter(|&&other| other == kind).count();
    }
    Ok(total / own.order())
}

/// The tours of a question, with two that make the same moves counted as one.
fn sets_of_moves(job: &mut Job, problem: Problem) -> Result<BigUint, Limit> {
    let problem = if problem.has_any_start() { problem.with_any_start() } else { problem };
    let count = |job: &mut Job, problem: Problem| {
        job.set_problem(problem);
        counting::count(job).map(|count| count.0)
    };
    let (tours, len) = (count(job, problem.clone())?, problem.len());
    if len < 3 || tours == BigUint::ZERO {
        return Ok(tours.min(1u8.into()));
    }
    // A tour that is gone through backwards must keep each given. A closed one goes round from the
    // first.
    let ends = match problem.givens().first() {
        Some(first) if problem.is_closed() => 2 * first.rank % len,
        _ => len - 1,
    };
    let is_kept = |rank: usize| if problem.is_closed() { 2 * rank % len } else { 2 * rank } == ends;
    if !problem.givens().iter().all(|given| is_kept(given.rank)) {
        Ok(tours)
    } else if problem.reversible {
        Ok(tours / 2u8)
    } else {
        let graph = problem.graph.undoable(&mut job.budget)?;
        Ok(tours - count(job, Problem { graph, ..problem })? / 2u8)
    }
}
