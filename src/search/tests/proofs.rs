//! Each proof on its own. In a whole search, a tour found early would hide a false one.

use super::{both_kinds, prepared};
use crate::count::frontier::{self, Order};
use crate::find::clauses::Clauses;
use crate::find::cover;
use crate::find::edges::Edges;
use crate::oracle::agreement::ORACLE_STEPS;
use crate::oracle::case::Case;
use crate::oracle::{config, evidence};
use crate::prove;
use crate::run::{Halt, Random, Reason};
use crate::search::plan::takes;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use std::collections::BTreeSet;

/// What each proof says, whether or not another has spoken.
fn proofs_of(case: &Case) -> Vec<Reason> {
    let reason = |error: Halt| match error {
        Halt::Impossible(reason) => *reason,
        Halt::Limit(limit) => panic!("{limit}"),
    };
    let (problem, budget) = &mut match prepared(case) {
        Ok(prepared) => prepared,
        Err(halt) => return vec![reason(halt)],
    };
    let arithmetic = prove::arithmetic(problem, budget);
    let [ring, swept] = [takes::edges_ring, takes::frontier_ring]
        .map(|ring| ring(problem).unwrap().filter(|_| arithmetic.is_ok()));
    let clauses = arithmetic.is_ok().then(|| Clauses::new(problem, None, budget).map(drop));
    let mut verdicts = vec![arithmetic, prove::connection(problem, budget).map(drop)];
    verdicts.push(prove::rooms(problem, budget).map(drop));
    verdicts.push(prove::crossing(problem, budget));
    verdicts.extend(clauses);
    if let Some(ring) = ring {
        let effort = 3;
        verdicts.push(cover::cycle(&ring, effort, &mut Random::new(0), budget).map(drop));
        verdicts.push(Edges::new(&ring, None, budget).map(drop));
    }
    if let Some(ring) = swept {
        let order = Order::best(&ring, budget).unwrap().unwrap();
        let count = frontier::count(ring, order, 1 << 20, budget);
        if count.is_ok_and(|count| count.tours().bits() == 0) {
            verdicts.push(Err(Reason::Exhausted { steps: 0 }.into()));
        }
    }
    verdicts.into_iter().filter_map(Result::err).map(reason).collect()
}

#[test]
fn no_proof_fires_where_there_is_a_tour() {
    let (mut runner, cases) = (TestRunner::new(config(9000)), both_kinds(24));
    let mut kinds = BTreeSet::new();
    for _ in 0..runner.config().cases {
        let case = cases.new_tree(&mut runner).unwrap().current();
        let reasons = proofs_of(&case);
        if !reasons.is_empty() {
            assert_eq!(
                case.tours(ORACLE_STEPS).unwrap_or_default(),
                [[]; 0],
                "{reasons:?} on {case:?}"
            );
        }
        for reason in &reasons {
            assert_eq!(evidence::confirm(&case, reason), Ok(()), "{reason:?} on {case:?}");
        }
        let name = |reason| format!("{reason:?}").split(' ').next().map(String::from);
        kinds.extend(reasons.iter().filter_map(name).map(|name| (case.has_rules(), name)));
    }
    let any = "Bottleneck ColourCount Crossing CutOff DeadEnds Exhausted SameEnds Separated TooFar \
               TooFewMoves WrongColour";
    let of_rules = "LinkedEnds LinkedLoop TooManyLinks UnplayableLink WaypointClash WaypointOnHole";
    let all = [(false, any), (true, any), (true, of_rules)]
        .map(|(has_rules, names)| names.split(' ').map(move |name| (has_rules, name.into())));
    assert_eq!(kinds, all.into_iter().flatten().collect(), "without rules, and with them");
}
