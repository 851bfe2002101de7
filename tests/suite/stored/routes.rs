//! Routes.

use super::{edits_are_refused, round_trip};
use crate::common::random::walled_cases;
use crate::common::{board, config};
use gridtour::{Search, Wazir};
use proptest::prelude::*;
use serde_json::json;

#[test]
fn a_bad_route_is_refused_with_its_cause() {
    let walk = Search::new(&board(". . . / . # #"), Wazir).start((0, 0)).closed().walk().unwrap();
    edits_are_refused(
        &walk,
        &[
            ("/version", json!(2), "version 2 is unknown"),
            ("/board/rows/0/0", json!(1), "has a number"),
            ("/board/links", json!([[[0, 0], [0, 1]]]), "a link"),
            ("/squares", json!([]), "too few squares"),
            ("/squares", json!([[0, 0]]), "too few squares"),
            ("/squares/1", json!([1, 1]), "(1, 1) is a hole"),
            ("/squares/1", json!([2, 0]), "off a board"),
            ("/squares/1", json!([0, 0]), "stays on (0, 0)"),
            ("/first_number", json!(i32::MAX), "passes the largest"),
            ("/bound", json!(7), "from 4 to 6, not 7"),
            ("/bound", json!(3), "from 4 to 6, not 3"),
        ],
    );
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn any_route_survives(case in walled_cases(12), first in prop_oneof![Just(i32::MIN), -9..9]) {
        let search = case.search().first_number(first);
        for route in [search.longest(), search.walk()].into_iter().flatten() {
            round_trip(&route);
        }
    }
}
