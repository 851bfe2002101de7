//! Titles and footers.

use super::{all_read_as, all_refused, read};
use crate::common::board;
use gridtour::Marks;

#[test]
fn titles_and_footers_are_passed_over() {
    let lines = [
        "2 tours found",
        "1 solution",
        "Hard puzzle 7",
        "Steps taken: 12",
        "Start: 0 0",
        "Start (0, 0)",
        "Found after 6 steps",
        "My puzzles/Level 3",
        "3x2 board//Time: 0.5 s",
        "sep=;",
    ];
    for rows in
        ["1 2 3/6 5 4", "1,2,3/6,5,4", "1\t2\t3/6\t5\t4", "|1|2|3|/|6|5|4|", "[[1,2,3],/[6,5,4]]"]
    {
        for line in lines {
            let texts = [format!("{line}/{rows}"), format!("{rows}//{line}")];
            all_read_as("1 2 3 / 6 5 4", &[&texts[0], &texts[1]]);
        }
    }
    all_read_as(". . / . .", &["Empty 2x2/,/,/The end", "Empty/| | |/| | |", "2 2/\t/\t"]);
    all_read_as(". . / 1 2", &["sep=;/;/1;2", "Level 3,/.,./1,2/Steps:,12", "left,right/,/1,2"]);
}

#[test]
fn a_title_may_have_numbers_and_commas() {
    let titles = [
        "12 squares, 4 given",
        "Size: 4x3",
        "Size: 3, 4",
        "A 2x3 leaper on 4 by 3",
        "Board (4 x 3), Start: [2, 2]:",
    ];
    for title in titles {
        all_read_as(
            "1 . . 4 / . . . . / 9 . . 12",
            &[&format!("{title}/1 . . 4/. . . ./9 . . 12")],
        );
    }
}

#[test]
fn a_size_in_a_title_must_agree() {
    let texts = ["Size: 4x4/1 2 3/6 5 4", "Board size = 3/1,2,3/6,5,4", "A 3 by 3 maze/.../..."];
    all_refused("3 wide and 2 high", &texts.map(|text| (text, 1, 1)));
    all_refused("3 wide and 2 high", &[("3x2/1 2 3/6 5 4/Solved (5 × 5)", 4, 1)]);
}

#[test]
fn a_row_after_a_word_is_no_title() {
    for text in ["Result: 9 9 9/1 2 3/6 5 4", "Result: 9,,9/1,2,3/6,5,4", "Map: .#./.../..."] {
        assert!(read(&Marks::new(), text).is_err(), "{text}");
    }
}

#[test]
fn a_row_with_a_typo_is_no_title() {
    all_refused(
        "is not a number",
        &[
            ("1 2 3/6 5 four", 2, 5),
            ("1 2 3 note: the first row/6 5 4", 1, 7),
            ("1,,3 note: the first row/6,5,4", 1, 4),
            ("1,two,three/6,5,4", 1, 3),
            (". wall door/6 5 4", 1, 3),
            ("wall open wall/6 5 4", 1, 1),
            ("1 2 3/empty empty empty", 2, 1),
            ("3/wall 1 door/door 2 wall", 3, 1),
            ("[1, 2]/[foo, bar]", 2, 2),
        ],
    );
    assert_eq!(read(&Marks::new().blank("empty"), "1 2/empty empty"), Ok(board("1 2 / . .")));
}

#[test]
fn an_empty_row_beside_a_spreadsheet_s_title_may_be_a_gap() {
    all_refused("may be a gap", &[("My board,,/,,/1,2,3", 2, 1), ("1;2;3/;;/The end;;", 2, 1)]);
    all_read_as("1 2 3", &[",,/My board,,/,,/Level 3,,/1,2,3"]);
}

#[test]
fn a_line_of_short_fields_is_no_title() {
    let headers = ["H,CA,13,13", "Q,C,2,3", "H CA 13 13", "HEX;ALL;2", "T, CA, 2"];
    for header in headers {
        all_refused("a header", &[(&format!("{header}/1,?,3/#,?,4"), 1, 1)]);
    }
    assert!(read(&Marks::new(), "HEX,13,13,v2/1 2/4 3").is_err());
    all_read_as("1 2 / 4 3", &["Day 1 of 3/1 2/4 3", "Hard, day 3/1 2/4 3", "No 5/1,2/4,3"]);
}
