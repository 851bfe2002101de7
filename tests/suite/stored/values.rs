//! Pieces and counts.

use super::{edits_are_refused, round_trip};
use crate::common::blank;
use gridtour::{Count, CustomPiece, King, Rook, Search};
use serde_json::{json, to_value};

#[test]
fn a_piece_keeps_its_order_and_its_reaches() {
    let odd = CustomPiece::new([(i32::MIN, 0), (0, 0)]).with_reach(0);
    let piece = CustomPiece::leaper(2, 3).with_reach(2).or(Rook).or(odd);
    round_trip(&[piece.clone(), CustomPiece::default()]);
    assert_eq!(
        to_value(&piece).unwrap()["moves"][8],
        json!({"offset": [-1, 0], "reach": "unlimited"})
    );
    edits_are_refused(
        &piece,
        &[("/moves/0/reach", json!("far"), "unlimited"), ("/version", json!(2), "unknown")],
    );
}

#[test]
fn a_count_keeps_all_its_digits() {
    let count = Search::new(&blank(3, 60), King).count().unwrap();
    assert!(count > u128::MAX);
    assert_eq!(to_value(&count).unwrap(), count.to_string());
    round_trip(&[count, Count::from(0)]);
    edits_are_refused(
        &Count::from(7),
        &[
            ("", json!(7), "expected a string"),
            ("", json!(""), "digits 0 to 9"),
            ("", json!("1_000"), "digits 0 to 9"),
            ("", json!("-1"), "digits 0 to 9"),
            ("", json!("9".repeat(1_000_001)), "at most 1,000,000 digits"),
        ],
    );
}
