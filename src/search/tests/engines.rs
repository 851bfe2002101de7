//! Each engine on its own. In a whole search, the plan might never give it a small board.

use super::{both_kinds, prepared};
use crate::count::frontier::{self, Order};
use crate::count::replay::{Layered, Replay};
use crate::count::subsets::Subsets;
use crate::find::backtrack::Backtrack;
use crate::find::clauses::Clauses;
use crate::find::edges::Edges;
use crate::find::learning::Learning;
use crate::find::{Method, Strategy};
use crate::oracle::agreement::{ORACLE_STEPS, path};
use crate::oracle::case::Case;
use crate::oracle::config;
use crate::oracle::random::cases;
use crate::prove;
use crate::run::{Budget, Halt, Limits, Outcome, unless_refuted};
use crate::search::plan::methods::{self, Context, Start};
use crate::search::plan::takes;
use crate::square::Square;
use proptest::strategy::{Strategy as _, ValueTree};
use proptest::test_runner::TestRunner;
use std::collections::BTreeMap;

fn list(engine: Result<impl Method, Halt>, budget: &mut Budget) -> Vec<Vec<Square>> {
    let Some(mut engine) = unless_refuted(engine).unwrap() else { return Vec::new() };
    let mut tours = Vec::new();
    while let Outcome::Found(tour) = engine.run(budget, u64::MAX).unwrap() {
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
    let spare = table.room() - table.bytes().iter().sum::<usize>() / (1 + count % 5);
    let ranks: Vec<_> = (0..count).map(Into::into).collect();
    let mut replay = Replay::boxed(table);
    replay.divide(spare).unwrap();
    let tours = replay.tours(&ranks, budget).unwrap();
    let mut tours: Vec<_> = tours.iter().map(path).collect();
    tours.sort();
    tours
}

/// Checks each engine that takes the question, and names those that gave an answer.
fn meet(case: &Case, expected: &[Vec<Square>]) -> Vec<&'static str> {
    let Ok((problem, budget)) = &mut prepared(case) else { return Vec::new() };
    let pruning = Backtrack::new(problem, Strategy::Auto, None, budget).unwrap();
    assert_eq!(list(Ok(pruning), budget), expected, "{case:?}");
    let mut met = vec!["backtrack"];
    if prove::arithmetic(problem, budget).is_err() {
        return met;
    }
    let clauses = Clauses::new(problem, None, budget).map(Option::unwrap);
    assert_eq!(list(clauses, budget), expected, "{case:?}");
    met.push("clauses");

    if let Some(ring) = takes::edges_ring(problem).unwrap() {
        let edges = Edges::new(&ring, None, budget);
        assert_eq!(list(edges, budget), expected, "{case:?}");
        met.push(if ring.is_one_way() { "one-way edges" } else { "edges" });
    }
    if let Some(ring) = takes::learning_ring(problem).unwrap() {
        // It gives one tour of each cycle.
        let mut tours = list(Learning::new(&ring, budget), budget);
        tours.dedup();
        assert!(tours.iter().all(|tour| expected.contains(tour)), "{case:?}");
        assert_eq!(tours.len() * ring.tours_per_cycle(), expected.len(), "{case:?}");
        met.push(if ring.is_one_way() { "one-way learning" } else { "learning" });
    }
    if let Some(ring) = takes::frontier_ring(problem).unwrap() {
        let order = Order::best(&ring, budget).unwrap().unwrap();
        met.push(if ring.is_one_way() { "one-way frontier" } else { "frontier" });
        let swept = frontier::count(ring, order, 1 << 30, budget).unwrap();
        assert_eq!(swept.tours(), expected.len().into(), "{case:?}");
        assert_eq!(unrank(swept, expected.len(), budget), expected, "{case:?}");
    }
    if takes::subsets_takes(problem) {
        let mut subsets = Subsets::new(problem, budget).unwrap();
        assert_eq!(subsets.count(budget), Ok(expected.len() as u128), "{case:?}");
        assert_eq!(unrank(subsets, expected.len(), budget), expected, "{case:?}");
        met.push("subsets");
    }
    let quick: &[(_, Start)] = if takes::frontier_ring(problem).unwrap().is_some() {
        &[("cover", methods::cover), ("one-way cover", methods::one_way_cover)]
    } else if problem.len() >= 3 {
        &[("steer", methods::steer), ("reroute", methods::reroute)]
    } else {
        &[]
    };
    for &(name, start) in quick {
        let Some(mut method) = start(&mut Context { problem, has_stages: false }, budget).unwrap()
        else {
            continue;
        };
        let until = budget.steps() + 2000;
        if let Some(Outcome::Found(tour)) = unless_refuted(method.run(budget, until)).unwrap() {
            assert!(expected.contains(&path(&tour)), "{case:?}");
            met.push(name);
        }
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
        let ring = takes::learning_ring(problem).unwrap().unwrap();
        let Some(order) = Order::best(&ring, budget).unwrap() else { continue };
        let brief =
            &mut Budget::new(&Limits { max_steps: Some(100_000), ..Limits::default() }, 0).unwrap();
        let Ok(swept) = frontier::count(ring.clone(), order, 1 << 30, brief) else { continue };
        let cycles = swept.tours() / ring.tours_per_cycle();
        if cycles > MOST_CYCLES.into() {
            continue;
        }
        let tours = list(Learning::new(&ring, budget), budget);
        assert_eq!(cycles, tours.len().into(), "{case:?}");
        without_cycles += usize::from(tours.is_empty());
        with_many += usize::from(tours.len() > 20);
    }
    assert!(without_cycles >= 50 && with_many >= 20, "{without_cycles}, {with_many}");
}
