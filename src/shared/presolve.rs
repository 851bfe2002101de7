//! What is known of a ring's edges before any search.

use super::filter::{self, Refutation};
use super::fragments::Fragments;
use crate::memory::{self, NoMemory};
use crate::problem::Ring;
use crate::prove::{self, DeadEndOf, Stages};
use crate::run::{Budget, Halt, Reason};

/// All that follows from the shape of the board and from its rules, or a proof. If a tour is known
/// already, it is spared the search for a proof.
pub(crate) fn presolve(
    ring: &Ring,
    has_a_tour: bool,
    budget: &mut Budget,
) -> Result<Fragments, Halt> {
    let has_a_free_end = ring.terminals().is_some() && ring.problem.givens().len() < 2;
    // In any other ring, a door is a cut node, which the filter finds.
    let may_hide_doors = has_a_free_end || ring.is_one_way();
    let rooms = if may_hide_doors { prove::rooms(&ring.problem, budget)? } else { None };
    let mut fragments = Fragments::new(ring, budget)?;
    // This comes before all else that drops edges, so that its proofs stand without it.
    if !has_a_tour && let Some(refutation) = filter::refute(&mut fragments, budget)? {
        return Err(reason(ring, refutation, budget.steps())?.into());
    }
    let is_open = rooms.is_none_or(|rooms| split_into_rooms(&mut fragments, ring, &rooms))
        && keep_stages_in_line(&mut fragments, ring, budget)?
        && fragments.impose_rules(ring, budget)?
        && fragments.propagate(budget)?;
    if is_open { Ok(fragments) } else { Err(budget.exhausted()) }
}

/// Puts a free end in a dead end. With one in each, every cover has an odd number of links on each
/// side of a door, which can only be one. So each room is then covered apart from the others.
fn split_into_rooms(fragments: &mut Fragments, ring: &Ring, dead_end_of: &DeadEndOf) -> bool {
    let other_ends = [ring.problem.end(), ring.problem.start()];
    ring.terminals().into_iter().flatten().zip(other_ends).all(|(terminal, other_end)| {
        let is_vacant = |room| Some(room) != other_end.and_then(dead_end_of);
        fragments.keep_edges(terminal, |_, to| dead_end_of(ring.index(to)).is_some_and(is_vacant))
    })
}

fn keep_stages_in_line(
    fragments: &mut Fragments,
    ring: &Ring,
    budget: &mut Budget,
) -> Result<bool, Halt> {
    let Some([first, second]) = ring.terminals().filter(|_| ring.is_one_way()) else {
        return Ok(true);
    };
    let stages = Stages::of(&ring.problem, budget)?;
    for from in ring.graph().indices() {
        budget.pass(fragments.most_moves)?;
        let may_leave = |_: &_, to| {
            if to == second { stages.may_end(from) } else { stages.may_move(from, ring.index(to)) }
        };
        if !fragments.keep_edges(from, may_leave) {
            return Ok(false);
        }
    }
    Ok(fragments.keep_edges(first, |_, to| stages.may_start(ring.index(to))))
}

/// A refutation of the whole question, in terms of its squares where it can be put so.
fn reason(ring: &Ring, refutation: Refutation, steps: u64) -> Result<Reason, NoMemory> {
    let colouring = ring.colouring_of_ends();
    Ok(match refutation {
        _ if ring.is_one_way() => Reason::Exhausted { steps },
        Refutation::Bottleneck(node) if !ring.is_terminal(node) => {
            Reason::Bottleneck { square: ring.problem.square(node), colouring }
        }
        Refutation::Separated(nodes) => {
            let squares = nodes.into_iter().filter(|&node| !ring.is_terminal(node));
            let squares = memory::collected(squares.map(|index| ring.problem.square(index)))?;
            Reason::Separated { squares, colouring }
        }
        Refutation::Bottleneck(_) | Refutation::Unexplained => Reason::Exhausted { steps },
    })
}
