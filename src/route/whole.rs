//! Solves whole parts of the board exactly, which is how a route is proved best.
//!
//! A *part* is some connected nodes through which a better route may go. Such a route lies wholly
//! in one part.

use super::best::Best;
use super::exact::{self, Decomposition, Subgraph};
use super::instance::{Goal, Instance, NO_ROUTE, Score};
use super::places::Places;
use super::subsets;
use crate::run::{Budget, Limit, Random};

/// What an edge takes, in the subgraph and its decomposition.
const BYTES_AN_EDGE: u64 = 320;
/// A part with more edges than this is seldom narrow all the way, and takes long to decompose.
const MOST_EDGES: usize = 1 << 18;
/// The decomposition is annealed for at most this part of a turn.
const PLANNING: u64 = 32;

/// Gives a ceiling for a part.
type Solve<'a> = dyn FnMut(&mut Places, &mut Best, &mut Budget) -> Result<Score, Limit> + 'a;

/// Takes the parts in turn, from the highest ceiling down, until one may still hold a better route.
fn each_part(
    instance: &Instance,
    best: &mut Best,
    until: u64,
    budget: &mut Budget,
    solve: &mut Solve,
) -> Result<(), Limit> {
    let mut part = Places::new(instance)?;
    while !best.is_proved() && budget.steps() < until {
        budget.spend(instance.len() / 8)?;
        part.clear();
        part.add((0..instance.hub()).max_by_key(|&node| best.ceilings[node as usize]).unwrap_or(0));
        part.grow(instance, usize::MAX, &|node| best.has_hope(node), budget)?;
        let len = part.nodes.len();
        let has_the_ends = instance.ends.iter().flatten().all(|&end| part.of(end).is_some());
        let may_be_better = has_the_ends && instance.goal.score(len, len) > best.score;
        let ceiling = if may_be_better { solve(&mut part, best, budget)? } else { NO_ROUTE };
        for &node in &part.nodes[..len] {
            best.ceilings[node as usize] = best.ceilings[node as usize].min(ceiling);
        }
        best.tighten(instance, budget)?;
        if ceiling > best.score {
            break;
        }
    }
    Ok(())
}

/// For a part of few squares, however many moves they have.
pub(super) fn by_subsets(
    instance: &Instance,
    best: &mut Best,
    until: u64,
    budget: &mut Budget,
) -> Result<(), Limit> {
    each_part(instance, best, until, budget, &mut |part, best, budget| {
        let is_solved = part.nodes.len() <= subsets::MOST_NODES
            && subsets::solve(instance, part, best, until, budget)?;
        Ok(if is_solved { best.score } else { best.bound })
    })
}

/// For a narrow part. False if one is too wide for any turn.
pub(super) fn by_decomposition(
    instance: &Instance,
    best: &mut Best,
    until: u64,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool, Limit> {
    let mut is_narrow = true;
    each_part(instance, best, until, budget, &mut |part, best, budget| {
        let len = part.nodes.len();
        let edges = len + part.nodes.iter().flat_map(|&node| instance.neighbours(node)).count() / 2;
        is_narrow = edges <= MOST_EDGES;
        if !is_narrow {
            return Ok(best.bound);
        }
        let _receipt = budget.pay(BYTES_AN_EDGE * edges as u64)?;
        for end in instance.frame().into_iter().flatten() {
            part.add(end);
        }
        let subgraph = Subgraph::new(instance, part, instance.frame(), true, budget)?;
        let Some(mut decomposition) = Decomposition::new(&subgraph, random, budget)? else {
            is_narrow = false;
            return Ok(best.bound);
        };
        decomposition.anneal(until.saturating_sub(budget.steps()) / PLANNING, random, budget)?;
        if !decomposition.fits() || decomposition.work() > until.saturating_sub(budget.steps()) {
            return Ok(best.bound);
        }
        // A route's cost is how far it falls short of this score.
        let ideal = match instance.goal {
            Goal::Longest => len as Score,
            Goal::Walk => Goal::Walk.score(len, usize::from(!instance.closed)),
        };
        let limit = (ideal - best.score) as usize;
        let solved = exact::solve(&subgraph, &decomposition, limit, until, random, budget)?;
        if let Some(uses) = solved.uses {
            best.offer(instance, instance.unframed(&subgraph.route(&uses, &[])?), len, budget)?;
        }
        Ok(ideal - solved.floor as Score)
    })?;
    Ok(is_narrow)
}
