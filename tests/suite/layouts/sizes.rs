//! A line that gives the size.

use super::{all_read_as, all_refused, read};
use crate::common::{board, validate};
use gridtour::{Marks, Wazir};

#[test]
fn a_size_line_that_agrees_is_read() {
    let sizes = ["2 3", "3 2", "3x2", "2 x 3", "3×2", "3,2", "3, 2", "2;3", "3\t2", "2/3", "3X2,"];
    for rows in
        ["1 . 3/. . 4", "1,,3/,,4", "1\t.\t3/.\t.\t4", "|1| |3|/| | |4|", "[[1,.,3],[.,.,4]]"]
    {
        for size in sizes {
            let texts = [format!("{size}/{rows}"), format!("Level/{size}//Problem/{rows}/Done")];
            all_read_as("1 . 3 / . . 4", &[&texts[0], &texts[1]]);
        }
    }
    all_read_as("1 2 / 4 3", &["2/1 2/4 3", "2x2/1 2/4 3", "2 2/1,2/4,3", "2,2/1 2/4 3"]);
    all_read_as("1 / 2 / 3", &["3 1/1/2/3", "1x3/1/2/3"]);
}

#[test]
fn a_size_line_that_does_not_agree_is_refused() {
    all_refused(
        "size line \"3",
        &[("3 3/1 2 3/6 5 4", 1, 1), ("Title/ 3/1 2 3/6 5 4", 2, 2), ("3x99999999/1,2,3", 1, 1)],
    );
    all_refused("3 wide and 1 high", &[("2/1 2 3", 1, 1), ("0 0/1 2 3", 1, 1)]);
}

#[test]
fn numbers_as_wide_as_the_board_are_a_row_if_display_could_have_written_them() {
    let board: gridtour::DynBoard = "2 2\n1 2\n3 4".parse().unwrap();
    assert_eq!((board.width(), board.height()), (2, 3));
    all_read_as("1 2 / 3 4", &["2,2/1,2/3,4", "Level 1 of many/2 2/1 2/3 4"]);
    all_read_as("3 2 / 4 1 / 5 8 / 6 7", &["3,2/4,1/5,8/6,7"]);
    all_read_as("3 2 / . 1 / . . / . .", &["3 2/. 1/. ./. .", "4x2/3,2/,1/,/,"]);
    all_refused("a size line or a row", &[("3,2/,1/,/,", 1, 1)]);
    all_read_as("2 1 . / 3 4 5", &["2,1,/3,4,5"]);
    all_refused("`Marks::hole`", &[("1 x 3/4 5 6/7 8 9", 1, 3)]);
}

#[test]
fn display_wins_no_tie_with_a_mark_that_it_never_writes() {
    let zeros = |text| read(&Marks::new().blank("0"), text);
    assert!(zeros("2 3/0 0/0 0/0 0").unwrap_err().to_string().contains("a size line or a row"));
    assert_eq!(zeros("2 2/0 0/0 1"), Ok(board(". . / . 1")));
    assert_eq!(zeros("2 3/. ./. ./. ."), Ok(board("2 3 / . . / . . / . .")));
}

#[test]
fn a_spreadsheet_pads_a_size_line() {
    all_read_as("1 . 3 / . . . / 7 . 9", &["3,3,/1,,3/,,/7,,9", "3x3;;/1;;3/;;/7;;9"]);
    all_read_as("2 . . / . . . / 9 . .", &["2,,/,,/9,,"]);
    all_refused("a size line or a row", &[("3,2,/1,,3/,,4", 1, 1), ("3,,/1,,3/,,/7,,9", 1, 1)]);
}

#[test]
fn a_size_line_settles_a_spare_separator() {
    all_read_as(
        "1 . 3 / . . . / 7 . 9",
        &[
            "3/1, ,3,/ , , ,/7, ,9,",
            "3;3;/1;;3;/;;;/7;;9;",
            "3/1\t\t3\t/\t\t\t/7\t\t9\t",
            "3 3/1|.|3|/.|.|.|/7|.|9|",
            "3 3/|1|.|3/|.|.|./|7|.|9",
        ],
    );
    all_read_as("1 2 . / 4 3 .", &["3x2/1,2,/4,3,", "3x2/1,2,,/4,3,,"]);
}

#[test]
fn a_failure_on_a_blank_last_column_names_the_separator() {
    let fault = |text| validate(&board(text), (0, 0), Wazir).unwrap_err().to_string();
    assert!(fault("3x2/1,2,/4,3,").contains("spare separator"));
    assert_eq!(fault("1,2,/4,3,6"), "(0, 2) is blank");
}
