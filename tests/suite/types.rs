//! The conversions, accessors and traits of the public types.

use crate::common::{blank, board};
use gridtour::{
    Board, Conflict, Count, CountsByHeight, CustomPiece, Design, DynBoard, Events, Hint, King,
    Knight, Offset, ParseErrorKind, Piece, Puzzle, Recipe, Rook, Route, Samples, Search, Tour,
    TourError, Tours, Wazir, moves,
};
use std::cmp::Ordering::{Equal, Greater, Less};
use std::error::Error;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::rc::Rc;
use std::sync::Arc;

#[test]
fn the_two_boards_answer_alike() {
    let fixed: Board<3, 2> = "1 . #\n. . .".parse().unwrap();
    let dynamic = DynBoard::from(fixed.clone());
    assert_eq!(dynamic, board("1 . # / . . ."));
    assert_eq!(dynamic.tour((0, 0), King).unwrap(), fixed.tour((0, 0), King).unwrap());
    assert!(dynamic.moves((0, 1), Rook).eq([(0, 0), (1, 1)]));
    assert_eq!(board("1 2 / 4 3").validate((0, 0), Wazir).unwrap().end(), (1, 0));
}

#[test]
fn a_tour_finds_the_square_of_each_number() {
    for first in [1, -2, i32::MIN, i32::MAX - 4] {
        let search = Search::new(&board("# . . / . . ."), King).first_number(first);
        let tour = search.find().unwrap();
        assert_eq!(tour.square_count(), 5);
        assert!(
            (first..=first + 4).map(|number| tour.square_of(number).unwrap()).eq(tour.squares())
        );
        for outside in [first.wrapping_sub(1), first.wrapping_add(5)] {
            assert_eq!(tour.square_of(outside), None);
        }
    }
}

#[test]
fn a_count_compares_with_an_integer() {
    let count = Search::new(&blank(5, 5), Knight).count().unwrap();
    assert_eq!(
        [1727, 1728, 1729].map(|other| count.partial_cmp(&other)),
        [Greater, Equal, Less].map(Some)
    );
    assert_eq!(count, Count::from(1728));
    assert!(Search::new(&blank(3, 2 * 130), Wazir).count_cycles().unwrap() > u128::MAX);
}

#[test]
fn counts_add_up_and_read_back() {
    let most = Count::from(u128::MAX);
    let parts = [most.clone(), most.clone(), Count::from(2)];
    let sum: Count = parts.iter().sum();
    assert_eq!(sum.to_string(), "680564733841876926926749214863536422912");
    assert_eq!(parts.into_iter().sum::<Count>(), most.clone() + &most + Count::from(2));
    assert_eq!(format!("\u{feff} {sum}\r\n").parse(), Ok(sum));
    assert_eq!(std::iter::empty::<Count>().sum::<Count>(), 0);
    for (text, column) in [("", 1), ("-1", 1), ("+1", 1), ("1_000", 2), ("1,728", 2), ("17 28", 3)]
    {
        let error = text.parse::<Count>().unwrap_err();
        assert_eq!((error.kind(), error.column()), (ParseErrorKind::NotACount, column), "{text}");
    }
    let endless = "9".repeat(1_000_001).parse::<Count>().unwrap_err();
    assert_eq!(endless.kind(), ParseErrorKind::NumberTooLarge);
}

#[test]
fn a_shared_piece_keeps_its_reach() {
    let (counted, atomic): (Rc<dyn Piece>, _) =
        (Rc::new(Rook), Arc::new(CustomPiece::default().or(Rook)));
    assert_eq!(moves(&blank(8, 8), (0, 0), counted).count(), 14);
    assert_eq!(moves(&blank(8, 8), (0, 0), atomic).count(), 14);
}

#[test]
fn a_clone_of_some_moves_goes_on_from_the_same_place() {
    struct NotClone;
    impl Piece for NotClone {
        fn offsets(&self) -> &[Offset] {
            &[(0, 1), (1, 0)]
        }
    }
    let rows: &[[u8; 3]] = &[[0; 3]; 2];
    let mut rook = moves(rows, (0, 0), Rook);
    assert_eq!(rook.next(), Some((0, 1)));
    assert!(rook.clone().eq([(0, 2), (1, 0)]) && rook.eq([(0, 2), (1, 0)]));
    let borrowed = moves(rows, (0, 0), &NotClone);
    assert!(borrowed.clone().eq(borrowed) && moves(rows, (0, 0), NotClone).count() == 2);
}

#[test]
fn a_reason_is_an_error() {
    let Err(TourError::Impossible(reason)) = blank(2, 2).tour((0, 0), Knight) else { panic!() };
    let words = reason.to_string();
    assert_eq!(Box::<dyn Error>::from(reason).to_string(), words);
}

// Programs rely on these, and a private field could take one away in silence.
const _: () = {
    const fn crosses_threads<T: Send + Sync>() {}
    const fn survives_a_panic<T: UnwindSafe + RefUnwindSafe>() {}
    crosses_threads::<CountsByHeight>();
    crosses_threads::<(Search, Tours, Samples, Events, Tour, TourError)>();
    crosses_threads::<(Conflict, Design, Hint, Puzzle, Recipe, Route)>();
    survives_a_panic::<(Tour, TourError, DynBoard)>();
};
