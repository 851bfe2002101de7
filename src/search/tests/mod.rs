//! The engines against the oracle, on lattices and on graphs that are nothing but adjacency lists.

mod engines;
mod proofs;

use super::Search;
use crate::graph::Graph;
use crate::oracle::case::Case;
use crate::oracle::random::{cases, listed_cases, with_givens};
use crate::oracle::{agreement, config};
use crate::problem::Problem;
use crate::run::Budget;
use proptest::prelude::*;
use proptest::sample::Index;

fn search(case: &Case) -> Search {
    let mut search = case.search();
    if let Some(listed) = &case.listed {
        search.setup.as_mut().unwrap().graph = Graph::listed(&case.cells, listed);
    }
    search
}

fn examined(case: &Case) -> (Problem, Budget) {
    let (mut problem, mut budget) = search(case).begin().unwrap();
    problem.examine(&mut budget).unwrap();
    (problem, budget)
}

/// Some of `cases` as they are, and some with numbers from a tour, one of which may be misplaced.
fn numbered(cases: impl Strategy<Value = Case>) -> impl Strategy<Value = Case> {
    let ranks = prop::option::weighted(0.4, prop::collection::vec(any::<Index>(), 1..6));
    let moved = prop::option::weighted(0.3, any::<Index>());
    (cases, ranks, moved).prop_map(|(case, ranks, moved)| {
        let Some(ranks) = ranks else { return case };
        let tour =
            search(&Case { start: None, end: None, ..case.clone() }).max_steps(10_000).find();
        let tour = tour.map_or_else(|_| case.squares(), |tour| agreement::path(&tour));
        with_givens(case, &tour, &ranks, moved)
    })
}

fn both_kinds(area: usize) -> impl Strategy<Value = Case> {
    numbered(prop_oneof![cases(area), listed_cases(area)])
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn every_question_is_answered_on_adjacency_lists(case in numbered(listed_cases(18)), seed in any::<u64>()) {
        if let Some(expected) = case.tours(agreement::ORACLE_STEPS) {
            agreement::check(&case, &search(&case).seed(seed), &expected);
        }
    }

    #[test]
    fn cycles_are_counted_on_adjacency_lists(case in listed_cases(14)) {
        let case = Case { start: None, end: None, closed: true, ..case };
        if let Some(cycles) = case.cycles(agreement::ORACLE_STEPS) {
            prop_assert_eq!(search(&case).count_cycles().unwrap(), cycles as u128);
        }
    }

    #[test]
    fn puzzles_are_unique_on_adjacency_lists(mut case in listed_cases(12), seed in any::<u64>()) {
        let Ok(puzzle) = search(&case).seed(seed).puzzle() else {
            prop_assert!(case.tours(agreement::ORACLE_STEPS).is_none_or(|tours| tours.is_empty()));
            return Ok(());
        };
        for (row, col) in case.squares() {
            case.cells[row][col] = puzzle.get((row, col)).unwrap();
        }
        let solutions = Case { start: None, end: None, ..case }.tours(agreement::ORACLE_STEPS);
        prop_assert!(solutions.is_none_or(|tours| tours.len() == 1));
    }
}
