//! Input that is no question, or that stands at the edge of one.

use crate::common::{blank, board, validate};
use gridtour::InputError::{
    ConflictingNumbers, FirstNumberTooLarge, NoSquares, NoSuchPart, NumberOutOfRange,
    NumberTooLarge, NumberedCycle, OffBoard, OnHole, Ragged, RepeatedNumber, TooLarge,
    TooManyMoves, WrongSize,
};
use gridtour::{
    Board, Cell, CustomPiece, DynBoard, Grid, InputError, King, Knight, MoveTable, PathError,
    Queen, Reason, Recipe, Search, Square, Strategy, Svg, TourError, find_tour, moves, perft,
};

/// The one error that every way of putting the question gives.
fn refusal(search: &Search) -> InputError {
    let error = search.tours().unwrap_err();
    assert_eq!(search.events().unwrap_err(), error);
    let others = [
        search.find().err(),
        search.count().err(),
        search.count_classes().err(),
        search.samples().err(),
        search.puzzle().err(),
        search.grade().err(),
        search.hint().err(),
        search.hint_at((0, 0)).err(),
        search.rating().err(),
        search.generate(Recipe::numbers()).err(),
        search.generate(Recipe::holes()).err(),
    ];
    assert_eq!(others, [(); 11].map(|()| Some(TourError::Input(error.clone()))));
    error
}

fn refusal_of(grid: &impl Grid, start: Square) -> InputError {
    let error = perft(grid, start, Knight, 2).unwrap_err();
    assert_eq!(validate(grid, start, Knight), Err(PathError::Input(error.clone())));
    assert_eq!(refusal(&Search::new(grid, Knight).start(start)), error);
    assert_eq!(moves(grid, start, Knight).count(), 0);
    error
}

#[test]
fn a_grid_must_be_a_rectangle_with_squares() {
    assert_eq!(refusal_of(&Vec::<Vec<u8>>::new(), (0, 0)), NoSquares);
    assert_eq!(refusal_of(&[[0u8; 0]; 3], (0, 0)), NoSquares);
    let ragged = vec![vec![1, 2], vec![3, 4], vec![5]];
    assert!(matches!(refusal_of(&ragged, (0, 0)), Ragged { row: 2, expected: 2, found: 1, .. }));
    assert!(matches!(Svg::new(&ragged), Err(Ragged { .. })));
    assert!(matches!(MoveTable::new(&ragged, King), Err(Ragged { .. })));
    assert_eq!(refusal(&Search::new(&board("# #"), King)), NoSquares);
    assert!(matches!(Board::<2, 3>::from_grid(&blank(3, 2)), Err(WrongSize { .. })));
}

#[test]
fn a_part_must_be_one_of_the_parts() {
    for (index, of) in [(0, 0), (1, 1), (16, 16), (usize::MAX, 3)] {
        let search = Search::new(&blank(4, 4), King).part(index, of);
        let error = refusal(&search);
        assert!(matches!(error, NoSuchPart { index: at, of: all, .. } if (at, all) == (index, of)));
        assert_eq!(search.cycles().unwrap_err(), error);
        assert_eq!(search.count_cycles(), Err(error.into()));
    }
}

#[test]
fn sizes_past_the_limit_are_refused() {
    for (width, height) in [(usize::MAX, 2), (1 << 31, 1 << 31), ((1 << 14) + 1, 1 << 14)] {
        assert!(matches!(DynBoard::new(width, height), Err(TooLarge { .. })));
    }
    assert_eq!(DynBoard::new(0, usize::MAX), Err(NoSquares));
    let row = vec![0u8; 1 << 15];
    assert!(matches!(refusal_of(&vec![&row[..]; 1 << 14], (1 << 20, 0)), TooLarge { .. }));
    assert!(matches!(MoveTable::new(&blank(1000, 1000), Queen), Err(TooManyMoves { .. })));
}

#[test]
fn ends_must_be_squares() {
    let grid = board("1 2 # / 4 3 5");
    for start in [(2, 0), (0, 3), (usize::MAX, usize::MAX)] {
        assert!(matches!(refusal_of(&grid, start), OffBoard { width: 3, height: 2, .. }));
        assert!(matches!(refusal(&Search::new(&grid, King).end(start)), OffBoard { .. }));
        assert!(matches!(grid.clone().set(start, Cell::Hole), Err(OffBoard { .. })));
        assert_eq!(MoveTable::new(&grid, King).unwrap().moves(start).len(), 0);
    }
    assert!(matches!(refusal_of(&grid, (0, 2)), OnHole { square: (0, 2), .. }));
}

#[test]
fn givens_that_cannot_hold_are_named() {
    let ask = |text| Search::new(&board(text), King);
    let twice = refusal(&ask("2 . / . 2"));
    assert!(matches!(twice, RepeatedNumber { number: 2, first: (0, 0), second: (1, 1), .. }));
    assert!(matches!(refusal(&ask("1 . / . .").start((1, 0))), RepeatedNumber { number: 1, .. }));
    assert!(matches!(refusal(&ask(". 5 / . .")), NumberOutOfRange { square: (0, 1), last: 4, .. }));
    assert!(matches!(refusal(&ask("2 . / . .").start((0, 0))), ConflictingNumbers { .. }));
    assert!(refusal(&ask("0 0 / 1 0")).to_string().contains("may be a mark"));
    assert!(matches!(ask(". 2 / . .").count_cycles(), Err(TourError::Input(NumberedCycle { .. }))));
    assert!(matches!(refusal(&Search::new(&[[1u64 << 40]], King)), NumberTooLarge { .. }));
}

#[test]
fn numbers_may_reach_the_ends_of_an_i32() {
    let search = Search::new(&board(". . # / . . ."), King).start((0, 0));
    for first in [i32::MIN, i32::MAX - 4] {
        let tour = search.clone().first_number(first).find().unwrap();
        assert_eq!(
            [(0, 0), (0, 2)].map(|at| tour.get(at).unwrap()),
            [Cell::Number(first), Cell::Hole]
        );
        assert_eq!(validate(&tour, (0, 0), King).unwrap().square_count(), 5);
    }
    assert!(matches!(refusal(&search.first_number(i32::MAX - 3)), FirstNumberTooLarge { .. }));
}

#[test]
fn a_piece_may_have_no_move_that_fits() {
    let wild = CustomPiece::new([(i32::MIN, i32::MIN), (i32::MAX, 0), (0, i32::MIN), (0, 0)]);
    let still = CustomPiece::leaper(0, 1).with_reach(0);
    for piece in [CustomPiece::new([]), wild.clone().with_reach(usize::MAX), wild, still] {
        assert_eq!(find_tour(&blank(1, 1), (0, 0), &piece).unwrap().end(), (0, 0));
        let result = find_tour(&blank(3, 2), (0, 0), &piece);
        assert!(matches!(result, Err(TourError::Impossible(Reason::CutOff { .. }))));
        assert_eq!(Search::new(&blank(3, 2), &piece).count().unwrap(), 0);
        assert_eq!(moves(&blank(3, 2), (1, 1), &piece).count(), 0);
        let result = validate(&[[1, 2]], (0, 0), &piece);
        assert!(matches!(result, Err(PathError::IllegalMove { .. })));
        assert_eq!(Search::new(&blank(3, 2), piece.or(King)).count().unwrap(), 96);
    }
}

#[test]
fn large_boards_need_little_stack() {
    let work = || {
        let tour = find_tour(&blank(2500, 4000), (0, 0), Knight).unwrap();
        let mut board = DynBoard::from_grid(&tour).unwrap();
        assert_eq!(validate(&board, (0, 0), Knight).unwrap().square_count(), 10_000_000);
        board.set((3999, 7), Cell::Number(2)).unwrap();
        assert!(matches!(validate(&board, (0, 0), Knight), Err(PathError::Duplicate { .. })));

        let search = Search::new(&blank(300, 300), King).start((0, 0));
        let deep = [Strategy::Auto, Strategy::Warnsdorff].map(|way| search.clone().strategy(way));
        for search in deep.into_iter().chain([search.end((7, 7))]) {
            assert_eq!(search.tours().unwrap().take(2).flatten().count(), 2);
            assert!(validate(&search.find().unwrap(), (0, 0), King).is_ok());
        }
        let line = Search::new(&blank(90_000, 1), King).start((0, 0)).strategy(Strategy::Plain);
        assert_eq!(line.find().unwrap().steps(), 90_000);
        assert_eq!(perft(&blank(90_000, 1), (0, 0), King, 89_999), Ok(1));
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}
