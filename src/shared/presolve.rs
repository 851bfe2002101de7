//! What is known of a ring's edges before any search.

use super::filter::{self, Refutation};
use super::fragments::Fragments;
use crate::memory::{self, NoMemory};
use crate::problem::Ring;
use crate::prove;
use crate::run::{Budget, Halt, Limit, Reason};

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
        return Err(ring.problem.refuted(reason(ring, refutation, budget.steps())?));
    }
    let mut is_open = true;
    if let Some(rooms) = rooms {
        // Each end lies in a dead end, and not in that of the other.
        let [of_start, of_end] =
            [ring.problem.start(), ring.problem.end()].map(|at| rooms.dead_end_of(at?));
        let allowed = |index| {
            let room = rooms.dead_end_of(index);
            [room.is_some() && room != of_end, room.is_some() && room != of_start]
        };
        is_open = limit_ends(&mut fragments, ring, &allowed, budget)?;
    }
    if is_open && ring.is_one_way() && ring.terminals().is_some() {
        // A one-way piece must start in its first stage, and end in its last.
        let to_come = prove::stages(&ring.problem, budget)?;
        let most = to_come.iter().copied().max().unwrap_or(0);
        let allowed = |index: usize| [to_come[index] == most, to_come[index] == 0];
        is_open = limit_ends(&mut fragments, ring, &allowed, budget)?;
    }
    is_open = is_open && fragments.impose_rules(ring, budget)? && fragments.propagate(budget)?;
    if is_open { Ok(fragments) } else { Err(budget.exhausted()) }
}

/// Keeps the start and the end to the squares where each is `allowed`. False at a contradiction.
fn limit_ends(
    fragments: &mut Fragments,
    ring: &Ring,
    allowed: &dyn Fn(usize) -> [bool; 2],
    budget: &mut Budget,
) -> Result<bool, Limit> {
    let Some([start, end]) = ring.terminals() else { return Ok(true) };
    for index in ring.graph().indices() {
        budget.pass(fragments.most_moves)?;
        let [may_start, may_end] = allowed(index);
        if !may_start && !fragments.drop_edge(ring.entrance(index), start)
            || !may_end && !fragments.drop_edge(index, end)
        {
            return Ok(false);
        }
    }
    Ok(true)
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
