//! Each proof on its own. In a whole search, a tour found early would hide a false one.

use crate::count::frontier::{self, Order};
use crate::error::Reason;
use crate::find::cover::{self, Effort, Randomness};
use crate::find::edges::Edges;
use crate::graph::Graph;
use crate::oracle::case::Case;
use crate::oracle::random::cases;
use crate::oracle::{config, evidence};
use crate::problem::{Given, Problem, Ring};
use crate::prove;
use crate::run::{Budget, Halt, Limits, Random};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use std::collections::BTreeSet;

fn problem(case: &Case) -> Problem {
    let mut problem = Problem::new(Graph::new(&case.cells, &case.piece()).unwrap());
    for (square, rank) in [(case.start, 0), (case.end, problem.len() - 1)] {
        let given = square.map(|square| Given { rank, index: problem.graph.size().index(square) });
        problem.constraints.givens.extend(given);
    }
    problem.constraints.givens.dedup();
    problem.examine(&mut Budget::new(&Limits::default(), problem.len())).unwrap();
    problem.constraints.closed = case.closed;
    problem
}

/// What each proof says, whether or not another has spoken.
fn proofs_of(problem: &Problem) -> Vec<Reason> {
    let budget = &mut Budget::new(&Limits::default(), problem.len());
    let arithmetic = prove::arithmetic(problem, budget);
    let ring = Ring::new(problem).filter(|_| arithmetic.is_ok());
    let mut verdicts = vec![arithmetic, prove::connection(problem, budget)];
    if let Some(ring) = ring {
        let effort = Effort { round: 3, randomness: Randomness::Sparse };
        verdicts.push(cover::cycle(&ring, effort, &mut Random::new(0), budget).map(drop));
        verdicts.push(Edges::new(&ring, None, budget).map(drop));
        let order = Order::best(ring.graph(), budget).unwrap().unwrap();
        let count = frontier::count(&ring, &order, 1 << 20, u64::MAX, budget);
        if count.is_ok_and(|count| count.unwrap().bits() == 0) {
            verdicts.push(Err(Reason::Exhausted { steps: 0 }.into()));
        }
    }
    let reason = |error| match error {
        Halt::Impossible(reason) => reason,
        Halt::Limit(limit) => panic!("{limit}"),
    };
    verdicts.into_iter().filter_map(Result::err).map(reason).collect()
}

#[test]
fn no_proof_fires_where_there_is_a_tour() {
    let (mut runner, cases) = (TestRunner::new(config(6000)), cases(24));
    let mut kinds = BTreeSet::new();
    for _ in 0..runner.config().cases {
        let case = cases.new_tree(&mut runner).unwrap().current();
        let reasons = proofs_of(&problem(&case));
        if !reasons.is_empty() {
            assert_eq!(case.tours(100_000).unwrap_or_default(), [[]; 0], "{reasons:?} on {case:?}");
        }
        for reason in &reasons {
            assert_eq!(evidence::confirm(&case, reason), Ok(()), "{reason:?} on {case:?}");
        }
        let name = |reason| format!("{reason:?}").split(' ').next().map(String::from);
        kinds.extend(reasons.iter().filter_map(name));
    }
    let all =
        "Bottleneck ColourCount CutOff Exhausted SameEnds Separated TooFar TooFewMoves WrongColour";
    assert!(kinds.iter().eq(all.split(' ')), "only {kinds:?} were put to the test");
}
