//! Tours.

use super::{edits_are_refused, round_trip};
use crate::common::random::ruled_cases;
use crate::common::{board, config};
use gridtour::{Rook, Search, Wazir};
use proptest::prelude::*;
use serde_json::json;

#[test]
fn a_bad_tour_is_refused_with_its_cause() {
    let tour = Search::new(&board("1 2 # / . . #"), Wazir).find().unwrap();
    edits_are_refused(
        &tour,
        &[
            ("/version", json!(0), "version 0 is unknown"),
            ("/rows/1/0", json!(2), "2 stands at both (0, 1) and (1, 0)"),
            ("/rows/1/0", json!(5), "no square holds 4"),
            ("/rows/1/0", json!(i32::MIN), "no square holds"),
            ("/rows/1/0", json!("."), "(1, 0) is blank"),
            ("/rows", json!([["."]]), "(0, 0) is blank"),
            ("/rows", json!([["#"]]), "no squares"),
            ("/walls", json!([[[0, 0], [2, 0]]]), "off a board"),
            ("/walls", json!([[[1, 0], [1, 1]]]), "stops the move from (1, 1) to 4"),
            ("/walls", json!([[[0, 0], [1, 0]]]), "stops the move from (1, 0) to 1"),
            ("/links", json!([[[0, 0], [1, 1]]]), "not consecutive"),
            ("/waypoints", json!([[0, 0], [1, 1]]), "last waypoint"),
        ],
    );
}

#[test]
fn the_lowest_number_and_a_slide_past_a_wall_survive() {
    round_trip(&Search::new(&board(". . / . #"), Wazir).first_number(i32::MIN).find().unwrap());
    for level in ["1 3 2 / walls: 0,0-0,2", "1 2 3 / topology: cylinder / walls: 0,0-0,1"] {
        round_trip(&Search::new(&board(level), Rook).find().unwrap());
    }
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn any_tour_survives(case in ruled_cases(12)) {
        if let Ok(tour) = case.search().find() {
            for read in round_trip(&tour) {
                prop_assert_eq!((read.is_closed(), read.steps()), (tour.is_closed(), tour.steps()));
                prop_assert!(read.end() == tour.end() && read.squares().eq(tour.squares()));
            }
        }
    }
}
