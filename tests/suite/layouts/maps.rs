//! A character for each square, and shapes that are drawn with spaces.

use super::{all_read_as, all_refused, read};
use crate::common::board;
use gridtour::Marks;

#[test]
fn each_character_of_a_map_is_a_square() {
    all_read_as(
        ". . . / . # .",
        &[
            ".../.#.",
            "  .../  .#.",
            "Cave/3 2/.../.#./The end",
            "___/_*_",
            "+---+/|...|/|.#.|/+---+",
        ],
    );
    all_read_as("# . / . .", &["2 2/#./..", "2/#./.."]);
    for (blank, hole) in [("o", "x"), ("0", "1"), ("-", "+"), ("⬜", "⬛")] {
        let text = "BHB/BBB/HBH/BBB".replace('B', blank).replace('H', hole);
        let read = read(&Marks::new().blank(blank).hole(hole), &text);
        assert_eq!(read, Ok(board(". # . / . . . / # . # / . . .")), "{text}");
    }
    assert_eq!(read(&Marks::new().blank("-"), "---/---"), Ok(board(". . . / . . .")));
}

#[test]
fn one_column_is_no_map() {
    all_read_as(". / .", &["__/__", "./.", "\".\"/\".\""]);
    assert_eq!(read(&Marks::new().hole("##"), "##/??"), Ok(board("# / .")));
    assert_eq!(read(&Marks::new().blank("0"), "00/10"), Ok(board(". / 10")));
}

#[test]
fn a_map_has_only_marks() {
    all_refused("\"S\" is not a number", &[(".../.S.", 2, 2), ("#SE/...", 1, 2)]);
    all_refused("`Marks::hole`", &[(".x./...", 1, 2), ("###/---/###", 2, 1)]);
    all_refused("\"1..\" is not a number", &[("1../.#.", 1, 1)]);
}

#[test]
fn holes_that_are_left_as_spaces_must_be_written() {
    all_refused(
        "write #",
        &[
            ("  1 2 3/4 5 6 7 8/  9 . .", 2, 1),
            ("    1/  2 3 4/5 6 7 8 9", 2, 1),
            ("  3/1 2 4/5 6 7/8 9 10", 2, 1),
            (". . ./.   ./. . .", 2, 1),
            (" ../..", 1, 1),
            ("###/# #/###", 2, 2),
            (".../..", 2, 1),
        ],
    );
}
