//! How each method of the [schedule](super::schedule) is started on a question.

use super::symmetric;
use super::takes::{
    blocks_takes, clauses_takes, cover_takes, edges_ring, is_an_end, learning_ring, mixing_ring,
    reroute_takes,
};
use crate::board::Tour;
use crate::find::backtrack::Backtrack;
use crate::find::clauses::Clauses;
use crate::find::edges::Edges;
use crate::find::learning::Learning;
use crate::find::reroute::Reroute;
use crate::find::{self, Method, Strategy};
use crate::problem::{Constraints, Given, Network, Problem, Ring};
use crate::prove;
use crate::run::{Budget, Halt, Limit, Random, unless_refuted};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// Steering can carry a number far in one change, but seldom places more than this many.
const MOST_STEERED_GIVENS: usize = 4;
/// Up to this many squares, rerouting always beats steering.
const MOST_REROUTED_ALONE: usize = 1 << 10;
/// Rerouting tries every route of a few moves, which takes too long for a piece with more.
const MOST_REROUTED_MOVES: usize = 32;

/// Where most of the board is holes, blocks would be copied for nothing.
const MOST_AREA_A_SQUARE: usize = 2;

/// `None` if there is nothing to run: the method does not take the question, or has failed already.
type Started = Result<Option<Box<dyn Method>>, Halt>;
pub(in crate::search) type Start = fn(&mut Context, &mut Budget) -> Started;

pub(in crate::search) struct Context<'a> {
    pub problem: &'a Problem,
    /// Whether the board is known to have several stages. A cover's loops can hardly be joined
    /// across them.
    pub has_stages: bool,
}

pub(super) fn connection(context: &mut Context, budget: &mut Budget) -> Started {
    context.has_stages = prove::connection(context.problem, budget)?;
    Ok(None)
}

pub(super) fn crossing(context: &mut Context, budget: &mut Budget) -> Started {
    prove::crossing(context.problem, budget).map(|()| None)
}

pub(super) fn rooms(context: &mut Context, budget: &mut Budget) -> Started {
    prove::rooms(context.problem, budget).map(|_| None)
}

pub(super) fn blocks(&mut Context { problem, .. }: &mut Context, budget: &mut Budget) -> Started {
    if !blocks_takes(problem) {
        return Ok(None);
    }
    Ok(two_way_ring(problem, problem.givens(), budget)?.map(|ring| tiling(problem, ring)))
}

pub(super) fn seam(&mut Context { problem, .. }: &mut Context, budget: &mut Budget) -> Started {
    let takes = problem.reversible && problem.givens().len() < 2 && blocks_takes(problem);
    let random = &mut Random::new(problem.seed);
    Ok(Some(once(if takes { find::blocks::seam::attempt(problem, random, budget)? } else { None })))
}

pub(super) fn one_way_blocks(context: &mut Context, _: &mut Budget) -> Started {
    let ring = one_way_ring(context.problem)?.filter(|_| blocks_takes(context.problem));
    Ok(ring.map(|ring| tiling(context.problem, ring)))
}

fn tiling(problem: &Problem, ring: Ring) -> Box<dyn Method> {
    let (problem, mut random) = (problem.clone(), Random::new(problem.seed));
    Box::new(move |budget: &mut Budget, _| {
        Ok(find::blocks::attempt(&ring, &mut random, budget)?.map(|tour| problem.adopt(tour)))
    })
}

/// Blocks cover the board as if it had no holes or rules, and what those break is repaired.
pub(super) fn repair(&mut Context { problem, .. }: &mut Context, budget: &mut Budget) -> Started {
    let is_sparse = problem.graph.area() > MOST_AREA_A_SQUARE * problem.len();
    if !problem.reversible || is_sparse || problem.graph.is_listed() {
        return Ok(None);
    }
    let (cleared, random) = (problem.graph.cleared()?, &mut Random::new(problem.seed));
    let mut tour = None;
    if let Some((ring, board)) = Ring::new(problem)?.zip(cleared.rectangle())
        && cleared.is_reversible(budget)?
        && let Some(links) = find::blocks::copies::links(board, ring.nodes(), random, budget)?
        && let Some(walk) = find::cover::repair(&ring, links, random, budget)?
    {
        tour = Some(ring.tour(&walk, random.below(ring.tours_per_cycle()), budget)?);
    }
    Ok(Some(once(tour)))
}

/// A method that has had its one attempt.
fn once(mut tour: Option<Tour>) -> Box<dyn Method> {
    Box::new(move |_: &mut Budget, _| Ok(tour.take()))
}

pub(super) fn bands(&mut Context { problem, .. }: &mut Context, budget: &mut Budget) -> Started {
    let takes = !problem.reversible && !problem.is_closed() && blocks_takes(problem);
    Ok(Some(once(if takes { find::blocks::bands::attempt(problem, budget)? } else { None })))
}

pub(in crate::search) fn cover(context: &mut Context, budget: &mut Budget) -> Started {
    let ring = two_way_ring(context.problem, context.problem.givens(), budget)?;
    Ok(covers(context, ring, false))
}

pub(in crate::search) fn one_way_cover(context: &mut Context, _: &mut Budget) -> Started {
    Ok(covers(context, one_way_ring(context.problem)?, false))
}

pub(in crate::search) fn steer(context: &mut Context, budget: &mut Budget) -> Started {
    let problem = context.problem;
    let givens = context.problem.givens();
    if reroutes(problem)
        && !problem.waypoints().has_inner()
        && (problem.len() <= MOST_REROUTED_ALONE || givens.len() > MOST_STEERED_GIVENS)
    {
        return Ok(None);
    }
    // What is left out of the ring here is put back by steering.
    let kept: Vec<_> = if problem.is_closed() && problem.start().and(problem.end()).is_none() {
        givens[..1].into()
    } else {
        givens.iter().copied().filter(|given| is_an_end(problem, given)).collect()
    };
    Ok(covers(context, two_way_ring(problem, &kept, budget)?, true))
}

/// One cover of the ring in each turn, each with more effort than the last.
fn covers(context: &Context, ring: Option<Ring>, steers: bool) -> Option<Box<dyn Method>> {
    let ring = ring.filter(|_| !context.has_stages)?;
    let problem = context.problem.clone();
    let mut random = Random::new(problem.seed);
    let mut rounds = 0..u32::MAX;
    Some(Box::new(move |budget: &mut Budget, until: u64| {
        let (Some(round), turn) = (rounds.next(), until - budget.steps()) else { return Ok(None) };
        let walk = match find::cover::cycle(&ring, round, &mut random, budget) {
            Ok(Some(walk)) => walk,
            // What refutes only the two-way moves of a one-way piece does not refute the question.
            Err(Halt::Impossible(_)) if !problem.reversible && !ring.is_one_way() => {
                rounds = 0..0;
                return Ok(None);
            }
            failure => return failure.map(|_| None),
        };
        if steers {
            // A regular tour offers steering few changes to make.
            let walk = find::cover::mix(&ring, &walk, false, &mut random, budget)?;
            let until = budget.steps().saturating_add(turn);
            return Ok(find::steer::attempt(&problem, &ring, &walk, until, &mut random, budget)?);
        }
        let which = random.below(ring.tours_per_cycle());
        Ok(Some(problem.adopt(ring.tour(&walk, which, budget)?)))
    }))
}

fn one_way_ring(problem: &Problem) -> Result<Option<Ring>, Limit> {
    if !problem.reversible && cover_takes(problem) { Ring::new(problem) } else { Ok(None) }
}

/// The question with only these `givens`, and less its one-way moves.
fn two_way_ring(
    problem: &Problem,
    givens: &[Given],
    budget: &mut Budget,
) -> Result<Option<Ring>, Limit> {
    let mut relaxed = problem.with_givens(givens.into());
    if !problem.reversible {
        relaxed.graph = problem.graph.two_way(usize::MAX)?;
        relaxed.examine(budget)?;
        let proofs =
            prove::links(&relaxed, budget).and_then(|()| prove::arithmetic(&relaxed, budget));
        if unless_refuted(proofs)?.is_none() {
            return Ok(None);
        }
    }
    Ring::new(&relaxed)
}

pub(super) fn reroutes(problem: &Problem) -> bool {
    reroute_takes(problem) && problem.graph.most_short_moves() <= MOST_REROUTED_MOVES
}

pub(in crate::search) fn reroute(context: &mut Context, budget: &mut Budget) -> Started {
    let problem = context.problem;
    Ok(if reroutes(problem) { Some(Box::new(Reroute::new(problem, budget)?)) } else { None })
}

/// A question that is too large for learning is left to a listing.
pub(super) fn learning(context: &mut Context, budget: &mut Budget) -> Started {
    let Some(ring) = learning_ring(context.problem)? else { return listing(context, budget) };
    Ok(Some(Box::new(Learning::new(&ring, budget)?)))
}

pub(super) fn listing(context: &mut Context, budget: &mut Budget) -> Started {
    list(context.problem, Strategy::Auto, None, budget).map(Some)
}

/// The search that meets every tour once, beginning near the `guide`. Under `Auto`, the question
/// must have passed the proofs from arithmetic.
pub(in crate::search) fn list(
    problem: &Problem,
    strategy: Strategy,
    guide: Option<Tour>,
    budget: &mut Budget,
) -> Result<Box<dyn Method>, Halt> {
    if problem.is_symmetric() {
        return symmetric::list(problem, budget);
    } else if strategy == Strategy::Auto {
        if let Some(ring) = edges_ring(problem)? {
            return Ok(Box::new(Edges::new(&ring, guide, budget)?));
        } else if clauses_takes(problem)
            && let Some(clauses) = Clauses::new(problem, guide.as_ref(), budget)?
        {
            return Ok(Box::new(clauses));
        }
    }
    // Backtracking is the last resort and the whole of the textbook strategies, so it may refuse
    // nothing.
    let Constraints { closed: _, givens: _, links: _, waypoints: _ } = &problem.constraints;
    Ok(Box::new(Backtrack::new(problem, strategy, guide, budget)?))
}

/// Another tour of the question. `None` if the plan has no ring to mix it in.
pub(in crate::search) fn mix(
    problem: &Problem,
    tour: &Tour,
    is_brief: bool,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Tour>, Limit> {
    if problem.is_symmetric() {
        let problem = Problem { seed: random.word(), ..problem.clone() };
        let mixed = symmetric::first_within(&problem, true, budget.steps(), budget);
        return Ok(unless_refuted(mixed)?.flatten().map(|first| first.tour));
    }
    let Some(ring) = mixing_ring(problem, tour)? else { return Ok(None) };
    let walk = find::cover::mix(&ring, &problem.path(tour, budget)?, is_brief, random, budget)?;
    let which = random.below(ring.tours_per_cycle());
    Ok(Some(ring.tour(&walk, which, budget)?))
}
