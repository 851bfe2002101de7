//! Labels for the rows and the columns.

use super::{all_read_as, all_refused, read};
use crate::common::board;
use gridtour::Marks;

#[test]
fn plain_labels_are_dropped() {
    all_read_as(
        "1 . 3 / 2 . 6",
        &[
            "  A B C/A 1 . 3/B 2 . 6",
            "a b c/1 . 3/2 . 6",
            "\t  A B C/\tA 1 . 3/\tB 2 . 6",
            "A: 1 . 3/B: 2 . 6",
            "Row 0: 1 . 3/Row 1: 2 . 6",
            "2 1 . 3/1 2 . 6/  a b c",
            "  a b c/2 1 . 3 2/1 2 . 6 1/  a b c",
            "  +-------+/2 | 1 . 3 |/1 | 2 . 6 |/  +-------+/    a b c",
            "  +-+-+-+/2 |1| |3|/  +-+-+-+/1 |2| |6|/  +-+-+-+/   a b c",
            "+-+-+-+/|1| |3| 2/+-+-+-+/|2| |6| 1/+-+-+-+/ a b c",
            "   a b c/  -------/  | | | |/2 |1| |3|/  -------/  | | | |/1 |2| |6|/  -------",
            "|   | A | B | C |/|---|---|---|---|/| 1 | 1 |   | 3 |/| 2 | 2 |   | 6 |",
            "  | 1 2 3/--+------/1 | 1 . 3/2 | 2 . 6",
            "Level 1/3 2/  A B C/1 1 . 3/2 2 . 6/The end",
            "\tA\tB\tC/1\t1\t\t3/2\t2\t\t6",
            "id;col1;col2;col3/0;1;;3/1;2;;6",
            "   a  b  c/2 [1][ ][3]/1 [2][ ][6]",
            // R, then pandas.
            "\"\",\"V1\",\"V2\",\"V3\"/\"1\",1,,3/\"2\",2,,6",
            "\"V1\" \"V2\" \"V3\"/\"1\" 1 . 3/\"2\" 2 . 6",
            "     [,1] [,2] [,3]/[1,]    1    .    3/[2,]    2    .    6",
            ",0,1,2/0,1,,3/1,2,,6",
            "   0  1  2/0  1  .  3/1  2  .  6",
        ],
    );
    all_read_as("5 . / 6 .", &["A,B,/5,,/6,,", ",A,B/1,5,/2,6,"]);
    all_read_as(". . / . .", &["\tA\tB/1\t\t/2\t\t"]);
    all_read_as(". # / . .", &["  a b/2 .#/1 .."]);
    let zeros = read(&Marks::new().blank("0"), ",0,1/0,0,2/1,0,3");
    assert_eq!(zeros, Ok(board(". 2 / . 3")));
}

#[test]
fn cells_that_count_are_no_labels() {
    for text in [". 0 1/0 1 2", "1 2 3/6 5 4", "1 4/2 3", "10 11 12/ 1  2  3"] {
        assert_eq!(board(text).to_string(), text.replace('/', "\n"));
    }
    all_read_as("5 6 / 4 3 / 1 2", &["A 5 6/B 4 3/C 1 2", "a b/5 6/4 3/1 2"]);
    all_read_as(". 0 / . 1 / . 0 / . 1", &["\t0/\t1/\t0/\t1"]);
    all_read_as("0 1", &["    A  B/  | 0| 1|"]);
    all_read_as(". 0 / 1 4 / 2 3", &[",0/1,4/2,3"]);
    all_read_as("1 2 3 / 6 5 4", &["1,2,3/6,5,4", "1 2 3/6 5 4/a b c"]);
    assert_eq!(read(&Marks::new().blank("a").hole("b"), "a b/1 2"), Ok(board(". # / 1 2")));
}

#[test]
fn labels_that_do_not_fit_are_named() {
    all_refused(
        "may be labels",
        &[
            ("a b c/1 2/4 3", 1, 1),
            ("  a b/7 1 2/5 4 3", 1, 3),
            ("1 2/4 3/a b c", 3, 1),
            ("a b/1 5 2/2 6 1", 1, 1),
            ("A,B/1,5,/2,6,", 1, 1),
            ("    0  1/10  1  2/20  4  3", 1, 5),
        ],
    );
    all_refused("is not a number", &[("A/1", 1, 1), ("  A/|1|/|2|", 1, 3)]);
    all_refused("a second board", &[("  a b/2 1 ./1 . ./  a b/2 1 2/1 4 3", 5, 1)]);
}

#[test]
fn labels_that_are_not_plain_are_named() {
    all_refused(
        "labels",
        &[
            ("p q s/1 2 3/6 5 4", 1, 1),
            ("1 2 3/6 5 4/b c d", 3, 1),
            ("i 1 2/ii 4 3", 1, 1),
            (",left,right/0,1,2/1,4,3", 1, 2),
            // pandas, with only its columns and with only its index.
            ("0,1,2/1,2,3/6,5,4", 1, 1),
            ("0,1,2/1,4,3", 1, 1),
            ("   left right/0 1 2/1 4 3", 2, 1),
            ("2;1;/1;;4", 1, 1),
        ],
    );
    all_refused("is not a number", &[("o o o/1 2 3", 1, 1)]);
    all_read_as("1 2 3 / 6 5 3", &["1,2,3/6,5,3"]);
    all_read_as("0 1 2 / 1 4 3", &["3x2/0,1,2/1,4,3"]);
}
