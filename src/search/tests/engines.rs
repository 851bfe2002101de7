//! Each engine on its own. In a whole search, the plan might never give it a small board.

use super::{both_kinds, prepared};
use crate::count::frontier::{self, Order};
use crate::count::replay::{Layered, Replay};
use crate::count::subsets::Subsets;
use crate::find::backtrack::Backtrack;
use crate::find::clauses::Clauses;
use crate::find::edges::Edges;
use crate::find::learning::Learning;
use crate::find::{Outcome, Strategy};
use crate::oracle::agreement::{ORACLE_STEPS, path};
use crate::oracle::case::Case;
use crate::oracle::config;
use crate::oracle::random::cases;
use crate::problem::Problem;
use crate::prove;
use crate::run::{Budget, Halt, Limits, unless_refuted};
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

/// The tour of each rank. For some counts the layers get little room, and so come in windows.
fn unrank(table: impl Layered, count: usize, budget: &mut Budget) -> Vec<Vec<Square>> {
    if count == 0 {
        return Vec::new();
    }
    let spare = table.room() - table.bytes().sum::<usize>() / (1 + count % 5);
    let ranks: Vec<_> = (0..count).map(Into::into).collect();
    let tours = Replay::new(table, spare).unwrap().tours(&ranks, budget).unwrap();
    let mut tours: Vec<_> = tours.iter().map(path).collect();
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

    if let Some(ring) = plan::edges_ring(problem).unwrap() {
        let edges = Edges::new(&ring, None, budget).map(Engine::Edges);
        assert_eq!(list(edges, problem, budget), expected, "{case:?}");
        met.push(if ring.is_one_way() { "one-way edges" } else { "edges" });
    }
    if let Some(ring) = plan::learning_ring(problem).unwrap() {
        // It gives one tour of each cycle.
        let mut tours = list(Learning::new(&ring, budget).map(Engine::Learning), problem, budget);
        tours.dedup();
        assert!(tours.iter().all(|tour| expected.contains(tour)), "{case:?}");
        assert_eq!(tours.len() * ring.tours_per_cycle(), expected.len(), "{case:?}");
        met.push(if ring.is_one_way() { "one-way learning" } else { "learning" });
    }
    if let Some(ring) = plan::frontier_ring(problem).unwrap() {
        let order = Order::best(&ring, budget).unwrap().unwrap();
        met.push(if ring.is_one_way() { "one-way frontier" } else { "frontier" });
        let swept = frontier::count(ring, order, 1 << 30, budget).unwrap();
        assert_eq!(swept.tours(), expected.len().into(), "{case:?}");
        assert_eq!(unrank(swept, expected.len(), budget), expected, "{case:?}");
    }
    if plan::subsets_takes(problem) {
        let mut subsets = Subsets::new(problem, budget).unwrap();
        assert_eq!(subsets.count(budget), Ok(expected.len() as u128), "{case:?}");
        assert_eq!(unrank(subsets, expected.len(), budget), expected, "{case:?}");
        met.push("subsets");
    }
    let quick = Quick::new(problem).attempt(0, 2000, budget);
    if let Some(tour) = unless_refuted(quick).unwrap().flatten() {
        assert!(expected.contains(&path(&tour)), "{case:?}");
        met.push(match problem.reversible {
            _ if plan::reroute_takes(problem) => "reroute",
            _ if plan::steer_takes(problem) => "steer",
            true => "cover",
            false => "one-way cover",
        });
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
    // On a small board, only links and waypoints are left to steering.
    assert_eq!(meetings.len(), 2 * 13 - 1, "{meetings:?}");
    assert!(meetings.values().all(|&with_tours| with_tours >= 10), "{meetings:?}");
}

/// The oracle's boards are too small for long proofs. One clause that was wrongly learned, or one
/// blossom that was missed, would lose a cycle here.
#[test]
fn learning_meets_every_cycle_of_a_larger_board() {
    const MOST_CYCLES: u32 = 1000;
    let (mut runner, cases) = (TestRunner::new(config(1500)), cases(42));
    let (mut without_cycles, mut with_many) = (0, 0);
    for _ in 0..runner.config().cases {
        let case = cases.new_tree(&mut runner).unwrap().current();
        let Ok((problem, budget)) = &mut prepared(&case) else { continue };
        if problem.len() < 16 || prove::arithmetic(problem, budget).is_err() {
            continue;
        }
        let ring = plan::learning_ring(problem).unwrap().unwrap();
        let Some(order) = Order::best(&ring, budget).unwrap() else { continue };
        let brief =
            &mut Budget::new(&Limits { max_steps: 100_000, ..Limits::default() }, 0).unwrap();
        let Ok(swept) = frontier::count(ring.clone(), order, 1 << 30, brief) else { continue };
        let cycles = swept.tours() / ring.tours_per_cycle();
        if cycles > MOST_CYCLES.into() {
            continue;
        }
        let tours = list(Learning::new(&ring, budget).map(Engine::Learning), problem, budget);
        assert_eq!(cycles, tours.len().into(), "{case:?}");
        without_cycles += usize::from(tours.is_empty());
        with_many += usize::from(tours.len() > 20);
    }
    assert!(without_cycles >= 50 && with_many >= 20, "{without_cycles}, {with_many}");
}
