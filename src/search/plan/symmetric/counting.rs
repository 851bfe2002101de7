//! The count of a question's symmetric tours, which is a sum over its quotients.

use super::quotients;
use crate::count::lifted::Lifted;
use crate::find::Strategy;
use crate::problem::{Problem, Quotient};
use crate::run::{Budget, Halt, Ledger, Limit, Random, unless_refuted};
use crate::search::plan::counting::{self, Counted, Purpose};
use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use num_bigint::BigUint;

pub(in crate::search) fn count(
    problem: &Problem,
    purpose: Purpose,
    budget: &mut Budget,
) -> Result<Counted, Halt> {
    let Some(quotients) = quotients(problem, budget)? else {
        return counting::list_all(problem, Strategy::Auto, budget);
    };
    // Samples keep the table of every quotient.
    let tables = if purpose == Purpose::Samples { quotients.len().max(1) } else { 1 };
    let share = Ledger::new(budget.ledger.room() / tables);
    let ledger = core::mem::replace(&mut budget.ledger, share);
    let counted = count_each(quotients, purpose, Random::new(!problem.seed), budget);
    budget.ledger = ledger;
    Ok(counted?)
}

fn count_each(
    quotients: Vec<Arc<Quotient>>,
    purpose: Purpose,
    random: Random,
    budget: &mut Budget,
) -> Result<Counted, Limit> {
    let (mut all, mut shares) = (BigUint::ZERO, (purpose == Purpose::Samples).then(Vec::new));
    for quotient in quotients {
        budget.progress.total = quotient.problem.len();
        let counted = unless_refuted(counting::count(&quotient.problem, purpose, budget))?;
        let Some(Counted { tours, table }) =
            counted.filter(|counted| counted.tours != BigUint::ZERO)
        else {
            continue;
        };
        let tours = tours / quotient.directions() * quotient.tours_per_lift();
        all += &tours;
        shares = shares.zip(table).map(|(mut shares, table)| {
            shares.push((quotient, tours, table));
            shares
        });
    }
    let table = shares.map(|shares| Box::new(Lifted { shares, random }) as _);
    Ok(Counted { tours: all, table })
}
