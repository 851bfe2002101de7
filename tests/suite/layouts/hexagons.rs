//! Rows that are staggered by half a cell.

use super::{all_read_as, all_refused, read};
use crate::common::board;
use gridtour::Marks;

#[test]
fn staggered_rows_are_hexagons() {
    for (text, expected) in [
        (" 1 2/6 7 3/ 5 4", "# 1 2 / 6 7 3 / 5 4 #"),
        ("Honeycomb/3x3/\t  1   2/\t6   7   3/\t  5   4/The end", "# 1 2 / 6 7 3 / 5 4 #"),
        (" 1,2/6,7,3/ 5,4", "# 1 2 / 6 7 3 / 5 4 #"),
        ("   9 10/11  . 12/  .  8", "# 9 10 / 11 . 12 / . 8 #"),
        (" 10 2/6 17 3/ 5 14", "# 10 2 / 6 17 3 / 5 14 #"),
        ("1 2/ 3 4/5 6", "# 1 2 / # 3 4 / 5 6 #"),
        ("1 2/ 3 4/  5 6", "1 2 / 3 4 / 5 6"),
        ("  1/ 2 3/4 5 6", "# # 1 / # 2 3 / 4 5 6"),
        ("1 2 3/   4 5", "1 2 3 / # 4 5"),
        (" #  1 12/10  7  3/ 5  4  #", "# 1 12 / 10 7 3 / 5 4 #"),
    ] {
        assert_eq!(read(&Marks::new().hex(), text), Ok(board(expected)), "{text}");
    }
}

#[test]
fn a_row_that_has_no_one_place_is_refused() {
    for (text, place) in [
        ("1 2 3/4 5 6 7/ 8 9", (2, 1)),
        (" 1 2/6   3/ 5 4", (2, 5)),
        ("4x4/ 1 2/6 7 3/ 5 4", (1, 1)),
    ] {
        let error = read(&Marks::new().hex(), text).unwrap_err();
        assert_eq!((error.line(), error.column()), place, "{error}");
    }
}

#[test]
fn hexagons_that_are_not_declared_are_named() {
    all_refused(
        "`Marks::hex`",
        &[
            (" 1 2/6 7 3/ 5 4", 2, 1),
            ("1 2/ 3 4/5 6", 2, 2),
            (" 1 2/3 4", 2, 1),
            ("1 2/ 3 4/  5 6", 2, 2),
            (" 1/2 3", 1, 2),
        ],
    );
    all_read_as("1 2 / 3 4 / 5 6", &["1 2/ 3 4/ 5 6", "1 2/    3 4/5 6"]);
}
