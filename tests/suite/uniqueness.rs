//! Whether a puzzle has one solution, against the oracle.

use crate::common::agreement::path;
use crate::common::puzzles::{puzzles, solutions};
use crate::common::{blank, board, config, evidence};
use gridtour::Uniqueness::{Ambiguous, Unique};
use gridtour::{King, Limit, Search, TourError, Wazir};
use proptest::prelude::*;

#[test]
fn a_limit_is_no_answer() {
    let hidato = Search::new(&blank(7, 7), King).puzzle().unwrap();
    let ask = |steps| Search::new(&hidato, King).max_steps(steps).uniqueness();
    let answers: Vec<_> = (0..24).map(|doublings| ask(1 << doublings)).collect();
    let given_up = answers.iter().take_while(|answer| **answer == Err(Limit::Steps.into())).count();
    assert!((1..answers.len()).contains(&given_up));
    assert!(answers[given_up..].iter().all(|answer| matches!(answer, Ok(Unique(_)))));
}

#[test]
fn a_loop_is_one_solution_whatever_the_seed() {
    let search =
        Search::new(&board(". . . . / . . . . / . . . . / links: 0,1-0,2"), Wazir).closed();
    let only = search.cycles().unwrap().next().unwrap().unwrap();
    for seed in 0..8 {
        assert_eq!(search.clone().seed(seed).uniqueness(), Ok(Unique(only.clone())));
    }
    assert!(matches!(search.start((0, 0)).uniqueness(), Ok(Ambiguous(..))));
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn uniqueness_agrees_with_brute_force(case in puzzles(20), seed: u64, mixed: bool) {
        let (Some(solutions), Some(tours)) = (solutions(&case), case.tours(50_000)) else {
            return Ok(());
        };
        let search = case.search().seed(seed);
        match if mixed { search.mixed() } else { search }.uniqueness() {
            Ok(Unique(only)) => prop_assert!(solutions.len() == 1 && tours.contains(&path(&only))),
            Ok(Ambiguous(one, other)) => {
                prop_assert!(solutions.len() > 1 && one != other);
                prop_assert!(tours.contains(&path(&one)) && tours.contains(&path(&other)));
            }
            Err(TourError::Impossible(reason)) => {
                prop_assert!(solutions.is_empty());
                prop_assert_eq!(evidence::confirm(&case, &reason), Ok(()));
            }
            other => panic!("{other:?}"),
        }
    }
}
