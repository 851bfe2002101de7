//! `mixed`: a tour of any question, with no pattern on a large board.

use crate::common::agreement::{ORACLE_STEPS, path};
use crate::common::hard::families::SILVER;
use crate::common::random::boards;
use crate::common::{blank, config, joins, validate};
use gridtour::{
    Cell, CustomPiece, Hex, King, Knight, Piece, Queen, Recipe, Search, Square, Tour, TourError,
    Wazir,
};
use proptest::prelude::{any, prop_assert, proptest};
use std::collections::HashSet;

/// The share of a tour's squares at which it goes on in another direction.
fn turns(path: &[Square]) -> f64 {
    let is_straight =
        |at: &[Square]| (at[0].0 + at[2].0, at[0].1 + at[2].1) == (2 * at[1].0, 2 * at[1].1);
    path.windows(3).filter(|at| !is_straight(at)).count() as f64 / path.len() as f64
}

/// The share of the 8x8 patches, at every place, whose moves are those of an earlier one.
fn repeats(tour: &Tour, piece: &dyn Piece) -> f64 {
    let moves_at = |(row, col): Square| {
        piece.offsets().iter().fold(0u8, |moves, &(down, right)| {
            let to =
                (row.wrapping_add_signed(down as isize), col.wrapping_add_signed(right as isize));
            moves << 1 | u8::from(joins(tour, (row, col), to))
        })
    };
    let rows: Vec<Vec<_>> = (0..tour.height())
        .map(|row| (0..tour.width()).map(|col| moves_at((row, col))).collect())
        .collect();
    let patches: Vec<Vec<_>> = (rows.windows(8))
        .flat_map(|band| {
            (8..=tour.width()).map(|end| band.iter().map(|row| &row[end - 8..end]).collect())
        })
        .collect();
    1.0 - patches.iter().collect::<HashSet<_>>().len() as f64 / patches.len() as f64
}

#[test]
fn a_large_maze_has_no_grain() {
    for seed in 0..3 {
        let search = Search::new(&blank(200, 120), Wazir).closed().seed(seed);
        let tour = search.mixed().find().unwrap();
        assert!(validate(&tour, tour.start(), Wazir).unwrap().is_closed());
        let path = path(&tour);
        let across = path.windows(2).filter(|step| step[0].0 == step[1].0).count();
        assert!((0.48..0.52).contains(&(across as f64 / path.len() as f64)), "{across}");
        assert!(turns(&path) > 0.55);
    }
}

#[test]
fn the_blocks_of_a_large_tour_are_gone() {
    for piece in [&Wazir as &dyn Piece, &Knight, &King] {
        let search = Search::new(&blank(120, 120), piece).closed();
        assert!(repeats(&search.find().unwrap(), piece) > 0.2);
        assert!(repeats(&search.mixed().find().unwrap(), piece) < 0.001);
    }
}

#[test]
fn any_piece_is_mixed_round_holes() {
    let mut holed = blank(80, 80);
    for nth in 1..8 {
        holed.set((10 * nth, 80 - 9 * nth), Cell::Hole).unwrap();
        holed.set((10 * nth, 81 - 9 * nth), Cell::Hole).unwrap();
    }
    let (zebra, silver) = (CustomPiece::leaper(2, 3), CustomPiece::new(SILVER.iter().copied()));
    let jobs: [(_, &dyn Piece); 6] = [
        (&holed, &Wazir),
        (&holed, &Knight),
        (&holed, &Hex),
        (&holed, &Queen),
        (&holed, &zebra),
        (&blank(20, 20), &silver),
    ];
    for (board, piece) in jobs {
        let search = Search::new(board, piece).mixed().max_steps(5_000_000);
        let [one, same, other] = [1, 1, 2].map(|seed| search.clone().seed(seed).find().unwrap());
        assert!(validate(&one, one.start(), piece).is_ok());
        assert!(one == same && one != other);
    }
}

#[test]
fn a_generated_puzzle_hides_a_mixed_tour() {
    // One small tour says little: a quarter of the mixed ones turn at under half their squares.
    let mean_turns = |tour: fn(Search) -> Tour| {
        let search = |seed| Search::new(&blank(16, 16), Wazir).seed(seed);
        (0..32).map(|seed| turns(&path(&tour(search(seed))))).sum::<f64>() / 32.0
    };
    let hidden =
        mean_turns(|search| search.generate(Recipe::numbers()).unwrap().solution().clone());
    assert!(hidden > 0.5, "{hidden}");
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn a_mixed_tour_answers_the_question(case in boards(24), seed in any::<u64>()) {
        let Some(expected) = case.tours(ORACLE_STEPS) else { return Ok(()) };
        match case.search().mixed().seed(seed).find() {
            Ok(tour) => {
                prop_assert!(expected.contains(&path(&tour)));
                let summary = validate(&tour, tour.start(), case.piece()).unwrap();
                prop_assert!(summary.is_closed() == tour.is_closed());
            }
            Err(error) => prop_assert!(expected.is_empty() && matches!(error, TourError::Impossible(_))),
        }
    }
}
