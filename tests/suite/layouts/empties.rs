//! Empty fields at the edges, and empty lines in a single column.

use super::{all_read_as, all_refused, read};
use crate::common::board;
use gridtour::Marks;

#[test]
fn empty_edges_go_where_no_blank_is_empty() {
    all_read_as(
        "1 . . / . . 6",
        &[
            "1,.,.,/.,.,6,",
            "1;.;.;;/.;.;6;;",
            "1,.,./.,.,6/,,",
            "1\t_\t_\t/_\t_\t6\t/\t\t\t",
            ",,,/,1,.,./,.,.,6",
        ],
    );
    all_read_as("1 2 / 4 3", &["1,2,/4,3,", "1, 2/4, 3/,/,", "A,B/1,2/4,3/,"]);
    all_read_as("1 # / 2 3", &["1,#,/2,3,"]);
}

#[test]
fn empty_edges_stay_where_they_are_needed() {
    all_read_as("1 . . / . 6 .", &["1,,/,6,", "1,.,/.,6,", "3x2/1,,/,6,", "Size: 3x2/1,,/,6,"]);
    all_read_as("1 . / 6 . / . .", &["1,/6,/,", "3 2/1,/6,/,", ",A,B/1,1,/2,6,/3,,"]);
    all_read_as("1 . / . 2", &["2x2/1,,/,2,/,,", "A,B/1,,/,2,"]);
    all_read_as("1 . / . . / walls: 0,1-1,1", &["1,/,/walls: 0,1-1,1"]);
    all_read_as(". . . / . 1 . / . . 2", &[",,/,1,/,,2"]);
}

#[test]
fn other_empty_edges_are_refused() {
    all_refused(
        "may be spare",
        &[
            ("1,,,/,,6,", 1, 1),
            (",,/,,", 1, 1),
            ("1,,/,,6/,,", 3, 1),
            (",1,2/,4,3", 1, 1),
            ("1,,/,,/,,", 1, 1),
            ("1,2,3/,,/,,", 3, 1),
        ],
    );
}

#[test]
fn an_empty_line_in_a_column_is_a_blank_where_the_numbers_need_it() {
    all_read_as("1 / . / 3", &["1//3", "Level 1//1/ /3//", "1x3/1//3", "1x3//1//.//3"]);
    all_read_as(". / . / . / 4 / #", &[".///4/#"]);
    all_refused("a gap or a blank", &[("1//2", 2, 1), ("1/2 //.", 3, 1), ("1//.//3", 2, 1)]);
    assert_eq!(read(&Marks::new().hole(""), "1//2"), Ok(board("1 / # / 2")));
}
