//! When each method runs, in the search for a first tour or a proof: one table, and one loop.
//!
//! The loop goes down the table in rounds. A method's turn is its share, in steps for each square,
//! and doubles with each round. If it takes longer than that, the rest of the round is stretched in
//! proportion, so that no method starves. Turns are measured in steps, so no result depends on the
//! clock.

use super::methods::{
    Context, Start, bands, blocks, connection, cover, crossing, learning, listing, one_way_blocks,
    one_way_cover, repair, reroute, reroutes, rooms, seam, steer,
};
use super::symmetric;
use super::takes::{clauses_takes, has_no_inner_clues};
use crate::board::Tour;
use crate::find::Method;
use crate::problem::Problem;
use crate::prove;
use crate::run::{Budget, Halt, Limit, Outcome};
use Kind::{Dense, Large, LargeDense, LargeOrdered, Scattered, Small, SmallOrdered, Sparse};
use Rounds::{AfterSlides, From, Only};
use alloc::boxed::Box;

#[rustfmt::skip]
const SCHEDULE: [(Start, &[Kind], Rounds, u64); 33] = [
    // method        the questions that it gets                      rounds       share
    (seam,           &[Large],                                       Only(0),     0),
    (blocks,         &[Large],                                       Only(0),     0),
    (bands,          &[Large],                                       Only(0),     0),
    (one_way_blocks, &[Large],                                       Only(0),     0),
    (repair,         &[Large],                                       Only(0),     0),
    (bands,          &[Small],                                       Only(1),     0),
    (connection,     &[Small, Large, SmallOrdered, LargeOrdered],    Only(0),     0),
    (connection,     &[Scattered],                                   Only(0),     0),
    (connection,     &[Dense, LargeDense, Sparse],                   Only(1),     0),
    (crossing,       &[LargeOrdered, Scattered],                     Only(0),     0),
    (crossing,       &[SmallOrdered, Dense, LargeDense, Sparse],     Only(1),     0),
    (cover,          &[Small, Large],                                From(0),     8),
    (one_way_cover,  &[Small, Large],                                From(0),     8),
    // On a small board, a listing settles most puzzles before a tour could be mixed for steering.
    (steer,          &[SmallOrdered],                                From(4),     1),
    (steer,          &[LargeOrdered],                                From(0),     1),
    (steer,          &[Dense, LargeDense],                           From(1),     16),
    (steer,          &[Sparse],                                      From(1),     2560),
    (steer,          &[Scattered],                                   From(0),     2560),
    (rooms,          &[Large, LargeOrdered, Scattered],              Only(0),     0),
    (rooms,          &[Dense, LargeDense, Sparse],                   Only(1),     0),
    (reroute,        &[SmallOrdered],                                From(5),     16),
    (reroute,        &[LargeOrdered],                                From(1),     16),
    (reroute,        &[Dense],                                       From(1),     16),
    (reroute,        &[LargeDense],                                  From(1),     1024),
    (reroute,        &[Sparse],                                      From(1),     2560),
    (reroute,        &[Scattered],                                   From(0),     2560),
    // A listing settles an easy question sooner than learning, and can go straight on to the rest.
    (listing,        &[Small],                                       Only(0),     32),
    (learning,       &[Small],                                       From(1),     32),
    (learning,       &[Large],                                       AfterSlides, 32),
    (listing,        &[SmallOrdered],                                From(0),     2),
    (listing,        &[LargeOrdered],                                AfterSlides, 2),
    (learning,       &[SmallOrdered],                                From(6),     8),
    // A step of the clauses is far smaller than a visit.
    (listing,        &[Dense, LargeDense, Sparse, Scattered],        From(0),     256),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// No inner numbers and no inner waypoints.
    Small,
    Large,
    /// Inner waypoints.
    SmallOrdered,
    LargeOrdered,
    /// Inner numbers: close enough to leave few solutions, further apart, and so far apart that the
    /// clauses are too large to try first.
    Dense,
    LargeDense,
    Sparse,
    Scattered,
}

#[derive(Clone, Copy)]
enum Rounds {
    Only(u32),
    From(u32),
    /// From the first round in which a cover has tried the piece's longest slides. On a large
    /// board, that costs less than listing a slider's moves.
    AfterSlides,
}

/// A share is given for each square and for this many more, so that a tiny board needs one round.
const SPARE_SQUARES: u64 = 64;
/// Up to this many squares, a turn of a listing is cheap, and a cover is quicker than bands.
const CHEAP_LISTING: usize = 1 << 10;
/// The missing numbers in a mean gap from which the numbers are sparse, and from which they are
/// scattered.
const SPARSE: usize = 9;
const SCATTERED: usize = 16;
/// Up to this many squares, the clauses are always worth trying first. With so few moves, the
/// puzzle may then have just one solution even if its numbers are sparse.
const CHEAP_CLAUSES: usize = 192;
const FEW_MOVES: usize = 4;
/// Past this many squares, rerouting often solves even a dense Hidato sooner than the clauses do. A
/// piece without triangles, such as the wazir, leaves the clauses far fewer choices.
const QUICK_CLAUSES: usize = 320;

impl Kind {
    fn of(problem: &Problem) -> Self {
        let is_small = problem.len() <= CHEAP_LISTING;
        let is_cheap = problem.len() <= CHEAP_CLAUSES;
        if has_no_inner_clues(problem) {
            return if is_small { Small } else { Large };
        } else if !clauses_takes(problem) {
            return if is_small { SmallOrdered } else { LargeOrdered };
        }
        // Consecutive numbers leave no gap, so a long run says nothing of the rest.
        let gaps = problem.givens().chunk_by(|one, next| one.rank + 1 == next.rank).count();
        match (problem.len() - problem.givens().len()) / gaps {
            SCATTERED.. if is_cheap => Sparse,
            SCATTERED.. => Scattered,
            SPARSE.. if !is_cheap || problem.graph.most_moves() > FEW_MOVES => Sparse,
            _ if problem.len() > QUICK_CLAUSES
                && reroutes(problem)
                && problem.graph.has_triangles() =>
            {
                LargeDense
            }
            _ => Dense,
        }
    }
}

pub(in crate::search) struct First {
    pub tour: Tour,
    /// The method that found it, if that can go on to the rest.
    pub listing: Option<Box<dyn Method>>,
}

/// `None` if the budget has counted `until` steps by the end of a round.
pub(in crate::search) fn first_within(
    problem: &Problem,
    until: u64,
    budget: &mut Budget,
) -> Result<Option<First>, Halt> {
    if problem.is_symmetric() {
        return symmetric::first_within(problem, false, until, budget);
    }
    prove::arithmetic(problem, budget)?;
    let kind = Kind::of(problem);
    let mut context = Context { problem, has_stages: false };
    let mut methods = [const { None::<Box<dyn Method>> }; SCHEDULE.len()];
    for round in 0.. {
        let mut unit =
            (problem.len() as u64 + SPARE_SQUARES).saturating_mul(2u64.saturating_pow(round));
        for (&(start, kinds, rounds, share), method) in SCHEDULE.iter().zip(&mut methods) {
            let first = match rounds {
                Only(first) | From(first) => first,
                AfterSlides => problem.graph.longest_reach().max(1).ilog2(),
            };
            let began = budget.steps();
            if round == first && kinds.contains(&kind) {
                *method = start(&mut context, budget)?;
            }
            let Some(running) = method else { continue };
            match running.run(budget, budget.steps().saturating_add(unit.saturating_mul(share)))? {
                Outcome::Found(tour) => {
                    let listing = method.take_if(|method| method.is_a_listing());
                    return Ok(Some(First { tour, listing }));
                }
                Outcome::Done => return Err(budget.exhausted()),
                Outcome::Paused if matches!(rounds, Only(_)) => *method = None,
                Outcome::Paused => unit = unit.max((budget.steps() - began) / share),
            }
        }
        if budget.steps() >= until {
            break;
        }
    }
    Ok(None)
}

pub(in crate::search) fn first(problem: &Problem, budget: &mut Budget) -> Result<First, Halt> {
    Ok(first_within(problem, u64::MAX, budget)?.ok_or(Limit::Steps)?)
}
