//! Pieces as text.

use crate::common::config;
use gridtour::{CustomPiece, Hex, King, Knight, ParseErrorKind, Queen, Wazir};
use proptest::prelude::*;

#[test]
fn a_piece_is_read_as_people_type_it() {
    let none = CustomPiece::default;
    for (typed, piece, written) in [
        ("Knight", none().or(Knight), "knight"),
        ("\u{feff} 2 , 1\r\n", none().or(Knight), "knight"),
        ("king*", none().or(Queen), "queen"),
        ("queen * 2", none().or(King).with_reach(2), "king*2"),
        ("3,2+HEX", CustomPiece::leaper(2, 3).or(Hex), "zebra+hex"),
        (
            "wazir + 5,2*",
            none().or(Wazir).or(CustomPiece::leaper(2, 5).with_reach(usize::MAX)),
            "wazir+2,5*",
        ),
        ("Move (-1, 0)", CustomPiece::new([(-1, 0)]), "move(-1,0)"),
        ("none", none(), "none"),
    ] {
        assert_eq!((typed.parse().as_ref(), &*piece.to_string()), (Ok(&piece), written));
    }
}

#[test]
fn a_term_that_is_no_piece_is_named() {
    let faults =
        [("", 1), ("king+nite", 6), ("king+", 6), ("1,2,3", 1), ("-1,2", 1), ("rook + king*x", 8)];
    for (text, column) in faults {
        let error = text.parse::<CustomPiece>().unwrap_err();
        assert_eq!((error.kind(), error.column()), (ParseErrorKind::NotAPiece, column), "{text}");
    }
}

fn pieces() -> impl Strategy<Value = CustomPiece> {
    let side = || prop_oneof![-2..3, any::<i32>(), Just(i32::MIN)];
    let moves = prop_oneof![
        (side(), side()).prop_map(|offset| CustomPiece::new([offset])),
        (0..5u16, 0..5u16).prop_map(|(a, b)| CustomPiece::leaper(a, b)),
        prop::sample::select(&["king", "wazir", "hex", "bishop"][..])
            .prop_map(|name| name.parse().unwrap()),
    ];
    let term = (moves, prop::sample::select(&[0, 1, 1, 3, usize::MAX][..]));
    prop::collection::vec(term, 0..4).prop_map(|terms| {
        let terms = terms.into_iter().map(|(moves, reach)| moves.with_reach(reach));
        terms.fold(CustomPiece::default(), CustomPiece::or)
    })
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn every_piece_reads_back(piece in pieces()) {
        prop_assert_eq!(piece.to_string().parse(), Ok(piece));
    }
}
