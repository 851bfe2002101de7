//! Every engine against brute force, on random pieces and small boards with holes and rules.

use crate::common::agreement::{self, ORACLE_STEPS, path};
use crate::common::case::Case;
use crate::common::random::{boards, cases, with_givens};
use crate::common::{config, evidence, validate};
use gridtour::Strategy::{Auto, Plain, Warnsdorff};
use gridtour::{Cell, Count, MoveTable, Search, Square, TourError, moves, perft};
use proptest::prelude::*;
use proptest::sample::Index;

fn check_against(case: &Case, expected: &[Vec<Square>], seed: u64) {
    let search = case.search().seed(seed);
    agreement::check(case, &search, expected);
    if let Ok(tour) = search.find() {
        let summary = validate(&tour, tour.start(), case.piece()).unwrap();
        assert_eq!((summary.end(), summary.is_closed()), (tour.end(), tour.is_closed()));
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn every_method_agrees_with_brute_force(case in boards(24), seed in any::<u64>()) {
        if let Some(expected) = case.tours(ORACLE_STEPS) {
            check_against(&case, &expected, seed);
        }
    }

    #[test]
    fn givens_agree_with_brute_force(
        case in boards(24),
        ranks in prop::collection::vec(any::<Index>(), 1..6),
        moved in prop::option::weighted(0.3, any::<Index>()),
        seed in any::<u64>(),
    ) {
        let free = Case { start: None, end: None, ..case.clone() };
        let tour = free.search().seed(seed).find().map_or_else(|_| case.squares(), |tour| path(&tour));
        let case = with_givens(case, &tour, &ranks, moved);
        if let Some(expected) = case.tours(ORACLE_STEPS) {
            check_against(&case, &expected, seed);
        }
    }

    #[test]
    fn runs_of_numbers_agree_with_brute_force(
        case in boards(20),
        (run, begin, ending) in (any::<Index>(), prop::option::weighted(0.3, any::<Index>()), 0..4usize),
        turns in prop::option::weighted(0.4, any::<[Index; 8]>()),
        seed in any::<u64>(),
    ) {
        let mut case = Case { start: None, end: None, ..case };
        let mut tour = case.search().seed(seed).find().map_or_else(|_| case.squares(), |tour| path(&tour));
        let (len, begin) = (tour.len(), begin.map_or(0, |begin| begin.index(tour.len())));
        let mut ranks: Vec<_> = (begin..=begin + run.index(len - begin)).chain(len.saturating_sub(ending)..len).collect();
        if let Some(turns) = turns {
            // An opening that is played at random seldom has a tour.
            tour.truncate(1);
            for turn in turns {
                let mut onward = case.moves(tour[tour.len() - 1]);
                onward.retain(|to| !tour.contains(to));
                tour.extend((!onward.is_empty()).then(|| *turn.get(&onward)));
            }
            ranks = (0..=run.index(tour.len())).collect();
        }
        for rank in ranks {
            case.cells[tour[rank].0][tour[rank].1] = Cell::Number(rank as i32 + 1);
        }
        let Some(expected) = case.tours(ORACLE_STEPS) else { return Ok(()) };
        check_against(&case, &expected, seed);
        let search = case.search().seed(seed);
        let drawn = search.samples().into_iter().flat_map(|samples| samples.take(3));
        for tour in drawn.map(Result::unwrap).chain(search.clone().mixed().find()) {
            prop_assert!(expected.contains(&path(&tour)), "{tour}");
        }
        let in_parts = (0..3).map(|index| search.clone().part(index, 3).count().unwrap());
        prop_assert_eq!(in_parts.sum::<Count>(), expected.len() as u128);
    }

    #[test]
    fn cycles_have_no_start_and_no_direction(case in boards(20), seed in any::<u64>()) {
        let case = Case { start: None, end: None, closed: true, waypoints: Vec::new(), ..case };
        let Some(expected) = case.cycles(ORACLE_STEPS) else { return Ok(()) };
        for strategy in [Auto, Warnsdorff, Plain] {
            let search = Case { closed: false, ..case.clone() }.search().strategy(strategy).seed(seed);
            prop_assert_eq!(search.count_cycles().unwrap(), expected.len() as u128);
            let mut listed = case.one_way_round(search.cycles().unwrap().map(|tour| path(&tour.unwrap())));
            listed.sort();
            prop_assert_eq!(&listed, &expected);
        }
    }

    #[test]
    fn generators_agree_on_every_move(case in boards(48)) {
        let (piece, table) = (case.piece(), MoveTable::new(&case.board(), case.piece()).unwrap());
        for from in case.squares() {
            let mut direct: Vec<_> = moves(&case.board(), from, &piece).collect();
            prop_assert_eq!(&direct, &table.moves(from).collect::<Vec<_>>());
            direct.sort_unstable();
            prop_assert_eq!(direct, case.moves(from));
        }
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn puzzles_are_unique_and_minimal(case in boards(16), seed in any::<u64>(), kept in prop::option::of(any::<Index>())) {
        let Ok(tour) = case.search().seed(!seed).find() else {
            prop_assert!(matches!(case.search().puzzle(), Err(TourError::Impossible(_))));
            return Ok(());
        };
        let case = with_givens(case, &path(&tour), kept.as_slice(), None);
        let puzzle = case.search().seed(seed).puzzle().unwrap();
        let mut seen = Case { start: None, end: None, ..case.clone() };
        for (row, col) in case.squares() {
            seen.cells[row][col] = puzzle.get((row, col)).unwrap();
        }
        let Some(solutions) = seen.tours(4 * ORACLE_STEPS) else { return Ok(()) };
        prop_assert_eq!(solutions.len(), 1);
        for square @ (row, col) in case.squares() {
            if case.cells[row][col] != Cell::Blank || [case.start, case.end].contains(&Some(square)) {
                prop_assert_eq!(puzzle.get(square), tour.get(square));
            } else if seen.cells[row][col] != Cell::Blank {
                let mut fewer = seen.clone();
                fewer.cells[row][col] = Cell::Blank;
                prop_assert!(fewer.tours(4 * ORACLE_STEPS).is_none_or(|tours| tours.len() > 1));
            }
        }
    }

    #[test]
    fn counts_survive_transposing_and_sum_over_starts(case in cases(16)) {
        let case = Case { start: None, ..case };
        let flip = |(row, col): Square| (col, row);
        let transposed = Case {
            cells: (0..case.cells[0].len()).map(|col| case.cells.iter().map(|row| row[col]).collect()).collect(),
            rays: case.rays.iter().map(|&((down, right), reach)| ((right, down), reach)).collect(),
            end: case.end.map(flip),
            ..case.clone()
        };
        let total = case.search().count().unwrap();
        prop_assert_eq!(&total, &transposed.search().count().unwrap());
        let from = |start| case.search().start(start).count().unwrap().to_u128().unwrap();
        prop_assert_eq!(total, case.squares().into_iter().map(from).sum::<u128>());
    }

    /// Past the reach of brute force, the methods check each other.
    #[test]
    fn finding_listing_and_counting_agree(case in boards(48), seed in any::<u64>()) {
        let search: Search = case.search().seed(seed).max_steps(300_000);
        let Ok(count) = search.count() else { return Ok(()) };
        match search.find() {
            Ok(_) => prop_assert!(count != 0),
            Err(TourError::Impossible(reason)) => {
                prop_assert!(count == 0, "{reason}");
                prop_assert_eq!(evidence::confirm(&case, &reason), Ok(()));
            }
            Err(_) => {}
        }
        if count.to_u128().unwrap() < 3000 && let Ok(tours) = search.tours().unwrap().collect::<Result<Vec<_>, _>>() {
            prop_assert_eq!(count, tours.iter().collect::<std::collections::HashSet<_>>().len() as u128);
        }
    }

    #[test]
    fn perft_counts_paths(case in boards(30), depth in 0..5u32, wide in any::<bool>()) {
        let mut case = case;
        if wide {
            // Past 64 squares there is no bitboard.
            case.cells.iter_mut().for_each(|row| row.extend([Cell::Hole; 64]));
        }
        let start = case.squares()[0];
        let mut paths = vec![vec![start]];
        for _ in 0..depth {
            let longer = |path: &Vec<Square>| {
                let onward = case.moves(path[path.len() - 1]).into_iter().filter(|to| !path.contains(to));
                onward.map(|to| [&path[..], &[to]].concat()).collect::<Vec<_>>()
            };
            paths = paths.iter().flat_map(longer).collect();
        }
        prop_assert_eq!(perft(&case.board(), start, case.piece(), depth), Ok(paths.len() as u64));
    }
}
