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

const HEADER: &str = "type octile/height 3/width 4/map";

#[test]
fn a_benchmark_map_is_read_under_its_header() {
    let marks = Marks::new().hole("@").hole("T").blank("G").start("S");
    let expected = Ok(board("# # # # / 1 . . # / # # # #"));
    for header in [HEADER, "Type  Octile /WIDTH 4/Height\t3/MAP/"] {
        for rows in ["TTTT/S.G@/@@@@", "T T T T/S . G @/@ @ @ @/", "T,T,T,T/S,,G,@/@,@,@,@"] {
            assert_eq!(read(&marks, &format!("{header}/{rows}")), expected, "{header}/{rows}");
        }
    }
    assert_eq!(read(&marks, "type octile/height 2/width 1/map/./T"), Ok(board(". / #")));
}

#[test]
fn a_benchmark_map_must_have_known_marks_and_its_size() {
    let map = |rows| format!("{HEADER}/{rows}");
    all_refused(
        "\"T\" is not a number",
        &[(&map("TTTT/..../...."), 5, 1), (&map("..../..../TTTT"), 7, 1)],
    );
    all_refused("which is 3 wide and 4 high", &[(&map(".../.../.../..."), 3, 1)]);
    all_refused("which is 4 wide and 2 high", &[(&map("..../...."), 2, 1)]);
    all_refused("this row has 3 cells", &[(&map("..../.../...."), 6, 1)]);
}
