//! `validate_path`: known answers, the order of its faults, and a naive walk as the oracle.

use crate::common::case::Case;
use crate::common::random::{cases, ruled_cases};
use crate::common::{blank, board, config, records, rows, validate};
use gridtour::PathError::{
    Blank, BrokenLink, Duplicate, IllegalMove, MissedWaypoint, Missing, Wall, WrongStart,
};
use gridtour::{
    Board, Cell, CustomPiece, Grid, InputError, King, Knight, PathError, Piece, Rook, Square,
    Wazir, find_tour,
};
use proptest::prelude::*;
use proptest::sample::Index;

/// Asserts the fault that a grid has.
macro_rules! fault {
    ($grid:expr, $start:expr, $piece:expr, $fault:pat) => {
        let result = validate(&$grid, $start, $piece);
        assert!(matches!(result, Err($fault)), "{result:?}");
    };
}

fn end(grid: &(impl Grid + ?Sized), start: Square, piece: impl Piece) -> Square {
    validate(grid, start, piece).unwrap().end()
}

#[test]
fn the_first_number_comes_from_the_start() {
    assert_eq!(end(&rows([[3, 2, 1], [6, 4, 0], [5, 7, 8]]), (1, 2), King), (2, 2));
    assert_eq!(end(&rows([[7, 6, 5], [10, 8, 4], [9, 11, 12]]), (1, 2), King), (2, 2));
    assert_eq!(end(&rows([[10, 11], [13, 12]]), (0, 0), King), (1, 0));
    assert_eq!(end(&rows([[-7, -6, -5]]), (0, 0), King), (0, 2));
    fault!(
        rows([[7, 6, 5], [12, 8, 4], [9, 11, 10]]),
        (1, 2),
        King,
        IllegalMove { number: 10, .. }
    );
}

#[test]
fn each_fault_says_where() {
    let grid = rows([[1, 2, 3], [7, 4, 8], [6, 5, 9]]);
    fault!(grid, (0, 0), King, IllegalMove { from: (1, 0), to: (1, 2), number: 8, .. });
    let tour = rows([[1, 4, 7, 10], [8, 11, 2, 5], [3, 6, 9, 12]]);
    fault!(tour, (1, 2), Knight, WrongStart { lowest: (0, 0), .. });
    fault!(rows([[1, 3, 4, 2]]), (0, 0), Knight, IllegalMove { from: (0, 0), to: (0, 3), .. });
    let twice = rows([[11, 8, 5, 0], [0, 3, 10, 7], [9, 6, 1, 4]]);
    fault!(twice, (1, 0), Knight, Duplicate { number: 0, first: (0, 3), second: (1, 0), .. });
    fault!(rows([[1, 2, 4]]), (0, 0), King, Missing { number: 3, .. });
    fault!(board("1 2 . / 6 5 4"), (0, 0), King, Blank { square: (0, 2), .. });
}

#[test]
fn the_numbers_are_checked_before_the_start_and_the_start_before_the_moves() {
    fault!(rows([[2, 9, 1]]), (0, 0), King, Missing { number: 3, .. });
    fault!(rows([[2, 9, 9, 1]]), (0, 0), King, Duplicate { number: 9, .. });
    fault!(rows([[2, 3, 1]]), (0, 0), King, WrongStart { lowest: (0, 2), .. });
}

#[test]
fn slides_pass_over_numbers_and_stop_at_holes() {
    assert_eq!(end(&board("1 3 2"), (0, 0), Rook), (0, 1));
    fault!(board("1 # 2"), (0, 0), Rook, IllegalMove { number: 2, .. });
    assert_eq!(end(&board("1 # 2"), (0, 0), CustomPiece::leaper(0, 2)), (0, 2));
    let boxed: Box<dyn Piece> = Box::new(Rook);
    assert_eq!(end(&board("1 3 2"), (0, 0), &boxed), (0, 1));
}

/// Walking each of these slides would take half a million million steps.
#[test]
fn a_broken_rule_is_named() {
    let ruled = |rule: &str| board(&format!("1 2 3 / 6 5 4 / {rule}"));
    let words = |rule| validate(&ruled(rule), (0, 0), Wazir).unwrap_err().to_string();
    assert_eq!(
        words("walls: 1,2-0,2"),
        "the wall between (0, 2) and (1, 2) stops the move from (0, 2) to 4 at (1, 2)"
    );
    assert_eq!(
        words("links: 0,1-1,1"),
        "(0, 1) and (1, 1) are linked, but their numbers are not consecutive"
    );
    assert_eq!(
        words("waypoints: 0,1 1,0"),
        "the path does not start on the first waypoint, (0, 1)"
    );
    assert_eq!(words("waypoints: 0,0 1,1"), "the path does not end on the last waypoint, (1, 1)");
    assert_eq!(
        words("waypoints: 0,0 1,1 0,2 1,0"),
        "the path does not meet waypoint 3, (0, 2), after waypoint 2"
    );
    assert!(validate(&ruled("links: 0,0-1,0"), (0, 0), Wazir).unwrap().is_closed());
    fault!(ruled("links: 0,0-1,0 / walls: 0,0-1,0"), (0, 0), Wazir, BrokenLink { .. });
    fault!(
        board("1 3 4 2 / walls: 0,1-0,2"),
        (0, 0),
        Rook,
        Wall { wall: ((0, 1), (0, 2)), number: 2, .. }
    );
}

#[test]
fn a_long_row_of_long_slides_is_checked() {
    let len = 1_000_000;
    let there_and_back = (0..len).step_by(2).chain((1..len).step_by(2).rev());
    let mut row: Vec<_> = there_and_back.map(Cell::Number).collect();
    assert_eq!(end(&vec![row.clone()], (0, 0), Rook), (0, 500_000));
    row.push(Cell::Hole);
    assert_eq!(end(&vec![row.clone()], (0, 0), Rook), (0, 500_000));
    let column: Vec<_> = row.iter().map(|&cell| vec![cell]).collect();
    assert_eq!(end(&column, (0, 0), Rook), (500_000, 0));
    // The slides close in on the middle, and the first of them meets this hole.
    row.insert(500_000, Cell::Hole);
    fault!(vec![row.clone()], (0, 0), Rook, IllegalMove { number: 1, .. });
}

#[test]
fn a_piece_may_have_very_many_leaps() {
    let row: Vec<_> = (0..100_000).step_by(2).chain((1..100_000).step_by(2).rev()).collect();
    let leaps = |most: i32| CustomPiece::new((-most..=most).map(|right| (0, right)));
    assert_eq!(end(&vec![row.clone()], (0, 0), leaps(99_999)), (0, 50_000));
    fault!(vec![row.clone()], (0, 0), leaps(99_998), IllegalMove { number: 1, .. });
}

#[test]
fn one_square_is_an_open_tour_and_two_may_be_closed() {
    assert!(!validate(&rows([[5]]), (0, 0), King).unwrap().is_closed());
    assert!(validate(&rows([[5, 6]]), (0, 0), King).unwrap().is_closed());
    assert!(!validate(&rows([[5, 6]]), (0, 0), CustomPiece::new([(0, 1)])).unwrap().is_closed());
}

#[test]
fn historical_tours_are_open_or_closed_as_published() {
    for record in records(include_str!("../data/tours.tsv")) {
        let start = (record[1].parse().unwrap(), record[2].parse().unwrap());
        let summary = validate(&board(record[3]), start, Knight).unwrap();
        assert_eq!(summary.is_closed(), record[0] == "closed", "{}", record[4]);
    }
}

#[test]
fn every_form_of_grid_is_accepted() {
    let rows = vec![vec![1u8, 2, 3], vec![6, 5, 4]];
    let slices: Vec<&[u8]> = rows.iter().map(Vec::as_slice).collect();
    let slice: &[Vec<u8>] = &rows;
    let ends = [end(&rows, (0, 0), Wazir), end(slice, (0, 0), Wazir), end(&slice, (0, 0), Wazir)];
    assert_eq!((ends, end(&slices, (0, 0), Wazir)), ([(1, 0); 3], (1, 0)));
    assert_eq!(Board::<3, 2>::from_grid(&rows), Ok(Board::from_rows([[1, 2, 3], [6, 5, 4]])));
}

#[test]
fn numbers_do_not_wrap_round_their_type() {
    let tour = find_tour(&blank(16, 16), (0, 0), Knight).unwrap();
    let numbered = |first: u8| {
        let mut grid = [[0; 16]; 16];
        for ((row, col), rank) in tour.squares().zip(0..=255) {
            grid[row][col] = first.wrapping_add(rank);
        }
        rows(grid)
    };
    assert_eq!(end(&numbered(0), (0, 0), Knight), tour.end());
    fault!(numbered(1), (0, 0), Knight, WrongStart { .. });
    fault!(rows([[i64::MAX, i64::MIN]]), (0, 0), King, Missing { .. });
    fault!(rows([[i128::MAX, i128::MIN]]), (0, 0), King, Missing { .. });
    assert_eq!(end(&rows([[u128::MAX - 1, u128::MAX]]), (0, 0), King), (0, 1));
    fault!(
        rows([[u128::MAX, 0]]),
        (0, 0),
        King,
        PathError::Input(InputError::NumberTooLarge { .. })
    );
    assert_eq!(end(&board("-2147483648 # / # -2147483647"), (0, 0), King), (1, 1));
    fault!(board("2147483647 # / # 2147483646"), (0, 0), King, WrongStart { .. });
}

/// The end of the tour and whether it is closed, by following the numbers.
fn walk(case: &Case, start: Square) -> Option<(Square, bool)> {
    let Cell::Number(first) = case.cells[start.0][start.1] else { return None };
    let end = (first + 1..first + case.squares().len() as i32).try_fold(start, |at, next| {
        case.moves(at).into_iter().find(|to| case.cells[to.0][to.1] == Cell::Number(next))
    })?;
    Some((end, case.moves(end).contains(&start)))
}

/// The grid in another type, if its numbers fit.
fn retyped<T: TryFrom<i32>>(cells: &[Vec<Cell>]) -> Option<Vec<Vec<T>>> {
    let number = |cell: &Cell| match *cell {
        Cell::Number(number) => number.try_into().ok(),
        _ => None,
    };
    cells.iter().map(|row| row.iter().map(number).collect()).collect()
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn validation_obeys_every_rule(mut case in ruled_cases(8), pick in any::<Index>(), walls in any::<bool>()) {
        // A tour under only some of the rules, so that it may break any of the others.
        let walls = if walls { case.walls.clone() } else { Vec::new() };
        let free = Case { cells: case.cells.clone(), rays: case.rays.clone(), topology: case.topology, walls, ..Case::default() };
        let tours = free.tours(300).unwrap_or_default();
        let path = if tours.is_empty() { case.squares() } else { pick.get(&tours).clone() };
        for (&(row, col), number) in path.iter().zip(1..) {
            case.cells[row][col] = Cell::Number(number);
        }
        let stopped = path.windows(2).find(|pair| !case.moves(pair[0]).contains(&pair[1]));
        let closed = case.moves(path[path.len() - 1]).contains(&path[0]);
        let unwalled = Case { walls: Vec::new(), ..case.clone() };
        match validate(&case.board(), path[0], case.piece()) {
            Err(Wall { from, to, wall, .. }) => {
                prop_assert_eq!(stopped, Some(&[from, to][..]));
                prop_assert!(unwalled.moves(from).contains(&to) && case.board().walls().any(|one| one == wall));
            }
            Err(IllegalMove { from, to, .. }) => {
                prop_assert!(stopped == Some(&[from, to][..]) && !unwalled.moves(from).contains(&to));
            }
            Err(BrokenLink { link, .. }) => {
                let only_that = Case { links: vec![link], ..Case::default() };
                prop_assert!(stopped.is_none() && !only_that.keeps_links(&path, closed));
            }
            Err(MissedWaypoint { square, nth, .. }) => {
                prop_assert!(!case.keeps_waypoints(&path) && case.waypoints[nth - 1] == square);
            }
            summary => {
                prop_assert_eq!(summary.unwrap().is_closed(), closed);
                prop_assert!(stopped.is_none() && case.keeps_links(&path, closed) && case.keeps_waypoints(&path));
            }
        }
    }

    #[test]
    fn validation_agrees_with_a_walk(
        mut case in cases(48),
        first in prop_oneof![-3..3, -128..-120, 80..128, 210..256],
        change in prop::option::of((any::<[Index; 2]>(), 0..4)),
    ) {
        let squares = case.squares();
        let tour = case.search().max_steps(20_000).find();
        let path = tour.map_or_else(|_| squares.clone(), |tour| tour.squares().collect());
        for (&(row, col), number) in path.iter().zip(first..) {
            case.cells[row][col] = Cell::Number(number);
        }
        let mut start = path[0];
        if let Some((places, kind)) = change {
            let [one, other] = places.map(|place| *place.get(&squares));
            let cells = &mut case.cells;
            match kind {
                0 => (cells[one.0][one.1], cells[other.0][other.1]) = (cells[other.0][other.1], cells[one.0][one.1]),
                1 => cells[one.0][one.1] = Cell::Number(first - 2 + places[1].index(60) as i32),
                2 => cells[one.0][one.1] = Cell::Blank,
                _ => start = one,
            }
        }
        let result: Result<_, PathError> = validate(&case.cells, start, case.piece());
        prop_assert_eq!(result.clone().ok().map(|summary| (summary.end(), summary.is_closed())), walk(&case, start));
        let board = gridtour::DynBoard::from_grid(&case.cells).unwrap();
        prop_assert_eq!(&result, &validate(&board, start, case.piece()));
        macro_rules! in_types {
            ($($int:ty),*) => {$(
                if let Some(rows) = retyped::<$int>(&case.cells) {
                    prop_assert_eq!(&result, &validate(&rows, start, case.piece()));
                }
            )*};
        }
        in_types!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
    }
}
