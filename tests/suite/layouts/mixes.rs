//! Random boards in random mixes of the forms.

use super::writer::{Writer, writers};
use crate::common::config;
use gridtour::{Cell, DynBoard};
use proptest::collection::vec;
use proptest::prelude::*;
use std::ops::Range;

/// Boards that could be puzzles: no number stands twice, and none is too high.
fn puzzles(sides: Range<usize>) -> impl Strategy<Value = DynBoard> {
    (sides.clone(), sides, 0..11u8).prop_flat_map(|(width, height, given)| {
        let numbers = Just((1..=(width * height) as i32).collect::<Vec<_>>());
        // Numbers in order are the likeliest to pass for labels or a size.
        let numbers = prop_oneof![numbers.clone(), numbers.prop_shuffle()];
        (numbers, vec(0..11u8, width * height)).prop_map(move |(numbers, dice)| {
            let cell = |(number, die)| match die {
                10 => Cell::Hole,
                _ if die < given => Cell::Number(number),
                _ => Cell::Blank,
            };
            let cells: Vec<_> = numbers.into_iter().zip(dice).map(cell).collect();
            DynBoard::from_grid(&cells.chunks(width).collect::<Vec<_>>()).unwrap()
        })
    })
}

/// Whether `read` is `board` less its last rows and columns, where those alone have empty fields.
/// The text is then also that of `read`, with spare separators.
fn is_cut_short(read: &DynBoard, board: &DynBoard, writer: &Writer) -> bool {
    let mut squares =
        (0..board.height()).flat_map(|row| (0..board.width()).map(move |col| (row, col)));
    writer.leaves_blanks_empty()
        && squares.all(|square @ (row, col)| {
            read.get(square)
                == board.get(square).filter(|_| !writer.field(board, row, col).is_empty())
        })
}

proptest! {
    #![proptest_config(config(4000))]

    #[test]
    fn no_mix_of_forms_gives_another_board(board in puzzles(1..6), writer in writers()) {
        let text = writer.write(&board);
        if let Ok(read) = text.parse::<DynBoard>() {
            prop_assert!(read == board || is_cut_short(&read, &board, &writer), "\n{text}\nwas read as\n{read}");
        }
    }

    #[test]
    fn an_ordinary_puzzle_is_read_in_every_mix(board in puzzles(3..9), writer in writers()) {
        let text = writer.write(&board);
        let read = text.parse::<DynBoard>();
        // A first row such as `3,,` may happen to give the size of the rest, and an edge of empty
        // fields may be spare.
        let cause = read.as_ref().err().map(ToString::to_string).unwrap_or_default();
        let is_a_tie = cause.contains("a size line or a row") || cause.contains("may be spare") && writer.leaves_blanks_empty();
        let is_right = read.as_ref().is_ok_and(|read| *read == board || is_cut_short(read, &board, &writer));
        prop_assert!(is_a_tie || is_right, "\n{text}\ngave {read:?}");
    }
}
