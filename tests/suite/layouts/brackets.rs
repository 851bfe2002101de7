//! Brackets round the rows, or round each square.

use super::{all_read_as, all_refused, read};
use crate::common::board;
use gridtour::Marks;

#[test]
fn any_brackets_make_lists() {
    all_read_as(
        "1 2 / 4 3",
        &[
            "([1, 2],/ [4, 3])",
            "{{1, 2}, {4, 3}};",
            "{/  {1, 2},/  {4, 3},/};",
            "[(1, 2), (4, 3)]",
            "((1 2) (4 3))",
            "(1, 2)/(4, 3)",
            "(easy puzzle)/[[1, 2], [4, 3]]",
            "[Problem]/1 2/4 3",
        ],
    );
    all_refused("out of place", &[("([1, 2), [4, 3])", 1, 7), ("{{1, 2}, {4, 3}]", 1, 16)]);
}

#[test]
fn a_bracket_for_each_square_keeps_the_rows() {
    all_read_as(
        "1 . 13 / . . 4",
        &[
            "[1][.][13]/[.][.][4]",
            "[ 1] [  ] [13]/[  ] [  ] [ 4]",
            "(01)(??)(13)/(??)(??)(04)",
            "[1], [], [13],/[], [], [4]",
            "Level 1/2 3/[1][ ][13]/[ ][ ][4]/Done",
        ],
    );
    all_read_as("1 2 3", &["[1][2][3]", "[1, 2, 3]"]);
    all_read_as("1 / 2", &["[1]/[2]", "[1], [2]", "[[1] [2]]"]);
    assert_eq!(read(&Marks::new().hole("XX"), "[29][??][XX]"), Ok(board("29 . #")));
    all_refused("`Marks::hole`", &[("[29][??][XX]", 1, 10)]);
    all_refused("has 1 cells", &[("[1][2]/[3]", 2, 1)]);
    all_refused("never closed", &[("[1][2]/[4][3", 2, 4)]);
}
