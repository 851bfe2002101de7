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

#[test]
fn one_pair_of_brackets_may_hold_several_rows() {
    all_read_as(
        "1 . . / . # 5",
        &[
            "[1, ., .,/ ., #, 5]",
            "{/  1, ., .,/  ., #, 5,/};",
            "[1 . .; . # 5]",
            "[1, ., .;/ ., #, 5;];",
        ],
    );
    all_read_as("1 / 2", &["[1; 2]"]);
    all_read_as("1 2 3 4", &["[[1 2/  3 4]]"]);
    all_refused("a row or a column", &[("[/  1,/  2/]", 2, 3)]);
    all_refused("has 2 cells", &[("[1, 2, 3,/4, 5]", 2, 1)]);
}

#[test]
fn a_word_may_stand_before_the_first_row() {
    all_read_as(
        "9 9 9 / 1 2 3 / 6 5 4",
        &[
            "Result: [9, 9, 9]/[1, 2, 3]/[6, 5, 4]",
            "Result [9, 9, 9]/[1, 2, 3]/[6, 5, 4]",
            "Run 2/Result: [9][9][9]/[1][2][3]/[6][5][4]",
        ],
    );
    all_read_as(
        "1 2 / 4 3",
        &["Start: (0, 0)/(1, 2)/(4, 3)", "Board (2 x 2), Start: [0, 0]/[1, 2]/[4, 3]"],
    );
    all_refused("may be a rule", &[("holes: [1, 1]/[1, 2]/[4, 3]", 1, 1)]);
}

#[test]
fn a_list_is_read_as_it_stands_in_source_code() {
    for text in [
        "level = [[1, '#'], [2, 3]]  # easy",
        "array([[1, #],\n       [2, 3]])",
        "import numpy as np\n\nlevel = np.array([[1, #], [2, 3]], dtype=np.int64)",
        "let level: [[i32; 2]; 2] = [\n    [1, #], // the top row\n    [2, 3],\n];",
        "let level = vec![vec![1, #], vec![2, 3]];",
        "int level[2][2] = {{1, #}, {2, 3}};",
        "const level = Object.freeze([\r\n  [1, #],\r\n  [2, 3]\r\n]);",
        "array([[1, #], [2, 3]], dtype=object)\n# found at once",
        "A = [1 #; 2 3];  % a tour",
        "{\"rows\": [[1, \"#\"], [2, 3]]}",
        "[[1, #],  # first row\n [2, 3]]",
    ] {
        assert_eq!(text.parse(), Ok(board("1 # / 2 3")), "{text}");
    }
    // Each of these goes on to say something that would change the board.
    for text in [
        "array([[1, 2], [4, 3]]).T",
        "A = [1 2; 4 3]'",
        "start: 0,1; rows: [[1, 2], [4, 3]]",
        "[[1, 2], [4, 3]]  # topology: torus",
        "[[1, 2], [4, 3]]\n# Size: 4x4",
        "array([1, 2, 4, 3]).reshape(2, 2)",
        "{\"rows\": [[1, 2], [4, 3]], \"walls\": [[[0, 0], [1, 0]]]}",
        "level = [[1, 2], [4, 3]]  # walls: 0,0-1,0",
    ] {
        assert!(text.parse::<gridtour::DynBoard>().is_err(), "{text}");
    }
}
