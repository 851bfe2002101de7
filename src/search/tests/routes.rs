//! Each method for routes on its own. In a whole search, an exact one would hide a false bound.

use crate::oracle::case::Case;
use crate::oracle::random::walled_cases;
use crate::oracle::{config, evidence, routes};
use crate::route::{Goal, Router};
use crate::run::{Budget, Halt, Limit};
use crate::search::job::Job;
use proptest::prelude::*;

type Method = fn(&mut Router, u64, &mut Budget) -> Result<bool, Limit>;

/// Each has its goal, its steps, and whether it must end in a proof on a small board.
const METHODS: [(Method, Goal, u64, bool); 9] = [
    (Router::matching, Goal::Longest, 1 << 20, false),
    (Router::matching, Goal::Walk, 1 << 20, false),
    (Router::detours, Goal::Longest, 1000, false),
    (Router::windows, Goal::Longest, 5000, false),
    (Router::reorder, Goal::Walk, 2000, false),
    (Router::decomposition, Goal::Longest, 1 << 18, false),
    (Router::decomposition, Goal::Walk, 1 << 18, false),
    (Router::subsets, Goal::Longest, 1 << 24, true),
    (Router::subsets, Goal::Walk, 1 << 24, true),
];

/// Counts the methods that improve on the first route or the first bound.
fn check(case: &Case, gains: &mut [usize; METHODS.len()]) {
    let Job { mut problem, mut budget, .. } = case.search().begin().unwrap();
    problem.examine(&mut budget).unwrap();
    let truths = [false, true].map(|may_repeat| routes::best(case, may_repeat, 30_000));
    for ((method, goal, steps, is_exact), gains) in METHODS.into_iter().zip(gains) {
        let may_repeat = goal == Goal::Walk;
        let Some(truth) = truths[usize::from(may_repeat)] else { continue };
        let mut router = match Router::new(&problem, goal, &mut budget) {
            Ok(router) => router,
            Err(Halt::Impossible(reason)) => {
                assert_eq!((truth, evidence::confirm(case, &reason)), (None, Ok(())), "{reason}");
                continue;
            }
            Err(Halt::Limit(limit)) => panic!("{limit}"),
        };
        if !router.is_proved() {
            method(&mut router, budget.steps() + steps, &mut budget).unwrap();
            assert!(router.is_proved() || !is_exact || problem.len() > 24);
        }
        let (route, bound) = router.finish();
        let first = Router::new(&problem, goal, &mut budget).unwrap().finish();
        *gains += usize::from((route.len(), bound) != (first.0.len(), first.1));
        let route: Vec<_> = route.into_iter().map(|index| problem.square(index as usize)).collect();
        let size = routes::check(case, may_repeat, &route);
        routes::check_bound(may_repeat, size, bound, truth.expect("there is no route"));
    }
}

#[test]
fn each_method_gives_a_route_and_a_true_bound() {
    let gains = std::cell::RefCell::new([0; METHODS.len()]);
    proptest!(config(600), |(case in prop_oneof![walled_cases(16), walled_cases(36)])| {
        check(&case, &mut gains.borrow_mut());
    });
    assert!(gains.borrow().iter().all(|&gains| gains > 0), "{gains:?}");
}
