//! Partly numbered boards, past the sizes that the oracle reaches.

use crate::common::{blank, board, validate};
use gridtour::{
    Cell, DynBoard, King, Knight, Piece, Reason, Search, Square, Tour, TourError, Wazir,
};

fn givens(board: &DynBoard) -> Vec<Square> {
    let all = (0..board.height()).flat_map(|row| (0..board.width()).map(move |col| (row, col)));
    all.filter(|&square| matches!(board.get(square), Some(Cell::Number(_)))).collect()
}

/// Up to two solutions, each checked against the givens.
fn solutions(puzzle: &DynBoard, piece: impl Piece) -> Vec<Tour> {
    let search = Search::new(puzzle, &piece).seed(99).max_steps(200_000_000);
    let tours: Vec<_> = search.tours().unwrap().take(2).map(Result::unwrap).collect();
    for tour in &tours {
        assert!(validate(tour, tour.start(), &piece).is_ok());
        assert!(givens(puzzle).into_iter().all(|square| tour.get(square) == puzzle.get(square)));
    }
    tours
}

#[test]
fn small_puzzles_have_their_known_solutions() {
    assert_eq!(Search::new(&board("1 . . / . . . / . . 9"), Wazir).count().unwrap(), 2);
    let found = solutions(&board("# 4 # / . 7 . / 1 . ."), King);
    let found: Vec<_> = found.iter().map(|tour| DynBoard::from_grid(tour).unwrap()).collect();
    assert_eq!(found, [board("# 4 # / 3 7 5 / 1 2 6")]);
}

#[test]
fn givens_too_far_apart_are_a_proof() {
    for (text, far) in [("2 . . 4 / . . . .", (0, 3)), ("2 # 4 . / . # . . / . . . .", (0, 2))] {
        let Err(TourError::Impossible(reason)) = Search::new(&board(text), King).find() else {
            panic!("{text} has no solution");
        };
        assert!(matches!(reason, Reason::TooFar { from: (0, 0), to, moves: 2, .. } if to == far));
    }
}

#[test]
fn generated_puzzles_are_unique_and_minimal() {
    let kinds: [(&dyn Piece, usize, usize); 4] =
        [(&King, 9, 8), (&Wazir, 8, 9), (&Knight, 6, 7), (&King, 13, 10)];
    for (seed, (piece, width, height)) in (0..).zip(kinds) {
        let search = Search::new(&blank(width, height), piece).seed(seed);
        let puzzle = search.puzzle().unwrap();
        assert_eq!(solutions(&puzzle, piece).len(), 1);
        for square in givens(&puzzle) {
            let mut fewer = puzzle.clone();
            fewer.set(square, Cell::Blank).unwrap();
            assert_eq!(solutions(&fewer, piece).len(), 2);
        }
        assert_eq!(search.puzzle().unwrap(), puzzle);
        assert_ne!(search.seed(seed + 1).puzzle().unwrap(), puzzle);
    }
}

#[test]
fn a_puzzle_keeps_what_it_was_given() {
    let grid = board(". . . . . / . # . 9 . / . . . . .");
    let puzzle = Search::new(&grid, King).start((0, 0)).end((2, 0)).puzzle().unwrap();
    let kept = [(0, 0), (1, 1), (1, 3), (2, 0)].map(|square| puzzle.get(square).unwrap());
    assert_eq!(kept, [Cell::Number(1), Cell::Hole, Cell::Number(9), Cell::Number(14)]);
}

#[test]
fn large_boards_are_solved_from_many_givens_or_few() {
    let kinds: [(&dyn Piece, usize, usize); 5] =
        [(&King, 20, 3), (&Wazir, 20, 6), (&Wazir, 100, 3), (&King, 60, 1300), (&Knight, 50, 900)];
    for (piece, side, gap) in kinds {
        let mut puzzle = blank(side + 2, side);
        let tour = Search::new(&puzzle, piece).find().unwrap();
        for square in tour.squares().skip(gap / 2).step_by(gap) {
            puzzle.set(square, tour.get(square).unwrap()).unwrap();
        }
        assert!(!solutions(&puzzle, piece).is_empty());
    }
}
