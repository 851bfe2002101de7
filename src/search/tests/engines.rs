//! Each engine on its own. In a whole search, the plan might never give it a small board.

use super::{both_kinds, prepared};
use crate::count::frontier::{self, Order};
use crate::count::subsets;
use crate::find::backtrack::Backtrack;
use crate::find::clauses::Clauses;
use crate::find::cover::Randomness;
use crate::find::edges::Edges;
use crate::find::{Outcome, Strategy};
use crate::oracle::agreement::{ORACLE_STEPS, path};
use crate::oracle::case::Case;
use crate::oracle::config;
use crate::problem::Problem;
use crate::prove;
use crate::run::{Budget, Halt, unless_refuted};
use crate::search::engine::Engine;
use crate::search::plan;
use crate::search::quick::Quick;
use crate::square::Square;
use proptest::strategy::{Strategy as _, ValueTree};
use proptest::test_runner::TestRunner;
use std::collections::BTreeMap;

fn list(engine: Result<Engine, Halt>, problem: &Problem, budget: &mut Budget) -> Vec<Vec<Square>> {
    let Some(mut engine) = unless_refuted(engine).unwrap() else { return Vec::new() };
    let mut tours = Vec::new();
    while let Outcome::Found(tour) = engine.run(problem, budget, u64::MAX).unwrap() {
        tours.push(path(&tour));
    }
    tours.sort();
    tours
}

/// Checks each engine that takes the question, and names those that gave an answer.
fn meet(case: &Case, expected: &[Vec<Square>]) -> Vec<&'static str> {
    let Ok((problem, budget)) = &mut prepared(case) else { return Vec::new() };
    let pruning = Backtrack::new(problem, Strategy::Auto, None, budget).unwrap();
    assert_eq!(list(Ok(Engine::Backtrack(pruning)), problem, budget), expected, "{case:?}");
    let mut met = vec!["backtrack"];
    if prove::arithmetic(problem, budget).is_err() {
        return met;
    }
    let clauses = Clauses::new(problem, budget).map(|clauses| Engine::Clauses(clauses.unwrap()));
    assert_eq!(list(clauses, problem, budget), expected, "{case:?}");
    met.push("clauses");

    if let Some(ring) = plan::edges_ring(problem, budget).unwrap() {
        let edges = Edges::new(&ring, None, budget).map(Engine::Edges);
        assert_eq!(list(edges, problem, budget), expected, "{case:?}");
        met.push("edges");
    }
    if let Some(ring) = plan::frontier_ring(problem, budget).unwrap() {
        let order = Order::best(&ring, budget).unwrap().unwrap();
        let cycles = frontier::count(&ring, &order, 1 << 30, u64::MAX, budget).unwrap().unwrap();
        assert_eq!(cycles * ring.tours_per_cycle(), expected.len().into(), "{case:?}");
        met.push(if ring.is_one_way() { "one-way frontier" } else { "frontier" });
    }
    if plan::subsets_takes(problem) {
        assert_eq!(subsets::count(problem, budget), Ok(expected.len() as u128), "{case:?}");
        met.push("subsets");
    }
    let quick = Quick::new(problem, Randomness::Sparse).attempt(0, 2000, budget);
    if let Some(tour) = unless_refuted(quick).unwrap().flatten() {
        assert!(expected.contains(&path(&tour)), "{case:?}");
        met.push(if plan::steer_takes(problem) { "steer" } else { "cover" });
    }
    met
}

#[test]
fn every_engine_meets_both_kinds_of_board() {
    let (mut runner, cases) = (TestRunner::new(config(3000)), both_kinds(14));
    let mut meetings = BTreeMap::new();
    for _ in 0..runner.config().cases {
        let case = cases.new_tree(&mut runner).unwrap().current();
        let Some(expected) = case.tours(ORACLE_STEPS / 4) else { continue };
        for engine in meet(&case, &expected) {
            let with_tours = meetings.entry((engine, case.has_rules())).or_insert(0);
            *with_tours += usize::from(!expected.is_empty());
        }
    }
    assert_eq!(meetings.len(), 2 * 8, "{meetings:?}");
    assert!(meetings.values().all(|&with_tours| with_tours >= 10), "{meetings:?}");
}
