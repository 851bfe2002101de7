//! Marks that could mean more than one thing.

use super::{all_read_as, all_refused, read};
use crate::common::{board, validate};
use gridtour::{Marks, Wazir};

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

#[test]
fn two_marks_for_one_thing_wait_for_either_to_be_declared() {
    all_refused(
        "\"_\" and \".\"",
        &[("1 _ ./. _ 4", 1, 5), ("1,_,#/'.',_,4", 2, 2), ("_./..", 1, 2)],
    );
    all_refused("\".\" and \"__\"", &[("01 ./__ 04", 2, 1)]);
    all_refused("\"?\" and \"_\"", &[("1 ?/_ 4", 2, 1)]);
    all_refused("\"#\" and \"*\"", &[("1 #/* 3", 2, 1)]);

    let declared = |marks: Marks| read(&marks, "1 _ ./. _ 4").unwrap();
    assert_eq!(declared(Marks::new().hole(".")), board("1 . # / # . 4"));
    assert_eq!(declared(Marks::new().hole("_")), board("1 # . / . # 4"));
    assert_eq!(declared(Marks::new().blank("_")), board("1 . . / . . 4"));
    all_read_as("1 . # / # . 4", &["1 ? #/* ? 4", "1 _ #/# ? 4", "1 _ #/# __ 4", "1,,#/#,.,4"]);
}

#[test]
fn a_long_run_is_read_as_its_mark() {
    all_read_as("101 . / . 104", &["101 ???/??? 104", "101 ___/____ 104", "[101][???]/[???][104]"]);
    assert_eq!(read(&Marks::new().hole("_"), "101 ___/? 104"), Ok(board("101 # / . 104")));
    // These are how a spreadsheet and an array library leave numbers out.
    all_refused("is not a number", &[("101 ###", 1, 5), ("1 ... 9", 1, 3)]);
}

#[test]
fn the_ends_may_have_marks() {
    let ends = Marks::new().start("S").end("E");
    for text in ["S.#/..E", "S . #/. . E", "'S',,#/,,E", "Maze/[[S, ., #], [., ., E]]"] {
        assert_eq!(read(&ends, text), Ok(board("1 . # / . . 5")), "{text}");
    }
    assert_eq!(read(&Marks::new().start("A").end("B"), "A 2/B ."), Ok(board("1 2 / 4 .")));
    all_refused("`Marks::start` or `Marks::end`", &[("S../..E", 1, 1), ("S . ./E . .", 1, 1)]);
    let twice = read(&ends, "S.E/..E").unwrap_err();
    assert_eq!((twice.line(), twice.column()), (2, 3), "{twice}");
}

#[test]
fn the_numbers_of_a_zip_are_waypoints() {
    let zip = Marks::new().waypoints().start("S").end("E");
    let expected = board(". . . / . . # / walls: 0,0-1,0 / waypoints: 0,0 0,2 1,0");
    for rows in ["1 . 2/3 . #", "0,,1/2,,#", "S . 1/E . #", ". . ./. . #/waypoints: 0,0 0,2 1,0"] {
        assert_eq!(read(&zip, &format!("{rows}/walls: 0,0-1,0")), Ok(expected.clone()), "{rows}");
    }
    for (text, place, cause) in [
        ("1 . 2/4 . .", (2, 1), "missing"),
        ("2 . 3/. . .", (1, 1), "missing"),
        ("1 . 2/. 2 .", (2, 3), "repeated"),
        (". 1 ./. . .", (1, 3), "the only waypoint"),
        ("1 . 2/waypoints: 0,0 0,1", (2, 12), "one way or the other"),
    ] {
        let error = read(&zip, text).unwrap_err();
        assert!(
            (error.line(), error.column()) == place && error.to_string().contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_tour_may_leave_its_holes_empty() {
    let fault = validate(&board("1,2,/,3,4"), (0, 0), Wazir).unwrap_err();
    assert!(fault.to_string().ends_with(r#"declare that with `Marks::hole("")`"#), "{fault}");
    assert_eq!(read(&Marks::new().hole(""), "1,2,/,3,4"), Ok(board("1 2 # / # 3 4")));
}
