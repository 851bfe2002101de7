//! Boards and their rules.

use super::{edits_are_refused, round_trip};
use crate::common::random::ruled_cases;
use crate::common::{board, config};
use gridtour::{Board, Cell, DynBoard};
use proptest::prelude::*;
use serde_json::{from_str, from_value, json, to_value};

const LEVEL: &str =
    "1 . # / . . -5 / topology: torus / walls: 0,0-0,1 / links: 1,0-1,1 / waypoints: 0,0 1,2";

#[test]
fn a_level_is_plain_json() {
    let expected = json!({
        "version": 1,
        "rows": [[1, ".", "#"], [".", ".", -5]],
        "topology": "torus",
        "walls": [[[0, 0], [0, 1]]],
        "links": [[[1, 0], [1, 1]]],
        "waypoints": [[0, 0], [1, 2]],
    });
    assert_eq!(to_value(board(LEVEL)).unwrap(), expected);
    let typed = r#"{"rows": [[1, "."]], "version": 1}"#;
    assert_eq!(from_str::<DynBoard>(typed).unwrap(), board("1 ."));
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    edits_are_refused(
        &board(LEVEL),
        &[
            ("/version", json!(2), "version 2 is unknown"),
            ("/rows/1", json!([1, 2]), "row 1 has 2 cells, but row 0 has 3"),
            ("/rows/1", json!([]), "row 1 has 0 cells"),
            ("/rows", json!([]), "no squares"),
            ("/rows", json!([[]]), "no squares"),
            ("/rows/0/0", json!("x"), "for a blank"),
            ("/rows/0/0", json!(null), "for a blank"),
            ("/rows/0/0", json!(1.5), "fits an i32"),
            ("/rows/0/0", json!(1_u64 << 31), "fits an i32"),
            ("/topology", json!("donut"), "`cylinder`"),
            ("/walls/0/1", json!([0, 3]), "in `walls`: (row, col) (0, 3) is off a board"),
            ("/links/0/1", json!([1, 0]), "in `links`: a wall or a link needs two squares"),
            ("/waypoints/1", json!([0, 0]), "a waypoint twice"),
            ("/waypoints", json!([[0, 0]]), "the only waypoint"),
        ],
    );
    let error = |json| from_value::<DynBoard>(json).unwrap_err().to_string();
    assert!(error(json!({"rows": [[1]]})).contains("missing field `version`"));
    assert!(
        error(json!({"version": 1, "rows": [[1]], "wall": []})).contains("unknown field `wall`")
    );
}

#[test]
fn the_two_boards_open_each_other_s_files() {
    let fixed: Board<3, 1> = "-2147483648 . #".parse().unwrap();
    round_trip(&fixed);
    assert_eq!(from_value::<DynBoard>(to_value(&fixed).unwrap()).unwrap(), fixed.into());
    let error =
        |text| from_value::<Board<3, 2>>(to_value(board(text)).unwrap()).unwrap_err().to_string();
    assert!(error("1 2 3").contains("3 wide and 1 high"));
    assert!(error(LEVEL).contains("use a `DynBoard`"));
    round_trip(&[Cell::Blank, Cell::Hole, Cell::Number(i32::MIN)]);
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn any_board_survives(case in ruled_cases(24)) {
        round_trip(&case.board());
    }
}
