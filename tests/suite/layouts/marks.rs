//! Marks that could mean more than one thing.

use super::{all_refused, read};
use crate::common::board;
use gridtour::Marks;

#[test]
fn a_row_of_missing_values_waits_for_its_mark_to_be_declared() {
    for mark in ["nan", "NaN", "NA", "NULL", "None", "<NA>", "nil"] {
        for gap in [" ", ",", "\t", ";"] {
            let text = format!("{mark} {mark} {mark}/6 5 4/7 8 9").replace(' ', gap);
            all_refused(&format!("{mark:?} is a blank in some sources"), &[(&text, 1, 1)]);
            assert_eq!(read(&Marks::new().blank(mark), &text), Ok(board(". . . / 6 5 4 / 7 8 9")));
        }
    }
    all_refused("`Marks::blank`", &[("1 2 3/NA NULL nan", 2, 1), ("nan/1", 1, 1)]);
}
