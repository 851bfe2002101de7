//! Random boards in random mixes of the forms.

use super::writer::{Writer, squares, writers};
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

/// Whether `read` has all the fields of `board` that are not empty, and no others. Where blanks are
/// empty, the text is then also that of `read` with spare separators.
fn is_cut_short(read: &DynBoard, board: &DynBoard, writer: &Writer) -> bool {
    let is_written = |(row, col)| !writer.field(board, row, col).is_empty();
    writer.leaves_blanks_empty()
        && squares(read).eq(squares(board).filter(|&square| is_written(square)))
}

proptest! {
    #![proptest_config(config(8000))]

    #[test]
    fn no_mix_of_forms_gives_another_board(board in puzzles(1..6), writer in writers()) {
        let text = writer.write(&board);
        if let Ok(read) = writer.marks().parse(&text) {
            let is_right = Some(&read) == writer.meant(&board).as_ref() || is_cut_short(&read, &board, &writer);
            prop_assert!(is_right, "\n{text}\nwas read as\n{read}");
        }
    }

    #[test]
    fn an_ordinary_puzzle_is_read_in_every_mix(board in puzzles(3..9), writer in writers()) {
        let (text, meant) = (writer.write(&board), writer.meant(&board));
        let read = writer.marks().parse(&text);
        let is_right = match &read {
            Ok(read) => Some(read) == meant.as_ref() || is_cut_short(read, &board, &writer),
            // A first row such as `3,,` may happen to give the size of the rest, and an edge of
            // empty fields may be spare.
            Err(error) => {
                let says = |cause| error.to_string().contains(cause);
                meant.is_none() || says("a size line or a row") || says("may be spare") && writer.leaves_blanks_empty()
            }
        };
        prop_assert!(is_right, "\n{text}\ngave {read:?}");
    }
}
