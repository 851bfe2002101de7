//! How symmetric tours are found, listed and counted: as the tours of each quotient, by the rest of
//! the plan. Where no quotient can stand for the question, its plain listing is sifted.

mod counting;
mod first;
mod listing;

use super::takes;
use crate::problem::{Action, Problem, Quotient};
use crate::prove;
use crate::run::{Budget, Halt, unless_refuted};
use alloc::sync::Arc;
use alloc::vec::Vec;
pub(super) use counting::count;
pub(in crate::search) use first::first_within;
pub(super) use listing::list;

/// Each that may have a tour, or `None` if the question must be sifted.
fn quotients(problem: &Problem, budget: &mut Budget) -> Result<Option<Vec<Arc<Quotient>>>, Halt> {
    prove::arithmetic(problem, budget)?;
    prove::symmetry(problem, budget)?;
    let actions = Action::all(problem.symmetries, problem.is_closed());
    if !actions.iter().all(|action| takes::quotient_takes(problem, action)) {
        return Ok(None);
    }
    let mut quotients = Vec::new();
    for action in actions {
        let Some(quotient) = Quotient::new(problem, action, budget)? else { continue };
        let proofs = prove::links(&quotient.problem, budget);
        if unless_refuted(proofs.and_then(|()| prove::all(&quotient.problem, budget)))?.is_some() {
            quotients.push(Arc::new(quotient));
        }
    }
    Ok(Some(quotients))
}
