//! Random boards in random mixes of the forms.

use super::writer::writers;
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

proptest! {
    #![proptest_config(config(4000))]

    #[test]
    fn no_mix_of_forms_gives_another_board(board in puzzles(1..6), writer in writers()) {
        let text = writer.write(&board);
        if let Ok(read) = text.parse::<DynBoard>() {
            prop_assert!(read == board, "\n{text}\nwas read as\n{read}");
        }
    }

    #[test]
    fn an_ordinary_puzzle_is_read_in_every_mix(board in puzzles(3..9), writer in writers()) {
        let text = writer.write(&board);
        let read = text.parse::<DynBoard>();
        // A first row such as `3,,` may happen to give the size of the rest.
        let is_a_tie = read.as_ref().is_err_and(|error| error.to_string().contains("or a row"));
        prop_assert!(is_a_tie || read.as_ref() == Ok(&board), "\n{text}\ngave {read:?}");
    }
}
